#include "find/Finders.h"

namespace sudoku::logic {
namespace {

Finder* finderOf(Technique technique) {
    using enum Technique;
    switch (technique) {
    case FullHouse: return findFullHouses;
    case HiddenSingle: return findHiddenSingles;
    case NakedSingle: return findNakedSingles;
    case DirectPointing:
    case Pointing:
    case Claiming: return findIntersections;
    case NakedPair:
    case NakedTriple:
    case NakedQuad: return findNakedSubsets;
    case DirectHiddenPair:
    case DirectHiddenTriple:
    case HiddenPair:
    case HiddenTriple:
    case HiddenQuad: return findHiddenSubsets;
    case XWing:
    case Swordfish:
    case Jellyfish: return findBasicFish;
    case FinnedXWing:
    case SashimiXWing:
    case FinnedSwordfish:
    case SashimiSwordfish:
    case FinnedJellyfish:
    case SashimiJellyfish: return findFinnedFish;
    case FrankenFish:
    case FinnedFrankenFish: return findFrankenFish;
    case Skyscraper:
    case TwoStringKite:
    case TurbotFish:
    case EmptyRectangle: return findTurbots;
    case XYWing:
    case XYZWing: return findPivotWings;
    case WWing: return findWWings;
    case SimpleColouring: return findSimpleColouring;
    case MultiColouring: return findMultiColouring;
    case UniqueRectangle1:
    case UniqueRectangle2:
    case UniqueRectangle3:
    case UniqueRectangle4:
    case UniqueRectangle5:
    case UniqueRectangle6:
    case HiddenRectangle: return findUniqueRectangles;
    case AvoidableRectangle: return findAvoidableRectangles;
    case BugPlusOne: return findGraves;
    case RemotePair: return findRemotePairs;
    case XChain:
    case XYChain:
    case AlternatingChain:
    case AlternatingLoop:
    case GroupedChain:
    case GroupedLoop:
    case ChainWithSets:
    case AlsXYWing:
    case AlsChain: return findChains;
    case WXYZWing:
    case VWXYZWing:
    case AlsXz: return findSetPairs;
    case SueDeCoq: return findSueDeCoqs;
    case DeathBlossom: return findDeathBlossoms;
    case Nishio: return findNishios;
    case CellForcingChain:
    case RegionForcingChain:
    case ContradictionChain: return findForcingChains;
    case CellForcingNet:
    case RegionForcingNet:
    case ContradictionNet: return findForcingNets;
    case NestedForcingNet: break;
    }
    return findNestedNets;
}

} // namespace

bool breaksTheRules(const CandidateGrid& grid) {
    std::array<CellSet, Digit::COUNT> placed;
    for (const Cell cell : ~grid.blanks()) {
        CellSet& copies = placed[grid.digits().values()[cell.index()] - 1];
        if (copies.intersects(peersOf(cell))) {
            return true;
        }
        copies.insert(cell);
    }
    bool homeless = false;
    for (const Digit digit : DigitSet::all()) {
        const CellSet possible = placed[digit.index()] | grid.places(digit);
        for (const House house : HouseSet::all()) {
            homeless |= !possible.intersects(house.cells());
        }
    }
    return homeless || CandidateSet(grid).cells() != grid.blanks();
}

int lengthBonus(int claims) {
    int bonus = 0;
    for (int mark = 4; claims > mark; ++bonus) {
        mark += bonus % 2 == 0 ? mark / 2 : mark / 3;
    }
    return bonus;
}

void runFinders(const Position& position, Sink& sink) {
    Survey survey(position);
    for (const TechniqueInfo& info : allTechniques()) {
        if (!sink.hasRoomFor(info.rating)) {
            return;
        }
        if (sink.wants(info.technique) && (position.unique || info.family != Family::Uniqueness)) {
            finderOf(info.technique)(survey, info.technique, sink);
            sink.endTurn();
        }
    }
}

std::optional<Step> easiestStepWithin(const Position& position, Technique easiest, int ceiling,
                                      const CancelFlag& cancel) {
    Sink sink(Sink::Keep::Easiest, TechniqueSet::from(easiest), ceiling, cancel);
    runFinders(position, sink);
    return sink.empty() ? std::nullopt : std::optional(std::move(sink.take().front()));
}

} // namespace sudoku::logic
