#include "Reading.h"
#include "sudoku/search/Solver.h"
#include "support/Puzzles.h"

#include <boost/test/unit_test.hpp>

using namespace sudoku;
using namespace sudoku::test;

namespace {

/// The classic puzzle with right entries in some blanks.
Board playedIn(CellSet cells) {
    Board board(CLASSIC);
    for (const Cell cell : cells - CLASSIC.filled()) {
        board[cell].entry = CLASSIC_SOLUTION[cell];
    }
    return board;
}

const Board STARTED = playedIn({rc(1, 1), rc(1, 3), rc(2, 5)});

/// How each part is written. `$` is a cell's symbol, or in the label the row's number.
struct Style {
    std::string_view clue;
    std::string_view entry;
    std::string_view blank = "$ ";
    std::string_view label{};

    std::string operator()(const Board& board) const {
        std::string text;
        const auto write = [&](std::string_view part, char symbol) {
            std::ranges::replace_copy(part, std::back_inserter(text), '$', symbol);
        };
        for (const Cell cell : CellSet::all()) {
            const auto digit = board[cell].digit();
            write(cell.column() == 0 ? label : "", Digit(cell.row() + 1).symbol());
            if (digit) {
                write(board[cell].given ? clue : entry, digit->symbol());
            } else {
                write(blank, '.');
            }
            text += cell.column() == 8 ? "\n" : "";
        }
        return text;
    }
};

void checkSeparated(const Style& style, const Board& board = STARTED) {
    BOOST_TEST_INFO_SCOPE(style(board));
    const Opened opened = open(style(board));
    BOOST_CHECK(opened.game == Game(board, Mode::Entry));
    BOOST_TEST(opened.guesses.size() == 1U);
}

void checkAllAreClues(const Style& style, const Board& board = STARTED) {
    BOOST_TEST_INFO_SCOPE(style(board));
    BOOST_TEST(outcomeOf(style(board)) == linesOf({board.digits()}));
    BOOST_TEST(open(style(board)).guesses.empty());
}

} // namespace

BOOST_AUTO_TEST_SUITE(ReaderLooks)

BOOST_AUTO_TEST_CASE(aTextMaySetOffItsEntriesOrItsClues) {
    for (const std::string_view label : {"", "Row $: ", "($) "}) {
        checkSeparated({"$ ", "($) ", "$ ", label});
        checkSeparated({"[$] ", "$ ", "$ ", label});
        checkSeparated({"[$] ", "($) ", "[$] ", label});
        checkSeparated({"**$** ", "$ ", "$ ", label});
        checkSeparated({"$ ", "_$_ ", "$ ", label});
        checkAllAreClues({"[$] ", "[$] ", "$ ", label});
    }
    checkSeparated({" **$** |", " $ |", " |", "|"});
    checkSeparated({"$,", "($),", "0,", "This is the row $: "});
    checkSeparated({"<td>$", "<td>($)", "<td>", "<tr>"});
}

