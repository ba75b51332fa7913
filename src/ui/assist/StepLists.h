#pragma once

#include "assist/Tutor.h"

/// Steps to browse: the side panel lists them and the board shows the one chosen.
namespace sudoku::ui {

/// From the player's position, or from the clues if that has a mistake, to the solution.
void showSolutionPath(Stage& stage, Tutor& tutor);

/// Every step that applies in the player's position, each with Apply.
void showAllSteps(Stage& stage, Tutor& tutor);

} // namespace sudoku::ui
