#include "Kinds.h"
#include "Reading.h"
#include "Spellings.h"
#include "support/Corpus.h"
#include "support/Puzzles.h"
#include "support/TemporaryFolder.h"

#include <boost/test/unit_test.hpp>

using namespace sudoku;
using namespace sudoku::test;

namespace {

std::string zeros() {
    return Spelling{"$ $ $ $ $ $ $ $ $", "0"}(CLASSIC) + '\n';
}

std::string sheet(const Grid& grid = CLASSIC) {
    return Spelling{"$,$,$,$,$,$,$,$,$", ""}(grid) + '\n';
}

std::string repeated(std::string_view text, int count) {
    std::string all;
    for (int done = 0; done < count; ++done) {
        all += text;
    }
    return all;
}

void checkRefused(const std::string& text, std::string_view start) {
    BOOST_TEST_INFO(text.substr(0, 600));
    BOOST_TEST(outcomeOf(text).substr(0, start.size()) == start);
}

} // namespace

BOOST_AUTO_TEST_SUITE(ReaderRefusals)

BOOST_AUTO_TEST_CASE(aWrongCellIsNamed) {
    for (const std::string cell : {"10", "12", "11", "-1", "2.5", "Q", "O", "é", "3a"}) {
        checkRefused(edited(zeros(), "0 0 8 3", "0 0 8 " + cell),
                     "2: row 2, cell 4 is “" + cell + "”");
        checkRefused(edited(sheet(), ",,8,3", ",,8," + cell), "2: row 2, cell 4 is “" + cell + "”");
    }
    checkRefused(edited(zeros(), "0 6", "Q 6"), "1: row 1, cell 1 is “Q”");
    checkRefused("#DIV/0!" + sheet(), "1: row 1, cell 1 is “#DIV/0!”");
    checkRefused(edited(zeros(), "0 7 0\n", "0 7 Q\n"), "9: row 9, cell 9 is “Q”");
    checkRefused(edited(Spelling{"$$$|$$$|$$$"}(CLASSIC), "..8", "..B"), "2: row 2, cell 3 is “B”");
    checkRefused(edited(CLASSIC.toLine(), "8", "B"), "1: cell 12 is “B”");
}

BOOST_AUTO_TEST_CASE(aRowOfTheWrongLengthIsNamed) {
    checkRefused(edited(zeros(), "0 0 8 3", "0 8 3"), "2: row 2 has 8 cells, not 9");
    checkRefused(edited(zeros(), "0 0 8 3", "0 0 83"), "2: row 2 has 8 cells, not 9");
    checkRefused(edited(zeros(), "0 6", "1 0 6"), "1: row 1 has 10 cells, not 9");
    checkRefused(edited(sheet(), ",,8,3", ",,,8,3"), "2: row 2 has 10 cells, not 9");
    checkRefused(edited(sheet(), "2,,", "2,"), "3: row 3 has 8 cells, not 9");
    checkRefused(edited(Spelling{"r№ $$$$$$$$$"}(CLASSIC), "..83", ".83"),
                 "2: row 2 has 8 cells, not 9");
    checkRefused(Spelling{"№,$,$,$,$,$,$,$,$", ""}(CLASSIC),
                 "1: the rows have 8 cells after their labels");
    checkRefused(Spelling{"$ $ $ $ $ $ $ $", "0"}(CLASSIC), "1: row 1 has 8 cells, not 9");
}

BOOST_AUTO_TEST_CASE(aMissingRowIsNotBorrowedFromTheNextGrid) {
    const std::string eight = zeros().substr(18);
    const std::string ten = zeros() + "0 0 0 0 0 0 0 0 1\n";
    checkRefused(eight + '\n' + ten, "8: the grid has 8 rows, not 9");
    checkRefused(ten + '\n' + eight, "10: the grid has 10 rows, not 9");
    checkRefused(zeros() + "Next\n" + eight + "Last\n" + zeros(), "18: the grid has 8 rows, not 9");
    checkRefused("---------\n" + eight, "9: the grid has 8 rows, not 9");
    // Without a title these nine lines are our own format, which Save writes for any clues.
    const std::string headed = "1 2 3 4 5 6 7 8 9\n" + eight;
    checkRefused("Monday\n" + headed, "10: the grid has 8 rows under its heading");
    BOOST_TEST(outcomeOf(headed).starts_with("123456789"));
}

