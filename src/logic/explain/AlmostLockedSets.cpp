#include "explain/Explainers.h"
#include "explain/Words.h"

namespace sudoku::logic {
namespace {

Message describeSet(CellSet cells, Role role, const CandidateGrid& grid) {
    return Message::counted("{1} can only be {2:or}.", "{1} can hold only {2}.", cells.size(),
                            as(role, cells), candidatesIn(grid, cells));
}

Message almostLocked() {
    return Message("Each set has one digit more than it has cells, so if it loses any digit, it "
                   "needs all the others.");
}

/// For each digit that the step removes: it must be in one of `cells`, so others lose it.
std::vector<Message> outcomes(const Step& step, const CandidateGrid& grid, CellSet cells) {
    const CandidateSet removed(step.eliminations);
    std::vector<Message> sentences;
    for (const Digit digit : DigitSet::all()) {
        if (removed[digit].empty()) {
            continue;
        }
        const CellSet holders = cells & grid.places(digit) & seeingAll(removed[digit]);
        sentences.push_back(
            paragraph({Message("So at least one of {1} is {0}.", key(digit), key(holders)),
                       seenByAll(removed[digit], holders, digit)}));
    }
    return sentences;
}

void showOutcomes(Illustration& illustration, const Step& step, const CandidateGrid& grid,
                  CellSet cells) {
    for (const Candidate candidate : step.eliminations) {
        showCandidates(illustration, grid, cells, {candidate.digit}, Role::Key);
    }
}

} // namespace

Explanation describe(const pattern::SetPair& pair, const Step& step, const CandidateGrid& grid) {
    const auto& [first, second, restricted] = pair;
    Explanation result;
    lookAround(result, first | second);
    result.pattern =
        paragraph({Message("Here are two sets of cells."), describeSet(first, Role::Base, grid),
                   describeSet(second, Role::Cover, grid), almostLocked()});
    result.patternShown.add(first, Role::Base);
    result.patternShown.add(second, Role::Cover);
    showOutcomes(result.illustration, step, grid, first | second);

    std::vector<Message> sentences;
    for (const Digit digit : restricted) {
        const CellSet near = first & grid.places(digit);
        const CellSet far = second & grid.places(digit);
        showCandidates(result.illustration, grid, near | far, {digit}, Role::Extra);
        result.illustration.links.push_back({{near, digit}, {far, digit}, false});
        sentences.emplace_back(
            "They cannot both have the {0}, because its places in them, {1}, all lie in {2}.",
            extra(digit), extra(near | far), housesHoldingAll(near | far).first());
        if (isPair(near | far)) {
            sentences.back() = Message(
                "They cannot both have the {0}, because its places in them, {1}, share {2}.",
                extra(digit), extra(near | far), housesHoldingAll(near | far).first());
        }
    }
    if (restricted.isSingle()) {
        sentences.emplace_back("The set that goes without it needs all its other digits.");
        result.reason = {result.pattern, paragraph(sentences)};
        std::ranges::copy(outcomes(step, grid, first | second), std::back_inserter(result.reason));
        return result;
    }
    result.reason = {
        result.pattern, paragraph(sentences),
        Message("Neither set can spare two digits, so one gets the {0} and the other the {1}, and "
                "both need all their other digits. However that turns out, it rules out {2}.",
                extra(restricted.first()), extra(restricted.withoutFirst()),
                doomed(step.eliminations))};
    return result;
}

Explanation describe(const pattern::SueDeCoq& sets, const Step& step, const CandidateGrid& grid) {
    const CellSet cells = sets.crossing | sets.inLine | sets.inBox;
    const DigitSet digits = candidatesIn(grid, cells);
    const DigitSet ofLine = candidatesIn(grid, sets.inLine);
    const DigitSet ofBox = candidatesIn(grid, sets.inBox);
    Explanation result;
    result.where = Message("Look at where {0} crosses {1}.", base(sets.line), cover(sets.box));
    result.whereToLook.add(HouseSet{sets.line}, Role::Base);
    result.whereToLook.add(HouseSet{sets.box}, Role::Cover);
    result.pattern = Message("Take {0}, where {1} crosses {2}, with {3} from {1} and {4} from {2}. "
                             "These {5} cells can hold only the {5} digits {6}.",
                             key(sets.crossing), base(sets.line), cover(sets.box),
                             base(sets.inLine), cover(sets.inBox), spelt(cells.size()), digits);
    result.patternShown = result.whereToLook;
    result.patternShown.add(sets.crossing, Role::Key);
    showCandidates(result.patternShown, grid, cells, ofLine, Role::Base);
    showCandidates(result.patternShown, grid, cells, ofBox, Role::Cover);
    showCandidates(result.patternShown, grid, cells, digits - ofLine - ofBox, Role::Key);

    std::vector<Message> sentences{Message("Among them, {0} fit only in {1}, and {2} only in {3}.",
                                           base(ofLine), base(sets.line), cover(ofBox),
                                           cover(sets.box))};
    if (const DigitSet rest = digits - ofLine - ofBox; !rest.empty()) {
        sentences.push_back(Message::counted("The {1} fits only where the two cross.",
                                             "{1} fit only where the two cross.", rest.size(),
                                             key(rest)));
    }
    sentences.emplace_back("So no digit can appear twice, and it takes all {0} to fill the cells.",
                           spelt(cells.size()));
    result.reason = {
        result.pattern, paragraph(sentences),
        Message("Each digit is then used up in its row, column or box, which rules out {0}.",
                doomed(step.eliminations))};
    return result;
}

Explanation describe(const pattern::Blossom& blossom, const Step& step, const CandidateGrid& grid) {
    Explanation result;
    lookAround(result, {blossom.stem});
    result.pattern = Message("{0} can only be {1:or}. Whichever it is, it takes that digit away "
                             "from a set of cells that has only one digit to spare.",
                             base(blossom.stem), base(grid.candidates(blossom.stem)));
    result.patternShown.add({blossom.stem}, Role::Base);
    result.reason = {result.pattern};

    CellSet all;
    auto petal = blossom.petals.begin();
    for (const Digit digit : grid.candidates(blossom.stem)) {
        const CellSet cells = *petal++;
        const CellSet losers = cells & grid.places(digit);
        const CellSet holders = cells & grid.places(blossom.digit);
        Illustration shown;
        shown.add({blossom.stem}, Role::Base);
        shown.add(cells, Role::Cover);
        shown.add(losers.with(blossom.stem), digit, Role::Base);
        shown.add(holders, blossom.digit, Role::Key);
        shown.links = {{{{blossom.stem}, digit}, {losers, digit}, false},
                       {{losers, digit}, {holders, blossom.digit}, true}};
        const Message text = Message::counted(
            "If {1} is {2}, then {3} is {6}, its only other digit.",
            "If {1} is {2}, then {3} have only {4} left, one for each cell, so {5:or} is {6}.",
            cells.size(), base(blossom.stem), base(digit), cover(cells),
            candidatesIn(grid, cells).without(digit), key(holders), key(blossom.digit));
        result.reason.push_back(text);
        result.walk.push_back({text, shown});
        overlay(result.patternShown, shown);
        all |= cells;
    }
    std::ranges::copy(outcomes(step, grid, all), std::back_inserter(result.reason));
    return result;
}

} // namespace sudoku::logic
