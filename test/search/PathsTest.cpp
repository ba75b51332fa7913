#include "RandomGrids.h"
#include "SeededSlips.h"
#include "TestablePaths.h"
#include "fast/Search.h"
#include "sudoku/search/DepthFirstSearch.h"
#include "sudoku/search/SudokuNode.h"
#include "support/Corpus.h"
#include "support/Puzzles.h"

#include <boost/test/unit_test.hpp>

#include <map>
#include <sstream>

using namespace sudoku;
using namespace sudoku::test;
using fast::nodeOf;
using Count = Solutions::Count;

namespace {

bool isSound(const Solutions& solutions, const Grid& puzzle) {
    return (solutions.count == Count::None || solutions.first.solves(puzzle)) &&
           (solutions.count != Count::Several ||
            (solutions.second.solves(puzzle) && solutions.second != solutions.first));
}

/// Solves alone and as one batch, on every path.
void checkEveryPath(const std::vector<Grid>& puzzles, const std::vector<Count>& expected,
                    std::span<const fast::Path> paths = testablePaths()) {
    for (const fast::Path& path : paths) {
        std::vector<Solutions> batch(puzzles.size(), {.count = Count::Several});
        fast::solveAll(path, puzzles, batch);
        for (std::size_t index = 0; index < puzzles.size(); ++index) {
            const Grid& puzzle = puzzles[index];
            for (const Solutions& found : {batch[index], fast::solve(path, nodeOf(puzzle))}) {
                BOOST_REQUIRE_MESSAGE(found.count == expected[index] && isSound(found, puzzle),
                                      path.name << " is wrong about " << puzzle);
            }
        }
    }
}

std::uint64_t countWithNodes(const Grid& puzzle) {
    DepthFirstSearch search(SudokuNode(puzzle), [](const SearchNode& node) {
        return dynamic_cast<const SudokuNode&>(node).expandFewest();
    });
    std::uint64_t count = 0;
    while (const SearchNode* node = search.next()) {
        count += node->isGoal() ? 1 : 0;
    }
    return count;
}

/// Each run of exactly 81 digits and full stops.
std::vector<Grid> gridsIn(std::string text) {
    std::ranges::replace(text, ',', ' ');
    std::istringstream words(text);
    std::vector<Grid> grids;
    for (std::string word; words >> word;) {
        if (word.size() == Cell::COUNT) {
            grids.push_back(Grid::fromLine(word));
        }
    }
    return grids;
}

} // namespace

BOOST_AUTO_TEST_SUITE(SolverPaths)

BOOST_AUTO_TEST_CASE(agreeWithSudokuNode) {
    std::vector<Grid> puzzles = assortedGrids(1, 150);
    puzzles.insert(puzzles.end(),
                   {CLASSIC, AGAINST_READING_ORDER, SEVERAL_SOLUTIONS, NO_SOLUTION, TYPING_SLIP});
    std::vector<Count> expected;
    std::map<Count, int> tally;
    for (const Grid& puzzle : puzzles) {
        expected.push_back(solveWithNodes(puzzle).count);
        tally[expected.back()] += puzzle.conflicts().empty() ? 1 : 0;
    }
    for (const Count count : {Count::None, Count::One, Count::Several}) {
        BOOST_TEST(tally[count] > 100);
    }
    checkEveryPath(puzzles, expected);
}

BOOST_AUTO_TEST_CASE(seeEveryRepeatedPair) {
    std::vector<Grid> puzzles;
    for (const Cell cell : CellSet::all()) {
        for (const Cell peer : peersOf(cell)) {
            Grid& grid = puzzles.emplace_back();
            grid.set(cell, Digit::fromIndex(cell.index() % 9));
            grid.set(peer, grid[cell]);
        }
    }
    checkEveryPath(puzzles, std::vector(puzzles.size(), Count::None));
}

BOOST_AUTO_TEST_CASE(countAsSudokuNodeDoes) {
    Random random(2);
    for (int trial = 0; trial < 40; ++trial) {
        const Grid puzzle = thinned(random, fullGrid(random), 29);
        const std::uint64_t expected = countWithNodes(puzzle);
        for (const fast::Path& path : testablePaths()) {
            BOOST_TEST(fast::countSolutions(path, nodeOf(puzzle), UINT64_MAX) == expected,
                       path.name);
        }
    }
}

BOOST_AUTO_TEST_CASE(findTheSameTwoOfSeveralInTheSameRounds) {
    for (const Grid& puzzle : assortedGrids(3, 10)) {
        const Solutions expected = fast::solve(fast::fastestPath(), nodeOf(puzzle));
        int expectedLeft = 10'000;
        fast::countWithin(fast::fastestPath(), nodeOf(puzzle), expectedLeft);
        for (const fast::Path& path : testablePaths()) {
            const Solutions found = fast::solve(path, nodeOf(puzzle));
            BOOST_TEST((found.first == expected.first && found.second == expected.second));
            int left = 10'000;
            BOOST_CHECK(fast::countWithin(path, nodeOf(puzzle), left) == expected.count);
            BOOST_TEST(left == expectedLeft);
        }
    }
}

BOOST_AUTO_TEST_CASE(runningOutOfRoundsIsNoAnswer) {
    int rounds = 3;
    BOOST_CHECK(!fast::countWithin(fast::fastestPath(), nodeOf(Grid()), rounds));
    BOOST_TEST(rounds == 0);
}

BOOST_AUTO_TEST_CASE(solveEveryPuzzleInTheCollections, *boost::unit_test::label("corpus")) {
    const std::map<std::string, std::size_t> sizes{
        {"17-clue.txt", 49'158},  {"top1465.txt", 1465},           {"forum-hardest.txt", 20'000},
        {"hardest-375.txt", 375}, {"explainer-ratings.txt", 1000}, {"human-times.csv", 767}};
    for (const auto& [name, size] : sizes) {
        const auto puzzles = gridsIn(bytesOf(corpusPath("data/" + name)));
        BOOST_TEST(puzzles.size() == size);
        // The stand-ins for other processors and compilers would take minutes on the large sets.
        checkEveryPath(puzzles, std::vector(size, Count::One),
                       size > 2000 ? fast::availablePaths() : testablePaths());
    }
}

BOOST_AUTO_TEST_CASE(solveEveryNewspaperPuzzleAndPosition, *boost::unit_test::label("corpus")) {
    std::vector<Grid> puzzles = newspaperPuzzles(corpusPath("data/newspapers"));
    BOOST_TEST(puzzles.size() == 39U);
    std::string positions = bytesOf(corpusPath("data/technique-positions.txt"));
    std::erase(positions, '+');
    std::ranges::replace(positions, ':', ' ');
    std::ranges::copy(gridsIn(positions), std::back_inserter(puzzles));
    BOOST_TEST(puzzles.size() == 39U + 741U);

    std::vector<Count> expected;
    for (const Grid& puzzle : puzzles) {
        expected.push_back(solveWithNodes(puzzle).count);
    }
    checkEveryPath(puzzles, expected);
}

BOOST_AUTO_TEST_SUITE_END()
