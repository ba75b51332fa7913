#pragma once

#include "find/Sink.h"
#include "sudoku/logic/Position.h"

namespace sudoku::logic {

inline constexpr int LINE_SINGLE_RATING = 15;

/// Offers the sink the steps of one technique.
using Finder = void(const Position& position, Technique technique, Sink& sink);

Finder findFullHouses;
Finder findHiddenSingles;
Finder findNakedSingles;

/// Runs the finders that the sink wants, easiest first, for as long as it has room.
void runFinders(const Position& position, Sink& sink);

/// The easiest step from `easiest` on that rates no higher than `ceiling`.
std::optional<Step> easiestStepWithin(const Position& position, Technique easiest, int ceiling,
                                      const CancelFlag& cancel);

} // namespace sudoku::logic
