#pragma once

#include "play/Stage.h"

namespace sudoku::ui {

/// Plays `SudokuNode`'s depth-first search on the board, from the clues. The game is not touched.
void watchSearch(Stage& stage);

} // namespace sudoku::ui
