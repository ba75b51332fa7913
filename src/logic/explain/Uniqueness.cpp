#include "explain/Explainers.h"
#include "explain/Words.h"

namespace sudoku::logic {
namespace {

Explanation grave(Candidate escape, const CandidateGrid& grid) {
    const auto [cell, digit] = escape;
    Explanation result;
    result.where = Message("Count the candidates in each empty cell.");
    result.whereToLook.add(grid.blanks(), Role::Base);
    result.pattern =
        Message("Every empty cell has two digits left, except {0}, which has three.", key(cell));
    result.patternShown.add({cell}, Role::Key);
    result.illustration.add(housesOf(cell), Role::Base);
    showCandidates(result.illustration, grid, peersOf(cell), {digit}, Role::Base);
    result.reason = {
        result.pattern,
        Message("Without the {0} there, every cell would have two digits, and every digit two "
                "places in each row, column and box that needs it. From any solution you could "
                "then make a second, by taking the other digit in every cell.",
                key(digit)),
        Message("The puzzle has just one solution, so it needs that {0}.", key(digit))};
    return result;
}

/// What the corners with other digits, the `roof`, must do to avoid the pattern.
Message wayOut(const pattern::Rectangle& rectangle, const Step& step, const DeadlyPattern& deadly,
               CellSet roof, const CandidateGrid& grid) {
    const CellSet removed = CandidateSet(step.eliminations).cells();
    const DigitSet extras = candidatesIn(grid, roof) - deadly.digits;
    const CellSet floor = deadly.cells - roof;
    const Digit digit = rectangle.digit;
    const DigitSet other = deadly.digits.without(digit);
    switch (step.technique) {
    case Technique::UniqueRectangle3:
        return Message("Only {0} have other digits, so one of them is {1:or}. Take that one "
                       "together with {2}: that makes {3} cells in {4} with only the {3} digits "
                       "{5} between them. They use these up, and leave none for the rest of {4}.",
                       extra(roof), extra(extras), cover(rectangle.helpers),
                       spelt(rectangle.helpers.size() + 1), cover(rectangle.houses),
                       extras | candidatesIn(grid, rectangle.helpers));
    case Technique::UniqueRectangle4:
        return Message("{0} allow nothing else. In {1}, the {2} fits only in {3}, so one of those "
                       "is {2}. If the other were {4}, all four would hold only {5}.",
                       base(floor), cover(rectangle.houses), key(digit), extra(roof), wrong(other),
                       key(deadly.digits));
    case Technique::UniqueRectangle6:
        return Message(
            "In {0}, the {1} fits only in these corners, so it goes in two opposite ones. If those "
            "were {2}, then {3} would both have to be {4}, and all four would hold only {5}.",
            cover(rectangle.houses), key(digit), extra(roof), base(floor), key(other),
            key(deadly.digits));
    case Technique::HiddenRectangle:
        return Message(
            "In {0}, the {1} fits only in these corners. If {2} were {3}, then {4} would both have "
            "to be {1}. Then {5} would be {3} as well, and all four would hold only {6}.",
            cover(rectangle.houses), key(digit), wrong(removed), wrong(other),
            base(deadly.cells & seeingAny(removed)),
            base(deadly.cells - seeingAny(removed) - removed), key(deadly.digits));
    default: break;
    }
    if (!deadly.cells.containsAll(removed)) {
        const CellSet holders = deadly.cells & grid.places(digit);
        return paragraph(
            {Message("The only other digit that they allow is {0}, so it is in {1:or}.",
                     extra(digit), extra(holders)),
             seenByAll(removed, deadly.cells & grid.blanks() & (roof | holders), digit)});
    }
    if (step.technique == Technique::AvoidableRectangle) {
        return Message("Three of them hold {0} already, so {1} cannot be {2}.", key(deadly.digits),
                       wrong(removed), wrong(digit));
    }
    return Message("Only {0} allows anything else, so it is {1:or}.", extra(roof), extra(extras));
}

} // namespace

Explanation describe(const pattern::Rectangle& rectangle, const Step& step,
                     const CandidateGrid& grid) {
    const DeadlyPattern deadly = step.premises.deadly.value_or(DeadlyPattern{});
    if (deadly.escape) {
        return grave(*deadly.escape, grid);
    }
    const CellSet roof = CellSet::where([&](Cell cell) {
        return deadly.cells.contains(cell) && !deadly.digits.containsAll(grid.candidates(cell));
    });
    Explanation result;
    lookAround(result, deadly.cells);
    result.pattern =
        grid.blanks().containsAll(deadly.cells)
            ? Message("{0} form a rectangle in two boxes, and could be filled with just {1}.",
                      base(deadly.cells), key(deadly.digits))
            : Message("{0} form a rectangle in two boxes, and are on the way to holding just {1}. "
                      "None of them is a clue.",
                      base(deadly.cells), key(deadly.digits));
    result.patternShown.add(deadly.cells, Role::Base);
    result.patternShown.add(deadly.cells - grid.blanks(), Role::Key);
    showCandidates(result.patternShown, grid, deadly.cells, deadly.digits, Role::Key);

    showCandidates(result.illustration, grid, roof, ~deadly.digits, Role::Extra);
    result.illustration.add(rectangle.houses, Role::Cover);
    showCandidates(result.illustration, grid, rectangle.helpers, DigitSet::all(), Role::Cover);
    result.reason = {
        result.pattern,
        Message("If they were, you could swap the two digits in these four cells and have a second "
                "solution. The puzzle has just one, so one of the four holds something else."),
        wayOut(rectangle, step, deadly, roof, grid)};
    if (!grid.blanks().containsAll(deadly.cells)) {
        result.reason[1] = Message(
            "If they did, you could swap the two digits in these four cells and have a second "
            "solution. The puzzle has just one, so one of the four holds something else.");
    }
    return result;
}

} // namespace sudoku::logic
