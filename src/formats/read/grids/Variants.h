#pragma once

#include "read/grids/FoundGrid.h"

namespace sudoku::read {

/// Whether a puzzle has no solution or several, as far as a short search shows.
bool isImproper(const Grid& puzzle);

bool isSolvable(const Board& board);

/// The word by which a title plainly names another kind of Sudoku, or nothing. The rows of a Killer
/// or a Jigsaw Sudoku look like a classic puzzle's.
std::string_view variantNamedIn(std::string_view title);

/// In place of a variant's name: for rule words that stand apart from a run.
inline constexpr std::string_view LOOSE_RULES = "rule words";

/// Why a puzzle is refused whose rules are named but not stated, or not played.
Message variantCause(std::string_view name);

inline void checkSide(int side) {
    require(side == 9, "this is a {0}×{0} puzzle; only 9×9 puzzles can be read", side);
}

/// Refuses a puzzle that lacks the named rule, if there is a name. Unless that is certain, a proper
/// puzzle passes: a newspaper's “killer” may only be hard.
void checkNamedRules(const Puzzle& puzzle, std::string_view name, bool isCertain);

} // namespace sudoku::read
