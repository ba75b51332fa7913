#include "assist/Tutor.h"

#include "assist/ClueReport.h"

#include <algorithm>

namespace sudoku::ui {
namespace {

/// A hint stays up while the player rubs out its candidates by hand, or makes other notes.
bool stillHolds(const Lesson& lesson, const SudokuModel& model, const Change& change) {
    if (change.cause != Change::Cause::Edit || model.mode() != Mode::Solve ||
        model.board().digits() != lesson.position.candidates.digits()) {
        return false;
    }
    const CandidateGrid now = candidatesOf(model.board());
    const auto isOpen = [&](Candidate candidate) { return now.has(candidate); };
    return !lesson.step.placements.empty() || std::ranges::any_of(lesson.step.eliminations, isOpen);
}

bool takesBack(const CellChange& change) {
    const auto& [cell, before, after] = change;
    const bool widened = !before.centre.empty() &&
                         (after.centre.empty() || !before.centre.containsAll(after.centre));
    return widened || (before.entry && before.entry != after.entry);
}

} // namespace

void Tutor::hint() {
    if (const std::optional<Card>& card = stage_.card(); card && card->onHint) {
        const std::function<void()> more = card->onHint; // It replaces the card that holds it.
        more();
    } else if (!stage_.isWaiting()) {
        findHint();
    }
}

void Tutor::findHint() {
    stage_.await(
        Message("Looking for the easiest step…"),
        [game = stage_.model().snapshot(), known = ruledOut()](const CancelFlag& cancel) {
            return nextHint(game, known, cancel);
        },
        [this](const Hint& found) { std::visit([this](const auto& h) { present(h); }, found); });
}

void Tutor::follow(const Change& change) {
    using Kind = Edit::Kind;
    const std::span<const Edit> past = stage_.model().past();
    switch (change.cause) {
    case Change::Cause::NewGame:
        ruledOut_.clear();
        lastCounted_.clear();
        break;
    case Change::Cause::Undo:
        std::erase_if(ruledOut_, [&](const auto& entry) { return entry.second > past.size(); });
        break;
    case Change::Cause::Edit:
    case Change::Cause::Redo:
        // With several solutions, an elimination may rest on a choice that has now been taken back.
        if (const Kind kind = past.back().kind;
            kind == Kind::Restart || kind == Kind::Bookmark || kind == Kind::Clue ||
            (!stage_.assessment().isUnique() &&
             std::ranges::any_of(past.back().changes, takesBack))) {
            ruledOut_.clear();
        }
        break;
    case Change::Cause::Notes: break;
    }
}

std::vector<Candidate> Tutor::ruledOut() const {
    std::vector<Candidate> candidates;
    candidates.reserve(ruledOut_.size());
    for (const auto& [candidate, edits] : ruledOut_) {
        candidates.push_back(candidate);
    }
    return candidates;
}

/// Those that the step rests on, or that the player still has as marks.
void Tutor::showEarlierEliminations(Card& card, const Lesson& lesson) const {
    const SudokuModel& model = stage_.model();
    const Premises& premises = lesson.step.premises;
    for (const Candidate earlier : ruledOut()) {
        const auto [cell, digit] = earlier;
        const bool matters = premises.cells.contains(cell) ||
                             premises.houses[digit.index()].intersects(housesOf(cell)) ||
                             shownCentreMarks(model, cell, stage_.rules()).contains(digit);
        const bool open = !model.board()[cell].digit() && model.legalDigits(cell).contains(digit);
        if (matters && open && !lesson.position.candidates.has(earlier)) {
            card.struck.push_back(earlier);
        }
    }
    if (!card.struck.empty()) {
        card.paragraphs.push_back(
            Message("Grey marks with a stroke were ruled out by earlier hints."));
    }
}

Position Tutor::position() {
    return positionOf(stage_.model().board(), ruledOut(), stage_.assessment().isUnique());
}

/// Asking again about the same thing is not another hint.
void Tutor::count(const Message& subject) {
    const std::string text = subject.text();
    if (std::exchange(lastCounted_, text) != text) {
        stage_.model().countHint();
    }
}

void Tutor::present(const hint::NoSolution& /*hint*/) {
    stage_.show(noSolutionCard(stage_));
}

void Tutor::present(const hint::Finished& /*hint*/) {
    stage_.dismiss();
}

void Tutor::present(const hint::Mistake& mistake) {
    SudokuModel& model = stage_.model();
    const Cell cell = mistake.first.cell;
    const std::optional<Digit> entry = model.board()[cell].entry;
    Card card{.title = Message("A mistake comes first"),
              .paragraphs = {entry ? Message("The {0} in {1:long} is wrong.",
                                             as(Role::Wrong, *entry), as(Role::Wrong, cell))
                                   : Message("The centre marks in {0:long} leave out the digit "
                                             "that belongs there.",
                                             as(Role::Wrong, cell))},
              .actions = {stage_.closeAction()},
              .tone = Card::Tone::Trouble};
    card.illustration.add(CellSet{cell}, Role::Wrong);
    count(card.paragraphs.front());
    if (mistake.others > 0) {
        card.paragraphs.push_back(Message::counted("{0} other cell needs mending too.",
                                                   "{0} other cells need mending too.",
                                                   mistake.others));
    }
    card.actions.push_back({Message("Erase it"),
                            [this, cell] { erase(stage_.model(), {cell}, stage_.rules()); },
                            !mistake.first.editsBefore});
    if (const std::optional<std::size_t> before = mistake.first.editsBefore) {
        card.paragraphs.push_back(
            Message::counted("You can go back {0} move, to just before it. Redo brings it back.",
                             "You can go back {0} moves, to just before it. Redo brings them back.",
                             static_cast<int>(model.past().size() - *before)));
        card.actions.push_back(
            {Message("Go back"), [&model, before] { model.rewind(*before); }, true});
    }
    stage_.show(std::move(card));
}

void Tutor::present(const hint::Choice& choice) {
    Card card{.title = Message("Logic stops here"),
              .paragraphs = {Message("This puzzle has several solutions, so no reasoning can "
                                     "settle the next digit.")},
              .actions = {stage_.closeAction(),
                          {Message("Reveal a cell"),
                           [this, reveal = choice.reveal] {
                               stage_.model().countHint();
                               apply({.placements = {reveal}});
                           },
                           true}}};
    if (!choice.differing.empty()) {
        card.paragraphs.push_back(
            Message("Two that fit your work differ in {0}. Choose a digit for one of those, or "
                    "have one revealed.",
                    as(Role::Extra, Message("the shaded cells"))));
        card.illustration.add(choice.differing, Role::Extra);
    }
    stage_.show(std::move(card));
}

void Tutor::present(const hint::Deduction& deduction) {
    count(summaryOf(deduction.step));
    teach(std::make_shared<const Lesson>(deduction.step, deduction.position), Depth::Where);
}

void Tutor::teach(const LessonPointer& lesson, Depth depth) {
    const auto at = [this, lesson](Depth other) {
        return [this, lesson, other] { teach(lesson, other); };
    };
    const Explanation& explanation = lesson->explanation;
    const Step& step = lesson->step;
    Card card = lesson->card();
    switch (depth) {
    case Depth::Where:
        card = {.title = Message("Where to look"),
                .paragraphs = {explanation.where},
                .actions = {stage_.closeAction(), {Message("More"), at(Depth::Pattern), true}},
                .illustration = explanation.whereToLook,
                .onHint = at(Depth::Pattern)};
        break;
    case Depth::Pattern:
        card.paragraphs = {explanation.pattern};
        card.illustration = explanation.patternShown;
        for (const Candidate answer : step.placements) {
            std::erase(card.needed, answer);
        }
        card.actions = {{Message("Back"), at(Depth::Where)},
                        stage_.closeAction(),
                        {Message("More"), at(Depth::Reason), true}};
        card.onHint = at(Depth::Reason);
        break;
    case Depth::Reason:
        for (const Candidate candidate : step.eliminations) {
            ruledOut_.try_emplace(candidate, stage_.model().past().size());
        }
        card.actions = {{Message("Back"), at(Depth::Pattern)},
                        stage_.closeAction(),
                        {Message("Apply"), [this, lesson] { apply(lesson->step); }, true}};
        offerWalk(card, stage_, lesson, at(Depth::Reason));
        // The next hint cannot come until the digit is on the board.
        card.onHint = [this, lesson] {
            lesson->step.placements.empty() ? findHint() : apply(lesson->step);
        };
        break;
    }
    if (depth != Depth::Where) {
        card.link = {
            Message("Learn and practise: {0}", lesson->name()),
            [this, technique = step.technique, back = at(depth)] { openGuide_(technique, back); }};
        showEarlierEliminations(card, *lesson);
    }
    card.badge = Message("{0} of {1}", static_cast<int>(depth), static_cast<int>(Depth::Reason));
    card.survives = [this, lesson](const Change& change) {
        return stillHolds(*lesson, stage_.model(), change);
    };
    stage_.show(std::move(card));
}

void Tutor::apply(const Step& step) {
    SudokuModel& model = stage_.model();
    std::vector<Candidate> eliminations = step.eliminations;
    // Marks that a hint writes or changes must not keep what an earlier one ruled out.
    for (const Candidate earlier : ruledOut()) {
        const auto inSameCell = [&](Candidate other) { return other.cell == earlier.cell; };
        if (std::ranges::any_of(step.eliminations, inSameCell)) {
            eliminations.push_back(earlier);
        }
    }
    if (!step.placements.empty()) {
        stage_.view().moveTo(step.placements.front().cell);
    }
    applyHint(model, step.placements, eliminations, stage_.rules());
    stage_.dismiss();
}

} // namespace sudoku::ui
