#pragma once

#include "read/grids/FoundGrid.h"

namespace sudoku::read {

/// The fewest of the digits that share a look, or lack one, and are a proper puzzle by themselves;
/// or else all of them. Each look, such as a page's class or a text's emphasis, is given as the
/// cells that have it.
CellSet cluesAmong(const Grid& digits, const std::vector<CellSet>& looks);

/// Makes entries of the digits that the looks of the 81 fields show to be no clues, as a guess. A
/// full grid stays a solution.
void separateEntries(FoundGrid& found, const Row& all);

inline Message toldByLook() {
    return Message("the clues are told from the other digits only by their look");
}

} // namespace sudoku::read
