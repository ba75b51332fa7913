#include "read/Source.h"
#include "read/grids/Draft.h"
#include "read/grids/Runs.h"

namespace sudoku::read {

/// `:technique:digits:cells:removed marks:…`, where `+` comes before an entry.
bool readHodoku(Source& source, std::string_view text) {
    const Match line =
        !contains(text, ":")
            ? Match()
            : R"((?<![^\s>`"]):\d{4}[^:]*:[^:]*:([^:\s`"]*):?([^:`"]*))"_re.find(text);
    if (!line) {
        return false;
    }
    Board board(gridOfRun(R"(\+)"_re.replace(line[1], "")));
    for (int index = 0; const char symbol : line[1].substr(0, line[1].find_last_not_of('+') + 1)) {
        CellState& state = board[Cell::fromIndex(index)];
        state = symbol == '+' ? CellState{.entry = state.digit()} : state;
        index += symbol == '+' ? 0 : 1;
    }
    Removals removals;
    for (const Match& mark : R"(([1-9])([1-9])([1-9])\b|\w{1,12})"_re.all(line[2])) {
        require(mark.number(1) > 0, "“{0}” is not a digit, a row and a column",
                std::string(mark[0]));
        removals[Cell(mark.number(2) - 1, mark.number(3) - 1).index()] |= digitsAmong(mark[1]);
    }
    markCandidates(board, removals);
    source.add({{board}});
    return true;
}

} // namespace sudoku::read