BOOST_AUTO_TEST_CASE(whatCanBeReadInTwoWaysIsNotRead) {
    checkRefused(sheet(AGAINST_READING_ORDER) + ",,,,,,,,\n",
                 "2: more than nine lines could be rows");
    const std::string parted = repeated(sheet() + ",,,,,,,,\n", 12);
    checkRefused(parted + "1,,,,,,,,\n" + parted, "120: more than nine lines could be rows");
    checkRefused(repeated(",,1,,,,,,2,,\n", 9),
                 "1: the rows have 11 fields with empty ones at both ends");
    checkRefused(repeated(",1,,,,,,,,2,\n", 9),
                 "1: the rows have 11 fields with empty ones at both ends");
}

BOOST_AUTO_TEST_CASE(aDamagedLineOfACollectionIsNoTitle) {
    const std::string line = CLASSIC.toLine() + '\n';
    checkRefused(line + line.substr(1) + line, "2: the line has 80 cells, not 81");
    checkRefused(line + '1' + line + line, "2: the line has 82 cells, not 81");
    checkRefused(line + line.substr(0, 30), "2: the line has 30 cells, not 81");
    checkRefused(line + line.substr(0, 8), "2: the line has 8 cells, not 81");
    checkRefused(line.substr(1, 80) + ',' + CLASSIC_SOLUTION.toLine(), "1: the line has 80 cells");
    checkRefused('[' + repeated("0, 1, ", 40) + ']', "1: the puzzle has 80 cells, not 81");
}

BOOST_AUTO_TEST_CASE(otherKindsOfSudokuAreNamed) {
    checkRefused(repeated("1 . . 4\n", 4), "1: the rows have 4 cells, as in a 4×4 puzzle");
    checkRefused(zeros() + '\n' + repeated("1.3..6\n", 6), "11: the rows have 6 cells");
    checkRefused(repeated("1.A..F..3..C..9.\n", 16), "1: the rows have 16 cells");
    checkRefused(repeated("1.A..F..3..C..9.", 16), "1: the line has 256 cells");
    checkRefused(repeated("12.4...8.", 81), "1: the line lists only candidates");
    checkRefused("2x3:1_2zh", "1: this is a 6×6 puzzle");
    checkRefused("3x3db#1234567890", "1: this is a random seed");
    checkRefused("Play\nhttps://example.org/s/4fz9", "2: this link does not spell out");
}

BOOST_AUTO_TEST_CASE(otherKindsOfFileAreNamed) {
    checkRefused("", "0: the text is empty");
    checkRefused("\xEF\xBB\xBF \r\n", "0: the text is empty");
    checkRefused("Nothing but 12 words and 34 numbers.", "0: there is no puzzle");
    checkRefused("\xFF\xD8\xFF\xE0 JFIF", "0: this picture is damaged");
    checkRefused("RIFF1234WEBPVP8 ", "0: this picture is damaged");
    BOOST_TEST(outcomeOf("RIFF sudoku\n" + zeros()) == linesOf({CLASSIC}));
    checkRefused("%PDF-1.4\n" + zeros(), "0: this is a PDF");
    checkRefused("PK\x03\x04", "0: this is an archive");
    checkRefused(zeros() + '\0', "10: this is not text");
    checkRefused(std::string("\xFF\xFE\x00\xD8\x31\x00\x31\x00", 8), "0: this is not text");
    checkRefused("<?xml version='1.0'?>\n<svg/>", "1: this XML is not from");
    checkRefused("<opensudoku/>", "1: the XML has no “game” element");
    checkRefused("<opensudoku>\n<game data='12", "2: the XML ends");
    checkRefused("<opensudoku>\n<a></b>\n</opensudoku>", "2: the XML is damaged");
}

