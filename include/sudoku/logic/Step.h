#pragma once

#include "sudoku/logic/Pattern.h"
#include "sudoku/logic/Technique.h"

namespace sudoku {

/// One deduction. It holds no words or pictures: see `explain`.
struct Step {
    Technique technique = Technique::FullHouse;
    int rating = 0; ///< In tenths
    std::vector<Candidate> placements;
    std::vector<Candidate> eliminations; ///< Without those that a placement makes by itself
    Premises premises;
    Pattern pattern;
};

void apply(const Step& step, CandidateGrid& grid);

} // namespace sudoku
