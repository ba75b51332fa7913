// Times the solver's calls on each path that this processor has, beside the SudokuNode search.
//
//     bench_solver_calls FILE...

#include "Timing.h"
#include "fast/Search.h"
#include "sudoku/search/NodeSolver.h"

#include <cstdio>
#include <fstream>
#include <iostream>
#include <vector>

using namespace sudoku;

namespace {

constexpr std::size_t SLICE = 256;

/// Microseconds for each puzzle. `solveSlice(puzzles, results)` is timed a slice at a time.
template <typename SolveSlice>
double timeEach(std::span<const Grid> puzzles, SolveSlice solveSlice) {
    double total = 0;
    for (std::size_t first = 0; first < puzzles.size(); first += SLICE) {
        const auto slice = puzzles.subspan(first, std::min(SLICE, puzzles.size() - first));
        std::vector<Solutions> results(slice.size());
        total += bench::fastestOf(5, [&] { solveSlice(slice, std::span(results)); });
        for (std::size_t index = 0; index < slice.size(); ++index) {
            if (!results[index].first.solves(slice[index])) {
                throw std::runtime_error("not solved: " + slice[index].toLine());
            }
        }
    }
    return total / static_cast<double>(puzzles.size());
}

template <typename Solve>
double timeOneByOne(std::span<const Grid> puzzles, Solve solve) {
    return timeEach(puzzles, [&](auto slice, auto results) {
        std::ranges::transform(slice, results.begin(), solve);
    });
}

void report(const char* file) {
    std::vector<Grid> puzzles;
    std::ifstream stream(file);
    for (std::string line; std::getline(stream, line);) {
        puzzles.push_back(Grid::fromLine(line.substr(0, Cell::COUNT)));
    }
    if (puzzles.empty()) {
        throw std::runtime_error(std::string("no puzzles in ") + file);
    }
    std::printf("%s: microseconds for each puzzle\n   solveAll      solve\n", file);
    for (const fast::Path& path : fast::availablePaths()) {
        const double batch = timeEach(
            puzzles, [&](auto slice, auto results) { fast::solveAll(path, slice, results); });
        const double lone = timeOneByOne(puzzles, [&](const Grid& puzzle) {
            return fast::search(path, fast::nodeOf(puzzle)).solutions;
        });
        std::printf("%11.2f%11.2f  %s\n", batch, lone, std::string(path.name).c_str());
    }
    puzzles.resize(std::min(puzzles.size(), SLICE));
    std::printf("%22.2f  SudokuNode, on the first %d\n",
                timeOneByOne(puzzles, [](const Grid& puzzle) { return solveWithNodes(puzzle); }),
                static_cast<int>(puzzles.size()));
}

} // namespace

int main(int count, char** values) try {
    if (count < 2) {
        throw std::invalid_argument("usage: bench_solver_calls FILE...");
    }
    std::for_each(values + 1, values + count, report);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
