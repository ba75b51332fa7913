#include "sudoku/search/Solver.h"

#include "RandomGrids.h"
#include "support/Puzzles.h"

#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <future>

using namespace sudoku;
using namespace sudoku::test;
using Count = Solutions::Count;

BOOST_AUTO_TEST_SUITE(Solver)

BOOST_AUTO_TEST_CASE(solvesFromCandidates) {
    CandidateGrid position(CLASSIC);
    position.eliminate({rc(1, 1), Digit(3)});
    BOOST_CHECK(solve(position).count == Count::One);
    BOOST_TEST(solve(position).first == CLASSIC_SOLUTION);

    position.eliminate({rc(1, 1), Digit(9)});
    BOOST_CHECK(solve(position).count == Count::None);
    BOOST_TEST(countSolutions(position, 5) == 0U);
}

BOOST_AUTO_TEST_CASE(aCandidateAndItsDenialShareOutTheSolutions) {
    Random random(4);
    for (int trial = 0; trial < 50; ++trial) {
        const CandidateGrid position(thinned(random, fullGrid(random), 28));
        const Cell cell = random.pick(position.blanks());
        const Candidate candidate{cell, random.pick(position.candidates(cell))};
        CandidateGrid with = position;
        CandidateGrid without = position;
        with.place(candidate);
        without.eliminate(candidate);
        BOOST_TEST(countSolutions(with, UINT64_MAX) + countSolutions(without, UINT64_MAX) ==
                   countSolutions(position.digits(), UINT64_MAX));
    }
}

BOOST_AUTO_TEST_CASE(countingStopsAtTheLimit) {
    BOOST_TEST(countSolutions(CLASSIC, 0) == 0U);
    BOOST_TEST(countSolutions(CLASSIC, 1) == 1U);
    BOOST_TEST(countSolutions(CLASSIC, 100) == 1U);
    // The empty grid has the deepest tree, so this also fills the stack of nodes.
    BOOST_TEST(countSolutions(Grid(), 50'000) == 50'000U);
}

BOOST_AUTO_TEST_CASE(aBatchMayBeOfAnySize) {
    for (const std::size_t size : {0, 1, 33, 70'000}) {
        std::vector puzzles(size, CLASSIC);
        if (size > 0) {
            puzzles.back() = NO_SOLUTION;
        }
        std::vector<Solutions> results(size);
        solveAll(puzzles, results);
        BOOST_CHECK(
            std::ranges::equal(puzzles, results, [](const Grid& puzzle, const Solutions& found) {
                return puzzle == CLASSIC
                           ? found.count == Count::One && found.first == CLASSIC_SOLUTION
                           : found.count == Count::None;
            }));
    }
}

BOOST_AUTO_TEST_CASE(threadsDoNotDisturbEachOther) {
    const std::vector<Grid> puzzles = assortedGrids(5, 40);
    const auto solveEach = [&] {
        std::vector<Grid> firsts;
        firsts.reserve(puzzles.size());
        for (const Grid& puzzle : puzzles) {
            firsts.push_back(solve(puzzle).first);
        }
        return firsts;
    };
    std::array<std::future<std::vector<Grid>>, 4> runs;
    for (auto& run : runs) {
        run = std::async(std::launch::async, solveEach);
    }
    const std::vector<Grid> expected = solveEach();
    for (auto& run : runs) {
        BOOST_CHECK(run.get() == expected);
    }
}

BOOST_AUTO_TEST_SUITE_END()
