#include "read/Source.h"
#include "read/loose/Rows.h"

namespace sudoku::read {
namespace {

const Pattern HEADER(R"(^\s*(\[(?:puzzle|state|pencilmarks|colours)\])\s*$)");

/// A line without the space around it, unless it starts any section.
const Pattern NO_HEADER(R"(^(?!\s*\[[a-z]+\]\s*$)\s*(.*\S)?)");

/// A row of `[State]` has givens and entries, and one of `[PencilMarks]` groups parted by commas.
void readRow(std::string_view section, std::string_view text, int index, Board& board) {
    const bool isMarks = section == "[pencilmarks]";
    const Row row = (isMarks ? rowOfCells(split(text, ','), ',') : splitRow(text)).value_or(Row());
    require(row.size() == 9, "row {0} of this section does not have 9 cells", index + 1);
    for (int column = 0; column < 9 && section != "[colours]"; ++column) {
        const Cell cell(index, column);
        const Field& field = row.fields[column];
        CellState& state = board[cell];
        require(field.isPlainCell() || (isMarks && field.is(Kind::Marks)), wrongCell(cell, field));
        if (state.given) {
            // Translators: {0} is a digit, and {1} a cell.
            require(isMarks || field.given() == state.given,
                    "the position does not have the puzzle's {0} in {1}", *state.given, cell);
        } else if (isMarks) {
            state.centre = field.digits;
        } else if (field.given()) {
            state.entry = field.given();
        }
    }
}

} // namespace

bool readSadMan(Source& source, std::string_view text) {
    const std::string_view header = contains(text, "[") ? HEADER.find(text)[1] : "";
    if (header.empty()) {
        return false;
    }
    source.table.close();
    if (lowerCase(header) == "[puzzle]") {
        source.findings.release();
        return true;
    }
    std::vector<std::pair<std::string, int>> rows;
    while (const Match row = rows.size() < 9 ? source.take(NO_HEADER) : Match()) {
        if (!row[1].empty()) {
            rows.emplace_back(row[1], source.lines->taken.line);
        }
    }
    require(source.findings.held, "the section {0} has no puzzle before it", std::string(header));
    Board board = source.findings.held->board;
    int count = 0;
    for (const auto& [row, line] : rows) {
        source.findings.line = line;
        readRow(lowerCase(header), row, count++, board);
    }
    require(count == 9, Message::counted("the section has {0} row, not 9",
                                         "the section has {0} rows, not 9", count));
    source.findings.held->board = board;
    return true;
}

} // namespace sudoku::read
