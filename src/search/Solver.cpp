#include "sudoku/search/Solver.h"

#include <algorithm>

namespace sudoku {
namespace {

template <typename Found>
bool search(const CandidateGrid& position, Found& found) {
    if (position.blanks().empty()) {
        return found(position.digits());
    }
    CellSet cells;
    DigitSet digits;
    int fewest = Digit::COUNT + 1;
    for (const Cell cell : position.blanks()) {
        if (position.candidates(cell).size() < fewest) {
            cells = {cell};
            digits = position.candidates(cell);
            fewest = digits.size();
        }
    }
    for (const House house : fewest > 1 ? HouseSet::all() : HouseSet()) {
        for (const Digit digit : ~position.digits().digitsIn(house.cells())) {
            if (position.places(digit, house).size() < fewest) {
                cells = position.places(digit, house);
                digits = {digit};
                fewest = cells.size();
            }
        }
    }
    for (const Cell cell : cells) {
        for (const Digit digit : digits) {
            CandidateGrid child = position;
            child.place({cell, digit});
            if (!search(child, found)) {
                return false;
            }
        }
    }
    return true;
}

} // namespace

Solutions solve(const Grid& puzzle) {
    return solve(CandidateGrid(puzzle));
}

Solutions solve(const CandidateGrid& position) {
    Solutions solutions;
    auto found = [&](const Grid& grid) {
        const bool isFirst = solutions.count == Solutions::Count::None;
        (isFirst ? solutions.first : solutions.second) = grid;
        solutions.count = isFirst ? Solutions::Count::One : Solutions::Count::Several;
        return isFirst;
    };
    if (position.digits().conflicts().empty()) {
        search(position, found);
    }
    return solutions;
}

std::uint64_t countSolutions(const Grid& puzzle, std::uint64_t limit) {
    return countSolutions(CandidateGrid(puzzle), limit);
}

std::uint64_t countSolutions(const CandidateGrid& position, std::uint64_t limit) {
    std::uint64_t count = 0;
    auto found = [&](const Grid&) { return ++count < limit; };
    if (limit > 0 && position.digits().conflicts().empty()) {
        search(position, found);
    }
    return count;
}

void solveAll(std::span<const Grid> puzzles, std::span<Solutions> results) {
    std::ranges::transform(puzzles, results.begin(), [](const Grid& grid) { return solve(grid); });
}

} // namespace sudoku
