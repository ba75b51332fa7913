#pragma once

#include "sudoku/core/Grid.h"
#include "sudoku/core/Message.h"

#include <map>

namespace sudoku::read {

/// The cells that have each look, such as a page's `.class` or a text's brackets.
using Looks = std::map<std::string_view, CellSet>;

/// The fewest of the digits that share a look, or lack one, and are a proper puzzle by themselves,
/// leaving at least `fewestOthers`; or else all of them.
CellSet cluesAmong(const Grid& digits, const Looks& looks, int fewestOthers = 1);

inline Message toldByLook() {
    return Message("the clues are told from the other digits only by their look");
}

} // namespace sudoku::read
