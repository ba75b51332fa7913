#include "sudoku/game/SudokuModel.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace sudoku {
namespace {

void requireDigit(int digit) {
    if (digit < 1 || digit > Digit::COUNT) {
        throw std::invalid_argument(std::to_string(digit) + " is not a digit from 1 to 9");
    }
}

void requireIndex(int index, int count) {
    if (index < 0 || index >= count) {
        throw std::out_of_range("index " + std::to_string(index) + " is not from 0 to " +
                                std::to_string(count - 1));
    }
}

template <typename Predicate>
bool anyOfNine(Predicate predicate) {
    return std::ranges::any_of(std::array{0, 1, 2, 3, 4, 5, 6, 7, 8}, predicate);
}

} // namespace

SudokuModel::SudokuModel(const Matrix& givens) : SudokuModel(Game{.board = Board(Grid(givens))}) {}

SudokuModel::SudokuModel(Game game) : game_(std::move(game)), stopwatch_(game_.elapsed) {}

int SudokuModel::valueAt(int row, int column) const {
    requireIndex(row, 9);
    requireIndex(column, 9);
    const std::optional<Digit> digit = board()[Cell(row, column)].digit();
    return digit ? digit->value() : 0;
}

SudokuModel::Box SudokuModel::getBox(int boxRow, int boxColumn) const {
    requireIndex(boxRow, 3);
    requireIndex(boxColumn, 3);
    Box box{};
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 3; ++column) {
            box[row][column] = valueAt(boxRow * 3 + row, boxColumn * 3 + column);
        }
    }
    return box;
}

bool SudokuModel::occursInRow(int digit, int row) const {
    requireDigit(digit);
    return anyOfNine([&](int column) { return valueAt(row, column) == digit; });
}

bool SudokuModel::occursInColumn(int digit, int column) const {
    requireDigit(digit);
    return anyOfNine([&](int row) { return valueAt(row, column) == digit; });
}

bool SudokuModel::occursInBox(int digit, int row, int column) const {
    requireIndex(row, 9);
    requireIndex(column, 9);
    return occursInBox(digit, getBox(row / 3, column / 3));
}

bool SudokuModel::occursInBox(int digit, const Box& box) {
    requireDigit(digit);
    return anyOfNine([&](int place) { return box[place / 3][place % 3] == digit; });
}

bool SudokuModel::isLegalDigit(int digit, int row, int column) const {
    // The box goes first because it checks all three arguments.
    return !occursInBox(digit, row, column) && !occursInRow(digit, row) &&
           !occursInColumn(digit, column);
}

bool SudokuModel::isSolved() const {
    // Nine cells that hold all nine digits have no room for a blank or a repeat.
    return std::ranges::all_of(DigitSet::all(), [this](Digit digit) {
        return !anyOfNine([&](int house) {
            return !occursInRow(digit.value(), house) || !occursInColumn(digit.value(), house) ||
                   !occursInBox(digit.value(), getBox(house / 3, house % 3));
        });
    });
}

bool SudokuModel::isWon() const {
    return mode() == Mode::Solve && isSolved() && !board().entries().empty() &&
           !game_.filledBySolver();
}

DigitSet SudokuModel::legalDigits(Cell cell) const {
    DigitSet legal;
    for (const Digit digit : DigitSet::all()) {
        if (isLegalDigit(digit.value(), cell.row(), cell.column())) {
            legal.insert(digit);
        }
    }
    return legal;
}

Game SudokuModel::snapshot() const {
    Game game = game_;
    game.elapsed = elapsed();
    return game;
}

void SudokuModel::apply(Edit::Kind kind, const Board& after) {
    Edit edit{.kind = kind};
    for (const Cell cell : CellSet::all()) {
        if (board()[cell] != after[cell]) {
            edit.changes.push_back({cell, board()[cell], after[cell]});
        }
    }
    if (!edit.changes.empty()) {
        record(std::move(edit));
    }
}

void SudokuModel::setMode(Mode mode) {
    if (mode != game_.mode) {
        record({.kind = Edit::Kind::SwitchMode});
    }
}

void SudokuModel::record(Edit edit) {
    const std::optional<Cell> focus = edit.focus();
    game_.history.resize(game_.applied);
    game_.history.push_back(std::move(edit));
    game_.stepForward();
    notify({Change::Cause::Edit, focus});
}

void SudokuModel::undo() {
    if (canUndo()) {
        rewind(game_.applied - 1);
    }
}

void SudokuModel::rewind(std::size_t edits) {
    if (edits >= game_.applied) {
        return;
    }
    while (game_.applied > edits) {
        game_.stepBack();
    }
    notify({Change::Cause::Undo, game_.history[edits].focus()});
}

void SudokuModel::redo() {
    if (canRedo()) {
        game_.stepForward();
        notify({Change::Cause::Redo, past().back().focus()});
    }
}

void SudokuModel::replace(Game game) {
    game_ = std::move(game);
    stopwatch_ = Stopwatch(game_.elapsed);
    notify({Change::Cause::NewGame});
}

void SudokuModel::setBookmark() {
    if (!canSetBookmark()) {
        return;
    }
    Board& bookmark = game_.bookmark.emplace(board());
    for (const Cell cell : CellSet::all()) {
        bookmark[cell].given.reset();
    }
    notify({Change::Cause::Notes});
}

void SudokuModel::clearBookmark() {
    game_.bookmark.reset();
    notify({Change::Cause::Notes});
}

void SudokuModel::countHint() {
    ++game_.hints;
    notify({Change::Cause::Notes});
}

bool SudokuModel::claimWin() {
    return isWon() && !std::exchange(game_.counted, true);
}

void SudokuModel::setPlayerPresent(bool present) {
    playerPresent_ = present;
    updateClock();
}

void SudokuModel::updateClock() {
    stopwatch_.setRunning(playerPresent_ && mode() == Mode::Solve && !game_.counted && !isSolved());
}

Subscription SudokuModel::subscribe(ModelObserver& observer) {
    auto subscription = std::make_shared<ModelObserver*>(&observer);
    std::erase_if(observers_, [](const auto& held) { return held.expired(); });
    observers_.emplace_back(subscription);
    return subscription;
}

void SudokuModel::notify(const Change& change) {
    if (change.cause != Change::Cause::Notes) {
        ++revision_;
    }
    updateClock();
    // An observer may subscribe or unsubscribe others while it listens.
    for (const auto& held : std::vector(observers_)) {
        if (const Subscription subscription = held.lock()) {
            (*subscription)->modelChanged(change);
        }
    }
}

} // namespace sudoku
