#include "read/grids/Findings.h"

#include "sudoku/search/Solver.h"

#include <utility>

namespace sudoku::read {
namespace {

/// Unread lines such as `digits[2] = 4000900;` are a grid if so many come so close together.
constexpr std::size_t ROWS_OF_AN_UNREAD_GRID = 6;
constexpr int WIDEST_ROW_SPACING = 4;

/// A heading that speaks of the puzzle above it, and so is no title of a grid's own.
const Pattern PROGRESS(R"((?x) ^$ | \b(sol[uv]|answer|progress|position|state|current|so[ ]far|stuck
                           |after|step|now|got|here|candidat|pencil|mark|entr|my[ ]))");

/// Whether a board has a blank and a digit above 1, and so is no solution, template or mask.
bool isUnsolved(const Board& board) {
    const auto has = [&](auto holds) {
        return std::ranges::any_of(CellSet::all(), holds,
                                   [&](Cell cell) { return board[cell].digit(); });
    };
    return has([](auto digit) { return !digit; }) &&
           has([](auto digit) { return digit > Digit(1); });
}

/// Whether `layer` has digits only in the blanks of a proper puzzle, and is no other puzzle.
bool isLayerOf(const Grid& layer, const Grid& puzzle) {
    return layer.rules().isClassic() && !layer.filled().intersects(puzzle.filled()) &&
           !isImproper(puzzle) && (isImproper(layer) || solve(layer).first.solves(puzzle));
}

/// In a pencil-mark grid, a lone digit is a last mark if a cell that sees it still lists it. If
/// most are, whoever made the marks does not take placed digits out of them.
Board withLastMarks(Board board) {
    const Grid lone = board.givens();
    const CellSet marks = CellSet::where([&](Cell cell) {
        const auto listsIt = [&](Cell peer) { return board[peer].centre.contains(*lone[cell]); };
        return lone[cell] && std::ranges::any_of(Rules().peersOf(cell), listsIt);
    });
    if (marks.size() * 2 > lone.filled().size()) {
        return board;
    }
    for (const Cell cell : marks) {
        board[cell] = {.centre = lone.digitsIn({cell})};
    }
    return board;
}

/// Gives the blanks of `board` what `later` has there. With `onlyMarks`, a digit is a last mark.
void playOn(Board& board, const Board& later, bool onlyMarks = false) {
    for (const Cell cell : ~board.digits().filled()) {
        const auto digit = later[cell].digit();
        board[cell] = digit && onlyMarks ? CellState{.centre = {*digit}}
                                         : CellState{.entry = digit, .centre = later[cell].centre};
    }
}

} // namespace

/// Takes a grid for a part of the held one's game, if it is, and says whether it was.
bool Findings::absorb(FoundGrid& next) {
    Board& board = held->board;
    const bool areLines = held->shape == Shape::Line && next.shape == Shape::Line;
    if (!next.board.rules().isClassic() ||
        (areLines && isUnsolved(board) && isUnsolved(next.board))) {
        return false;
    }
    const Grid before = board.digits();
    const Grid after = next.board.digits().under(board.rules());
    const bool isVariant = !board.rules().isClassic(); // It may have few givens, or none.
    if (isFull(after) && next.shape != Shape::Marks) {
        if (isFull(board.givens()) ||
            !(isVariant ? after.solves(board.givens()) : repeats(after, board.givens()))) {
            return false;
        }
        remark(Message("a solution is not counted as a puzzle"), next.line);
        // Once, it is the solution. Twice, it is the position and the marks of a finished game.
        if (next.shape == Shape::Rows && std::exchange(solution_, after) == after) {
            playOn(board, next.board);
        }
        return true;
    }
    if (isVariant && (next.shape == Shape::Line || !repeats(after, before))) {
        return false;
    }
    if (isFull(before) && board.entries().empty() && repeats(before, after) &&
        next.shape != Shape::Marks) { // The solution came first.
        next.variant = next.variant.empty() ? held->variant : next.variant;
        admit(next);
        remark(Message("a solution is not counted as a puzzle"), held->line);
        held = next;
        return true;
    }
    if (next.shape == Shape::Line) { // It may be the same puzzle in a second spelling, once.
        return after == board.givens() && std::exchange(held->shape, Shape::Line) != Shape::Line;
    }
    if (next.shape == Shape::List && isLayerOf(after, before)) {
        remark(Message("a list of hints or moves is not counted as a puzzle"), next.line);
        return true;
    }
    return next.shape != Shape::List && PROGRESS.in(next.title) && absorbWork(next);
}

