#include "support/Corpus.h"

#include "Conformance.h"
#include "sudoku/logic/Rating.h"
#include "sudoku/logic/Tutor.h"

#include <boost/test/unit_test.hpp>

using namespace sudoku;
using namespace sudoku::test;

namespace {

void solveEvery(std::size_t stride, std::string_view file) {
    const std::vector<Grid> puzzles = puzzleLines(corpusPath(file));
    BOOST_TEST_REQUIRE(puzzles.size() > stride);
    for (std::size_t index = 0; index < puzzles.size(); index += stride) {
        const Grid& puzzle = puzzles[index];
        BOOST_TEST(solvesSoundly(puzzle, solutionPath(Position::start(puzzle, true))), puzzle);
    }
}

template <typename Measure>
double correlationWith(std::string_view file, const Measure& measure) {
    std::vector<double> ours;
    std::vector<double> theirs;
    for (const Measured& row : readMeasured(corpusPath(file))) {
        ours.push_back(measure(row.puzzle));
        theirs.push_back(row.value);
    }
    return rankCorrelation(ours, theirs);
}

} // namespace

BOOST_AUTO_TEST_SUITE(LogicCorpus, *boost::unit_test::label("corpus"))

BOOST_AUTO_TEST_CASE(ExplainsHardPuzzlesToTheEnd) {
    solveEvery(10, "data/top1465.txt");
    solveEvery(30, "data/hardest-375.txt");
}

BOOST_AUTO_TEST_CASE(FindsWhatTheLibraryLists) {
    int wanted = 0;
    int passed = 0;
    for (const LibraryCase& each : readLibrary(corpusPath("data/technique-positions.txt"))) {
        if (each.barred()) {
            BOOST_TEST(each.passes(), each.line);
        } else if (each.family()) {
            ++wanted;
            passed += each.passes() ? 1 : 0;
        }
    }
    BOOST_TEST(wanted > 0);
    BOOST_TEST(passed * 100 >= wanted * 97);
}

BOOST_AUTO_TEST_CASE(RanksLikeSudokuExplainer) {
    const auto tenths = [](const Grid& puzzle) { return rate(puzzle).tenths; };
    BOOST_TEST(correlationWith("data/explainer-ratings.txt", tenths) >= 0.93);
}

// On the data that the weights were fitted to; fit_times gives the cross-validated figure.
BOOST_AUTO_TEST_CASE(RanksLikePlayersTimes) {
    const auto seconds = [](const Grid& puzzle) { return expectedSeconds(puzzle).value_or(0); };
    BOOST_TEST(correlationWith("data/human-times.csv", seconds) >= 0.72);
}

BOOST_AUTO_TEST_SUITE_END()
