#include "sudoku/io/Writer.h"

#include "sudoku/io/Reader.h"
#include "support/Puzzles.h"

#include <boost/test/unit_test.hpp>

using namespace sudoku;
using namespace sudoku::test;

BOOST_AUTO_TEST_SUITE(Writer)

BOOST_AUTO_TEST_CASE(zerosAreNineLinesOfSpacedIntegers) {
    const std::string text = toZeros(CLASSIC);
    BOOST_TEST(text.starts_with("0 6 0 1 0 4 0 5 0\n0 0 8 3 0 5 6 0 0\n"));
    BOOST_TEST(text.size() == 162U);
    BOOST_TEST(readPuzzles(text).front().board.givens() == CLASSIC);
}

BOOST_AUTO_TEST_SUITE_END()
