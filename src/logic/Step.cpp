#include "sudoku/logic/Step.h"

namespace sudoku {

void apply(const Step& step, CandidateGrid& grid) {
    for (const Candidate candidate : step.eliminations) {
        grid.eliminate(candidate);
    }
    for (const Candidate candidate : step.placements) {
        grid.place(candidate);
    }
}

} // namespace sudoku
