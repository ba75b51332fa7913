#include "sudoku/logic/Tutor.h"

#include "sudoku/generate/Generator.h"
#include "ui/harness/Window.h"

#include <set>

using namespace sudoku;
using namespace sudoku::test;
namespace command = ui::command;

namespace {

struct Pupil : Window {
    /// Three presses; gives the full text.
    std::string readHint() const {
        frame->invoke(command::Hint);
        BOOST_REQUIRE(until([&] { return !stage().isWaiting(); }));
        BOOST_REQUIRE(contains(card(), "Where to look"));
        frame->invoke(command::Hint);
        frame->invoke(command::Hint);
        return card();
    }

    void practise(Technique technique) const {
        choose(command::FirstPractice + static_cast<int>(technique));
        clickButton("Skip to it");
    }
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(TutorTest, Pupil)

BOOST_AUTO_TEST_CASE(AHintComesInThreePressesAndCountsOnce) {
    const Step step = *easiestStep(Position::start(CLASSIC, true));
    const auto [cell, digit] = step.placements.at(0);
    press('I', CTRL);
    BOOST_TEST(cardComesToSay("Where to look"));
    BOOST_TEST(!contains(card(), cell.name()));
    press('I', CTRL);
    BOOST_TEST(cardComesToSay(infoOf(step.technique).name.text()));
    clickButton("More");
    BOOST_TEST(contains(card(), cell.name()));
    BOOST_TEST(look(cell).discs[digit.index()].has_value());
    BOOST_TEST(!model().canUndo());
    clickButton("Apply");
    BOOST_CHECK(at(cell).entry == digit);
    BOOST_TEST(model().hints() == 1);
}

BOOST_AUTO_TEST_CASE(APlayerWithoutMarksIsLedToTheEndAndNeverHearsAStepTwice) {
    open(generate(Level::Expert, Symmetry::HalfTurn, 1));
    std::set<std::string> heard;
    int eliminations = 0;
    while (!model().isSolved()) {
        BOOST_REQUIRE(heard.insert(readHint()).second);
        const ui::Card shown = *stage().card();
        for (const auto [cell, digit] : shown.needed) {
            BOOST_TEST(look(cell).centre.contains(digit));
        }
        const CellSet before = model().board().entries();
        frame->controls().input.confirm();
        if (model().board().entries() == before) {
            ++eliminations;
            choose(command::ClearMarks);
        }
    }
    BOOST_TEST(eliminations > 0);
}

BOOST_AUTO_TEST_CASE(WhatAHintRuledOutOutlivesAnUndoButNotTheGuessThatItRestedOn) {
    practise(Technique::XWing);
    const Position before = frame->controls().tutor.position();
    BOOST_TEST(contains(readHint(), "X-Wing"));
    const Position after = frame->controls().tutor.position();
    BOOST_CHECK(after.candidates != before.candidates);
    enter(before.candidates.blanks().first(), 1);
    press('Z', CTRL);
    BOOST_CHECK(frame->controls().tutor.position().candidates == after.candidates);

    open(Grid::fromLine(
        "123...4........6......8..........5........7........2........3...................."));
    enter(rc(2, 4), 9);
    readHint();
    BOOST_CHECK(frame->controls().tutor.position().candidates != candidatesOf(model().board()));
    press(WXK_DELETE);
    BOOST_CHECK(frame->controls().tutor.position().candidates == candidatesOf(model().board()));
}

BOOST_AUTO_TEST_CASE(MarksThatRuleOutTheRightDigitComeFirst) {
    press('3', CTRL);
    press('I', CTRL);
    BOOST_TEST(cardComesToSay("The centre marks in row 1, column 1 leave out"));
    clickButton("Go back");
    BOOST_CHECK(model().board() == Board(CLASSIC));
}

BOOST_AUTO_TEST_CASE(WithSeveralSolutionsItSaysWhyItStopsAndOffersACell) {
    open(SEVERAL_SOLUTIONS);
    for (int hints = 0; hints < 200 && card().find("Logic stops here") == std::string::npos;
         ++hints) {
        frame->invoke(command::Hint);
        BOOST_REQUIRE(until([&] { return !stage().isWaiting(); }));
    }
    BOOST_TEST(contains(card(), "several solutions"));
    const int filled = model().board().entries().size();
    clickButton("Reveal a cell");
    BOOST_TEST(model().board().entries().size() == filled + 1);
    BOOST_TEST(stage().assessment().review().mistakes().empty());
}

BOOST_AUTO_TEST_CASE(PracticeStartsAtTheTechniqueAndAChainIsWalked) {
    practise(Technique::XYChain);
    BOOST_TEST(contains(readHint(), infoOf(Technique::XYChain).name.text()));
    const std::size_t links = stage().card()->illustration.links.size();
    BOOST_TEST(links >= 3U);
    clickButton("Link by link");
    const std::string first = card();
    BOOST_TEST(stage().card()->illustration.links.size() < links);
    press(WXK_RETURN);
    BOOST_TEST(card() != first);
    clickButton("Whole");
    const Board before = model().board();
    clickButton("Apply");
    BOOST_CHECK(model().board() != before);
    BOOST_TEST(stage().assessment().review().mistakes().empty());
}

BOOST_AUTO_TEST_CASE(AnyOfTheStepsAvailableCanBeApplied) {
    press('J', CTRL | SHIFT);
    BOOST_REQUIRE(until([&] { return findControl<wxListBox>(*frame) != nullptr; }));
    press(WXK_DOWN);
    const std::string line = findControl<wxListBox>(*frame)->GetStringSelection().utf8_string();
    clickButton("Apply");
    BOOST_REQUIRE(model().board().entries().isSingle());
    BOOST_TEST(contains(line, model().board().entries().first().name()));
}

BOOST_AUTO_TEST_CASE(TheSolutionPathIsSteppedThroughWithoutTouchingTheGame) {
    press('J', CTRL);
    BOOST_REQUIRE(until([&] { return findControl<wxListBox>(*frame) != nullptr; }));
    BOOST_TEST(findControl<wxListBox>(*frame)->GetCount() == 51U);
    clickButton("Next");
    press(WXK_DOWN);
    BOOST_TEST(findControl<wxListBox>(*frame)->GetSelection() == 2);
    BOOST_TEST(CellSet::where([&](Cell cell) { return look(cell).symbol != 0; }).size() == 32);
    press(WXK_ESCAPE);
    BOOST_TEST(!model().canUndo());
    BOOST_TEST(!findControl<wxListBox>(*frame));
}

BOOST_AUTO_TEST_CASE(TheGuideHasALiveExampleOfEveryTechnique) {
    press('G', CTRL);
    for (const TechniqueInfo& info : allTechniques()) {
        BOOST_REQUIRE(cardComesToSay(info.guide.text()));
        BOOST_TEST(!stage().card()->illustration.empty());
        frame->controls().input.moveBy(1, 0, false);
    }
    BOOST_CHECK(model().board() == Board(CLASSIC));
}

BOOST_AUTO_TEST_SUITE_END()
