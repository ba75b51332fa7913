#include "read/Source.h"

namespace sudoku::read {
namespace {

using Rows = std::vector<std::string>;

constexpr std::size_t MAX_WIDTH = 60;      ///< The widest of `LAYOUTS`, indented
constexpr std::size_t WITH_BAND_GAPS = 11; ///< Lines, of which the fourth and eighth are no rows
constexpr int FEWEST_OPEN_ROWS = 5;        ///< Such as `53  7`; a solution has none

/// Where a row has its cells.
constexpr auto LAYOUTS = std::to_array<std::string_view>(
    {"#########", "### ### ###", "# # # # # # # # #", "# # #  # # #  # # #",
     "# # #   # # #   # # #", "#  #  #  #  #  #  #  #  #", "#   #   #   #   #   #   #   #   #",
     "#    #    #    #    #    #    #    #    #"});

/// No more than `MAX_WIDTH` of digits, walls and quoting: `53 | 7 |`, `> 53  7`, `"53  7    ",`.
const Pattern ROW(R"(^[ |>"'1-9]{0,60}+((?<=["']),)?$)");

bool hasBandGaps(const Rows& rows) {
    return rows.size() > 7 && digitsIn(rows[3]) + digitsIn(rows[7]) == 0;
}

/// Whether a line can be the next of such a grid.
bool continues(const Rows& before, std::string_view text) {
    if (!ROW.in(text)) { // A rule may part two bands.
        return (before.size() == 3 || before.size() == 7) && "^[ |+]*+-[ |+-]*+$"_re.in(text);
    }
    if (text.size() < 9 && digitsIn(text) == 0) { // A gap, or an empty row that has been trimmed
        return !before.empty() && before.size() < (hasBandGaps(before) ? WITH_BAND_GAPS : 9);
    }
    return before.size() <= WITH_BAND_GAPS && digitsIn(text) <= 9 &&
           (countOf(text, '|') == 0 || countOf(text, '|') == 2);
}

/// Whether these are nine rows, or eight if an empty one may have been trimmed away. The lines of
/// a list of moves are all of one pattern.
bool areMeantAsGrid(const Rows& rows) {
    int clues = 0;
    int open = 0;
    bool hasRule = false;
    bool areAlike = true;
    for (const std::string& row : rows) {
        clues += digitsIn(row);
        open += digitsIn(row) % 9 == 0 ? 0 : 1;
        hasRule = hasRule || contains(row, "-");
        areAlike = areAlike && std::ranges::equal(row, rows[0], {}, isDigit, isDigit);
    }
    return (rows.size() == 8 || rows.size() == 9) && clues >= FEWEST_CLUES &&
           open >= FEWEST_OPEN_ROWS && !hasRule && !areAlike;
}

/// The grid, if every digit stands in a cell of the layout and nothing else does.
std::optional<Grid> gridIn(const Rows& rows, std::string_view layout) {
    Grid grid;
    for (int row = 0; row < 9; ++row) {
        for (std::size_t at = 0; at < rows[row].size(); ++at) {
            const char symbol = rows[row][at];
            if (symbol != ' ' && isDigit(symbol) != (at < layout.size() && layout[at] == '#')) {
                return std::nullopt;
            }
            if (isDigit(symbol)) {
                grid.set(Cell(row, countOf(layout.substr(0, at), '#')), Digit(symbol - '0'));
            }
        }
    }
    return grid;
}

/// The one grid of rows that have kept all their spaces, or else each with exactly one solution.
std::set<Grid::Values> readingsOf(const Rows& rows) {
    std::set<Grid::Values> grids;
    for (const std::string_view bare : LAYOUTS) {
        const bool areWhole = std::ranges::count(rows, bare.size(), &std::string::size) == 9;
        for (std::string layout(bare); layout.size() <= MAX_WIDTH; layout.insert(0, 1, ' ')) {
            const std::optional<Grid> grid = gridIn(rows, layout);
            if (grid && areWhole && layout == bare) {
                return {grid->values()};
            }
            if (grid && !isImproper(*grid)) {
                grids.insert(grid->values());
            }
        }
    }
    return grids;
}

} // namespace

/// A grid whose blanks are spaces, so that only its place in the line tells a digit's column.
bool readSpacedOutGrid(Source& source, std::string_view text) {
    if (source.table.endsInRow()) {
        return false;
    }
    Rows rows;
    Place at = source.lines->taken;
    for (std::optional<std::string> line(text); line && continues(rows, *line);
         line = source.peek(at)) {
        rows.push_back(*line);
    }
    if (rows.size() == WITH_BAND_GAPS && hasBandGaps(rows)) {
        rows.erase(rows.begin() + 7);
        rows.erase(rows.begin() + 3);
    }
    if (!areMeantAsGrid(rows)) {
        return false;
    }
    source.lines->taken = at.before();
    auto grids = rows.size() < 9 || rows[8].empty() ? std::set<Grid::Values>() : readingsOf(rows);
    // Whatever took spaces from the ends may have taken those before the very first digit.
    const bool mayHaveShifted = source.findings.line == 1 && isDigit(rows[0][0]) &&
                                std::ranges::count(rows, rows[0].size(), &std::string::size) < 9;
    while (mayHaveShifted && !grids.empty() && rows[0].insert(0, 1, ' ').size() < MAX_WIDTH) {
        grids.merge(readingsOf(rows));
    }
    require(grids.size() == 1, "the blanks are spaces or left out, and it is unclear which cells "
                               "the digits are in; write each blank as 0 or a full stop");
    source.add({{Board(Grid(*grids.begin()))}, Shape::Rows});
    return true;
}

} // namespace sudoku::read
