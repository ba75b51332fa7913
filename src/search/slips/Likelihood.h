#pragma once

#include "slips/Symmetry.h"
#include "sudoku/search/Solutions.h"

#include <cstdint>

namespace sudoku::slips {

using Weight = std::int64_t; // Whole numbers, so that every machine ranks alike

/// How likely a source is to have printed a puzzle that has a solution. Having only one outweighs
/// any symmetry.
inline Weight likelihoodOf(const Grid& puzzle, Solutions::Count count) {
    constexpr Weight ONE_SOLUTION = 10'000;
    constexpr Weight SYMMETRIC = 100;
    return (count == Solutions::Count::One ? ONE_SOLUTION : 1) *
           (asymmetry(puzzle.filled()) == 0 ? SYMMETRIC : 1);
}

} // namespace sudoku::slips
