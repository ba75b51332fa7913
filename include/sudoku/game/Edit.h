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

    /// The one cell that the action was about, if it was about one.
    std::optional<Cell> focus() const {
        CellSet touched;
        CellSet rewritten;
        for (const CellChange& change : changes) {
            touched.insert(change.cell);
            if (change.before.digit() != change.after.digit()) {
                rewritten.insert(change.cell);
            }
        }
        const CellSet cells = rewritten.empty() ? touched : rewritten;
        return cells.isSingle() ? std::optional(cells.first()) : std::nullopt;
    }

    bool operator==(const Edit&) const = default;
};

} // namespace sudoku
