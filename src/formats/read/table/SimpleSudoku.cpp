#include "read/Source.h"
#include "read/grids/Draft.h"

namespace sudoku::read {
namespace {

/// After a grid, `I038` enters an 8 in cell 03, and `E03008` removes that candidate. Empty lines
/// may stand between them.
const Pattern MOVE(R"((?-i)^\s*+(?|(I)(\d\d)(\d)|(E)(\d\d)(\d{3})|)\s*+$)");

} // namespace

bool readSimpleSudokuMoves(Source& source, std::string_view text) {
    Match move = hasLetters(text) ? MOVE.find(text) : Match();
    if (move[1].empty()) {
        return false;
    }
    source.table.close();
    if (!source.findings.held) {
        return false;
    }
    Board& board = source.findings.held->board;
    Removals removals;
    for (; move; move = source.take(MOVE)) {
        if (move.number(2) >= Cell::COUNT || move.number(3) > 9) {
            source.findings.fault(
                Message("“{0}” is not a move on a 9×9 board", std::string(trimmed(move[0]))),
                source.lines->taken.line);
        } else if (move[1] == "E") {
            removals[move.number(2)] |= digitsAmong(move[3]);
        } else if (move[1] == "I") {
            CellState& state = board[Cell::fromIndex(move.number(2))];
            state.entry = state.given ? std::nullopt : digitOf(move.number(3));
        }
    }
    markCandidates(board, removals);
    return true;
}

} // namespace sudoku::read
