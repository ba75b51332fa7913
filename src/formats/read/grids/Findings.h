#pragma once

#include "read/grids/Variants.h"
#include "sudoku/formats/Note.h"

#include <deque>
#include <set>

namespace sudoku::read {

/// The account of a text: its puzzles, and a note of all that was joined, skipped or guessed. The
/// last grid is held back, because what follows may be its solution, a position in it or its marks.
class Findings {
public:
    explicit Findings(std::function<void(const Note&)> onNote) : onNote_(std::move(onNote)) {}

    int line = 0;                  ///< The one being read, and that of any grid or note without one
    std::deque<Puzzle> ready;      ///< What no later line can change
    std::optional<FoundGrid> held; ///< The game that a file's later lines speak of
    std::string rule;              ///< One that has been stated for the next grid
    std::size_t count = 0;         ///< Of puzzles
    std::size_t events = 0;        ///< It grows with each grid and each note.
    bool hasFaults = false;
    bool areSolutionsNext = false; ///< From a heading that says so, up to the next puzzle

    void add(FoundGrid& found);     ///< It is joined to the held game, or else held in its place.
    void addWhole(FoundGrid found); ///< Its format says all there is to say about it.
    void release();                 ///< Makes the held game ready.

    /// Whether a line with blanks that came next could only be a puzzle of its own.
    bool isSettled() const {
        return count > 0 && rule.empty() && !areSolutionsNext &&
               (!held || (held->shape == Shape::Line && !isFull(held->board.digits())));
    }

    /// A remark is told only once.
    void tell(Note::Kind kind, const Message& what, int at = 0);
    void remark(const Message& what, int at = 0) { tell(Note::Kind::Remark, what, at); }
    void fault(const Message& cause, int at = 0) { tell(Note::Kind::Fault, cause, at); }

    /// Runs `read`, and says whether it ended well. What it refuses is told as a fault.
    bool attempt(const std::function<void()>& read, int at = 0);

    /// Hears of a line with cells in it that is in no grid. Several together are a fault.
    void passOver(int at);

private:
    void admit(FoundGrid& found);
    bool absorb(FoundGrid& next);
    bool absorbWork(const FoundGrid& next);
    bool isNoPuzzle(const FoundGrid& found);

    std::function<void(const Note&)> onNote_;
    std::set<std::string> remarks_;
    std::optional<Puzzle> twin_;   ///< The held grid again: a puzzle, unless marks follow it
    std::optional<Grid> solution_; ///< The full grid that has followed it, in nine rows
    bool hasPosition_ = false;     ///< Whether a grid of its own has said which cells are filled
    bool holdsAnswer_ = false;     ///< Whether a heading has called the held grid a solution
    std::size_t passed_ = 0;       ///< How many lines have just been passed over, close together
    int firstPassed_ = 0;
    int lastPassed_ = 0;
};

} // namespace sudoku::read
