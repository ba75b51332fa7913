#pragma once

#include "sudoku/core/CancelFlag.h"
#include "sudoku/search/Solutions.h"

namespace sudoku {

/// Solves by depth-first search over `SudokuNode`s, as far as a second solution. Givens that
/// conflict have none. Throws `Cancelled` once `cancel` is set.
Solutions solveWithNodes(const Grid& puzzle, const CancelFlag& cancel = {});

} // namespace sudoku
