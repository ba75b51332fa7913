#include "sudoku/search/Diagnosis.h"

#include "sudoku/search/Solver.h"

namespace sudoku {

std::vector<Cell> Diagnosis::cellsToLookAt() const {
    std::vector<Cell> cells;
    for (const Suspect& suspect : suspects) {
        cells.push_back(suspect.cell);
    }
    for (const CellSet set : {missingBySymmetry, differing - missingBySymmetry}) {
        cells.insert(cells.end(), set.begin(), set.end());
    }
    return cells;
}

Diagnosis diagnose(const Grid& clues) {
    Diagnosis diagnosis{.solutions = solve(clues)};
    const Solutions& solutions = diagnosis.solutions;
    if (solutions.count == Solutions::Count::Several) {
        diagnosis.differing = solutions.first.differences(solutions.second);
    }
    if (solutions.count != Solutions::Count::None) {
        return diagnosis;
    }
    for (const Cell cell : clues.filled()) {
        Grid rest = clues;
        rest.set(cell, std::nullopt);
        if (countSolutions(rest, 2) == 1) {
            diagnosis.suspects.push_back(
                {cell, Message("Compare {0:long} with your source: without that clue there is "
                               "one solution.",
                               as(Role::Wrong, cell))});
        }
    }
    return diagnosis;
}

} // namespace sudoku
