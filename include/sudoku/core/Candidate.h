#pragma once

#include "sudoku/core/Cell.h"
#include "sudoku/core/Digit.h"

namespace sudoku {

/// The claim that a cell holds a digit.
struct Candidate {
    Cell cell;
    Digit digit;

    friend constexpr auto operator<=>(Candidate, Candidate) = default;
};

} // namespace sudoku
