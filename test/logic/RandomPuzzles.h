#pragma once

#include "sudoku/core/Random.h"
#include "sudoku/search/Solver.h"

#include <vector>

namespace sudoku::test {

/// A puzzle with one solution and no given to spare.
inline Grid randomPuzzle(Random& random) {
    std::vector<Cell> cells(CellSet::all().begin(), CellSet::all().end());
    Solutions solutions;
    while (solutions.count == Solutions::Count::None) {
        random.shuffle(cells);
        CandidateGrid grid;
        for (int index = 0; index < 17; ++index) {
            if (const DigitSet digits = grid.candidates(cells[index]); !digits.empty()) {
                grid.place({cells[index], random.pick(digits)});
            }
        }
        solutions = solve(grid.digits());
    }
    Grid puzzle = solutions.first;
    random.shuffle(cells);
    for (const Cell cell : cells) {
        puzzle.set(cell, std::nullopt);
        if (countSolutions(puzzle, 2) != 1) {
            puzzle.set(cell, solutions.first[cell]);
        }
    }
    return puzzle;
}

} // namespace sudoku::test
