#pragma once

#include "sudoku/logic/Position.h"
#include "sudoku/logic/Step.h"

namespace sudoku {

/// Whether every conclusion of the step follows from its premises, or from its proof trail, in this
/// position. It shares no code with the finders and does not solve the puzzle, so it refuses a
/// conclusion that happens to be true but does not follow.
bool check(const Step& step, const Position& position);

} // namespace sudoku
