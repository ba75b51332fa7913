#pragma once

#include "play/Stage.h"

/// What the side panel says about the clues.
namespace sudoku::ui {

/// The card of entry mode, with the state of the puzzle as typed so far.
Card entryCard(Stage& stage);

/// Says why the clues have no solution, and offers to mend them.
Card noSolutionCard(Stage& stage);

/// Shows where two solutions differ and where a clue seems to be missing.
Card severalSolutionsCard(Stage& stage);

/// Switches to solve mode, with one of the cards above if the puzzle calls for it.
void startSolving(Stage& stage);

} // namespace sudoku::ui
