#pragma once

#include "slips/Likelihood.h"
#include "sudoku/search/Diagnosis.h"

namespace sudoku::slips {

/// For clues without a solution: the key too many or too few that would explain it. Other slips are
/// commoner, so it must give a puzzle that is likelier than their `rival`.
std::optional<Miscount> findMiscount(const Grid& typed, Weight rival);

} // namespace sudoku::slips
