#include "read/grids/Looks.h"

#include "read/grids/Variants.h"

namespace sudoku::read {
namespace {

constexpr int MOST_CLUES = 50;       ///< Of the easiest puzzles
constexpr int MOST_EMPTY_HOUSES = 1; ///< A row without clues is common.

/// Looks that come and go on the screen, and ids and classes for a cell or a digit: `.n5`.
const Pattern INCIDENTAL(R"(select|highlight|focus|active|error|conflict|same|^#|^\..*\d)");

/// Whether a look may tell clues from other digits. One for borders or shades does not: it covers
/// whole houses, or only some of the blanks.
bool mayTell(std::string_view look, CellSet cells, CellSet blanks) {
    const auto isCovered = [&](House house) { return cells.containsAll(Rules().cellsOf(house)); };
    return !INCIDENTAL.in(look) && (cells.containsAll(blanks) || !cells.intersects(blanks)) &&
           std::ranges::count_if(Rules().houses(), isCovered) <= MOST_EMPTY_HOUSES;
}

/// Whether cells are enough to be entries. If several have one digit, their look is that digit's.
bool mayBeOthers(const Grid& digits, CellSet cells, int fewest) {
    return cells.size() >= fewest && (cells.size() == 1 || !digits.digitsIn(cells).isSingle());
}

} // namespace

CellSet cluesAmong(const Grid& digits, const Looks& looks, int fewestOthers) {
    CellSet clues = digits.filled();
    for (const auto& [look, cells] : looks) {
        for (const CellSet some : {digits.filled() & cells, digits.filled() - cells}) {
            if (some.size() < FEWEST_CLUES ||
                some.size() >= std::min(clues.size(), MOST_CLUES + 1) ||
                !mayBeOthers(digits, digits.filled() - some, fewestOthers) ||
                !mayTell(look, cells, ~digits.filled())) {
                continue;
            }
            Grid puzzle;
            std::ranges::for_each(some, [&](Cell cell) { puzzle.set(cell, digits[cell]); });
            clues = isImproper(puzzle) ? clues : some;
        }
    }
    return clues;
}

} // namespace sudoku::read
