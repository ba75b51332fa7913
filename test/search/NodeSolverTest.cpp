#include "sudoku/search/NodeSolver.h"

#include "sudoku/search/DepthFirstSearch.h"
#include "sudoku/search/SudokuNode.h"
#include "support/Corpus.h"
#include "support/Puzzles.h"

#include <boost/test/unit_test.hpp>

using namespace sudoku;
using namespace sudoku::test;
using Count = Solutions::Count;

BOOST_AUTO_TEST_SUITE(NodeSolver)

BOOST_AUTO_TEST_CASE(theClassicExampleTakes1590NodesInReadingOrder) {
    DepthFirstSearch search{SudokuNode(CLASSIC)};
    const SearchNode* node = search.next();
    while (node != nullptr && !node->isGoal()) {
        node = search.next();
    }
    BOOST_REQUIRE(node != nullptr);
    BOOST_TEST(search.visited() == 1590U);
    BOOST_TEST(dynamic_cast<const SudokuNode&>(*node).grid() == CLASSIC_SOLUTION);

    int ancestors = 0;
    for (const SearchNode* each = node->parent(); each != nullptr; each = each->parent()) {
        ++ancestors;
    }
    BOOST_TEST(ancestors == node->depth());
    BOOST_TEST(node->depth() == (~CLASSIC.filled()).size());
}

BOOST_AUTO_TEST_CASE(findsTheOnlySolution) {
    for (const Grid& puzzle : {CLASSIC, AGAINST_READING_ORDER, CLASSIC_SOLUTION}) {
        const Solutions solutions = solveWithNodes(puzzle);
        BOOST_CHECK(solutions.count == Count::One);
        BOOST_TEST(solutions.first.solves(puzzle));
    }
}

BOOST_AUTO_TEST_CASE(findsTwoOfSeveral) {
    for (const Grid& puzzle : {SEVERAL_SOLUTIONS, Grid()}) {
        const Solutions solutions = solveWithNodes(puzzle);
        BOOST_CHECK(solutions.count == Count::Several);
        BOOST_TEST(solutions.first.solves(puzzle));
        BOOST_TEST(solutions.second.solves(puzzle));
        BOOST_TEST(solutions.first != solutions.second);
    }
}

BOOST_AUTO_TEST_CASE(provesThatThereIsNone) {
    for (const Grid& puzzle : {NO_SOLUTION, TYPING_SLIP, Grid::fromLine(std::string(81, '1'))}) {
        BOOST_CHECK(solveWithNodes(puzzle).count == Count::None);
    }
}

BOOST_AUTO_TEST_CASE(beingCancelledIsNoAnswer) {
    CancelFlag cancel;
    cancel.cancel();
    BOOST_CHECK_THROW(solveWithNodes(CLASSIC, cancel), Cancelled);
}

BOOST_AUTO_TEST_CASE(solvesTheHardestKnown, *boost::unit_test::label("corpus")) {
    const auto puzzles = puzzleLines(corpusPath("data/hardest-375.txt"));
    BOOST_TEST(puzzles.size() == 375U);
    for (const Grid& puzzle : puzzles) {
        const Solutions solutions = solveWithNodes(puzzle);
        BOOST_CHECK(solutions.count == Count::One && solutions.first.solves(puzzle));
    }
}

BOOST_AUTO_TEST_SUITE_END()
