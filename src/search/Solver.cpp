#include "sudoku/search/Solver.h"

#include "fast/Search.h"

namespace sudoku {

Solutions solve(const Grid& puzzle) {
    return fast::search(fast::fastestPath(), fast::nodeOf(puzzle)).solutions;
}

Solutions solve(const CandidateGrid& position) {
    return fast::search(fast::fastestPath(), fast::nodeOf(position)).solutions;
}

std::uint64_t countSolutions(const Grid& puzzle, std::uint64_t limit) {
    return fast::search(fast::fastestPath(), fast::nodeOf(puzzle), {.solutions = limit}).count;
}

std::uint64_t countSolutions(const CandidateGrid& position, std::uint64_t limit) {
    return fast::search(fast::fastestPath(), fast::nodeOf(position), {.solutions = limit}).count;
}

void solveAll(std::span<const Grid> puzzles, std::span<Solutions> results) {
    fast::solveAll(fast::fastestPath(), puzzles, results);
}

} // namespace sudoku
