#include "Reading.h"
#include "Spellings.h"
#include "sudoku/formats/Writer.h"
#include "support/Puzzles.h"

#include <boost/test/unit_test.hpp>

using namespace sudoku;
using namespace sudoku::test;

namespace {

constexpr Spelling DOTS{"$$$$$$$$$", ".", "", "", "\n"};

DigitSet digits(std::string_view symbols) {
    DigitSet set;
    for (const char symbol : symbols) {
        set.insert(Digit(symbol - '0'));
    }
    return set;
}

Board onlyBoard(const std::string& text) {
    const auto puzzles = readPuzzles(text);
    BOOST_TEST_REQUIRE(puzzles.size() == 1U);
    return puzzles.front().board;
}

/// Checks for the classic puzzle with a 9 entered in r1c1, and marks in r1c3.
void checkGame(const std::string& text, std::string_view marks) {
    BOOST_TEST_INFO_SCOPE(text);
    const Board board = onlyBoard(text);
    BOOST_TEST(board.givens() == CLASSIC);
    BOOST_TEST((board.entries() == CellSet{rc(1, 1)}));
    BOOST_TEST((board[rc(1, 1)].entry == Digit(9)));
    BOOST_TEST((board[rc(1, 3)].centre == digits(marks)));
}

/// The classic puzzle's cells one after another, with r1c1 and r1c3 spelt apart.
std::string records(std::string_view given, std::string_view blank, std::string_view first,
                    std::string_view third) {
    std::string text;
    for (const Cell cell : CellSet::all()) {
        if (const auto digit = CLASSIC[cell]) {
            text += edited(given, "$", std::string(1, digit->symbol()));
        } else if (cell == rc(1, 1)) {
            text += first;
        } else {
            text += cell == rc(1, 3) ? third : blank;
        }
    }
    return text;
}

std::string ksudoku(std::string_view graph, std::string_view history) {
    std::string values;
    for (int index = 0; index < Cell::COUNT; ++index) {
        const auto digit = CLASSIC[Cell(index % 9, index / 9)];
        values += digit ? static_cast<char>('a' + digit->value()) : '_';
    }
    return "<ksudoku><game><puzzle>\n<graph " + std::string(graph) + "/><values>" + values +
           "</values></puzzle>\n<history>" + std::string(history) + "</history></game></ksudoku>";
}

} // namespace

BOOST_AUTO_TEST_SUITE(ReaderPrograms)

BOOST_AUTO_TEST_CASE(hodokuLineHasEntriesAndRemovedMarks) {
    const std::string cells = "+9" + CLASSIC.toLine().substr(1);
    checkGame(":0000:x:" + cells + ":::", "");
    checkGame(":0300-1:7:" + cells + ":215 719:311::", "3");
    BOOST_TEST((onlyBoard(":0000:x:" + cells + ":215::")[rc(1, 5)].centre == digits("78")));
    BOOST_TEST(outcomeOf(":0000:x:" + cells + ":205::") ==
               "1: “205” is not a digit, a row and a column");
    BOOST_TEST(outcomeOf(":0000:x:" + cells + ".:::") == "1: the line has 82 cells, not 81");
}

BOOST_AUTO_TEST_CASE(sadManSectionsAreOneGame) {
    const std::string puzzle = "#A Someone\n#D A title\n#T 412\n[Puzzle]\n" + DOTS(CLASSIC);
    const std::string state = "[State]\n9" + DOTS(CLASSIC).substr(1);
    const std::string marks = "[PencilMarks]\n,,37,,,,,,\n" + Spelling{",,,,,,,,"}({}).substr(9);
    checkGame(puzzle + state + marks + "\n[Colours]\n" + DOTS(TYPING_SLIP), "37");
    BOOST_TEST(readPuzzles(puzzle).front().title == "A title");
    BOOST_TEST(outcomeOf(puzzle + edited(state, "6", "5")) ==
               "15: the position does not have the puzzle's 6 in r1c2");
    BOOST_TEST(outcomeOf(puzzle + state.substr(0, 28)) == "16: the section has 2 rows, not 9");
}

BOOST_AUTO_TEST_CASE(simpleSudokuMovesAreReplayed) {
    checkGame(DOTS(CLASSIC) + "\nI009\nE04002\n", "3");
    BOOST_TEST(outcomeOf(DOTS(CLASSIC) + "I819") == "10: “I819” is not a move on a 9×9 board");
}

BOOST_AUTO_TEST_CASE(aGridThatAddsDigitsIsAPosition) {
    checkGame(DOTS(CLASSIC) + "I got this far:\n9" + DOTS(CLASSIC).substr(1), "");
    checkGame(CLASSIC.toLine() + "\n9" + DOTS(CLASSIC).substr(1), "");
    BOOST_TEST(outcomeOf(DOTS(CLASSIC) + '\n' + DOTS(CLASSIC)) == linesOf({CLASSIC, CLASSIC}));
}