BOOST_AUTO_TEST_CASE(aListOfTriplesIsReadWholeOrNotAtAll) {
    const std::string line = CLASSIC.toLine();
    const std::string list = cluesAs("R C D\n", 1, line);
    const std::string one = linesOf({CLASSIC});
    const auto with = [&](std::size_t lines, const std::string& more) {
        return std::string(list).insert(6 * lines, more);
    };
    BOOST_TEST(outcomeOf(with(20, "# the rest\n")) == one);
    BOOST_TEST(outcomeOf(cluesAs("R C D # seen\n", 1, line)) == one);
    BOOST_TEST(outcomeOf("value,col,row\n" + cluesAs("D,C,R\n", 1, line)) == one);
    BOOST_TEST(outcomeOf(list + "Next\n" + cluesAs("R C D\n", 1, AGAINST_READING_ORDER.toLine())) ==
               linesOf({CLASSIC, AGAINST_READING_ORDER}));
    BOOST_TEST(outcomeOf(with(20, "seen 2020-01-05 12:30\n")) == one);
    BOOST_TEST(outcomeOf(with(20, repeated("More words about it.\n", 40))) == one);
    BOOST_TEST(outcomeOf(cluesAs("R C D #" + std::string(400, 'w') + '\n', 1, line)) == one);
    BOOST_TEST(outcomeOf(list + "Hints:\n1 1 9\n1 3 3\n") == one);
    BOOST_TEST(open(list + "Also\n1 1 9\n").guesses.size() == 1U);
    checkRefused("9 9 80\n" + list, "1: the list has");
    checkRefused(cluesAs("cell(R,C,D).\n", 1, line) + "cell(1,1).",
                 std::to_string(CLASSIC.filled().size() + 1) + ": this line breaks");
    checkRefused(with(2, "1 5\n"), "3: this line breaks a list");
    checkRefused(with(0, "1 1 x\n"), "1: this line breaks a list");
    BOOST_TEST(outcomeOf(list + "9 9").ends_with("breaks a list of rows, columns and digits"));
    BOOST_TEST(outcomeOf(list + '\n' + list.substr(0, 30)).ends_with("too few clues for a puzzle"));
}

BOOST_AUTO_TEST_CASE(aDamagedRecordOfASheetIsNamed) {
    std::string header = "id";
    for (int column = 0; column < Cell::COUNT; ++column) {
        header += ",c" + std::to_string(column);
    }
    const std::string cells = Spelling{"$,$,$,$,$,$,$,$,$", "0", "", "", "", ","}(CLASSIC);
    checkRefused(header + "\n1," + cells.substr(2) + "\n2," + cells, "2: the record does not have");
    checkRefused("a,6.01E+79\nb," + CLASSIC.toLine(), "1: a spreadsheet has rounded");
}

BOOST_AUTO_TEST_CASE(cellObjectsMustSayWhichDigitsAreClues) {
    const auto cells = [](std::string_view clue, std::string_view blank) {
        std::string text;
        for (const Cell cell : CellSet::all()) {
            std::string object(CLASSIC[cell] ? clue : blank);
            std::ranges::replace(object, '$', CLASSIC_SOLUTION.toLine()[cell.index()]);
            text += (text.empty() ? '[' : ',') + object;
        }
        return text + ']';
    };
    checkRefused(cells(R"({"value":$})", R"({"value":$,"masked":true})"),
                 "1: only some of the digits");
    checkRefused(cells(R"({"answer":$})", R"({"answer":0})"),
                 "1: the cells of this grid do not say");
    BOOST_TEST(outcomeOf(cells(R"({"value":$})", "null")) == linesOf({CLASSIC}));
}

