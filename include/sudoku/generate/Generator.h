#pragma once

#include "sudoku/logic/Position.h"
#include "sudoku/logic/Rating.h"

#include <atomic>
#include <chrono>

// Every puzzle has exactly one solution, and the same arguments give the same puzzle on every
// platform. All of these throw `Cancelled` when asked to stop.
namespace sudoku {

/// How the pattern of clues repeats.
enum class Symmetry : std::uint8_t { None, HalfTurn };

/// A puzzle that rates in `level`. An easy one has at least 36 givens.
Grid generate(Level level, Symmetry symmetry, std::uint64_t seed, const CancelFlag& cancel = {});

struct Practice {
    Grid puzzle;
    Position point; ///< Where the technique is the easiest step
};

/// A puzzle whose solution path uses `technique`. `tried` counts the puzzles that did not, for
/// another thread to show as progress.
Practice generatePractice(Technique technique, Symmetry symmetry, std::uint64_t seed,
                          const CancelFlag& cancel = {}, std::atomic<int>* tried = nullptr);

/// The same for everyone. It grows harder from Monday to Saturday.
Grid puzzleOfTheDay(std::chrono::year_month_day day, const CancelFlag& cancel = {});

} // namespace sudoku