BOOST_AUTO_TEST_CASE(pencilMarksAreMarks) {
    const std::string grid =
        Spelling{"$ $ $ | $ $ $ | $ $ $", "39"}(Grid::fromLine(std::string(".6.").append(78, '.')));
    checkGame(edited(Spelling{"$ $ $ $ $ $ $ $ $", "123456789"}(CLASSIC), "123456789 6 123456789",
                     "u9 6 37"),
              "37");
    const Board board = onlyBoard(edited(edited(grid, "39 6 39", "*1-2 6 3"), "| 39", "| A45"));
    BOOST_TEST((board.givens().filled() == CellSet{rc(1, 2)}));
    BOOST_TEST((board[rc(1, 1)].centre == digits("12")));
    BOOST_TEST((board[rc(1, 3)].centre == digits("3")));
    BOOST_TEST((board[rc(1, 4)].centre == digits("45")));
}

BOOST_AUTO_TEST_CASE(openSudokuCellListsOfEveryVersion) {
    const auto file = [](std::string_view version, const std::string& cells) {
        return edited(edited("<opensudoku version='2'><folder><game data='version: "
                             "N\nCELLS'/></folder></opensudoku>",
                             "N", version),
                      "CELLS", cells);
    };
    checkGame(file("1", records("$|-|0|", "0|-|1|", "9|-|1|", "0|3,7,|1|")), "37");
    checkGame(file("2", records("$|0|0|", "0|0|1|", "9|0|1|", "0|68||1|")), "37");
    checkGame(file("3", records("$|0|0|", "0|0|1|", "9|0|1|", "0|68|1|")), "37");
    checkGame(file("4", records("$|0|0|0|", "0|0|0|1|", "9|0|0|1|", "0|4|64|1|")), "37");
    checkGame(file("5", records("$|0|0|0|0|", "0|0|0|0|1|", "9|0|0|0|1|", "0|68|0|0|1|")), "37");
    BOOST_TEST(outcomeOf(file("3", records("$|0|0|", "0|0|1|", "9|0|1|", "0|512|1|"))) ==
               "1: the record of r1c3 is damaged");
    BOOST_TEST(outcomeOf(file("3", "1|0|0|")) ==
               "1: the game's list of cells is cut short or damaged");
}

BOOST_AUTO_TEST_CASE(kSudokuCountsByColumns) {
    checkGame(
        ksudoku(
            "type='sudoku' order='9'",
            "<simple-event index='0' value='3'/><complex-event><simple-event index='0' value='9'/>"
            "<simple-event index='18' markers='001000100'/></complex-event>"),
        "37");
    BOOST_TEST(outcomeOf(ksudoku("order='9' type='custom' specific-type='XSudoku'", ""))
                   .starts_with("1: this is an X Sudoku"));
    BOOST_TEST(outcomeOf(ksudoku("order='9' type='sudoku'", "<simple-event index='81'/>"))
                   .starts_with("1: this move"));
}

BOOST_AUTO_TEST_CASE(packedLinksAndIds) {
    checkGame("https://www.sudokuwiki.org/sudoku.htm?x=1&amp;bd=S9B" +
                  records("0$", "00", "0i", "2e"),
              "37");
    const std::string corners = linesOf({Grid::fromLine("12" + std::string(78, '.') + "3")});
    BOOST_TEST(outcomeOf("Game ID: 3x3:1_2zzz3") == corners);
    BOOST_TEST(outcomeOf("https://example.org/js/solo.html#3x3%3A1_2zzz3") == corners);
    BOOST_TEST(outcomeOf("https://sudokuexchange.com/play/?s=1qoooooooooooo03&d=1") == corners);
    BOOST_TEST(outcomeOf("https://sudokuexchange.com/play/?s=1qoo") ==
               "1: the puzzle in this link is cut short or damaged");
}

BOOST_AUTO_TEST_CASE(aSavedGameGivesItsGivensHoweverDamaged) {
    const std::string game =
        toZeros(CLASSIC) + "# ninefold game 1\n# cell r1c1 e5\n# edit digit r1c3:-:e5\n";
    BOOST_TEST(onlyBoard(game).givens() == CLASSIC);
    BOOST_TEST((onlyBoard(game + "1c3:-:e5 0 0 1\n\x01\xFF\n# " + TYPING_SLIP.toLine()).givens() ==
                CLASSIC));
    BOOST_TEST(outcomeOf(game + game) == linesOf({CLASSIC, CLASSIC}));
}

BOOST_AUTO_TEST_SUITE_END()