/// Takes nine rows for a position in the held puzzle, its entries or its marks, if they can be.
bool Findings::absorbWork(const FoundGrid& next) {
    Board& board = held->board;
    const Grid before = board.digits();
    const Grid after = next.board.digits().under(board.rules());
    const bool isLayer = next.shape == Shape::Rows && isLayerOf(after, before);
    if ((!isLayer && !repeats(after, before)) || (held->shape == Shape::Marks && after == before) ||
        (next.shape != Shape::Marks && (twin_ || held->shape == Shape::Marks))) {
        return false;
    }
    if (after == before && held->shape == Shape::Rows && next.shape == Shape::Rows &&
        board.rules().isClassic()) {
        twin_ = static_cast<const Puzzle&>(next);
        return true;
    }
    const bool onlyMarks = next.shape == Shape::Marks && (hasPosition_ || twin_);
    playOn(board, onlyMarks ? next.board : withLastMarks(next.board), onlyMarks);
    twin_.reset();
    hasPosition_ = next.shape != Shape::Marks && after != before;
    held->shape = next.shape;
    remark(Message("this grid is read as the player’s work on the puzzle before it"), next.line);
    return true;
}

/// An empty grid that is all there is opens all the same, as a board to type into.
bool Findings::isNoPuzzle(const FoundGrid& found) {
    if (isUnsolved(found.board) || !found.board.rules().isClassic()) {
        return false;
    }
    const Grid digits = found.board.digits();
    const bool isNone = digits.empty() ? found.shape == Shape::Rows && count > 0 : isMask(digits);
    if (isNone) {
        remark(Message("an empty grid, or one of only 0 and 1, is not counted as a puzzle"),
               found.line);
    }
    return isNone;
}

void Findings::add(FoundGrid& found) {
    found.line = found.line == 0 ? line : found.line;
    ++events;
    passed_ = 0;
    if (isNoPuzzle(found)) {
        return;
    }

    if (held && count == 1 && isNoPuzzle(*held)) {
        held.reset();
    }
    const bool isAbsorbed = held && absorb(found);
    const bool followsPuzzle = held ? !isFull(held->board.givens()) : count > 0;
    const bool isAnswer = areSolutionsNext && found.board.digits().solves({});
    areSolutionsNext = isAnswer && followsPuzzle;
    if (!isAbsorbed && areSolutionsNext) {
        remark(Message("a solution is not counted as a puzzle"), found.line);
    } else if (!isAbsorbed) {
        if (holdsAnswer_ && isFull(held->board.givens()) && isUnsolved(found.board)) {
            remark(Message("a solution is not counted as a puzzle"), held->line);
            held.reset();
        }
        release();
        holdsAnswer_ = isAnswer;
        if (found.shape == Shape::Marks) {
            found.board = withLastMarks(found.board);
        }
        admit(found);
        held = std::move(found);
        ++count;
    }
}

void Findings::addWhole(FoundGrid found) {
    found.line = found.line == 0 ? line : found.line;
    admit(found);
    areSolutionsNext = false;
    ++count;
    ++events;
    release();
    ready.push_back(static_cast<Puzzle&&>(found));
}

/// Refuses a variant without its rules, and tells of a guess.
void Findings::admit(FoundGrid& found) {
    checkNamedRules(found, std::exchange(rule, {}), true);
    checkNamedRules(found, found.variant.empty() ? variantNamedIn(found.title) : found.variant,
                    false);
    found.isGuess = !found.guess.empty();
    if (found.isGuess) {
        tell(Note::Kind::Guess, found.guess, found.line);
    }
}

void Findings::release() {
    if (held) {
        ready.push_back(static_cast<Puzzle&&>(*held));
    }
    if (held && twin_) {
        ready.push_back(*twin_);
    }
    held.reset();
    twin_.reset();
    solution_.reset();
    hasPosition_ = false;
    holdsAnswer_ = false;
}

void Findings::tell(Note::Kind kind, const Message& what, int at) {
    if (kind != Note::Kind::Remark || remarks_.insert(what.text()).second) {
        ++events;
        hasFaults = hasFaults || kind == Note::Kind::Fault;
        onNote_({kind, {at == 0 ? line : at, what}});
    }
}

bool Findings::attempt(const std::function<void()>& read, int at) try {
    read();
    return true;
} catch (const ReadError& error) {
    fault(error.cause(), error.line() == 0 ? at : error.line());
    return false;
}

void Findings::passOver(int at) {
    if (at - lastPassed_ > WIDEST_ROW_SPACING) {
        passed_ = 0;
    }
    firstPassed_ = passed_ == 0 ? at : firstPassed_;
    lastPassed_ = at;
    if (++passed_ == ROWS_OF_AN_UNREAD_GRID) {
        fault(
            Message("the lines from here on look like a grid, but are not nine rows of nine cells"),
            firstPassed_);
    }
}

} // namespace sudoku::read
