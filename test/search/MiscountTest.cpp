#include "sudoku/search/Diagnosis.h"
#include "support/Puzzles.h"

#include <boost/test/unit_test.hpp>

using namespace sudoku;
using namespace sudoku::test;

BOOST_AUTO_TEST_SUITE(MiscountTest)

BOOST_AUTO_TEST_CASE(ABlankLeftOutIsFoundAndTheRestMovedOn) {
    const Diagnosis diagnosis = diagnose(withCellDeleted(CLASSIC, rc(4, 2)));
    BOOST_REQUIRE(diagnosis.miscount);
    BOOST_TEST(!diagnosis.miscount->keyTooMany);
    BOOST_TEST(diagnosis.miscount->mended == CLASSIC);
    BOOST_CHECK(diagnosis.cellsToLookAt().front() == rc(4, 2));
}

BOOST_AUTO_TEST_CASE(ABlankTooManyIsFoundAndTheRestMovedBack) {
    const Diagnosis diagnosis = diagnose(withCellInserted(CLASSIC, rc(3, 2)));
    BOOST_REQUIRE(diagnosis.miscount);
    BOOST_TEST(diagnosis.miscount->keyTooMany);
    BOOST_TEST(diagnosis.miscount->mended == CLASSIC);
}

BOOST_AUTO_TEST_CASE(OneWrongClueIsNeverTakenForIt) {
    for (const Cell cell : CLASSIC.filled()) {
        for (const Digit digit : DigitSet::all()) {
            Grid typed = CLASSIC;
            typed.set(cell, digit);
            BOOST_TEST(!diagnose(typed).miscount);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
