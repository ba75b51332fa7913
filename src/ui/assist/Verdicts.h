#pragma once

#include "play/Stage.h"

/// The commands that compare the board with the solution.
namespace sudoku::ui {

/// Says whether the board is solved or right so far, or shows where it is wrong.
void check(Stage& stage);

/// Searches over `SudokuNode`s and fills the board, as one action that can be undone.
void solveBoard(Stage& stage);

/// Enters the right digit in the cursor's cell. It counts as a hint.
void revealCell(Stage& stage);

} // namespace sudoku::ui
