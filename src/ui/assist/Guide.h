#pragma once

#include "play/Stage.h"

namespace sudoku::ui {

/// Lists the techniques in the side panel, with a live example of the chosen one on the board.
/// Its Close button calls `back`, if there is one.
void showGuide(Stage& stage, Technique technique, std::function<void()> back = {});

} // namespace sudoku::ui
