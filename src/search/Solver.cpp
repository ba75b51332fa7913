#include "sudoku/search/Solver.h"

#include "fast/Search.h"

namespace sudoku {

Solutions solve(const Grid& puzzle) {
    return fast::solve(fast::fastestPath(), fast::nodeOf(puzzle));
}

Solutions solve(const CandidateGrid& position) {
    return fast::solve(fast::fastestPath(), fast::nodeOf(position));
}

std::uint64_t countSolutions(const Grid& puzzle, std::uint64_t limit) {
    return fast::countSolutions(fast::fastestPath(), fast::nodeOf(puzzle), limit);
}

std::uint64_t countSolutions(const CandidateGrid& position, std::uint64_t limit) {
    return fast::countSolutions(fast::fastestPath(), fast::nodeOf(position), limit);
}

void solveAll(std::span<const Grid> puzzles, std::span<Solutions> results) {
    fast::solveAll(fast::fastestPath(), puzzles, results);
}

} // namespace sudoku
