#pragma once

#include "fast/Node.h"

namespace sudoku::fast {

/// Whether in each house, taken alone, the cells can all have different digits. It sees at once
/// that five cells cannot share four digits, which guessing takes very long to find out.
bool everyHouseCanBeFilled(const Node& node);

} // namespace sudoku::fast
