#pragma once

#include "sudoku/core/Grid.h"

#include <vector>

namespace sudoku::slips {

enum class Slip : std::uint8_t {
    ExtraClue,
    WrongDigit,
    OneCellOff,
    NeighboursSwapped,
    RowSlippedLeft,  ///< From some column on, as after a blank too few
    RowSlippedRight, ///< From some column on, as after a blank too many
    RowsSwapped,     ///< A row slipped up or down by one
};

/// A guess at the puzzle that was meant, and at the slip that made the typed one of it.
struct Repair {
    Slip slip = Slip::ExtraClue;
    Grid meant;
};

Repair withoutClue(const Grid& typed, Cell clue);

/// Another digit for `clue`, or `clue` in a blank beside, above or below it.
std::vector<Repair> changesOfClue(const Grid& typed, Cell clue);

/// The repairs that move several clues at once: swaps and slipped rows.
std::vector<Repair> rearrangements(const Grid& typed);

} // namespace sudoku::slips
