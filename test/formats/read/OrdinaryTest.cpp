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

/// The grid whose rows are the columns or the boxes of another.
Grid listedBy(House::Kind kind, const Grid& grid = CLASSIC) {
    Grid lists;
    for (const Cell cell : CellSet::all()) {
        lists.set(cell, grid[Rules().cellOf(House(kind, cell.row()), cell.column())]);
    }
    return lists;
}

void checkGuessed(const std::string& text, const Board& board = Board(CLASSIC)) {
    BOOST_TEST_INFO_SCOPE(text);
    const Opened opened = open(text);
    BOOST_CHECK(opened.game == Game(board, Mode::Entry));
    BOOST_TEST(opened.guesses.size() == 1U);
}

/// A table of the classic puzzle, in which `$` is a cell's solution, and r1c1 is spelt apart.
std::string tableOf(std::string_view clue, std::string_view blank, std::string_view first) {
    std::string page = "<table><tr>" + std::string(first);
    for (const Cell cell : CellSet::all().withoutFirst()) {
        std::string part(CLASSIC[cell] ? clue : blank);
        std::ranges::replace(part, '$', CLASSIC_SOLUTION[cell]->symbol());
        page += (cell.column() == 0 ? "<tr>" : "") + part;
    }
    return page;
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
    const std::vector grids{listedBy(House::Kind::Column, AGAINST_READING_ORDER), CLASSIC};
    BOOST_TEST_REQUIRE(
        !grids[0].filled().intersects(Rules().cellsOf(House(House::Kind::Column, 0))));
    checkReads(sideBySide({"$,$,$,$,$,$,$,$,$", ""}, grids, ",,"), grids);
    checkReads(sideBySide({"$,$,$,$,$,$,$,$,$,", ""}, grids, ""), grids);
    checkReads(Spelling{",$,$,$,$,$,$,$,$,$,", ""}(grids[0]), {grids[0]});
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
    const Grid boxes = listedBy(House::Kind::Box);
    checkGuessed(YAML(boxes));
    checkGuessed(Spelling{"[[$,$,$],[$,$,$],[$,$,$]]", "0", "[", "", "]", ","}(boxes));
    checkGuessed(R"({"grid":)" + JSON(boxes) + "}");
    for (const OutputFormat& format : outputFormats()) {
        checkReads(writePuzzles(format, std::vector(2, Puzzle{Board(boxes)})), {boxes, boxes});
    }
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
        const std::string page = tableOf(clue, blank, entry);
        BOOST_TEST_INFO(page);
        BOOST_CHECK(open(page).game.value().board() == board);
    }
}

BOOST_AUTO_TEST_CASE(aLinkToAVariantIsNoTitle) {
    checkReads("<div><a href='/k'>Killer Sudoku</a></div>\n<h1>Monday</h1>\n" +
                   toZeros(SEVERAL_SOLUTIONS),
               {SEVERAL_SOLUTIONS});
}

BOOST_AUTO_TEST_CASE(cluesThatOnlyLookDifferentAreAGuess) {
    Board board(CLASSIC);
    const auto played = [&](std::string_view clue, const std::string& entry) {
        std::string page = tableOf(clue, "<td></td>", "<td></td>");
        for (const Cell cell : {rc(1, 1), rc(1, 3), rc(1, 5)}) {
            board[cell].entry = CLASSIC_SOLUTION[cell];
            const std::string filled = entry + CLASSIC_SOLUTION[cell]->symbol();
            page = edited(page, "<td></td>", filled);
        }
        return page;
    };
    for (const std::string& page :
         {played("<td><b>$</b>", "<td>"), played("<td>$", "<td style='color: blue'>")}) {
        checkGuessed(page, board);
    }
    checkGuessed(tableOf("<td>$", "<td class=w>$", "<td class=w>9"));
    for (const std::string entry :
         {"<td class=selected>", "<td class=n3>", "<td style='border:0'>"}) {
        checkReads(played("<td>$", entry), {board.digits()});
    }
    checkReads(Spelling{"<tr><td>$<td>$<td class=b>$<td>$<td>$<td class=b>$<td>$<td>$<td>$", "",
                        "<table>"}(CLASSIC),
               {CLASSIC});
}

BOOST_AUTO_TEST_CASE(eachDigitMayHaveItsOwnColour) {
    Grid easy = CLASSIC; // With all its eights, it needs none of its nines.
    for (const Cell cell : CellSet::all()) {
        if (CLASSIC_SOLUTION[cell] >= Digit(8)) {
            easy.set(cell, CLASSIC_SOLUTION[cell]);
        }
    }
    std::string page = "<table>";
    for (const Cell cell : CellSet::all()) {
        const std::string digit = easy[cell] ? std::string(1, easy[cell]->symbol()) : "";
        page.append(cell.column() == 0 ? "<tr>" : "").append("<td style='color:#00");
        page.append(digit).append("'>").append(digit);
    }
    checkReads(page, {easy});
}

BOOST_AUTO_TEST_CASE(listsThatAreCalledColumnsAreAGuess) {
    const Grid columns = listedBy(House::Kind::Column);
    checkGuessed("columns = " + JSON(columns));
    checkGuessed(edited(YAML(columns), "grid", "columns"));
    checkGuessed(Spelling{"col№ = [$, $, $, $, $, $, $, $, $]", "0"}(columns));
    checkGuessed("Listed column by column:\n" + toZeros(columns));
    checkReads("columns: 9\n" + YAML(CLASSIC), {CLASSIC});
    checkReads("It has 9 rows and 9 columns:\n" + toZeros(CLASSIC), {CLASSIC});
}

