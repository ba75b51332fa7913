#include "sudoku/core/CandidateGrid.h"
#include "sudoku/core/Random.h"
#include "support/Puzzles.h"

#include <boost/test/unit_test.hpp>

using namespace sudoku;
using namespace sudoku::test;

BOOST_AUTO_TEST_SUITE(Grids)

BOOST_AUTO_TEST_CASE(convertsToLinesAndMatricesAndBack) {
    BOOST_TEST(Grid::fromLine(CLASSIC.toLine()) == CLASSIC);
    BOOST_TEST(Grid(CLASSIC.toMatrix()) == CLASSIC);
    BOOST_TEST(CLASSIC.toMatrix()[0][1] == 6);
    BOOST_CHECK_THROW(Grid::fromLine("123"), std::invalid_argument);
    BOOST_CHECK_THROW(Grid(Matrix{{{10}}}), std::invalid_argument);
}

BOOST_AUTO_TEST_CASE(bothEndsOfAConflictAreFound) {
    Grid grid = CLASSIC;
    BOOST_TEST(grid.conflicts().empty());
    grid.set(rc(1, 1), Digit(8));
    BOOST_CHECK(grid.conflicts() == (CellSet{rc(1, 1), rc(2, 3), rc(4, 1)}));
}

BOOST_AUTO_TEST_CASE(aSolutionIsFullLegalAndKeepsTheGivens) {
    BOOST_TEST(CLASSIC_SOLUTION.solves(CLASSIC));
    BOOST_TEST(!CLASSIC.solves(CLASSIC));
    BOOST_TEST(!CLASSIC_SOLUTION.solves(TYPING_SLIP));
    Grid spoilt = CLASSIC_SOLUTION;
    spoilt.set(rc(1, 1), Digit(3));
    BOOST_TEST(!spoilt.solves(CLASSIC));
}

BOOST_AUTO_TEST_CASE(placingKeepsCandidatesAsIfBuiltAfresh) {
    CandidateGrid position(CLASSIC);
    BOOST_CHECK(position.candidates(rc(1, 1)) == (DigitSet{Digit(3), Digit(9)}));
    for (const Cell cell : position.blanks()) {
        position.place({cell, *CLASSIC_SOLUTION[cell]});
        BOOST_CHECK(position == CandidateGrid(position.digits()));
    }
}

BOOST_AUTO_TEST_CASE(aSeedShufflesTheSameWayEverywhere) {
    std::string digits = "123456789";
    Random(1).shuffle(digits);
    BOOST_TEST(digits == "943281576");
}

BOOST_AUTO_TEST_SUITE_END()
