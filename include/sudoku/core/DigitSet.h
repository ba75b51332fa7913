#pragma once

#include "sudoku/core/Digit.h"
#include "sudoku/core/SmallSet.h"

namespace sudoku {

using DigitSet = SmallSet<Digit, std::uint16_t>;

} // namespace sudoku
