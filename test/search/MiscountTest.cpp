#include "SeededSlips.h"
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
    BOOST_CHECK(diagnosis.miscount->mended == CLASSIC);
    BOOST_CHECK(diagnosis.cellsToLookAt().front() == rc(4, 2));
}

BOOST_AUTO_TEST_CASE(ABlankTooManyIsFoundAndTheRestMovedBack) {
    const Diagnosis diagnosis = diagnose(withCellInserted(CLASSIC, rc(3, 2)));
    BOOST_REQUIRE(diagnosis.miscount);
    BOOST_TEST(diagnosis.miscount->keyTooMany);
    BOOST_CHECK(diagnosis.miscount->mended == CLASSIC);
}

BOOST_AUTO_TEST_CASE(WhereSeveralPlacesWouldDoTheyAreNamedAndNothingIsOffered) {
    const Diagnosis diagnosis = diagnose(withCellDeleted(AGAINST_READING_ORDER, rc(5, 8)));
    BOOST_REQUIRE(diagnosis.miscount);
    BOOST_TEST(!diagnosis.miscount->mended);
    BOOST_CHECK(diagnosis.cellsToLookAt() == (std::vector{rc(5, 8), rc(6, 9)}));
}

BOOST_AUTO_TEST_CASE(ADigitTypedTwiceIsSaidToGo) {
    Grid typed = withCellInserted(CLASSIC, rc(2, 4));
    typed.set(rc(2, 4), typed[rc(2, 3)]);
    const Diagnosis diagnosis = diagnose(typed);
    BOOST_REQUIRE(diagnosis.miscount);
    BOOST_CHECK(diagnosis.miscount->mended == CLASSIC);
    BOOST_TEST(diagnosis.suspects.front().advice.text().find("without it") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(EveryMendThatIsOfferedGivesTheSource) {
    const MiscountTally tally = tallyMiscounts(std::array{CLASSIC});
    BOOST_TEST(tally.offered * 10 > tally.trials * 8);
    BOOST_TEST(tally.right == tally.offered);
}

BOOST_AUTO_TEST_CASE(ASlippedRowIsNeverTakenForIt) {
    Random random(3);
    for (int trial = 0; trial < 300; ++trial) {
        BOOST_TEST(!diagnose(slippedRow(random, CLASSIC)).miscount);
    }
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
