#include "Kinds.h"
#include "Reading.h"
#include "Spellings.h"
#include "sudoku/formats/Writer.h"
#include "support/Puzzles.h"
#include "support/Variants.h"

#include <boost/test/unit_test.hpp>

#include <sstream>

using namespace sudoku;
using namespace sudoku::test;

namespace {

constexpr Spelling JSON{"[$,$,$,$,$,$,$,$,$]", "0", "[", "", "]", ","};
constexpr Spelling YAML{"- [$, $, $, $, $, $, $, $, $]", "0", "grid:\n", "", "\n"};

void checkReads(const std::string& text, const std::vector<Grid>& grids) {
    BOOST_TEST_INFO(text);
    BOOST_TEST(outcomeOf(text) == linesOf(grids));
}

void checkNothingOpens(const std::string& text, std::string_view cause) {
    BOOST_TEST_INFO(text);
    BOOST_CHECK_EXCEPTION(open(text), ReadError, [&](const ReadError& error) {
        return error.cause().text().find(cause) != std::string::npos;
    });
}

/// The lines of grids that are spelt alike, next to each other.
std::string sideBySide(const Spelling& spelling, const std::vector<Grid>& grids,
                       std::string_view gutter) {
    std::vector<std::string> lines;
    for (const Grid& grid : grids) {
        std::istringstream text(spelling(grid));
        std::size_t at = 0;
        for (std::string line; std::getline(text, line); ++at) {
            lines.resize(std::max(lines.size(), at + 1));
            lines[at].append(&grid == grids.data() ? "" : gutter) += line;
        }
    }
    std::string all;
    std::ranges::for_each(lines, [&](const std::string& line) { all += line + '\n'; });
    return all;
}

} // namespace

BOOST_AUTO_TEST_SUITE(ReaderOrdinary)

BOOST_AUTO_TEST_CASE(threeFramedGridsSideBySideAreNoWrappedLines) {
    const std::vector grids{CLASSIC, AGAINST_READING_ORDER, SEVERAL_SOLUTIONS};
    checkReads(
        sideBySide({"$ $ $ | $ $ $ | $ $ $", ".", "", "------+-------+------\n"}, grids, "    "),
        grids);
    checkReads(sideBySide({"$$$|$$$|$$$", ".", "", "-----------\n"}, grids, "   "), grids);
}

BOOST_AUTO_TEST_CASE(anEmptyFirstColumnBesideAnotherGridIsNoMargin) {
    Grid sparse = CLASSIC;
    for (const Cell cell : Rules().cellsOf(House(House::Kind::Column, 0))) {
        sparse.set(cell, std::nullopt);
    }
    const std::vector grids{sparse, AGAINST_READING_ORDER};
    checkReads(sideBySide({"$,$,$,$,$,$,$,$,$", ""}, grids, ",,"), grids);
}

BOOST_AUTO_TEST_CASE(aLineMayBeWrappedAnywhere) {
    for (const std::size_t width : {21, 40, 72, 80}) {
        std::string text = CLASSIC.toLine();
        for (std::size_t at = width; at < text.size(); at += width + 1) {
            text.insert(at, "\n");
        }
        checkReads(text + '\n' + TYPING_SLIP.toLine(), {CLASSIC, TYPING_SLIP});
    }
}

BOOST_AUTO_TEST_CASE(aFramedGridThatLacksARowBorrowsNone) {
    constexpr std::string_view RULE = "\n+---+---+---+---+---+---+---+---+---+\n";
    constexpr Spelling FRAMED{"| $ | $ | $ | $ | $ | $ | $ | $ | $ |", " ", RULE, "", RULE, RULE};
    const Opened opened = open(FRAMED(AGAINST_READING_ORDER).substr(2 * (RULE.size() - 1)) +
                               FRAMED(SEVERAL_SOLUTIONS));
    BOOST_TEST(opened.game.value().board().givens() == SEVERAL_SOLUTIONS);
    BOOST_TEST(!opened.losses.empty());
}

