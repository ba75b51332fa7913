#include "Reading.h"
#include "Spellings.h"
#include "support/Puzzles.h"

#include <boost/test/unit_test.hpp>

using namespace sudoku;
using namespace sudoku::test;

namespace {

const std::string ONE = linesOf({CLASSIC});
const std::string ROWS = Spelling{"$$$$$$$$$"}(CLASSIC);

/// The 81 cells of a grid, parted by commas.
std::string recordOf(const Grid& grid) {
    std::string record;
    for (const int value : grid.values()) {
        record.append(record.empty() ? "" : ",").append(std::to_string(value));
    }
    return record;
}

/// A header of `id` and 81 names, whose numbers have at least so many digits.
std::string headerOf(std::string_view stem, std::size_t digits = 1) {
    std::string header = "id";
    for (int cell = 1; cell <= Cell::COUNT; ++cell) {
        const std::string number = std::to_string(cell);
        header.append(",").append(stem);
        header.append(digits - std::min(digits, number.size()), '0').append(number);
    }
    return header + '\n';
}

} // namespace

BOOST_AUTO_TEST_SUITE(ReaderLoose)

BOOST_AUTO_TEST_CASE(aRuleStartsNoWrappedRun) {
    for (const char stroke : {'-', '_', '*', '.'}) {
        BOOST_TEST(outcomeOf(std::string(72, stroke).append("\n").append(ROWS)) == ONE);
    }
    BOOST_TEST(outcomeOf(std::string(80, '-').append("\n1\n").append(ROWS)) == ONE);
}

BOOST_AUTO_TEST_CASE(piecesOfTwoPuzzlesAreNoWrappedRun) {
    const std::string run = CLASSIC.toLine();
    const auto pieces = [&](std::size_t first, std::size_t from) {
        return outcomeOf(run.substr(0, first).append("\n").append(run, from, run.size() - first));
    };
    BOOST_TEST(pieces(50, 50) == ONE);
    BOOST_TEST(pieces(50, 0).starts_with("1: the line has 50 cells"));
}

BOOST_AUTO_TEST_CASE(wordsJustOverTriplesMayEndInTheirOrder) {
    std::string triples;
    for (const Cell cell : CLASSIC.filled()) {
        for (const int number :
             {cell.column() + 1, cell.row() + 1, int{CLASSIC.values()[cell.index()]}}) {
            triples.append(std::to_string(number)).append(" ");
        }
        triples.back() = '\n';
    }
    BOOST_TEST(outcomeOf("Each line is: column, row, digit\n" + triples) == ONE);
    BOOST_TEST(outcomeOf("# The clues (col, row, value)\n" + triples) == ONE);
}

BOOST_AUTO_TEST_CASE(anEmptyRowOfLatexMayBeQuoted) {
    Grid grid = CLASSIC;
    for (int column = 0; column < 9; ++column) {
        grid.set(Cell(4, column), std::nullopt);
    }
    BOOST_TEST(outcomeOf(Spelling{"> |$|$|$|$|$|$|$|$|$|.", " "}(grid)) == linesOf({grid}));
}

BOOST_AUTO_TEST_CASE(anEllipsisIsNoRow) {
    BOOST_TEST(outcomeOf(Spelling{"$ $ $ $ $ $ $ $ $", ".", "", ". . .\n"}(CLASSIC)) == ONE);
}

BOOST_AUTO_TEST_CASE(aListKeepsTheBlanksThatItLeavesOut) {
    BOOST_TEST(
        outcomeOf("x = [\n" + Spelling{"[$, $, $, $, $, $, $, $, $,],", ""}(CLASSIC) + "]") == ONE);
}

BOOST_AUTO_TEST_CASE(quotedRowsWithSpacesNeedOneSolution) {
    Grid open = CLASSIC;
    for (int row = 0; row < 9; ++row) {
        open.set(Cell(row, 8), std::nullopt);
    }
    std::string text = open.toLine();
    std::ranges::replace(text, '.', ' ');
    std::string quoted;
    for (std::size_t at = 0; at < text.size(); at += 9) {
        quoted.append(">").append(text, at, 8).append("\n");
    }
    BOOST_TEST(outcomeOf(quoted).starts_with("1: the blanks are spaces"));
}

BOOST_AUTO_TEST_CASE(aSheetNamesItsCellsWithAnyStem) {
    BOOST_TEST(outcomeOf(headerOf("C") + "7," + recordOf(CLASSIC)) == ONE);
    BOOST_TEST(outcomeOf(headerOf("cell_", 3) + "7," + recordOf(CLASSIC)) == ONE);
}

BOOST_AUTO_TEST_CASE(aSheetTellsRecordsFromComments) {
    BOOST_TEST(outcomeOf(headerOf("c") + "// 2024\n#1," + recordOf(CLASSIC)) == ONE);
}

BOOST_AUTO_TEST_CASE(aRecordWithoutItsLastCellIsAFault) {
    std::string text = headerOf("c") + "1," + recordOf(CLASSIC) + "\n2," + recordOf(CLASSIC);
    text.pop_back();
    BOOST_TEST(outcomeOf(text).starts_with("3: the record does not have"));
}

BOOST_AUTO_TEST_CASE(aDamagedListBesideItsSolutionIsAFault) {
    const std::string text =
        "\"[" + recordOf(CLASSIC) + "]\",\"[" + recordOf(CLASSIC_SOLUTION) + "]\"\n";
    BOOST_TEST(outcomeOf(edited(text, "7,0]", "7,q]")).starts_with("1: row 9, cell 9"));
    BOOST_TEST(outcomeOf(edited(text, "7,0]", "7]")).starts_with("1: the puzzle has 80"));
}

// Each of these would take minutes if time grew with the square of its length.
BOOST_AUTO_TEST_CASE(oddLinesTakeTimeInStep) {
    constexpr std::size_t LONG = 500'000;
    std::string numbers;
    for (int line = 0; line < 10'000; ++line) {
        numbers += "25\n";
    }
    for (const std::string& odd : {std::string(LONG, 'a').append(" 1 2"),
                                   std::string("9").append(LONG, ' ').append("q"), numbers}) {
        BOOST_TEST(!outcomeOf(std::string(ROWS).append("\nThe end\n").append(odd)).empty());
    }
}

BOOST_AUTO_TEST_SUITE_END()
