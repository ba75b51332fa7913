#include "sudoku/io/BookletItem.h"

#include "sudoku/game/Difficulty.h"
#include "sudoku/search/Solver.h"

namespace sudoku::paper {

Item bookletItem(const Puzzle& puzzle, bool withSolution, const Translator& translator,
                 const CancelFlag& cancel) {
    const Grid givens = puzzle.board.givens();
    Item item{Board(givens), puzzle.title, difficultyOf(givens, cancel).text(translator)};
    if (const Solutions found = solve(givens);
        withSolution && found.count == Solutions::Count::One) {
        item.solution = found.first;
    }
    return item;
}

} // namespace sudoku::paper
