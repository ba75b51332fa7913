#pragma once

#include "slips/Repair.h"
#include "sudoku/core/Message.h"

namespace sudoku::slips {

/// Why to look at `clue`, which `repair` changes. `isUnique` says that the repaired puzzle has one
/// solution rather than several. No sentence gives a digit away.
Message adviceFor(Cell clue, const Grid& typed, const Repair& repair, bool isUnique);

/// For a clue that no single slip explains.
Message adviceForRepeat(Cell clue, Digit digit);
Message adviceForContradiction(Cell clue);

} // namespace sudoku::slips
