#include "assist/StepLists.h"

#include "assist/ClueReport.h"
#include "sudoku/logic/Tutor.h"

#include <algorithm>

namespace sudoku::ui {
namespace {

struct StepList {
    std::vector<Step> steps;
    Position start;
    bool inSequence = false; ///< Each step follows the one before; otherwise all hold at `start`
    std::shared_ptr<const std::vector<Message>> lines;
    Message note; ///< Shown with the first step
};

StepList listOf(std::vector<Step> steps, const Position& start, bool inSequence) {
    auto lines = std::make_shared<std::vector<Message>>();
    for (const Step& step : steps) {
        const Message summary = summaryOf(step);
        lines->push_back(inSequence ? Message("{0}. {1}", lines->size() + 1, summary) : summary);
    }
    return {std::move(steps), start, inSequence, lines};
}

void showStep(Stage& stage, Tutor& tutor, const std::shared_ptr<const StepList>& list, int index) {
    const auto choose = [&stage, &tutor, list](int other) { showStep(stage, tutor, list, other); };
    const int count = static_cast<int>(list->steps.size());
    const auto goTo = [&](int other) {
        return other >= 0 && other < count ? std::function<void()>([=] { choose(other); })
                                           : nullptr;
    };
    Position position = list->start;
    for (int earlier = 0; list->inSequence && earlier < index; ++earlier) {
        apply(list->steps[earlier], position.candidates);
    }
    const auto lesson = std::make_shared<const Lesson>(list->steps[index], position);

    Card card = lesson->card();
    card.badge = Message("{0} of {1}", index + 1, count);
    card.preview = lesson->board();
    card.listing = {list->lines, index, choose};
    if (index == 0) {
        card.paragraphs.insert(card.paragraphs.begin(), list->note);
    }
    if (list->inSequence) {
        card.onHint = goTo(index + 1);
        card.actions = {{Message("Back"), goTo(index - 1)},
                        stage.closeAction(),
                        {Message("Next"), goTo(index + 1), true}};
        if (index + 1 == count && !position.unique && position.candidates.blanks().size() > 1) {
            card.paragraphs.push_back(
                Message("Logic stops here, since this puzzle has several solutions."));
        }
    } else {
        card.actions = {stage.closeAction(),
                        {Message("Apply"), [&tutor, lesson] { tutor.apply(lesson->step); }, true}};
    }
    offerWalk(card, stage, lesson, goTo(index));
    stage.show(std::move(card));
}

void present(Stage& stage, Tutor& tutor, StepList list) {
    if (list.steps.empty()) {
        tutor.hint(); // It says why there is no step.
        return;
    }
    stage.model().countHint();
    showStep(stage, tutor, std::make_shared<const StepList>(std::move(list)), 0);
}

std::vector<Step> everyStep(const Position& position, const CancelFlag& cancel) {
    std::vector<Step> steps;
    for (const FamilyInfo& family : allFamilies()) {
        // Forcing can prove nearly anything, and would bury the rest.
        if (family.family != Family::Forcing || steps.empty()) {
            std::ranges::move(allSteps(position, family.family, cancel), std::back_inserter(steps));
        }
    }
    std::ranges::stable_sort(steps, {}, &Step::rating);
    return steps;
}

} // namespace

void showSolutionPath(Stage& stage, Tutor& tutor) {
    const Review& review = stage.assessment().review();
    if (review.solutions == Solutions::Count::None) {
        stage.show(noSolutionCard(stage));
        return;
    }
    const bool astray = !review.mistakes().empty();
    const Position start =
        astray || stage.model().isSolved()
            ? Position::start(stage.model().board().givens(), stage.assessment().isUnique())
            : tutor.position();
    stage.await(
        Message("Working out the path…"),
        [start](const CancelFlag& cancel) {
            return listOf(solutionPath(start, cancel), start, true);
        },
        [&stage, &tutor, astray](StepList list) {
            if (astray) {
                list.note =
                    Message("Your board has a mistake, so this path starts from the clues.");
            }
            present(stage, tutor, std::move(list));
        });
}

void showAllSteps(Stage& stage, Tutor& tutor) {
    const Review& review = stage.assessment().review();
    stage.dismiss();
    if (review.solutions == Solutions::Count::None || !review.mistakes().empty()) {
        tutor.hint();
        return;
    }
    stage.await(
        Message("Looking for every step…"),
        [start = tutor.position()](const CancelFlag& cancel) {
            return listOf(everyStep(start, cancel), start, false);
        },
        [&stage, &tutor](StepList list) { present(stage, tutor, std::move(list)); });
}

} // namespace sudoku::ui
