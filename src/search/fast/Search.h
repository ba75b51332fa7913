#pragma once

#include "fast/Paths.h"
#include "sudoku/core/CandidateGrid.h"
#include "sudoku/search/Solutions.h"

#include <cstdint>
#include <optional>
#include <span>

// Solver.h with the path as an argument, and with what the slip finder needs besides.
namespace sudoku::fast {

Node nodeOf(const Grid& puzzle);
Node nodeOf(const CandidateGrid& position);

Solutions solve(const Path& path, const Node& root);
std::uint64_t countSolutions(const Path& path, const Node& root, std::uint64_t limit);
void solveAll(const Path& path, std::span<const Grid> puzzles, std::span<Solutions> results);

/// Like `solve`, but gives up with no answer when `rounds` runs out, and counts that down. A round
/// takes about a microsecond, and a search takes the same number on every path.
std::optional<Solutions::Count> countWithin(const Path& path, const Node& root, int& rounds);

} // namespace sudoku::fast
