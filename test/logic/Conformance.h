#pragma once

#include "sudoku/logic/Position.h"
#include "sudoku/logic/Step.h"

#include <filesystem>

/// Outside data and how to judge logic by it, for the corpus tests and the benchmark alike.
namespace sudoku::test {

/// A line of HoDoKu's regression library.
struct LibraryCase {
    std::string line;
    std::string code; ///< Such as "0606-x"
    Position position;
    std::vector<Candidate> eliminations;
    std::vector<Candidate> placements;

    /// Nothing for mutant fish and templates.
    std::optional<Family> family() const;

    /// The technique that must find nothing, if this is such a case.
    std::optional<Technique> barred() const;

    /// Whether logic does what the line asks, with steps that the checker accepts.
    bool passes() const;
};

std::vector<LibraryCase> readLibrary(const std::filesystem::path& path);

/// A puzzle and the last number on its line: a rating, or a time.
struct Measured {
    Grid puzzle;
    double value = 0;
};

std::vector<Measured> readMeasured(const std::filesystem::path& path);

/// Spearman's coefficient; equal values share their mean rank.
double rankCorrelation(const std::vector<double>& first, const std::vector<double>& second);

/// Whether the checker accepts each step in turn, and they end in the puzzle's solution.
bool solvesSoundly(const Grid& puzzle, const std::vector<Step>& path);

} // namespace sudoku::test
