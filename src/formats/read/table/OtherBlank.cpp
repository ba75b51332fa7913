#include "read/Source.h"
#include "read/loose/Rows.h"

namespace sudoku::read {
namespace {

constexpr int FEWEST_ROWS = 6;   ///< One `Q` among digits is a slip, but not if most rows have it.
constexpr int FEWEST_BLANKS = 9; ///< Fewer in a run of 81 are slips too.
constexpr int GRID_LINES = 20;   ///< Nine rows, with a rule above and below each
constexpr int MOST_LINES = 1000; ///< A longer list is taken in pieces, of whole grids if it can be

/// A character of UTF-8 that is no digit from 1 to 9 and parts no cells.
const Pattern SYMBOL(R"([^][\s|,;"'>1-9][\x80-\xBF]*+)");

/// The one character that stands for blanks in a line of 9 or 81 cells: `b 4 8 3 b b b 6 b`.
std::string blankOf(std::string_view text) {
    const std::string_view blank = SYMBOL.find(text)[0];
    int cells = digitsIn(text);
    for (std::size_t at = 0; const Match symbol = SYMBOL.find(text, at); ++cells) {
        if (symbol[0] != blank || isCellSymbol(blank[0])) {
            return "";
        }
        at = symbol[0].data() - text.data() + blank.size();
    }
    return std::string(cells == 9 || cells == Cell::COUNT ? blank : "");
}

} // namespace

/// Rows or runs with a blank of their own, which are read again with full stops in its place.
bool readOtherBlank(Source& source, std::string_view text) {
    const std::string blank = blankOf(text);
    const int digits = digitsIn(text);
    if (blank.empty() || digits > Cell::COUNT - FEWEST_BLANKS ||
        (digits == 0 && isAmong(blank[0], "=+~"))) { // The last draws a rule.
        return false;
    }
    std::string grid;
    int rows = 0;   // With that blank
    int filled = 0; // With it or without any
    Place at = source.lines->taken.before();
    for (int count = 0; const auto line = source.peek(at); ++count) {
        const bool isRow = blankOf(*line) == blank;
        const bool isFull = digitsIn(*line) == 9 && !hasLetters(*line);
        const bool belongs = isRow || isFull || (!hasLetters(*line) && isRule(*line));
        const int most = filled % 9 == 0 ? MOST_LINES : 2 * MOST_LINES;
        if (!belongs || count >= (rows < FEWEST_ROWS ? GRID_LINES : most)) {
            break;
        }
        grid += (isRow ? SYMBOL.replace(*line, ".") : *line) + '\n';
        rows += isRow ? 1 : 0;
        filled += isRow || isFull ? 1 : 0;
    }
    if (rows < (digits > 9 ? 1 : FEWEST_ROWS)) { // A run is enough by itself.
        return false;
    }
    source.lines->taken = at.before();
    source.readText(grid, source.findings.line);
    return true;
}

} // namespace sudoku::read
