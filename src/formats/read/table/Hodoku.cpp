#include "read/Source.h"
#include "read/grids/Draft.h"
#include "read/grids/Runs.h"

namespace sudoku::read {
namespace {

/// `:technique:digits:cells:removed marks:…`, as in `:0901-1:5:53+4.7…:213 613::`. After other
/// words it needs half its cells, to be told from `Date :2024-01-01 10:30:00`.
const Pattern LIBRARY_LINE(R"((?x)
  (?: ^[\s>`"]*+ | (?<=[\s>`"]) (?= (?::[^:]*+){2} : [[:cell:]+]{40} ) )
  : \d{4}[^:]*+ : [^:]*+ : ([^:\s`"]*+) :? ([^:`"]*+))");

/// A digit, a row and a column; or else the start of a word that is not that.
const Pattern REMOVAL(R"(([1-9])([1-9])([1-9])\b|\w{1,12})");

} // namespace

bool readHodoku(Source& source, std::string_view text) {
    const Match line = contains(text, ":") ? LIBRARY_LINE.find(text) : Match();
    if (!line) {
        return false;
    }
    Board board(gridOfRun(R"(\+)"_re.replace(line[1], "")));
    for (std::size_t at = 0, index = 0; index < Cell::COUNT; ++at) {
        CellState& state = board[Cell::fromIndex(static_cast<int>(index))];
        if (line[1][at] == '+') {
            state = {.entry = state.digit()}; // `+4` is an entry.
        } else {
            ++index;
        }
    }
    Removals removals;
    for (const Match& mark : REMOVAL.all(line[2])) {
        require(!mark[1].empty(), "“{0}” is not a digit, a row and a column", std::string(mark[0]));
        removals[Cell(mark.number(2) - 1, mark.number(3) - 1).index()] |= digitsAmong(mark[1]);
    }
    markCandidates(board, removals);
    source.add({{board}});
    return true;
}

} // namespace sudoku::read
