#pragma once

#include "sudoku/core/CellSet.h"

// Printed puzzles mostly have a pattern of clues that a half turn or a mirror leaves as it is.
namespace sudoku::slips {

/// The fewest clues that lack a partner under any one symmetry: 0 for a symmetric pattern.
int asymmetry(CellSet clues);

/// The few blanks that would complete a symmetry, or none if the pattern is not that near to one.
CellSet missingBySymmetry(CellSet clues);

} // namespace sudoku::slips
