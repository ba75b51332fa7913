#pragma once

#include "read/grids/FoundGrid.h"

#include <map>

namespace sudoku::read {

/// The cells that have each look, such as a page's `.class` or a text's emphasis.
using Looks = std::map<std::string_view, CellSet>;

/// The fewest of the digits that share a look, or lack one, and are a proper puzzle by themselves;
/// or else all of them.
CellSet cluesAmong(const Grid& digits, const Looks& looks);

/// Makes entries of the digits that the looks of the 81 fields show to be no clues, as a guess. A
/// full grid stays a solution.
void separateEntries(FoundGrid& found, const Row& all);

inline Message toldByLook() {
    return Message("the clues are told from the other digits only by their look");
}

} // namespace sudoku::read
