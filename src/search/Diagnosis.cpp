#include "sudoku/search/Diagnosis.h"

#include "slips/Miscount.h"
#include "slips/Suspects.h"
#include "slips/Symmetry.h"
#include "sudoku/search/Solver.h"

namespace sudoku {
namespace {

Suspect suspectOf(const Miscount& miscount) {
    const Message::Argument cell = as(Role::Wrong, miscount.cell);
    return {miscount.cell, miscount.keyTooMany
                               ? Message("There seems to be a key too many near {0:long}: the "
                                         "clues after it fit if each moves back a cell.",
                                         cell)
                               : Message("A key seems to be missing near {0:long}: the clues after "
                                         "it fit if each moves on a cell.",
                                         cell)};
}

} // namespace

std::vector<Cell> Diagnosis::cellsToLookAt() const {
    std::vector<Cell> cells;
    cells.reserve(suspects.size() + (differing | missingBySymmetry).size());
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
    if (solutions.count == Solutions::Count::None) {
        diagnosis.miscount = slips::findMiscount(clues);
        diagnosis.suspects = diagnosis.miscount ? std::vector{suspectOf(*diagnosis.miscount)}
                                                : slips::findSuspects(clues);
    } else if (solutions.count == Solutions::Count::Several) {
        diagnosis.differing = solutions.first.differences(solutions.second);
        diagnosis.missingBySymmetry = slips::missingBySymmetry(clues.filled());
    }
    return diagnosis;
}

} // namespace sudoku
