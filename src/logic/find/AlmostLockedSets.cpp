#include "Geometry.h"
#include "find/Finders.h"
#include "find/Masks.h"

namespace sudoku::logic {
namespace {

using Set = AlmostLockedSet;

int ratingOfPair(Technique technique, int size) {
    const int base = infoOf(technique).rating;
    return technique == Technique::VWXYZWing ? base + 3 * (size - 5) : base + lengthBonus(size);
}

int mostCellsOf(Technique technique) {
    switch (technique) {
    case Technique::WXYZWing: return 4;
    case Technique::VWXYZWing: return 6;
    default: return Cell::COUNT;
    }
}

/// A wing is a small pair of sets, which is far easier to see than two large ones.
bool isNamedRightly(Technique technique, const Set& first, const Set& second) {
    const int shared = bitsIn((first.digits & second.digits).bits());
    const int size = first.size + second.size;
    switch (technique) {
    case Technique::WXYZWing:
        return shared == 2 && size == 4 && !first.cells.intersects(second.cells);
    case Technique::VWXYZWing:
        return shared == 2 && size >= 5 && !first.cells.intersects(second.cells);
    default: return shared >= 2;
    }
}

DigitSet restrictedDigits(const CandidateGrid& grid, const Set& first, const Set& second) {
    DigitSet restricted;
    for (const Digit digit : first.digits & second.digits) {
        if (first.rivals[digit.index()].containsAll(second.cells & grid.places(digit))) {
            restricted.insert(digit);
        }
    }
    return restricted;
}

CandidateSet conclusionsOf(const Set& first, const Set& second, DigitSet restricted) {
    CandidateSet removed;
    const DigitSet shared = first.digits & second.digits;
    for (const Digit digit : restricted.isSingle() ? shared - restricted : shared) {
        removed.add(first.rivals[digit.index()] & second.rivals[digit.index()], digit);
    }
    if (!restricted.isSingle()) { // Each set loses one of the two, and keeps all its other digits.
        for (const Set* set : {&first, &second}) {
            for (const Digit digit : set->digits - restricted) {
                removed.add(set->rivals[digit.index()], digit);
            }
        }
    }
    return removed;
}

void offerPair(const CandidateGrid& grid, Technique technique, const Set& first, const Set& second,
               Sink& sink) {
    const DigitSet restricted = restrictedDigits(grid, first, second);
    if (restricted.empty() || bitsIn(restricted.bits()) > 2) {
        return;
    }
    const CandidateSet removed = conclusionsOf(first, second, restricted);
    const int size = first.size + second.size;
    const int rating = ratingOfPair(technique, size);
    if (!removed.empty() && sink.hasRoomFor(rating, size) && !sink.coversAll(removed)) {
        Step step = eliminating(technique, removed,
                                pattern::SetPair{first.cells, second.cells, restricted});
        step.rating = rating;
        step.premises.cells = first.cells | second.cells;
        sink.offer(std::move(step), size);
    }
}

void offerSueDeCoq(const CandidateGrid& grid, House line, House box, const Set& inLine,
                   const Set& inBox, Sink& sink) {
    const CellSet sides = inLine.cells | inBox.cells;
    const CellSet crossing = (grid.blanks() & line.cells() & box.cells()) - sides;
    for (int count = 2; count <= 3; ++count) {
        forEachSubset(crossing, count, [&](CellSet core) {
            const DigitSet own = candidatesIn(grid, core);
            const DigitSet digits = own | inLine.digits | inBox.digits;
            const int size = count + inLine.size + inBox.size;
            if (bitsIn(digits.bits()) != size || bitsIn(own.bits()) < count + 2) {
                return;
            }
            CandidateSet removed;
            removed.add(grid, line.cells() - core - inLine.cells, digits - inBox.digits);
            removed.add(grid, box.cells() - core - inBox.cells, digits - inLine.digits);
            if (!removed.empty() && !sink.coversAll(removed)) {
                Step step =
                    eliminating(Technique::SueDeCoq, removed,
                                pattern::SueDeCoq{line, box, core, inLine.cells, inBox.cells});
                step.rating += std::max(0, size - 4) * 2;
                step.premises.cells = core | sides;
                sink.offer(std::move(step), size);
            }
        });
    }
}

/// For each digit of a stem, the sets that would lose it.
using Petals = std::vector<std::vector<const Set*>>;

Petals petalsOf(Survey& survey, Cell stem) {
    Petals petals;
    for (const Digit digit : survey.grid().candidates(stem)) {
        petals.emplace_back();
        for (const Set& set : survey.sets()) {
            if (set.rivals[digit.index()].contains(stem)) {
                petals.back().push_back(&set);
            }
        }
    }
    return petals;
}

CellSet reachOf(const Petals& petals, Digit digit) {
    CellSet common = CellSet::all();
    for (const std::vector<const Set*>& choices : petals) {
        CellSet any;
        for (const Set* set : choices) {
            any |= set->rivals[digit.index()];
        }
        common &= any;
    }
    return common;
}

void offerBlossom(Cell stem, const Petals& petals, Candidate target, Sink& sink) {
    const int digit = target.digit.index();
    pattern::Blossom blossom{stem, {}, target.digit};
    CellSet removed = CellSet::all();
    CellSet cells{stem};
    for (const std::vector<const Set*>& choices : petals) {
        const Set* const smallest = *std::ranges::find_if(
            choices, [&](const Set* set) { return set->rivals[digit].contains(target.cell); });
        blossom.petals.push_back(smallest->cells);
        removed &= smallest->rivals[digit];
        cells |= smallest->cells;
    }
    Step step = eliminating(Technique::DeathBlossom, {removed, target.digit}, std::move(blossom));
    step.rating += lengthBonus(cells.size());
    step.premises.cells = cells;
    sink.offer(std::move(step), cells.size());
}

} // namespace

void findSetPairs(Survey& survey, Technique technique, Sink& sink) {
    const std::vector<Set>& sets = survey.sets();
    const int largest = mostCellsOf(technique);
    for (auto first = sets.begin(); first != sets.end(); ++first) {
        if (technique == Technique::VWXYZWing && first->size > 1) {
            break;
        }
        for (auto second = first + 1; second != sets.end() && first->size + second->size <= largest;
             ++second) {
            if (isNamedRightly(technique, *first, *second)) {
                offerPair(survey.grid(), technique, *first, *second, sink);
            }
        }
    }
}

void findSueDeCoqs(Survey& survey, Technique /*technique*/, Sink& sink) {
    const CandidateGrid& grid = survey.grid();
    std::array<std::vector<const Set*>, House::COUNT> byHouse;
    for (const Set& set : survey.sets()) {
        for (const House house : set.size <= 4 ? housesHoldingAll(set.cells) : HouseSet()) {
            byHouse[house.index()].push_back(&set);
        }
    }
    for (const House box : BOXES) {
        for (const House line : housesHoldingAny(box.cells() & grid.blanks()) & LINES) {
            for (const Set* inLine : byHouse[line.index()]) {
                for (const Set* inBox : byHouse[box.index()]) {
                    if (!inLine->digits.intersects(inBox->digits)) {
                        offerSueDeCoq(grid, line, box, *inLine, *inBox, sink);
                    }
                }
            }
        }
    }
}

void findDeathBlossoms(Survey& survey, Technique /*technique*/, Sink& sink) {
    const CandidateGrid& grid = survey.grid();
    // With two digits in the stem it would be an ALS-XY-Wing.
    for (const Cell stem : grid.blanks() - cellsWithCount(grid, 1) - cellsWithCount(grid, 2)) {
        const Petals petals = petalsOf(survey, stem);
        for (const Digit digit : ~grid.candidates(stem)) {
            for (const Cell cell : reachOf(petals, digit) & grid.places(digit)) {
                if (!sink.covers({cell, digit})) {
                    offerBlossom(stem, petals, {cell, digit}, sink);
                }
            }
        }
    }
}

} // namespace sudoku::logic
