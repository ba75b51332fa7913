#include "read/grids/Looks.h"

#include "read/grids/Variants.h"

namespace sudoku::read {
namespace {

constexpr int MOST_CLUES = 50;       ///< Of the easiest puzzles
constexpr int MOST_EMPTY_HOUSES = 1; ///< A row without clues is common.
constexpr int FEWEST_OTHERS = 3;     ///< One or two cells may differ by chance, as corners do.

/// Looks that come and go on the screen, and ids and classes for a cell or a digit: `.n5`.
const Pattern INCIDENTAL(R"(select|highlight|focus|active|error|conflict|same|^#|^\..*\d)");

/// Whether a look is on all the blanks or none, unlike a highlight on a part of the board.
bool isEven(CellSet cells, CellSet blanks) {
    return cells.containsAll(blanks) || !cells.intersects(blanks);
}

/// Whether a look may tell clues from other digits. One for borders or shades does not: it covers
/// whole houses.
bool mayTell(std::string_view look, CellSet cells, CellSet blanks) {
    const auto isCovered = [&](House house) { return cells.containsAll(Rules().cellsOf(house)); };
    return !INCIDENTAL.in(look) && isEven(cells, blanks) &&
           std::ranges::count_if(Rules().houses(), isCovered) <= MOST_EMPTY_HOUSES;
}

/// Whether digits may be entries. The look of one digit is that digit's, and the look of one
/// house a heading's or a highlight.
bool mayBeOthers(const Grid& digits, CellSet cells) {
    const auto areAllOf = [&](House house) {
        return cells == (digits.filled() & Rules().cellsOf(house));
    };
    return cells.size() >= FEWEST_OTHERS && !digits.digitsIn(cells).isSingle() &&
           std::ranges::none_of(Rules().houses(), areAllOf);
}

/// Whether some of the digits, but not all, are a proper puzzle.
bool mayBeClues(const Grid& digits, CellSet some) {
    if (some.size() < FEWEST_CLUES || some.size() > MOST_CLUES || some == digits.filled()) {
        return false;
    }
    Grid puzzle;
    std::ranges::for_each(some, [&](Cell cell) { puzzle.set(cell, digits[cell]); });
    return !isImproper(puzzle);
}

/// Emphasis is a look like a page's. Brackets are never there by chance, and are more often around
/// the entries, which late in a game may be a proper puzzle too. They hold the entries even where
/// a slip has spoilt the clues.
CellSet cluesOfText(const Grid& digits, const Row& all) {
    const auto cellsWith = [&](char look) {
        return CellSet::where([&](Cell cell) { return all.fields[cell.index()].look == look; });
    };
    const CellSet filled = digits.filled();
    for (const char bracket : Field::BRACKETS) {
        const CellSet bracketed = cellsWith(bracket);
        const CellSet plain = filled - bracketed;
        if (!isEven(bracketed, ~filled)) {
            continue;
        }
        for (const CellSet some : {plain, filled & bracketed}) {
            if (mayBeClues(digits, some)) {
                return some;
            }
        }
        if (plain.size() >= FEWEST_CLUES && mayBeOthers(digits, filled & bracketed)) {
            return plain;
        }
    }
    return cluesAmong(digits,
                      {{"bold", cellsWith(Field::BOLD)}, {"italic", cellsWith(Field::ITALIC)}});
}

} // namespace

CellSet cluesAmong(const Grid& digits, const Looks& looks) {
    CellSet clues = digits.filled();
    for (const auto& [look, cells] : looks) {
        for (const CellSet some : {digits.filled() & cells, digits.filled() - cells}) {
            if (some.size() < clues.size() && mayBeOthers(digits, digits.filled() - some) &&
                mayTell(look, cells, ~digits.filled()) && mayBeClues(digits, some)) {
                clues = some;
            }
        }
    }
    return clues;
}

void separateEntries(FoundGrid& found, const Row& all) {
    if (std::ranges::none_of(all.fields, &Field::look) || isFull(found.board.givens())) {
        return;
    }
    const Grid digits = found.board.givens();
    for (const Cell cell : digits.filled() - cluesOfText(digits, all)) {
        found.board[cell] = {.entry = digits[cell]};
        found.guess = toldByLook();
    }
}

} // namespace sudoku::read
