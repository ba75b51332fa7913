#pragma once

#include "sudoku/search/Diagnosis.h"

namespace sudoku::slips {

/// For clues without a solution: the key too many or too few that would explain it.
std::optional<Miscount> findMiscount(const Grid& typed);

} // namespace sudoku::slips
