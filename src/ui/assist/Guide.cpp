#include "assist/Guide.h"

#include "assist/Lesson.h"
#include "common/CommandIds.h"
#include "sudoku/logic/Example.h"

namespace sudoku::ui {
namespace {

struct Guide {
    std::shared_ptr<const std::vector<Message>> lines;
    Action close;
};

void showPage(Stage& stage, const Guide& guide, int index);

void showExample(Stage& stage, const Guide& guide, int index,
                 const std::shared_ptr<const Lesson>& lesson) {
    const TechniqueInfo& info = allTechniques()[index];
    Card card = lesson->card();
    card.badge = describe(Rating{.tenths = info.rating});
    card.paragraphs.insert(
        card.paragraphs.begin(),
        {info.guide, Message("{0}", as(Role::Base, Message("In this example")))});
    card.preview = lesson->board();
    card.listing = {guide.lines, index,
                    [&stage, guide](int other) { showPage(stage, guide, other); }};
    card.actions = {guide.close,
                    stage.commandAction(Message("Practise"), command::FirstPractice + index, true)};
    offerWalk(card, stage, lesson,
              [&stage, guide, index, lesson] { showExample(stage, guide, index, lesson); });
    stage.show(std::move(card));
}

void showPage(Stage& stage, const Guide& guide, int index) {
    stage.await(
        Message("Working out the example…"),
        [technique = allTechniques()[index].technique](const CancelFlag&) {
            return std::make_shared<const Lesson>(exampleStepOf(technique), exampleOf(technique));
        },
        [&stage, guide, index](const std::shared_ptr<const Lesson>& lesson) {
            showExample(stage, guide, index, lesson);
        });
}

} // namespace

void showGuide(Stage& stage, Technique technique, std::function<void()> back) {
    auto lines = std::make_shared<std::vector<Message>>();
    for (const TechniqueInfo& info : allTechniques()) {
        lines->push_back(info.name);
    }
    const Action close = back ? Action{Message("Back"), std::move(back)} : stage.closeAction();
    showPage(stage, {lines, close}, static_cast<int>(technique));
}

} // namespace sudoku::ui