BOOST_AUTO_TEST_CASE(everyKindOfBracketOrStyleSetsADigitOff) {
    for (const std::string style :
         {"{$}", "<$>", "`$`", R"(\[$\])", "*$*", "__$__", "***$***", "[b]$[/b]", "[i]$[/i]",
          "[color=blue][u]$[/u][/color]", "<b>$</b>", R"(<span style="color:#00f">$</span>)"}) {
        checkSeparated({"$ ", style + ' '});
        checkSeparated({style + ' ', "$ "});
        checkAllAreClues({style + ' ', style + ' '});
    }
    checkSeparated({"[b]$[/b] ", "[color=blue]$[/color] "});
    checkSeparated({"[color=#000]$[/color] ", "[color=#00f]$[/color] "});
    checkSeparated({"[td][b]$[/b][/td]", "[td]$[/td]", "[td][/td]", "[tr]"});
    checkSeparated({" **$** |", " *$* |", " |", "|"});
}

BOOST_AUTO_TEST_CASE(latexHasManyWaysToStyleACell) {
    for (const std::string style : {R"(\textbf{$})", R"({\bf $})", R"(\textcolor{blue}{$})",
                                    R"(\color{red}{$})", R"({\color[rgb]{0,0,1}$})"}) {
        checkSeparated({"$ &", style + " &", " &"});
    }
    checkAllAreClues({R"({\Large $} &)", R"({\Large $} &)", R"(\cellcolor{gray!20} &)"});
    const std::string rows = Style{"$ &", "", " &"}(Board(CLASSIC));
    BOOST_TEST(outcomeOf(edited(rows, "6 &", R"($\mathbf{6}$ &)")) == linesOf({CLASSIC}));
}

BOOST_AUTO_TEST_CASE(tagsMayStandInAnyKindOfRow) {
    for (const std::string_view label : {"", "[b]$[/b] ", "[size=3]Row $:[/size] ", "[code]"}) {
        checkSeparated({"$", "[b]$[/b]", "$", label});
        checkSeparated({"<b>$</b>&#160;", "$ ", "0 ", label});
    }
    checkSeparated({"$, ", "<b>$</b>, ", "null, "});

    const Board next = playedIn({rc(2, 1), rc(2, 2), rc(2, 5)});
    const std::string text =
        edited(Style{"$ ", "$ "}(next), "1 7 8 3 2", "<b>1 7</b> 8 3 <b>2</b>");
    BOOST_CHECK(open(text).game == Game(next, Mode::Entry));
}

BOOST_AUTO_TEST_CASE(nineDigitsInItalicsAreNoBoxes) {
    checkAllAreClues({"*$* ", "*$* "}, playedIn(Rules().cellsOf(House(House::Kind::Row, 1))));
}

BOOST_AUTO_TEST_CASE(aStyleOnATitlesNumberOrOneMarkMeansNothing) {
    const std::string rows = Style{"$ ", "$ "}(Board(CLASSIC));
    const auto puzzles = readPuzzles("Puzzle <b>3</b>\n" + rows + "Puzzle <i>4</i>\n" + rows);
    BOOST_TEST(puzzles.at(0).title == "Puzzle 3");
    BOOST_TEST(puzzles.at(1).title == "Puzzle 4");

    const Opened opened = open(Style{"$ ", "$ ", "1[b]2[/b]9 "}(Board(CLASSIC)));
    BOOST_TEST(opened.game.value().board()[rc(1, 1)].centre.size() == 3);
}

BOOST_AUTO_TEST_CASE(headingsMayBeBold) {
    for (const std::string_view heading : {" **$** |", " [b]$[/b] |"}) {
        std::string text = "| |";
        for (const Digit digit : DigitSet::all()) {
            text += edited(heading, "$", std::string(1, digit.symbol()));
        }
        text += '\n' + Style{" $ |", "", " |", "| **$** |"}(Board(CLASSIC));
        BOOST_TEST(outcomeOf(text) == linesOf({CLASSIC}));
    }
}

BOOST_AUTO_TEST_CASE(bracketsMayStandAmongAdjacentCells) {
    for (const std::string_view blank : {".", "0"}) {
        checkSeparated({"$", "($)", blank});
        checkSeparated({"[$]", "$", blank});
    }
    std::string text = Style{"$", "$", "$"}(Board(CLASSIC));
    text = edited(text, ".6.1.4.5.", "(9)6. 1.4 .5.");
    BOOST_CHECK(open(text).game == Game(playedIn({rc(1, 1)}), Mode::Entry));
}

BOOST_AUTO_TEST_CASE(bracketsHoldEntriesHoweverFewOrMany) {
    const Style style{"$ ", "($) "};
    checkSeparated(style, playedIn({rc(1, 1)}));
    checkSeparated(style, playedIn({rc(1, 1), rc(2, 9)})); // Two nines

    // The entries are the fewer, and a proper puzzle too.
    Board late;
    for (const Cell cell : CellSet::all().withoutFirst()) {
        (CLASSIC[cell] ? late[cell].entry : late[cell].given) = CLASSIC_SOLUTION[cell];
    }
    checkSeparated(style, late);
}

BOOST_AUTO_TEST_CASE(emphasisMayBeForAHeadingOrToPointAtACell) {
    const Style style{"$ ", "**$** "};
    checkAllAreClues(style, playedIn({rc(1, 1), rc(2, 5)}));
    Board headed; // With three rows filled in, it needs no clue of the first.
    for (const Cell cell : CellSet::all()) {
        const bool isFilled = cell.row() >= 5 && cell.row() <= 7;
        (cell.row() == 0 ? headed[cell].entry : headed[cell].given) =
            isFilled ? CLASSIC_SOLUTION[cell] : CLASSIC[cell];
    }
    checkSeparated({"$ ", "($) "}, headed);
    checkAllAreClues(style, headed);
}

BOOST_AUTO_TEST_CASE(aHighlightOnOneHouseMeansNothing) {
    const CellSet column = Rules().cellsOf(House(House::Kind::Column, 5));
    const Board later = playedIn(
        CellSet::where([](Cell cell) { return cell.column() == 4 || cell.column() == 7; }));
    Board marked;
    for (const Cell cell : CellSet::all()) {
        (column.contains(cell) ? marked[cell].entry : marked[cell].given) = later[cell].digit();
    }
    checkSeparated({"$ ", "($) "}, marked);
    checkAllAreClues({"$ ", "**$** "}, marked);
}

BOOST_AUTO_TEST_CASE(bracketsHoldEntriesThoughAClueIsMissing) {
    Board slipped = STARTED;
    for (const Cell cell : CLASSIC.filled() & Rules().cellsOf(House(House::Kind::Row, 0))) {
        slipped[cell] = {};
    }
    BOOST_CHECK(solve(slipped.givens()).count == Solutions::Count::Several);
    checkSeparated({"$ ", "($) "}, slipped);
    checkSeparated({"[$] ", "$ "}, slipped);
}

BOOST_AUTO_TEST_CASE(aFullGridOrOneWithNoProperPartKeepsItsClues) {
    checkAllAreClues({"**$** ", "$ "}, playedIn(CellSet::all()));
    Board halved;
    for (const Cell cell : CLASSIC.filled()) {
        (cell.row() < 5 ? halved[cell].given : halved[cell].entry) = CLASSIC[cell];
    }
    checkAllAreClues({"$ ", "($) "}, halved);
}

BOOST_AUTO_TEST_CASE(amongMarksADigitInBracketsIsALastMark) {
    const std::string text = Style{"$ ", "($) ", "(129) "}(playedIn({rc(1, 1)}));
    const Opened opened = open(text);
    BOOST_TEST(opened.guesses.empty());
    BOOST_CHECK(opened.game && opened.game->board()[rc(1, 1)].centre == DigitSet{Digit(9)});
}

BOOST_AUTO_TEST_SUITE_END()
