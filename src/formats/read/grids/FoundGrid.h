#pragma once

#include "read/bytes/Refusal.h"
#include "read/grids/Row.h"
#include "sudoku/formats/Puzzle.h"

#include <functional>

namespace sudoku::read {

enum class Shape : std::uint8_t {
    Line,  ///< All on one line
    Rows,  ///< Nine rows of digits and blanks
    Marks, ///< Nine rows in which every blank lists its candidates
    List,  ///< Rows, columns and digits, as moves and hints also are
};

/// A grid as the text has it, before it is known to be a puzzle, a position or a solution.
struct FoundGrid : Puzzle {
    Shape shape = Shape::Line;
    std::string variant{}; ///< What a title has called it, if not classic
    Message guess{};       ///< Why it could also be read otherwise, if it could
};

inline constexpr int ALL_MARKS = DigitSet::all().bits(); ///< Digit 1 is the lowest bit.

/// A list of 72 to 90 cells is a puzzle that has lost or gained some, up to a row of them.
inline constexpr int MOST_MISCOUNTED = 9;

inline std::optional<Digit> digitOf(int value) {
    return value >= 1 && value <= 9 ? std::optional(Digit(value)) : std::nullopt;
}

/// Whether `grid` has every digit of `part`, which has some.
inline bool repeats(const Grid& grid, const Grid& part) {
    return !part.filled().empty() && !grid.differences(part).intersects(part.filled());
}

inline bool isFull(const Grid& grid) {
    return std::ranges::find(grid.values(), 0) == grid.values().end();
}

/// Whether a grid shows only where a puzzle's clues stand.
inline bool isMask(const Grid& grid) {
    return std::ranges::max(grid.values()) == 1 && grid.filled().size() > Digit::COUNT;
}

/// Hands on each grid in nine rows, without labels, margins and spacers. Refuses a row or a cell
/// that is wrong, and columns that can be chosen in more than one way.
void readRows(std::span<Row> rows, const std::function<void(FoundGrid&)>& take);

/// Refuses rows for their length, unless they all have nine cells.
void checkWidths(std::span<const Row> rows);

/// The grid of 81 fields, perhaps gathered from nine `rows`. Refuses a wrong cell or number of
/// them.
FoundGrid readCells(Row all, std::span<const Row> rows = {});

Message wrongCell(Cell cell, const Field& field);

/// What a row holds if it is a whole puzzle of 81 cells, perhaps with a name or a solution.
std::optional<FoundGrid> readLongRow(const Row& row);

using Triple = std::array<int, 3>; ///< A row, a column and a digit

/// Their grid, unless they are too few, name a cell twice or are out of range.
std::optional<FoundGrid> gridOfTriples(std::span<const Triple> triples);

/// The board whose boxes, or columns, are the rows of `lists`.
Board boardOfHouses(const Board& lists, House::Kind kind);

/// For a grid whose rows the words around it call columns. They may mean something else.
void readAsColumns(FoundGrid& found);

/// Some programs list a puzzle box by box. As rows it is then not proper, which a slip also does;
/// but no slip makes it proper as boxes.
void tryAsBoxes(FoundGrid& found);

} // namespace sudoku::read
