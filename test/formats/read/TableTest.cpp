#include "Reading.h"
#include "sudoku/formats/Writer.h"
#include "support/Puzzles.h"

#include <boost/test/unit_test.hpp>

using namespace sudoku;
using namespace sudoku::test;

namespace {

/// The text of a cell, from the cell and its clue or nothing.
using Spell = std::function<std::string(Cell, const std::string&)>;

/// The classic puzzle, with `open` and `close` around each row and `between` between all else.
std::string spelt(const Spell& spell, const char* open, const char* between, const char* close) {
    std::string text;
    for (const Cell cell : CellSet::all()) {
        const std::string clue = CLASSIC[cell] ? std::string(1, CLASSIC[cell]->symbol()) : "";
        text += cell.index() == 0 ? "" : between;
        text += cell.column() == 0 ? open : "";
        text += spell(cell, clue);
        text += cell.column() == 8 ? close : "";
    }
    return text;
}

std::string htmlRows(const Spell& spell) {
    const auto inCell = [&](Cell cell, const std::string& clue) {
        return "<td>" + spell(cell, clue) + "</td>";
    };
    return spelt(inCell, "<tr>", "", "</tr>\n");
}

std::string htmlTable(const Spell& spell) {
    return "<table>" + htmlRows(spell) + "</table>";
}

std::string jsonRows(const Spell& spell) {
    return '[' + spelt(spell, "[", ",", "]") + ']';
}

std::string inSpan(Cell /*cell*/, const std::string& clue) {
    return "<span>" + clue + "</span>";
}

void checkIsClassic(const std::string& text) {
    BOOST_TEST(outcomeOf(text) == linesOf({CLASSIC}));
}

} // namespace

BOOST_AUTO_TEST_SUITE(table_of_formats)

BOOST_AUTO_TEST_CASE(a_style_hides_the_digit_of_an_input) {
    checkIsClassic(
        "<style>.key{display:none}</style>" + htmlTable([](Cell /*cell*/, const std::string& clue) {
            return "<input " + (clue.empty() ? "class=key value=1" : "value=" + clue) + '>';
        }));
}

BOOST_AUTO_TEST_CASE(each_step_of_a_selector_is_one_ancestor_in_order) {
    const std::string page = "<div class=b><div class=a>" + htmlTable(inSpan) + "</div></div>";
    checkIsClassic("<style>table.a span{display:none}</style>" + page);
    checkIsClassic("<style>.a .b span{display:none}</style>" + page);
    BOOST_TEST(outcomeOf("<style>.b > div.a span{display:none}</style>" + page) !=
               linesOf({CLASSIC}));
}

BOOST_AUTO_TEST_CASE(pictures_with_digits_are_read_however_deeply_indented) {
    checkIsClassic(htmlTable([](Cell /*cell*/, const std::string& clue) {
        return "<img src=" + clue + ".gif alt='" + clue + "'>" + std::string(150, ' ');
    }));
}

BOOST_AUTO_TEST_CASE(rows_without_a_table_may_follow_another_tag) {
    checkIsClassic("<div>" + htmlRows(inSpan) + "</div>");
}

BOOST_AUTO_TEST_CASE(a_page_tells_its_clues_from_other_digits) {
    const auto table = [](const std::string& ofClue, const std::string& ofOther) {
        return htmlTable([&](Cell /*cell*/, const std::string& clue) {
            return "<span " + (clue.empty() ? ofOther + ">4" : ofClue + '>' + clue) + "</span>";
        });
    };
    for (const char* const clue : {"class=Cell_isGiven__x1", "class=locked", "data-given=true"}) {
        checkIsClassic(table(clue, "class='not-given unlocked fixed-width'"));
    }
    for (const char* const other :
         {"class=user-input", "contenteditable=true", "class=d-none", "style=opacity:0"}) {
        checkIsClassic(table("class=user-select-none style=opacity:0.9", other));
    }
    checkIsClassic(table("contenteditable=true", "hidden"));
    checkIsClassic(table("class='d-none d-md-block'", "hidden"));
}

BOOST_AUTO_TEST_CASE(a_link_with_too_many_cells_is_refused) {
    const std::string link = "https://www.sudokuwiki.org/sudoku.htm?bd=" + CLASSIC.toLine();
    checkIsClassic(link + '.');
    BOOST_TEST(outcomeOf(link + ".7") == "1: the puzzle in this link is cut short or damaged");
}

BOOST_AUTO_TEST_CASE(a_date_and_time_is_no_library_line) {
    checkIsClassic("Date :2024-01-01 10:30:00\n" + toZeros(CLASSIC));
}

BOOST_AUTO_TEST_CASE(a_number_may_flag_the_clues) {
    checkIsClassic(jsonRows([](Cell /*cell*/, const std::string& clue) {
        return clue.empty() ? R"({"value":4,"fixed":0})" : R"({"fixed":1,"value":)" + clue + '}';
    }));
}

BOOST_AUTO_TEST_CASE(sudokupad_has_its_pencil_marks_in_the_corners) {
    const std::string cells = jsonRows([](Cell /*cell*/, const std::string& clue) {
        return clue.empty() ? R"({"pencilMarks":[1],"centremarks":[4]})"
                            : R"({"value":)" + clue + '}';
    });
    const std::string regions = jsonRows([](Cell cell, const std::string& /*clue*/) {
        const Cell inBox = Rules().cellOf(House(House::Kind::Box, cell.row()), cell.column());
        return '[' + std::to_string(inBox.row()) + ',' + std::to_string(inBox.column()) + ']';
    });
    const auto puzzles = readPuzzles(R"({"cells":)" + cells + R"(,"regions":)" + regions + '}');
    BOOST_TEST_REQUIRE(puzzles.size() == 1U);
    const CellState state = puzzles[0].board[(~CLASSIC.filled()).first()];
    BOOST_TEST((state.corner == DigitSet{Digit(1)}));
    BOOST_TEST((state.centre == DigitSet{Digit(4)}));
}

BOOST_AUTO_TEST_SUITE_END()
