#pragma once

#include "sudoku/game/Game.h"
#include "sudoku/game/ModelObserver.h"
#include "sudoku/game/Stopwatch.h"

namespace sudoku {

/// The one mutable game: givens, entries, marks, mode, history and time. Moves.h has the actions
/// of a player; each ends in one call of `apply`.
///
/// The members that take plain numbers throw `std::invalid_argument` for a digit outside 1 to 9
/// and `std::out_of_range` for an index out of range. They see givens and entries alike.
class SudokuModel {
public:
    using Box = std::array<std::array<int, 3>, 3>;

    /// A game in solve mode with these givens; 0 is a blank.
    explicit SudokuModel(const Matrix& givens);
    explicit SudokuModel(Game game = {});

    SudokuModel(const SudokuModel&) = delete;
    SudokuModel& operator=(const SudokuModel&) = delete;

    /// Both arguments are 0 to 2.
    Box getBox(int boxRow, int boxColumn) const;
    bool occursInRow(int digit, int row) const;
    bool occursInColumn(int digit, int column) const;

    /// In the box that contains that cell of the board.
    bool occursInBox(int digit, int row, int column) const;
    static bool occursInBox(int digit, const Box& box);

    /// In none of that row, column and box. A digit in the cell itself counts as occurring.
    bool isLegalDigit(int digit, int row, int column) const;

    /// Full and correct.
    bool isSolved() const;

    /// Solved by the player, rather than typed in whole or filled by the Solve command.
    bool isWon() const;

    /// The digits that `isLegalDigit` allows in a cell.
    DigitSet legalDigits(Cell cell) const;

    const Board& board() const { return game_.board; }
    Mode mode() const { return game_.mode; }
    const std::optional<Board>& bookmark() const { return game_.bookmark; }
    int hints() const { return game_.hints; }
    std::span<const Edit> past() const { return game_.past(); }

    /// The game as it stands, time included.
    Game snapshot() const;

    /// Grows with every change of board or mode, so that late answers can be told from fresh ones.
    std::uint64_t revision() const { return revision_; }

    /// Makes `after` the board, as one undoable action. Does nothing if it already is.
    void apply(Edit::Kind kind, const Board& after);
    void setMode(Mode mode);

    bool canUndo() const { return game_.applied > 0; }
    bool canRedo() const { return game_.applied < game_.history.size(); }
    void undo();
    void redo();

    /// Undoes, as one action, until only the first `edits` of `past()` are left.
    void rewind(std::size_t edits);

    /// Another game altogether: nothing of this one is left to undo.
    void replace(Game game);

    /// Not on the Solve command's digits, which could then be brought back as the player's own.
    bool canSetBookmark() const { return !game_.filledBySolver(); }
    void setBookmark();
    void clearBookmark();
    void countHint();

    /// True the first time that it is called on a game that is won.
    bool claimWin();

    /// Time passes in solve mode, on an unsolved board, while the player is present. It never
    /// passes again after a win.
    void setPlayerPresent(bool present);
    bool isClockRunning() const { return stopwatch_.isRunning(); }
    std::chrono::milliseconds elapsed() const { return stopwatch_.elapsed(); }

    [[nodiscard]] Subscription subscribe(ModelObserver& observer);

private:
    int valueAt(int row, int column) const;
    void record(Edit edit);
    void updateClock();
    void notify(const Change& change);

    Game game_; // Its `elapsed` is stale: the stopwatch has the time.
    Stopwatch stopwatch_;
    bool playerPresent_ = false;
    std::uint64_t revision_ = 0;
    std::vector<Subscription::weak_type> observers_;
};

} // namespace sudoku
