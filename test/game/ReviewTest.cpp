#include "sudoku/game/Review.h"

#include "sudoku/game/Moves.h"
#include "sudoku/search/NodeSolver.h"
#include "support/Puzzles.h"

#include <boost/test/unit_test.hpp>

using namespace sudoku;
using namespace sudoku::test;

namespace {

Review reviewOf(const SudokuModel& model) {
    return review(model.board(), model.past());
}

FirstMistake mistakeIn(const SudokuModel& model) {
    return firstMistake(reviewOf(model), model.past()).value_or(FirstMistake{rc(9, 9), 999});
}

} // namespace

BOOST_AUTO_TEST_SUITE(ReviewTest)

BOOST_AUTO_TEST_CASE(RightWorkHasNoMistake) {
    SudokuModel model(CLASSIC.toMatrix());
    enterDigit(model, {rc(1, 1)}, Digit(9));
    fillCandidates(model);
    toggleCornerMark(model, {rc(1, 3)}, Digit(7));
    BOOST_TEST(reviewOf(model).solution == CLASSIC_SOLUTION);
    BOOST_TEST(!firstMistake(reviewOf(model), model.past()));
}

BOOST_AUTO_TEST_CASE(TheOldestWrongDigitIsNamedWithTheWayBack) {
    SudokuModel model(CLASSIC.toMatrix());
    fillCandidates(model);
    enterDigit(model, {rc(9, 1)}, Digit(3));
    enterDigit(model, {rc(2, 1)}, Digit(1));
    enterDigit(model, {rc(1, 3)}, Digit(9));
    BOOST_CHECK(reviewOf(model).wrongDigits == (CellSet{rc(1, 3), rc(9, 1)}));
    BOOST_CHECK(mistakeIn(model).cell == rc(9, 1));
    BOOST_CHECK(mistakeIn(model).editsBefore == 1U);
    model.rewind(1);
    BOOST_TEST(reviewOf(model).mistakes().empty());
}

BOOST_AUTO_TEST_CASE(MarksThatRuleOutTheRightDigitAreAMistake) {
    SudokuModel model(CLASSIC.toMatrix());
    fillCandidates(model);
    toggleCentreMark(model, {rc(1, 1)}, Digit(9));
    BOOST_CHECK(reviewOf(model).wrongMarks == CellSet{rc(1, 1)});
    BOOST_CHECK(mistakeIn(model).editsBefore == 1U);
}

BOOST_AUTO_TEST_CASE(TheWayBackNeverUndoesAMendedClue) {
    SudokuModel model(CLASSIC.toMatrix());
    enterDigit(model, {rc(1, 1)}, Digit(3));
    setClue(model, {rc(9, 9)}, Digit(3));
    BOOST_CHECK(mistakeIn(model).cell == rc(1, 1));
    BOOST_TEST(!mistakeIn(model).editsBefore);
}

BOOST_AUTO_TEST_CASE(CluesWithoutASolutionAreNotThePlayersFault) {
    SudokuModel model(TYPING_SLIP.toMatrix());
    enterDigit(model, {rc(1, 4)}, Digit(2));
    BOOST_CHECK(reviewOf(model).solutions == Solutions::Count::None);
    BOOST_TEST(reviewOf(model).mistakes().empty());
}

BOOST_AUTO_TEST_CASE(EitherOfSeveralSolutionsIsRightButNotAMixture) {
    const Solutions both = solveWithNodes(SEVERAL_SOLUTIONS);
    const Cell fork = both.first.differences(both.second).first();
    for (const auto& [chosen, other] :
         {std::pair(both.first, both.second), std::pair(both.second, both.first)}) {
        SudokuModel model(SEVERAL_SOLUTIONS.toMatrix());
        fillSolution(model, chosen);
        BOOST_TEST(reviewOf(model).solution == chosen);
        enterDigit(model, {fork}, Digit(other.values()[fork.index()]));
        BOOST_CHECK(reviewOf(model).wrongDigits == CellSet{fork});
    }
}

BOOST_AUTO_TEST_SUITE_END()