BOOST_AUTO_TEST_CASE(otherTalkOfColumnsTurnsNoGrid) {
    for (const std::string before :
         {"I scanned row by row and column by column:\n", "Row-major, not column-major:\n",
          "cols = [[False] * 9 for _ in range(9)]\n", "col0 = [row[0] for row in grid]\n",
          "columns:\n  - name\n  - level\n"}) {
        checkReads(before + YAML(CLASSIC), {CLASSIC});
    }
}

BOOST_AUTO_TEST_CASE(boxesMayBeLaidOutInColumns) {
    const Spelling groups{"<div class=col><div>$</div><div>$</div><div>$</div><div>$</div><div>$"
                          "</div><div>$</div><div>$</div><div>$</div><div>$</div></div>",
                          "", "<div>", "", "</div>"};
    checkReads(groups(listedBy(House::Kind::Box)), {CLASSIC});
    checkGuessed(groups(listedBy(House::Kind::Column)));
}

BOOST_AUTO_TEST_CASE(aHouseThatCountsIsNoLabelsUnlessDigitsClash) {
    Grid counting = Grid::fromLine("123456789" + std::string(72, '.'));
    for (const Cell cell : {rc(4, 2), rc(7, 3)}) { // No place is left for 9 in the first box.
        counting.set(cell, Digit(9));
    }
    counting.set(rc(2, 4), Digit(9));
    counting.set(rc(3, 1), Digit(4));
    for (const Grid& grid : {counting, listedBy(House::Kind::Column, counting)}) {
        BOOST_TEST_REQUIRE(grid.conflicts().empty());
        BOOST_TEST_REQUIRE((modeFor(grid) == Mode::Entry));
        checkReads(toZeros(grid), {grid});
    }
}

BOOST_AUTO_TEST_CASE(anAssignedObjectHidesNoOtherPuzzle) {
    const std::string object = R"(b = {"p":")" + AGAINST_READING_ORDER.toLine() + "\"};";
    const std::string first = '"' + CLASSIC.toLine() + '"';
    checkReads("a = " + first + "; " + object, {CLASSIC, AGAINST_READING_ORDER});
    checkReads(R"(a = {"p":)" + first + "}; " + object, {CLASSIC, AGAINST_READING_ORDER});
}

BOOST_AUTO_TEST_CASE(aLongIdIsNoShortPuzzle) {
    checkReads(R"({"board":12345678901234567,"puzzle":")" + CLASSIC.toLine() + "\"}", {CLASSIC});
}

BOOST_AUTO_TEST_CASE(aNewspaperPrintsAnotherDaysSolution) {
    Random random(3);
    const Grid full = shuffled(CLASSIC_SOLUTION, random);
    const std::string old = toZeros(full);
    const std::string today = "Sudoku\n" + toZeros(CLASSIC);
    for (const std::string heading : {"Yesterday’s solution\n", "Last week's answer is:\n"}) {
        const std::string answer = heading + old;
        checkReads(today + answer, {CLASSIC});
        checkReads(answer + today, {CLASSIC});
    }
    checkReads(today + "Previous solution: " + full.toLine(), {CLASSIC});
    checkReads(today + "Please check my answer\n" + old, {CLASSIC, full});
    checkReads(edited(today, "\n8 0 0", "\n// the answer goes in the zeros\n8 0 0"), {CLASSIC});
}

BOOST_AUTO_TEST_CASE(solutionsMayAllComeAtTheEnd) {
    Random random(3);
    Random same = random;
    const std::vector puzzles{CLASSIC, shuffled(CLASSIC, random)};
    const std::vector solutions{CLASSIC_SOLUTION, shuffled(CLASSIC_SOLUTION, same)};
    checkReads(linesOf(puzzles) + "\nSolutions:\n" + linesOf(solutions), puzzles);
    checkReads(toZeros(puzzles[0]) + '\n' + toZeros(puzzles[1]) + "Solution 1\n" +
                   toZeros(solutions[0]) + "Solution 2\n" + toZeros(solutions[1]),
               puzzles);
    checkReads(linesOf(puzzles) + "\n## Answers\n" + linesOf(solutions), puzzles);
    checkReads("Solutions\n" + linesOf(solutions), solutions);
    checkReads("Solution 1\n" + toZeros(solutions[0]) + "Solution 2\n" + toZeros(solutions[1]),
               solutions);
    checkReads(linesOf(puzzles) + "<h2>Solutions</h2>" +
                   tableOf("<td>$", "<td class=w>$", "<td class=w>9"),
               puzzles);
}

BOOST_AUTO_TEST_CASE(jsonMayListTheCellsOfTheClues) {
    std::string holes;
    for (const Cell cell : ~CLASSIC.filled()) {
        holes += (holes.empty() ? "" : ",") + std::to_string(cell.index());
    }
    checkGuessed(R"(window.game = {"solution":")" + CLASSIC_SOLUTION.toLine() + R"(","holes":[)" +
                 holes + "]};");
}

BOOST_AUTO_TEST_CASE(aPuzzleThatIsFarTooShortIsNamed) {
    const std::string start = AGAINST_READING_ORDER.toLine().substr(0, 30);
    for (const std::string& text :
         {R"([{"puzzle":")" + CLASSIC.toLine() + R"("},{"puzzle":")" + start + "\"}]",
          toZeros(CLASSIC) + "Grid 02\n003020",
          CLASSIC.toLine() + "\nTry " +
              Spelling{"$$$$$$$$$", "0", "", "", "", ""}(TYPING_SLIP).substr(0, 78) + "...",
          "<opensudoku><game data='" + CLASSIC.toLine() + "'/>\n"}) {
        BOOST_TEST_INFO_SCOPE(text);
        const Opened opened = open(text);
        BOOST_TEST(opened.game.value().board().givens() == CLASSIC);
        BOOST_TEST(opened.losses.size() == 1U);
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
