#include "assist/Guide.h"

#include "assist/Lesson.h"
#include "common/CommandIds.h"
#include "sudoku/logic/Example.h"

namespace sudoku::ui {
namespace {

using Lines = std::shared_ptr<const std::vector<Message>>;

void showPage(Stage& stage, const Lines& lines, int index);

void showExample(Stage& stage, const Lines& lines, int index,
                 const std::shared_ptr<const Lesson>& lesson) {
    const TechniqueInfo& info = allTechniques()[index];
    Card card = lesson->card();
    card.badge = describe(Rating{.tenths = info.rating});
    card.paragraphs.insert(
        card.paragraphs.begin(),
        {info.guide, Message("{0}", as(Role::Base, Message("In this example")))});
    card.preview = lesson->board();
    card.listing = {lines, index, [&stage, lines](int other) { showPage(stage, lines, other); }};
    card.actions = {stage.closeAction(),
                    stage.commandAction(Message("Practise"), command::FirstPractice + index, true)};
    offerWalk(card, stage, lesson,
              [&stage, lines, index, lesson] { showExample(stage, lines, index, lesson); });
    stage.show(std::move(card));
}

void showPage(Stage& stage, const Lines& lines, int index) {
    stage.await(
        Message("Working out the example…"),
        [technique = allTechniques()[index].technique](const CancelFlag&) {
            return std::make_shared<const Lesson>(exampleStepOf(technique), exampleOf(technique));
        },
        [&stage, lines, index](const std::shared_ptr<const Lesson>& lesson) {
            showExample(stage, lines, index, lesson);
        });
}

} // namespace

void showGuide(Stage& stage, Technique technique) {
    auto lines = std::make_shared<std::vector<Message>>();
    for (const TechniqueInfo& info : allTechniques()) {
        lines->push_back(info.name);
    }
    showPage(stage, lines, static_cast<int>(technique));
}

} // namespace sudoku::ui
