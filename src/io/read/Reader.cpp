#include "sudoku/io/Reader.h"

#include <wx/convauto.h>
#include <wx/string.h>

#include <sstream>

namespace sudoku {

std::vector<Puzzle> readPuzzles(std::string_view bytes) {
    std::istringstream text(wxString(bytes.data(), wxConvAuto(), bytes.size()).utf8_string());
    std::vector<Puzzle> puzzles;
    std::string cells;
    int number = 0;
    for (std::string line; std::getline(text, line);) {
        ++number;
        std::erase_if(line, [](char symbol) { return symbol == ' ' || symbol == '\r'; });
        if (line.empty() || line.find_first_not_of(".0123456789") != std::string::npos) {
            continue;
        }
        if (line.size() != 9 && (line.size() != Cell::COUNT || !cells.empty())) {
            throw ReadError(
                number, Message("row {0} has {1} cells, not 9", cells.size() / 9 + 1, line.size()));
        }
        cells += line;
        if (cells.size() == Cell::COUNT) {
            puzzles.push_back({Board(Grid::fromLine(cells)), {}, number});
            cells.clear();
        }
    }
    if (!cells.empty()) {
        throw ReadError(0, Message("the grid has {0} rows, not 9", cells.size() / 9));
    }
    if (puzzles.empty()) {
        throw ReadError(0, Message("there is no puzzle in this text"));
    }
    return puzzles;
}

} // namespace sudoku
