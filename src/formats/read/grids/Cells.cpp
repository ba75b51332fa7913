#include "read/grids/FoundGrid.h"
#include "read/grids/Looks.h"

namespace sudoku::read {
namespace {

constexpr int FEWEST_BLANKS = 9; ///< With fewer, `0` and `.` may be a slip in a solution.

/// Some people write every blank as `-1` or `o`. Beside other blanks, that is a slip.
bool isOddBlank(const Field& field) {
    return field.text() == "-1" || field.text() == "o" || field.text() == "O";
}

/// Reads the digits as 0 to 8 if there is no 9, the blanks are written otherwise, and the zeros
/// stand as a digit can.
void countFromZero(Row& all, Message& guess) {
    const auto zeros = std::ranges::count(all.fields, "0", &Field::text);
    if (zeros == 0 || zeros > 9 || all.count(Kind::Given) + zeros + FEWEST_BLANKS > Cell::COUNT ||
        std::ranges::count(all.fields, Digit(9), &Field::given) > 0) {
        return;
    }
    Row raised = all;
    Grid grid;
    for (const Cell cell : CellSet::all()) {
        if (Field& field = raised.fields[cell.index()]; field.given() || field.text() == "0") {
            field.digits = {Digit(field.given() ? field.given()->value() + 1 : 1)};
            field.kind = Kind::Given;
            grid.set(cell, field.given());
        }
    }
    if (grid.conflicts().empty()) {
        all = std::move(raised);
        guess = Message("the digits 0 to 8 are read as 1 to 9");
    }
}

} // namespace

Message wrongCell(Cell cell, const Field& field) {
    // Translators: {1} is the cell's place in its row, and {2} what stands there.
    return Message("row {0}, cell {1} is “{2}”; cells run from 0 to 9", cell.row() + 1,
                   cell.column() + 1, std::string(field.text()));
}

FoundGrid readCells(Row all, std::span<const Row> rows) {
    if (all.size() != Cell::COUNT) {
        throw ReadError(all.line, Message::counted("the puzzle has {0} cell, not 81",
                                                   "the puzzle has {0} cells, not 81", all.size()));
    }
    FoundGrid found{{.line = all.line}, Shape::Rows};
    countFromZero(all, found.guess);
    if (const auto odd = std::ranges::count_if(all.fields, isOddBlank);
        odd > 1 && odd + all.count(Kind::Given) == Cell::COUNT) {
        std::ranges::replace_if(all.fields, isOddBlank, Field());
    }
    // A stray `12` in a grid that has blanks is a slip, not a pair of marks.
    const bool hasBlanks = all.count(Kind::Blank) + all.count(Kind::Empty) > 0;
    const bool takesMarks =
        (!hasBlanks && all.count(Kind::Marks) > 1) || all.count(Kind::Entry) > 1;
    for (const Cell cell : CellSet::all()) {
        const Field& field = all.fields[cell.index()];
        found.board[cell] = {field.given(), field.entry, {}, field.marks};
        if (field.is(Kind::Entry) && (takesMarks || !hasBlanks)) {
            found.board[cell].entry = field.digits.first();
        } else if (field.is(Kind::Marks) && takesMarks) {
            found.board[cell].centre = field.digits;
            found.shape = Shape::Marks;
        } else if (!field.isPlainCell() || isOddBlank(field)) {
            throw ReadError(rows.empty() ? all.line : rows[cell.row()].line,
                            wrongCell(cell, field));
        }
    }
    if (found.shape != Shape::Marks) { // There, `(5)` is a last mark.
        separateEntries(found, all);
    }
    return found;
}

std::optional<FoundGrid> readLongRow(const Row& row) {
    auto first = row.fields.begin();
    auto end = row.fields.end();
    while (end - first > Cell::COUNT && (first->is(Kind::Word) || first->is(Kind::Bullet))) {
        ++first;
    }
    // A trailing delimiter can be told from a blank only where blanks are written out.
    const bool isWrittenOut = row.count(Kind::Blank) > 0 || row.count(Kind::Given) == Cell::COUNT;
    end -= isWrittenOut && end[-1].is(Kind::Empty) ? 1 : 0;
    if (end - first != Cell::COUNT && end - first != 2 * Cell::COUNT) {
        return std::nullopt;
    }
    const auto gridAt = [&](auto at) { return readCells({{at, at + Cell::COUNT}, row.line}); };
    FoundGrid found = gridAt(first);
    found.shape = found.shape == Shape::Rows ? Shape::Line : found.shape;
    const bool isOne = end - first == Cell::COUNT ||
                       gridAt(first + Cell::COUNT).board.givens().solves(found.board.givens());
    return isOne ? std::optional(found) : std::nullopt;
}

std::optional<FoundGrid> gridOfTriples(std::span<const Triple> triples) {
    const auto has = [&](int place) {
        return std::ranges::any_of(triples,
                                   [=](Triple one) { return one[0] == place || one[1] == place; });
    };
    const int first = has(0) ? 0 : 1;
    FoundGrid found{{}, Shape::List};
    CellSet named;
    for (const auto& [row, column, digit] : triples) {
        const bool isBlank = digit == 0 && triples.size() == Cell::COUNT;
        if (std::min(row, column) < first || std::max(row, column) > first + 8 ||
            (!digitOf(digit) && !isBlank)) {
            return std::nullopt;
        }
        named.insert(Cell(row - first, column - first));
        found.board[Cell(row - first, column - first)].given = digitOf(digit);
    }
    if (first == 1 && !has(9)) {
        found.guess = Message("rows and columns are counted from 1, but they may be meant from 0");
    }
    const bool isSound = named.size() == std::ssize(triples) && named.size() >= FEWEST_CLUES;
    return isSound ? std::optional(found) : std::nullopt;
}

} // namespace sudoku::read
