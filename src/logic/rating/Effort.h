#pragma once

#include "sudoku/core/Candidate.h"
#include "sudoku/core/Grid.h"

#include <vector>

namespace sudoku::logic {

/// How much looking a puzzle takes, in thousandths of a look, for simulated players with different
/// habits. See docs/rating.md.
using Effort = std::array<std::int64_t, 4>;

/// `placements` is the order in which logic fills the puzzle. A player who is stuck is told the
/// next of them.
Effort effortOf(const Grid& puzzle, const std::vector<Candidate>& placements);

int secondsFor(const Effort& effort);

} // namespace sudoku::logic
