#include "read/grids/Looks.h"

#include "read/grids/Draft.h"
#include "read/grids/Variants.h"

namespace sudoku::read {
namespace {

constexpr int MOST_CLUES = 50;       ///< Of the easiest puzzles
constexpr int MOST_EMPTY_HOUSES = 1; ///< A row without clues is common.
constexpr int FEWEST_OTHERS = 3;     ///< One or two cells may differ by chance, as corners do.

/// Whether a look is on all the blanks or none, unlike a highlight on a part of the board.
bool isEven(CellSet cells, CellSet blanks) {
    return cells.containsAll(blanks) || !cells.intersects(blanks);
}

/// Whether a look may tell clues from other digits. One for borders or shades does not: it covers
/// whole houses.
bool mayTell(CellSet cells, CellSet blanks) {
    const auto isCovered = [&](House house) { return cells.containsAll(Rules().cellsOf(house)); };
    return isEven(cells, blanks) &&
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

/// Round and square brackets are never there by chance, and are more often around the entries,
/// which late in a game may be a proper puzzle too. Where a slip has spoilt the clues, they are the
/// larger part. Any other look is like a page's.
CellSet cluesOfText(const Grid& digits, const Row& all) {
    const auto cellsWith = [&](Field::Look look) {
        return CellSet::where([&](Cell cell) { return all.fields[cell.index()].look == look; });
    };
    const CellSet filled = digits.filled();
    for (const CellSet bracketed : {cellsWith('('), cellsWith('[')}) {
        if (!isEven(bracketed, ~filled)) {
            continue;
        }
        const std::array parts{filled - bracketed, filled & bracketed};
        for (const CellSet some : parts) {
            if (mayBeClues(digits, some)) {
                return some;
            }
        }
        if (const CellSet most = std::ranges::max(parts, {}, &CellSet::size);
            most.size() >= FEWEST_CLUES && mayBeOthers(digits, filled - most)) {
            return most;
        }
    }
    CellNumbers looks{};
    std::ranges::transform(all.fields, looks.begin(),
                           [](const Field& field) { return field.look == 0 ? -1 : field.look; });
    return cluesAmong(digits, groupsOf(looks));
}

} // namespace

CellSet cluesAmong(const Grid& digits, const std::vector<CellSet>& looks) {
    CellSet clues = digits.filled();
    for (const CellSet cells : looks) {
        for (const CellSet some : {digits.filled() & cells, digits.filled() - cells}) {
            if (some.size() < clues.size() && mayBeOthers(digits, digits.filled() - some) &&
                mayTell(cells, ~digits.filled()) && mayBeClues(digits, some)) {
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
