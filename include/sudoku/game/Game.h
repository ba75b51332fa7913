#pragma once

#include "sudoku/game/Edit.h"

#include <chrono>
#include <span>

namespace sudoku {

/// A game as a plain value: all that a save holds.
struct Game {
    Board board;
    Mode mode = Mode::Solve;
    std::vector<Edit> history;
    std::size_t applied = 0;       ///< The edits from here on have been undone
    std::optional<Board> bookmark; ///< The player's work to come back to, without the givens
    std::chrono::milliseconds elapsed{0};
    int hints = 0;
    bool counted = false; ///< Whether a win has gone into the statistics

    std::span<const Edit> past() const { return std::span(history).first(applied); }

    /// Takes back the last applied edit, or applies the next one. There must be one.
    void stepBack();
    void stepForward();

    /// Whether there is, or ever was, more to it than clues.
    bool hasMoves() const;

    /// Whether digits that the Solve command wrote are still standing in for the player's.
    bool filledBySolver() const;

    bool operator==(const Game&) const = default;
};

} // namespace sudoku
