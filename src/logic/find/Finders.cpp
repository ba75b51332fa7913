#include "find/Finders.h"

namespace sudoku::logic {
namespace {

Finder* finderOf(Technique technique) {
    using enum Technique;
    switch (technique) {
    case FullHouse: return findFullHouses;
    case HiddenSingle: return findHiddenSingles;
    case NakedSingle: return findNakedSingles;
    default: return nullptr;
    }
}

} // namespace

void runFinders(const Position& position, Sink& sink) {
    for (const TechniqueInfo& info : allTechniques()) {
        if (!sink.hasRoomFor(info.rating)) {
            return;
        }
        if (sink.wants(info.technique) && finderOf(info.technique) != nullptr) {
            finderOf(info.technique)(position, info.technique, sink);
            sink.endTurn();
        }
    }
}

std::optional<Step> easiestStepWithin(const Position& position, Technique easiest, int ceiling,
                                      const CancelFlag& cancel) {
    TechniqueSet wanted;
    for (int index = static_cast<int>(easiest); index < TECHNIQUE_COUNT; ++index) {
        wanted.insert(static_cast<Technique>(index));
    }
    Sink sink(Sink::Keep::Easiest, wanted, ceiling, cancel);
    runFinders(position, sink);
    return sink.empty() ? std::nullopt : std::optional(std::move(sink.take().front()));
}

} // namespace sudoku::logic
