#include "sudoku/game/Moves.h"

#include <algorithm>
#include <utility>

namespace sudoku {
namespace {

using Kind = Edit::Kind;

CellSet blanksAmong(const Board& board, CellSet cells) {
    return cells - board.digits().filled();
}

/// Applies `change` to each of the cells, as one action.
template <typename Function>
void changeEach(SudokuModel& model, Kind kind, CellSet cells, Function change) {
    Board board = model.board();
    for (const Cell cell : cells) {
        change(cell, board[cell]);
    }
    model.apply(kind, board);
}

DigitSet withOrWithout(DigitSet marks, Digit digit, bool present) {
    return present ? marks.with(digit) : marks.without(digit);
}

/// The legal digits of a blank cell that its centre marks, if it has any, leave open.
DigitSet openDigits(const SudokuModel& model, Cell cell) {
    const DigitSet legal = model.legalDigits(cell);
    const DigitSet marks = model.board()[cell].centre;
    return marks.empty() ? legal : legal & marks;
}

/// Gives the digit that stood in `cell` back to the stored candidates that it was blocking.
void releaseCandidates(Board& board, Cell cell, Digit digit) {
    const Grid digits = board.digits();
    for (const Cell peer : peersOf(cell)) {
        if (!board[peer].centre.empty() && !digits.digitsIn(peersOf(peer)).contains(digit)) {
            board[peer].centre.insert(digit);
        }
    }
}

void setEntries(Board& board, CellSet cells, std::optional<Digit> digit, MarkRules rules) {
    for (const Cell cell : cells) {
        const std::optional<Digit> before = std::exchange(board[cell].entry, digit);
        if (rules.automatic && before && before != digit) {
            releaseCandidates(board, cell, *before);
        }
    }
    if (!digit || !rules.tidy) {
        return;
    }
    // A digit that conflicts is about to be taken back, and must not cost the player any marks.
    for (const Cell cell : cells - board.digits().conflicts()) {
        for (const Cell peer : peersOf(cell)) {
            board[peer].corner.erase(*digit);
            board[peer].centre.erase(*digit);
        }
    }
}

} // namespace

DigitSet shownCentreMarks(const SudokuModel& model, Cell cell, MarkRules rules) {
    const CellState& state = model.board()[cell];
    if (state.digit()) {
        return {};
    }
    return rules.automatic ? openDigits(model, cell) : state.centre;
}

void setClue(SudokuModel& model, CellSet cells, std::optional<Digit> digit) {
    changeEach(model, Kind::Clue, cells, [&](Cell, CellState& state) { state.given = digit; });
}

void enterDigit(SudokuModel& model, CellSet cells, Digit digit, MarkRules rules) {
    Board board = model.board();
    const CellSet changing = cells - board.givens().filled() - board.digits().cellsWith(digit);
    setEntries(board, changing, digit, rules);
    model.apply(Kind::Digit, board);
}

void toggleCornerMark(SudokuModel& model, CellSet cells, Digit digit) {
    const CellSet blanks = blanksAmong(model.board(), cells);
    const bool add = std::ranges::any_of(
        blanks, [&](Cell cell) { return !model.board()[cell].corner.contains(digit); });
    changeEach(model, Kind::Corner, blanks, [&](Cell, CellState& state) {
        state.corner = withOrWithout(state.corner, digit, add);
    });
}

void toggleCentreMark(SudokuModel& model, CellSet cells, Digit digit, MarkRules rules) {
    CellSet blanks = blanksAmong(model.board(), cells);
    if (rules.automatic) {
        blanks &=
            CellSet::where([&](Cell cell) { return model.legalDigits(cell).contains(digit); });
    }
    const bool add = std::ranges::any_of(
        blanks, [&](Cell cell) { return !shownCentreMarks(model, cell, rules).contains(digit); });
    changeEach(model, Kind::Centre, blanks, [&](Cell cell, CellState& state) {
        state.centre = withOrWithout(shownCentreMarks(model, cell, rules), digit, add);
    });
}

void toggleColour(SudokuModel& model, CellSet cells, Digit colour) {
    const bool add =
        std::ranges::any_of(cells, [&](Cell cell) { return model.board()[cell].colour != colour; });
    changeEach(model, Kind::Colour, cells, [&](Cell, CellState& state) {
        state.colour = add ? std::optional(colour) : std::nullopt;
    });
}

void erase(SudokuModel& model, CellSet cells, MarkRules rules) {
    Board board = model.board();
    const CellSet entries = cells & board.entries();
    const CellSet marked = blanksAmong(board, cells) & CellSet::where([&](Cell cell) {
                               return !(board[cell].corner | board[cell].centre).empty();
                           });
    if (!entries.empty()) {
        setEntries(board, entries, std::nullopt, rules);
        model.apply(Kind::Erase, board);
    } else if (!marked.empty()) {
        changeEach(model, Kind::Erase, marked,
                   [](Cell, CellState& state) { state.corner = state.centre = {}; });
    } else {
        changeEach(model, Kind::Erase, cells, [](Cell, CellState& state) { state.colour.reset(); });
    }
}

void fillCandidates(SudokuModel& model) {
    changeEach(model, Kind::Candidates, blanksAmong(model.board(), CellSet::all()),
               [&](Cell cell, CellState& state) {
                   const DigitSet open = openDigits(model, cell);
                   state.centre = open.empty() ? model.legalDigits(cell) : open;
               });
}

void clearMarks(SudokuModel& model) {
    changeEach(model, Kind::Erase, CellSet::all(),
               [](Cell, CellState& state) { state.corner = state.centre = {}; });
}

void clearColours(SudokuModel& model) {
    changeEach(model, Kind::Erase, CellSet::all(),
               [](Cell, CellState& state) { state.colour.reset(); });
}

void restart(SudokuModel& model) {
    model.apply(Kind::Restart, Board(model.board().givens()));
}

void returnToBookmark(SudokuModel& model) {
    if (const std::optional<Board>& bookmark = model.bookmark()) {
        changeEach(model, Kind::Bookmark, CellSet::all(), [&](Cell cell, CellState& state) {
            const std::optional<Digit> given = state.given;
            state = (*bookmark)[cell];
            state.given = given;
        });
    }
}

void fillSolution(SudokuModel& model, const Grid& solution) {
    changeEach(model, Kind::Solve, ~model.board().givens().filled(),
               [&](Cell cell, CellState& state) { state.entry = solution[cell]; });
}

void applyHint(SudokuModel& model, std::span<const Candidate> placements,
               std::span<const Candidate> eliminations, MarkRules rules) {
    Board board = model.board();
    for (const auto [cell, digit] : eliminations) {
        CellState& state = board[cell];
        state.centre =
            (state.centre.empty() ? model.legalDigits(cell) : state.centre).without(digit);
        state.corner.erase(digit);
    }
    for (const auto [cell, digit] : placements) {
        setEntries(board, {cell}, digit, rules);
    }
    model.apply(Kind::Hint, board);
}

} // namespace sudoku
