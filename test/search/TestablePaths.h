#pragma once

#include "fast/Paths.h"

#include <vector>

namespace sudoku::test {

/// Every path that this processor runs, and the layers and widths of the others in plain code.
std::vector<fast::Path> testablePaths();

} // namespace sudoku::test
