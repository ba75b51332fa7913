#pragma once

#include "read/grids/Variants.h"

namespace sudoku::read {

using CellNumbers = std::array<int, Cell::COUNT>; ///< A number for each cell

/// The cells of each label, but for those below 0.
std::vector<CellSet> groupsOf(const CellNumbers& labels);

/// The cells that are joined side to side, where `joins` holds of a cell and the one to its right
/// or below it.
std::vector<CellSet> areasOf(const std::function<bool(Cell, Cell)>& joins);

/// A puzzle as a format states it, and the one way from there to a board that can be played. Its
/// functions refuse a rule that Ninefold does not play.
struct Draft {
    Board board{};
    Rules::Parts parts{};
    std::vector<CellSet> houses{}; ///< Any others, in which the diagonals and windows are found

    /// Without a sum, nine cells are one of `houses`.
    void addCage(CellSet cells, int sum, bool allowsRepeats = false);

    /// `sums` has a cage's sum in one or more of its cells, and 0 in the others.
    void addCages(const std::vector<CellSet>& cages, const CellNumbers& sums);

    Board checked() const;
};

using Removals = std::array<DigitSet, Cell::COUNT>;

/// If a player has ruled any candidate out, marks every blank with those that are left.
void markCandidates(Board& board, const Removals& removals);

} // namespace sudoku::read
