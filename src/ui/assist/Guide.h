#pragma once

#include "play/Stage.h"

namespace sudoku::ui {

/// Lists the techniques in the side panel, with a live example of the chosen one on the board.
void showGuide(Stage& stage, Technique technique);

} // namespace sudoku::ui
