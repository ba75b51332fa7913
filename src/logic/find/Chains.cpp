#include "Geometry.h"
#include "find/Finders.h"
#include "find/LinkGraph.h"

namespace sudoku::logic {
namespace {

using pattern::Chain;
using pattern::StrongLink;

constexpr int LONGEST = 64;
constexpr int SIZE_OF_A_LINK = 100; ///< Fewer links matter more than fewer cells

constexpr int SIZE_OF_AN_OVERLAP = 10; ///< Sets that share cells are hard to tell apart

LinkKinds kindsOf(Technique technique) {
    using enum Technique;
    switch (technique) {
    case XChain: return {.houses = true};
    case XYChain: return {.cells = true};
    case AlsXYWing:
    case AlsChain: return {.cells = true, .sets = true};
    case GroupedChain:
    case GroupedLoop: return {.houses = true, .cells = true, .groups = true, .inCells = true};
    case ChainWithSets:
        return {.houses = true, .cells = true, .groups = true, .sets = true, .inCells = true};
    default: return {.houses = true, .cells = true, .inCells = true};
    }
}

int ratingOf(Technique technique, int links) {
    return infoOf(technique).rating +
           (technique == Technique::AlsXYWing ? 0 : lengthBonus(2 * links));
}

int longestWorthFinding(Technique technique, int longest, const Sink& sink) {
    while (longest > 0 &&
           !sink.hasRoomFor(ratingOf(technique, longest), longest * SIZE_OF_A_LINK)) {
        --longest;
    }
    return longest;
}

bool isLoop(const CandidateGrid& grid, const std::vector<StrongLink>& links) {
    const pattern::Node& start = links.front().from;
    return links.size() > 1 &&
           ruledOutBy(grid, links.back().to)[start.digit].containsAll(start.cells);
}

/// Nothing if the search for a simpler technique finds this chain.
std::optional<Technique> nameOf(Technique searched, const Chain& chain) {
    using enum Technique;
    const auto any = [&](auto predicate) { return std::ranges::any_of(chain.links, predicate); };
    const auto nameIf = [](bool fits, Technique name) {
        return fits ? std::optional(name) : std::nullopt;
    };
    switch (searched) {
    case AlternatingChain:
    case AlternatingLoop: return chain.loop ? AlternatingLoop : AlternatingChain;
    case GroupedChain:
    case GroupedLoop: return nameIf(any(isGrouped), chain.loop ? GroupedLoop : GroupedChain);
    case ChainWithSets:
        return nameIf(any([](const StrongLink& link) { return link.set.size() > 1; }), searched);
    case AlsXYWing: return nameIf(chain.links.size() == 3, searched);
    case AlsChain: return nameIf(chain.links.size() > 3, searched);
    default: return searched;
    }
}

/// One of the two ends of a chain is true. In a loop so is one end of every weak link, and a set
/// on the way loses one of its two linking digits and keeps all the others.
CandidateSet conclusionsOf(const CandidateGrid& grid, const Chain& chain) {
    const std::vector<StrongLink>& links = chain.links;
    CandidateSet removed = ruledOutBy(grid, links.front().from) & ruledOutBy(grid, links.back().to);
    if (!chain.loop) {
        return removed;
    }
    for (std::size_t index = 1; index < links.size(); ++index) {
        removed |= ruledOutBy(grid, links[index - 1].to) & ruledOutBy(grid, links[index].from);
    }
    for (const StrongLink& link : links) {
        for (const Digit digit :
             candidatesIn(grid, link.set) - DigitSet{link.from.digit, link.to.digit}) {
            removed.add(grid, seeingAll(link.set & grid.places(digit)), {digit});
        }
    }
    return removed;
}

void offerChain(const CandidateGrid& grid, Technique searched, std::vector<StrongLink> links,
                Sink& sink) {
    const bool loop = kindsOf(searched).inCells && isLoop(grid, links);
    Chain chain{std::move(links), loop};
    const std::optional<Technique> name = nameOf(searched, chain);
    if (!name) {
        return;
    }
    const int length = static_cast<int>(chain.links.size());
    int size = length * SIZE_OF_A_LINK;
    CellSet inSets;
    for (const StrongLink& link : chain.links) {
        size += std::max(2, (link.from.cells | link.to.cells | link.set).size()) - 2;
        size += link.set.intersects(inSets) ? SIZE_OF_AN_OVERLAP : 0;
        inSets |= link.set;
    }
    const CandidateSet removed = conclusionsOf(grid, chain);
    Step step = chainStep(*name, removed, std::move(chain));
    step.rating = ratingOf(*name, length);
    sink.offer(std::move(step), size);
}

CandidateSet targetsOf(Survey& survey, Technique technique) {
    if (technique != Technique::XChain) {
        return CandidateSet(survey.grid());
    }
    CandidateSet targets;
    for (const Digit digit : DigitSet::all()) {
        targets.add(survey.suspects(digit), digit);
    }
    return targets;
}

} // namespace

void findChains(Survey& survey, Technique technique, Sink& sink) {
    using enum Technique;
    const bool foundWithItsChains =
        (technique == AlternatingLoop && sink.wants(AlternatingChain)) ||
        (technique == GroupedLoop && sink.wants(GroupedChain));
    const CandidateSet targets = targetsOf(survey, technique);
    int longest = longestWorthFinding(technique, technique == AlsXYWing ? 3 : LONGEST, sink);
    if (foundWithItsChains || targets.empty() || longest < 2) {
        return;
    }
    LinkGraph graph(survey, kindsOf(technique));
    for (const Digit digit : DigitSet::all()) {
        sink.cancel().throwIfCancelled();
        for (const Cell cell : targets[digit]) {
            if (sink.covers({cell, digit})) {
                continue;
            }
            if (auto links = graph.shortestAgainst({cell, digit}, longest); !links.empty()) {
                offerChain(survey.grid(), technique, std::move(links), sink);
                longest = longestWorthFinding(technique, longest, sink);
            }
        }
    }
}

} // namespace sudoku::logic
