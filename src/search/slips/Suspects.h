#pragma once

#include "sudoku/search/Diagnosis.h"

namespace sudoku::slips {

/// The clues to look at in a puzzle that has no solution, likeliest first. Never empty.
std::vector<Suspect> findSuspects(const Grid& typed);

} // namespace sudoku::slips
