#include "read/Source.h"
#include "read/loose/Rows.h"

namespace sudoku::read {
namespace {

constexpr int FEWEST_ROWS = 6;   ///< One `Q` among digits is a slip, but not if most rows have it.
constexpr int GRID_LINES = 20;   ///< Nine rows, with a rule above and below each
constexpr int MOST_LINES = 1000; ///< A longer list is taken in pieces, of whole grids if it can be

/// A line with one character for all its blanks: `b 4 8 3 b b b 6 b`.
const Pattern ROW(R"((?-i)^[][\s|,;"'>1-9]*+([^[:cell:]][\x80-\xBF]*+)(?:[][\s|,;"'>1-9]|\1)*+$)");
const Pattern BLANK(R"([^][\s|,;"'>1-9][\x80-\xBF]*)");

std::string blankOf(std::string_view text) {
    const Match row = ROW.find(text);
    const auto cells = row ? std::ranges::count_if(BLANK.replace(text, "."), isCellSymbol) : 0;
    return std::string(cells == 9 || cells == Cell::COUNT ? row[1] : "");
}

} // namespace

bool readOtherBlank(Source& source, std::string_view text) {
    const std::string blank = blankOf(text);
    std::string grid; // Its lines, with full stops for blanks
    int rows = 0;
    Place at = source.lines->taken.before();
    for (int count = 0, filled = 0;
         const auto line = blank.empty() ? std::nullopt : source.peek(at); ++count) {
        const bool isRow = blankOf(*line) == blank;
        const bool isFull = digitsIn(*line) == 9 && !hasLetters(*line);
        if (count >= (rows < FEWEST_ROWS ? GRID_LINES : MOST_LINES * (filled % 9 == 0 ? 1 : 2)) ||
            (!isRow && !isFull && (hasLetters(*line) || !isRule(*line)))) {
            break;
        }
        grid += (isRow ? BLANK.replace(*line, ".") : *line) + '\n';
        rows += isRow ? 1 : 0;
        filled += isRow || isFull ? 1 : 0;
    }
    const int digits = digitsIn(text);
    if (rows == 0 ||
        (digits > 9 ? digits > Cell::COUNT - 9
                    : rows < FEWEST_ROWS || (digits == 0 && isAmong(blank[0], "=+~")))) {
        return false;
    }
    source.lines->taken = at.before();
    source.readText(grid, source.findings.line);
    return true;
}

} // namespace sudoku::read
