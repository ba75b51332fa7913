#include "read/grids/Runs.h"
#include "read/table/Xml.h"

namespace sudoku::read {
namespace {

/// Marks are `1,3,` or `-` in the first version, and a mask in the later ones.
std::optional<int> maskOf(std::string_view marks, int version) {
    if (version > 1) {
        return numberUpTo(ALL_MARKS, marks);
    }
    return "^[1-9,-]*$"_re.in(marks) ? std::optional<int>(digitsAmong(marks).bits()) : std::nullopt;
}

/// A record is the digit, one to three fields of marks, and 1 if the player may change the cell.
Board readCellList(const Match& list) {
    const int version = list.number(1);
    require(version >= 1 && version <= 5,
            "the game is in a newer OpenSudoku format than can be read");
    Words fields = split(trimmed(list[2], " \r\n"), '|');
    std::erase(fields, "");
    const int width = std::max(version, 3);
    require(std::ssize(fields) == width * Cell::COUNT,
            "the game's list of cells is cut short or damaged");
    Board board;
    for (const Cell cell : CellSet::all()) {
        const auto record = std::span(fields).subspan(width * cell.index(), width);
        const auto value = numberUpTo(Digit::COUNT, record[0]);
        const auto marks = maskOf(record[1], version);
        const auto more = version == 4 ? maskOf(record[2], version) : 0;
        require(value && marks && more && numberUpTo(1, record.back()),
                "the record of {0} is damaged", cell);
        board[cell] =
            *value > 0 && record.back() == "0"
                ? CellState{.given = digitOf(*value)}
                : CellState{.entry = digitOf(*value), .centre = DigitSet::fromBits(*marks | *more)};
    }
    return board;
}

} // namespace

bool readOpenSudoku(Source& source, std::string_view text) {
    return readXml(source, text, "opensudoku", [](pugi::xml_node game) {
        const auto attribute = [&](const char* name, const char* otherwise) {
            return trimmed(game.attribute(name).as_string(game.attribute(otherwise).value()));
        };
        std::string_view data = attribute("cells_data", "data");
        data = data.empty() ? attribute("original_values", "data") : data;
        const Match list = R"(^version:\s*(\d*)(.*))"_re.find(data);
        return Puzzle{list ? readCellList(list) : Board(gridOfRun(data)),
                      asTitle(attribute("note", "user_note"))};
    });
}

} // namespace sudoku::read
