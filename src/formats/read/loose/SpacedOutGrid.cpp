#include "read/Source.h"

#include <numeric>

namespace sudoku::read {
namespace {

using Rows = std::vector<std::string>;

constexpr std::size_t MAX_WIDTH = 60; ///< Nine cells with four spaces between them, indented
constexpr int FEWEST_OPEN_ROWS = 5;   ///< Such as `53  7`; a solution has none

/// How far a cell is from the next, and how much farther a box: `# # #  # # #  # # #` is 2 and 1.
constexpr auto LAYOUTS = std::to_array<std::pair<std::size_t, std::size_t>>(
    {{1, 0}, {1, 1}, {2, 0}, {2, 1}, {2, 2}, {3, 0}, {4, 0}, {5, 0}});

/// It may be quoted, and have two walls.
const Pattern ROW(R"(^(?=[ |>"'1-9]{0,60}((?<=["']),)?$)(?!(\D*\d){10})[^|]*(\|[^|]*\|[^|]*)?$)");

bool hasBandGaps(const Rows& rows) {
    return rows.size() > 7 && digitsIn(rows[3]) + digitsIn(rows[7]) == 0;
}

/// Whether a line can be the next of such a grid.
bool continues(const Rows& before, std::string_view text) {
    const bool isRule =
        (before.size() == 3 || before.size() == 7) && "^[ |+-]*-[ |+-]*$"_re.in(text);
    const bool isShort = text.size() < 9 && digitsIn(text) == 0; // A gap, or a trimmed empty row
    return before.size() < 12 && (isRule || ROW.in(text)) &&
           (!isShort || (!before.empty() && before.size() < (hasBandGaps(before) ? 11 : 9)));
}

/// Whether these are nine rows, or eight if an empty one may have been trimmed away. The lines of
/// a list of moves are all of one pattern.
bool areMeantAsGrid(const Rows& rows) {
    int clues = 0;
    int open = 0;
    bool areAlike = true;
    for (const std::string& row : rows) {
        clues += contains(row, "-") ? -Cell::COUNT : digitsIn(row);
        open += digitsIn(row) % 9 == 0 ? 0 : 1;
        areAlike = areAlike && std::ranges::equal(row, rows[0], {}, isDigit, isDigit);
    }
    return (rows.size() == 8 || rows.size() == 9) && clues >= FEWEST_CLUES &&
           open >= FEWEST_OPEN_ROWS && !areAlike;
}

/// The one grid of rows that have kept all their spaces, or else each with exactly one solution.
std::set<Grid::Values> readingsOf(const Rows& rows) {
    std::set<Grid::Values> grids;
    for (std::size_t way = 0; way < LAYOUTS.size() * MAX_WIDTH; ++way) {
        const auto [step, wall] = LAYOUTS[way / MAX_WIDTH];
        std::string run;
        for (const Cell cell : CellSet::all()) {
            const std::size_t at =
                way % MAX_WIDTH + step * cell.column() + wall * (cell.column() / 3);
            run += at < rows[cell.row()].size() ? rows[cell.row()][at] : ' ';
        }
        const auto addDigits = [](int sum, const std::string& row) { return sum + digitsIn(row); };
        if (digitsIn(run) + countOf(run, ' ') == Cell::COUNT &&
            digitsIn(run) == std::accumulate(rows.begin(), rows.end(), 0, addDigits)) {
            const Grid grid = Grid::fromLine(" "_re.replace(run, "."));
            if (std::ranges::count(rows, 8 * step + 2 * wall + 1, &std::string::size) == 9) {
                return {grid.values()};
            }
            if (!isImproper(grid)) {
                grids.insert(grid.values());
            }
        }
    }
    return grids;
}

} // namespace

/// A grid whose blanks are spaces, so that only its place in the line tells a digit's column.
bool readSpacedOutGrid(Source& source, std::string_view text) {
    Rows rows;
    Place at = source.lines->taken;
    for (std::optional<std::string> line(source.table.endsInRow() ? "" : text);
         line && continues(rows, *line); line = source.peek(at)) {
        rows.push_back(*line);
    }
    if (rows.size() == 11 && hasBandGaps(rows)) {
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