BOOST_AUTO_TEST_CASE(rowsThatAreProperOnlyAsBoxesAreAGuess) {
    Grid boxes;
    for (const Cell cell : CellSet::all()) {
        boxes.set(cell,
                  CLASSIC[Rules().cellOf(House(House::Kind::Box, cell.row()), cell.column())]);
    }
    const Opened opened = open(YAML(boxes));
    BOOST_CHECK(opened.game == Game(Board(CLASSIC), Mode::Entry));
    BOOST_TEST(opened.guesses.size() == 1U);
    BOOST_TEST(open(toZeros(boxes)).game.value().board().givens() == boxes);
}

BOOST_AUTO_TEST_CASE(aListOfCluesInBracketsMustEnd) {
    for (const char* const pattern :
         {"[R, C, D],\n", "{\"row\": R, \"col\": C, \"value\": D},\n"}) {
        const std::string list = "[\n" + cluesAs(pattern, 1, CLASSIC.toLine());
        checkReads(list + "]\n", {CLASSIC});
        for (const std::size_t lost : {0, 3, 7}) {
            checkNothingOpens(list.substr(0, list.size() - lost), "breaks a list");
        }
    }
}

BOOST_AUTO_TEST_CASE(aSolutionInJsonNeverStandsInForItsPuzzle) {
    const std::string solution = CLASSIC_SOLUTION.toLine();
    checkNothingOpens(R"({"puzzle":")" + CLASSIC.toLine().substr(1) + R"(","solution":")" +
                          solution + "\"}",
                      "80 cells");
    checkReads(R"({"quizzes":{"0":")" + CLASSIC.toLine() + R"(","1":")" + TYPING_SLIP.toLine() +
                   R"("},"solutions":{"0":")" + solution + "\"}}",
               {CLASSIC, TYPING_SLIP});
    checkReads(R"({"rows":)" + JSON(CLASSIC) + R"(,"start":)" + JSON(CLASSIC) + "}", {CLASSIC});
}

BOOST_AUTO_TEST_CASE(aRuleInYamlMayStandOnEitherSide) {
    for (const std::string rule : {"cages:\n- cells:\n  - [0, 0]\n  - [0, 1]\n  sum: 3\n",
                                   "antiknight: true\n", "diagonal: true\n"}) {
        checkNothingOpens(rule + YAML(CLASSIC), "this is");
        checkNothingOpens(YAML(CLASSIC) + rule, "this is");
    }
    checkReads("diagonal: false\ncages: []\n" + YAML(CLASSIC), {CLASSIC});
    checkNothingOpens(SEVERAL_SOLUTIONS.toLine() + " X", "this is an X Sudoku");
}

BOOST_AUTO_TEST_CASE(aPageTellsCluesByInputsOrByAClass) {
    Board board(CLASSIC);
    board[rc(1, 1)].entry = Digit(9);
    for (const auto& [clue, blank, entry] :
         {std::array{"<td>$", "<td><input>", "<td><input value=9>"},
          std::array{"<td class='cell given'>$", "<td class=cell>", "<td class=cell>9"}}) {
        std::string page = "<table>";
        for (const Cell cell : CellSet::all()) {
            page += cell.column() == 0 ? "<tr>" : "";
            const std::string other = cell == rc(1, 1) ? entry : blank;
            page +=
                CLASSIC[cell] ? edited(clue, "$", std::to_string(CLASSIC[cell]->value())) : other;
        }
        BOOST_TEST_INFO(page);
        BOOST_CHECK(open(page).game.value().board() == board);
    }
}

BOOST_AUTO_TEST_CASE(whatStandsBeforeDamageOrAfterAGameOpens) {
    const std::string game = "<game data='" + CLASSIC.toLine() + "'/>\n";
    const Opened cut = open("<opensudoku>\n" + game + game + game.substr(0, 50));
    BOOST_TEST(cut.collection->size() == 2U);
    BOOST_TEST(cut.losses.size() == 1U);
    checkReads(writeGame(Game(Board(JIGSAW))) + linesOf({KILLER}), {JIGSAW, KILLER});
}

BOOST_AUTO_TEST_SUITE_END()
