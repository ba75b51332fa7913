#include "slips/Miscount.h"

#include "slips/Symmetry.h"
#include "sudoku/search/Solver.h"

#include <algorithm>
#include <tuple>

namespace sudoku {

Grid withCellInserted(const Grid& grid, Cell cell) {
    Grid::Values values = grid.values();
    std::shift_right(values.begin() + cell.index(), values.end(), 1);
    values[cell.index()] = 0;
    return Grid(values);
}

Grid withCellDeleted(const Grid& grid, Cell cell) {
    Grid::Values values = grid.values();
    std::shift_left(values.begin() + cell.index(), values.end(), 1);
    values.back() = 0;
    return Grid(values);
}

namespace slips {
namespace {

/// Fewer clues than this may have a solution by chance wherever they are put.
constexpr int FEWEST_MOVED = 8;

std::vector<Miscount> miscountsAt(const Grid& typed, Cell cell) {
    constexpr Cell LAST(8, 8);
    const Grid closed = withCellDeleted(typed, cell);
    // The cursor stays on the last cell, so an 82nd key has gone to the right place.
    Grid closedButLast = closed;
    closedButLast.set(LAST, typed[LAST]);
    closedButLast.set(Cell(8, 7), std::nullopt);

    std::vector<Miscount> all{{cell, true, closedButLast}, {cell, true, closed}};
    if (!typed[LAST]) {
        all.push_back({cell, false, withCellInserted(typed, cell)});
    }
    return all;
}

bool isSolvedWithoutOneClue(const Grid& typed) {
    return std::ranges::any_of(typed.filled(), [&](Cell cell) {
        Grid without = typed;
        without.set(cell, std::nullopt);
        return without.conflicts().empty() && countSolutions(without, 1) > 0;
    });
}

} // namespace

std::optional<Miscount> findMiscount(const Grid& typed) {
    std::optional<Miscount> best;
    std::tuple<bool, int, int> bestDoubt;
    int moved = typed.filled().size();
    for (const Cell cell : CellSet::all()) {
        for (const Miscount& guess :
             moved >= FEWEST_MOVED ? miscountsAt(typed, cell) : std::vector<Miscount>()) {
            const bool isNew = !best || best->mended != guess.mended;
            const std::uint64_t count =
                isNew && guess.mended.conflicts().empty() ? countSolutions(guess.mended, 2) : 0;
            const std::tuple doubt(count != 1, asymmetry(guess.mended.filled()),
                                   -guess.mended.filled().size());
            if (count > 0 && (!best || doubt < bestDoubt)) {
                best = guess;
                bestDoubt = doubt;
            }
        }
        moved -= typed[cell] ? 1 : 0;
    }
    // One wrong clue is the commoner slip, so only a proper, symmetric puzzle outweighs it.
    const bool convincing = !std::get<0>(bestDoubt) && std::get<1>(bestDoubt) == 0;
    return best && (convincing || !isSolvedWithoutOneClue(typed)) ? best : std::nullopt;
}

} // namespace slips
} // namespace sudoku
