#pragma once

#include "board/Scene.h"
#include "play/Stage.h"

namespace sudoku::ui {

/// What the board shows while `card` is in the side panel.
Scene sceneOf(Stage& stage, const Card& card);

} // namespace sudoku::ui
