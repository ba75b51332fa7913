#include "Jobs.h"

#include "Terminal.h"
#include "support/Puzzles.h"

#include <boost/test/unit_test.hpp>

#include <future>

using namespace sudoku;
using namespace sudoku::cli;
using namespace sudoku::test;

namespace {

struct Fixture {
    Terminal terminal;
    Output output{terminal.console()};
    int handedOut = 0;
};

Job printing(int number) {
    return [number] { return Result{std::to_string(number)}; };
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(Jobs, Fixture)

BOOST_AUTO_TEST_CASE(resultsKeepTheirOrderWhenTheFirstJobFinishesLate) {
    std::promise<void> othersDone;
    runJobs(2, output, [&]() -> Job {
        ++handedOut;
        if (handedOut == 1) {
            return [&] {
                othersDone.get_future().wait();
                return Result{"1"};
            };
        }
        if (handedOut <= 4) {
            return printing(handedOut);
        }
        othersDone.set_value();
        return {};
    });
    BOOST_TEST(terminal.out() == "1234");
}

BOOST_AUTO_TEST_CASE(aFailureToReadComesAfterTheEarlierResults) {
    const auto nextJob = [&] {
        return ++handedOut < 6 ? printing(handedOut) : throw std::range_error("unreadable");
    };
    BOOST_CHECK_THROW(runJobs(3, output, nextJob), std::range_error);
    BOOST_TEST(terminal.out() == "12345");
}

BOOST_AUTO_TEST_CASE(aFailedJobStopsEndlessWork) {
    const Job failing = []() -> Result { throw std::range_error("failed"); };
    const auto nextJob = [&] { return ++handedOut == 4 ? failing : printing(handedOut); };
    BOOST_CHECK_THROW(runJobs(3, output, nextJob), std::range_error);
    BOOST_TEST(terminal.out() == "123");
    BOOST_TEST(handedOut < 100);
}

BOOST_AUTO_TEST_CASE(eachPuzzleCanBeAJob) {
    const std::string lines = linesOf({CLASSIC, NO_SOLUTION, TYPING_SLIP});
    const Terminal source(lines);
    Input input(std::nullopt, source.console());
    forEachPuzzle(input, 2, output, [](const Puzzle& puzzle) {
        return Result{.text = linesOf({puzzle.board.givens()}), .improper = true};
    });
    BOOST_TEST(terminal.out() == lines);
    BOOST_TEST(output.sawImproperPuzzle());
}

BOOST_AUTO_TEST_SUITE_END()
