#pragma once

#include "sudoku/game/Board.h"

#include <vector>

namespace sudoku {

/// Whether the player is typing in the clues or solving.
enum class Mode : std::uint8_t { Entry, Solve };

struct CellChange {
    Cell cell;
    CellState before;
    CellState after;

    bool operator==(const CellChange&) const = default;
};

/// One action, recorded by its effect, so that no later preference or better hint can change what
/// undoing or redoing it does.
struct Edit {
    enum class Kind : std::uint8_t {
        Clue,
        Digit,
        Corner,
        Centre,
        Colour,
        Erase,
        Candidates,
        Hint,
        Solve,
        Restart,
        Bookmark,   ///< The return to the bookmark
        SwitchMode, ///< To the other mode; the only kind that changes no cell
    };

    Kind kind = Kind::Digit;
    std::vector<CellChange> changes; ///< In reading order

    CellSet cells() const {
        CellSet changed;
        for (const CellChange& change : changes) {
            changed.insert(change.cell);
        }
        return changed;
    }

    bool operator==(const Edit&) const = default;
};

} // namespace sudoku
