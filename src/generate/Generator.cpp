#include "sudoku/generate/Generator.h"

#include "sudoku/core/Random.h"
#include "sudoku/logic/Tutor.h"
#include "sudoku/search/Solver.h"

namespace sudoku {
namespace {

constexpr int EASY_GIVENS = 36;

template <typename Set>
auto shuffled(Set set, Random& random) {
    std::vector<typename Set::value_type> members(set.begin(), set.end());
    random.shuffle(members);
    return members;
}

Grid fullGrid(Random& random) {
    // The boxes on a diagonal do not see each other, so any digits in them have a solution.
    Grid grid;
    for (const int box : {0, 4, 8}) {
        const std::vector<Digit> digits = shuffled(DigitSet::all(), random);
        for (int position = 0; position < 9; ++position) {
            grid.set(House(House::Kind::Box, box).cell(position), digits[position]);
        }
    }
    return solve(grid).first;
}

/// Takes clues away, in random order, for as long as one solution and `fewest` clues are left.
Grid dig(Symmetry symmetry, int fewest, Random& random) {
    Grid puzzle = fullGrid(random);
    CellSet tried;
    for (const Cell cell : shuffled(CellSet::all(), random)) {
        const Cell twin =
            symmetry == Symmetry::None ? cell : Cell::fromIndex(Cell::COUNT - 1 - cell.index());
        if (tried.contains(cell)) {
            continue;
        }
        tried |= {cell, twin};
        Grid thinner = puzzle;
        thinner.set(cell, std::nullopt);
        thinner.set(twin, std::nullopt);
        if (thinner.filled().size() >= fewest && countSolutions(thinner, 2) == 1) {
            puzzle = thinner;
        }
    }
    return puzzle;
}

} // namespace

Grid generate(Level level, Symmetry symmetry, std::uint64_t seed, const CancelFlag& cancel) {
    Random random(seed);
    for (;;) {
        cancel.throwIfCancelled();
        const Grid puzzle = dig(symmetry, level == Level::Easy ? EASY_GIVENS : 0, random);
        const std::optional<Rating> rating = rateUpTo(puzzle, infoOf(level).highest, cancel);
        if (rating && rating->level() == level) {
            return puzzle;
        }
    }
}

Practice generatePractice(Technique technique, Symmetry symmetry, std::uint64_t seed,
                          const CancelFlag& cancel, std::atomic<int>* tried) {
    const int ceiling = infoOf(levelOf(infoOf(technique).rating)).highest;
    Random random(seed);
    for (;;) {
        cancel.throwIfCancelled();
        const Grid puzzle = dig(symmetry, 0, random);
        const std::optional<Rating> rating = rateUpTo(puzzle, ceiling, cancel);
        if (rating && rating->used.contains(technique)) {
            Position point = Position::start(puzzle, true);
            for (const Step& step : solutionPath(point, cancel)) {
                if (step.technique == technique) {
                    return {puzzle, point};
                }
                apply(step, point.candidates);
            }
        }
        if (tried != nullptr) {
            ++*tried;
        }
    }
}

Grid puzzleOfTheDay(std::chrono::year_month_day day, const CancelFlag& cancel) {
    constexpr std::array FROM_SUNDAY{Level::Medium, Level::Easy, Level::Easy,  Level::Medium,
                                     Level::Medium, Level::Hard, Level::Expert};
    const std::chrono::sys_days days(day);
    return generate(FROM_SUNDAY[std::chrono::weekday(days).c_encoding()], Symmetry::HalfTurn,
                    static_cast<std::uint64_t>(days.time_since_epoch().count()), cancel);
}

} // namespace sudoku
