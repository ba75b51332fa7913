#include "sudoku/game/Game.h"

#include <algorithm>

namespace sudoku {
namespace {

Mode otherThan(Mode mode) {
    return mode == Mode::Entry ? Mode::Solve : Mode::Entry;
}

} // namespace

void Game::stepBack() {
    const Edit& edit = history.at(applied - 1);
    for (const CellChange& change : edit.changes) {
        board[change.cell] = change.before;
    }
    mode = edit.kind == Edit::Kind::SwitchMode ? otherThan(mode) : mode;
    --applied;
}

void Game::stepForward() {
    const Edit& edit = history.at(applied);
    for (const CellChange& change : edit.changes) {
        board[change.cell] = change.after;
    }
    mode = edit.kind == Edit::Kind::SwitchMode ? otherThan(mode) : mode;
    ++applied;
}

bool Game::hasMoves() const {
    const auto isMove = [](const Edit& edit) {
        return edit.kind != Edit::Kind::Clue && edit.kind != Edit::Kind::SwitchMode;
    };
    return bookmark || board != Board(board.givens()) || std::ranges::any_of(history, isMove);
}

bool Game::filledBySolver() const {
    CellSet solvers;
    for (const Edit& edit : past()) {
        for (const auto& [cell, before, after] : edit.changes) {
            if (before.entry != after.entry) {
                solvers =
                    edit.kind == Edit::Kind::Solve ? solvers.with(cell) : solvers.without(cell);
            }
        }
    }
    return !solvers.empty();
}

} // namespace sudoku
