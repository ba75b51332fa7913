#pragma once

#include "sudoku/core/CandidateGrid.h"
#include "sudoku/game/Edit.h"
#include "sudoku/search/Solutions.h"

#include <span>

namespace sudoku {

/// How a player's work compares with the puzzle.
struct Review {
    Solutions::Count solutions = Solutions::Count::None; ///< Of the clues alone
    Grid solution; ///< Unless there is none: the one that keeps most of the earliest work
    CellSet wrongDigits;
    CellSet wrongMarks; ///< Blank cells whose centre marks leave out the right digit

    CellSet mistakes() const { return wrongDigits | wrongMarks; }
};

/// Where the clues have several solutions, work is wrong only if none of them agrees with it and
/// with the work done before it.
Review review(const Board& board, std::span<const Edit> past);

/// The oldest mistake still on the board.
struct FirstMistake {
    Cell cell;
    /// How many edits came before it; empty if it is older than the history.
    std::optional<std::size_t> editsBefore;
};

std::optional<FirstMistake> firstMistake(const Review& review, std::span<const Edit> past);

/// The board as logic sees it: its digits, and in each blank the legal digits that the centre
/// marks, if there are any, leave open.
CandidateGrid candidatesOf(const Board& board);

} // namespace sudoku
