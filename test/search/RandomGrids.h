#pragma once

#include "sudoku/core/CandidateGrid.h"
#include "sudoku/core/Random.h"
#include "sudoku/search/NodeSolver.h"

#include <vector>

/// Seeded grids, made without the fast solver.
namespace sudoku::test {

/// Up to `count` clues that repeat no digit. The more there are, the likelier is no solution.
inline Grid scatteredClues(Random& random, int count) {
    CandidateGrid position;
    for (int placed = 0; placed < count; ++placed) {
        const Cell cell = random.pick(position.blanks());
        if (!position.candidates(cell).empty()) {
            position.place({cell, random.pick(position.candidates(cell))});
        }
    }
    return position.digits();
}

inline Grid fullGrid(Random& random) {
    for (;;) {
        const Solutions solutions = solveWithNodes(scatteredClues(random, 11));
        if (solutions.count != Solutions::Count::None) {
            return solutions.first;
        }
    }
}

inline Grid thinned(Random& random, Grid grid, int clues) {
    while (grid.filled().size() > clues) {
        grid.set(random.pick(grid.filled()), std::nullopt);
    }
    return grid;
}

/// Grids with none, one and several solutions, with repeated digits, empty and full.
inline std::vector<Grid> assortedGrids(std::uint64_t seed, int fullGrids) {
    Random random(seed);
    std::vector<Grid> grids{Grid(), Grid::fromLine(std::string(Cell::COUNT, '1'))};
    for (int made = 0; made < fullGrids; ++made) {
        const Grid full = fullGrid(random);
        for (const int clues : {81, 60, 40, 34, 28, 22}) {
            Grid grid = thinned(random, full, clues);
            grids.push_back(grid);
            grid.set(random.pick(CellSet::all()), random.pick(DigitSet::all()));
            grids.push_back(grid);
        }
        grids.push_back(scatteredClues(random, 22 + random.below(12)));
    }
    return grids;
}

} // namespace sudoku::test