BOOST_AUTO_TEST_CASE(rulesBesideAGridAreNotPassedOver) {
    const std::string grid = R"({"grid":")" + CLASSIC.toLine() + "\",";
    checkRefused(grid + R"("variant":"anti-knight"})", "1: this is the variant");
    checkRefused(grid + R"("rules":["windoku"]})", "1: this is a Windoku");
    checkRefused(grid + R"("isDiagonal":true})", "1: this is an X");
    checkRefused("let p = " + grid + R"("cages":[{"sum":3}]};)", "1: this is a Killer");
    checkRefused("grid: " + CLASSIC.toLine() + "\ncages:\n  - sum: 3\n", "2: this is a Killer");
    checkRefused(R"({"kind":"killer","all":[)" + repeated(grid + R"("n":1},)", 12'000) + "{}]}",
                 "1: this is a Killer");
    checkRefused(R"({"all":[)" + repeated(grid + R"("n":1},)", 12'000) + R"({}],"kind":"killer"})",
                 "1: this is a Killer");
    const std::string row = "<tr><td>1" + repeated("<td>.", 8);
    checkRefused("<table><caption>Killer Sudoku</caption>" + repeated(row, 9) + "</table>",
                 "1: this is a Killer");
}

BOOST_AUTO_TEST_CASE(onlyWhatATableShowsIsRead) {
    const std::string table = "<table>" +
                              Spelling{"<tr><td>$<td>$<td>$<td>$<td>$<td>$<td>$<td>$<td>$",
                                       "<b style='display: none'>4</b>"}(CLASSIC) +
                              "</table>";
    BOOST_TEST(outcomeOf(table) == linesOf({CLASSIC}));
    BOOST_TEST(outcomeOf("No <table> here\n" + cluesAs("R C D\n", 1, CLASSIC.toLine())) ==
               linesOf({CLASSIC}));
}

BOOST_AUTO_TEST_CASE(noPuzzleHidesItsNeighbour) {
    const std::string link = "https://example.org/?bd=" + CLASSIC.toLine();
    const std::string other = AGAINST_READING_ORDER.toLine();
    const std::string both = linesOf({CLASSIC, AGAINST_READING_ORDER});
    BOOST_TEST(outcomeOf(link + '\t' + other) == both);
    BOOST_TEST(outcomeOf(R"([{"a":")" + link + R"("},{"a":")" + other + "\"}]") == both);
    BOOST_TEST(outcomeOf(R"({"a":")" + link + R"(","b":")" + CLASSIC.toLine() + "\"}") ==
               linesOf({CLASSIC}));
    const std::string record = R"({"a":")" + other + "\"},";
    checkRefused(R"([{"a":1,},)" + repeated(record, 12'000) + "{}]",
                 "1: a part of the JSON is damaged");
}

BOOST_AUTO_TEST_CASE(limitsAreKept) {
    checkRefused("\n" + std::string((1U << 20U) + 1, 'a'), "2: the line is longer than 1 MiB");
    BOOST_TEST(outcomeOf(std::string(1U << 20U, 'a') + '\n' + zeros()) == linesOf({CLASSIC}));
    BOOST_TEST(outcomeOf('{' + repeated(R"("a":0,)", 10'000) + R"("b":")" + CLASSIC.toLine() +
                         "\"}") == linesOf({CLASSIC}));
    checkRefused(std::string(65, '['), "1: the nesting is deeper than 64");
    checkRefused(repeated("[\n", 70), "65: the nesting is deeper than 64");
    checkRefused("<table><td>" + repeated("<i>", 600), "1: the nesting is deeper than 512");
}

BOOST_AUTO_TEST_CASE(aFileThatCannotBeReadSaysWhy) {
    const TemporaryFolder folder;
    const auto says = [](std::string_view cause) {
        return [cause](const ReadError& error) { return error.describe("f").text() == cause; };
    };
    BOOST_CHECK_EXCEPTION(readFile(folder / "none"), ReadError, says("f: there is no such file"));
    BOOST_CHECK_EXCEPTION(readFile(folder.path()), ReadError,
                          says("f: this is a folder, not a file"));
    writeBytes(folder / "big", zeros());
    BOOST_TEST(readFile(folder / "big") == zeros());
    std::filesystem::resize_file(folder / "big", (256U << 20U) + 1);
    BOOST_CHECK_EXCEPTION(readFile(folder / "big"), ReadError,
                          says("f: the file is larger than 256 MiB"));
}

BOOST_AUTO_TEST_SUITE_END()
