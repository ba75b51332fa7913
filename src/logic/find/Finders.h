#pragma once

#include "find/Sink.h"
#include "find/Survey.h"

namespace sudoku::logic {

inline constexpr int LINE_SINGLE_RATING = 15;

/// Offers the sink the steps of one technique. Most serve several, which are their parameters.
using Finder = void(Survey& survey, Technique technique, Sink& sink);

Finder findFullHouses;
Finder findHiddenSingles;
Finder findNakedSingles;
Finder findIntersections;
Finder findNakedSubsets;
Finder findHiddenSubsets;
Finder findBasicFish;
Finder findFinnedFish;
Finder findFrankenFish;
Finder findTurbots;
Finder findPivotWings;
Finder findWWings;
Finder findSimpleColouring;
Finder findMultiColouring;
Finder findUniqueRectangles;
Finder findAvoidableRectangles;
Finder findGraves;
Finder findRemotePairs;
Finder findChains;
Finder findSetPairs;
Finder findSueDeCoqs;
Finder findDeathBlossoms;
Finder findNishios;
Finder findForcingChains;
Finder findForcingNets;
Finder findNestedNets;

/// Whether a digit is repeated, a blank has no candidate or a digit has no place in some house.
/// Finders may take it that this is not so.
bool breaksTheRules(const CandidateGrid& grid);

/// The tenths that a chain or net gains for making this many claims: one each time that it passes
/// 4, 6, 8, 12, 16, 24 and so on.
int lengthBonus(int claims);

/// Runs the finders that the sink wants, easiest first, for as long as it has room.
void runFinders(const Position& position, Sink& sink);

/// The easiest step from `easiest` on that rates no higher than `ceiling`.
std::optional<Step> easiestStepWithin(const Position& position, Technique easiest, int ceiling,
                                      const CancelFlag& cancel);

} // namespace sudoku::logic
