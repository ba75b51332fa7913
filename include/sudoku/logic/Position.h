#pragma once

#include "sudoku/core/CandidateGrid.h"

namespace sudoku {

/// What logic may know. It does not include the solution.
struct Position {
    CandidateGrid candidates;
    CellSet givens;

    /// Whether the caller has proved that the givens have exactly one solution. Only then are
    /// uniqueness techniques used and nets nested without limit.
    bool unique = false;

    /// A puzzle before its first move.
    static Position start(const Grid& puzzle, bool unique) {
        return {CandidateGrid(puzzle), puzzle.filled(), unique};
    }
};

} // namespace sudoku
