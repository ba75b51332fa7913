#include "Reading.h"
#include "Spellings.h"
#include "read/bytes/Pattern.h"
#include "support/Puzzles.h"

#include <boost/test/unit_test.hpp>

using namespace sudoku;
using namespace sudoku::test;

namespace {

constexpr Spelling DOTS{"$$$$$$$$$"};

} // namespace

BOOST_AUTO_TEST_SUITE(FindingGrids)

BOOST_AUTO_TEST_CASE(aPatternMatchesHoweverLongTheLine) {
    static const read::Pattern pattern("^(?:(a)|b)*c");
    std::string line(100'000, 'a');
    line += "cd";
    BOOST_TEST(pattern.find(line)[0].size() == line.size() - 1);
    BOOST_TEST(pattern.replace(line, "$1") == "ad");
}

BOOST_AUTO_TEST_CASE(aReplacementMayBeLongerThanTheText) {
    static const read::Pattern pattern("(a)");
    BOOST_TEST(pattern.replace("aba", "<$1$1>") == "<aa>b<aa>");
}

BOOST_AUTO_TEST_CASE(theXOfASizeNamesNoVariant) {
    for (const std::string title : {"Sudoku 9x9", "Sudoku 9 x 9", "Sudoku (9×9)", "9x9 Sudoku"}) {
        BOOST_TEST_INFO(title);
        BOOST_TEST(outcomeOf(title + '\n' + DOTS(SEVERAL_SOLUTIONS)) ==
                   linesOf({SEVERAL_SOLUTIONS}));
    }
    BOOST_TEST(outcomeOf("Sudoku X 12\n" + DOTS(SEVERAL_SOLUTIONS)).starts_with("2: this is an X"));
}

BOOST_AUTO_TEST_CASE(antiKnightIsNamedInFull) {
    BOOST_TEST(outcomeOf("Anti-Knight Sudoku\n" + DOTS(SEVERAL_SOLUTIONS)) ==
               "2: this is the variant “Anti-Knight”, which Ninefold does not play");
}

BOOST_AUTO_TEST_CASE(aDamagedRuleIsQuotedInWholeCharacters) {
    std::string word = "diagonals-";
    while (word.size() < 60) {
        word += "€";
    }
    BOOST_TEST(outcomeOf(SEVERAL_SOLUTIONS.toLine() + ' ' + word)
                   .starts_with("1: “" + word.substr(0, 43) + "” is a rule"));
}

BOOST_AUTO_TEST_CASE(theMiddleOfAListIsReadLikeItsEnds) {
    const std::string two = linesOf({CLASSIC, AGAINST_READING_ORDER});
    std::string mask = CLASSIC.toLine();
    std::ranges::replace_if(mask, utf8::isDigit, '1');
    BOOST_TEST(outcomeOf(two + mask + '\n' + two) == two + two);
    BOOST_TEST(
        outcomeOf(two + SEVERAL_SOLUTIONS.toLine() + ",x\n" + two).starts_with("3: this is an X"));
}

BOOST_AUTO_TEST_CASE(linesThatAreCalledColumnsAreReadAsColumns) {
    Grid mirrored;
    for (const Cell cell : CellSet::all()) {
        mirrored.set(Cell(cell.column(), cell.row()), CLASSIC[cell]);
    }
    for (const std::string_view row :
         {"Column №: $ $ $ $ $ $ $ $ $", "Spalte §: $$$$$$$$$", "col№,$,$,$,$,$,$,$,$,$"}) {
        BOOST_TEST_INFO(row);
        BOOST_TEST(outcomeOf(Spelling{row, "0"}(mirrored)) == linesOf({CLASSIC}));
    }
    BOOST_TEST(outcomeOf(Spelling{"Colin: $ $ $ $ $ $ $ $ $"}(CLASSIC)) == linesOf({CLASSIC}));
}

BOOST_AUTO_TEST_SUITE_END()
