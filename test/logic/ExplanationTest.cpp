#include "sudoku/logic/Explanation.h"

#include "sudoku/logic/Example.h"
#include "sudoku/logic/Tutor.h"
#include "support/Corpus.h"

#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <sstream>

using namespace sudoku;

namespace {

Explanation explanationOf(Technique technique) {
    return explain(exampleStepOf(technique), exampleOf(technique).candidates);
}

std::string wordsOf(const TechniqueInfo& info) {
    const Explanation explanation = explanationOf(info.technique);
    std::ostringstream words;
    words << "# " << info.id << "\n1 " << explanation.where.text() << "\n2 "
          << explanation.pattern.text() << '\n';
    for (const Message& paragraph : explanation.reason) {
        words << "3 " << paragraph.text() << '\n';
    }
    words << "= " << explanation.conclusion.text() << '\n';
    return words.str();
}

bool shows(const Illustration& illustration, Role role) {
    const auto has = [&](const auto& tags) {
        return std::ranges::any_of(tags, [&](const auto& tag) { return tag.role == role; });
    };
    return has(illustration.houses) || has(illustration.cells) || has(illustration.candidates);
}

/// Every colour of the text is on the board, and every argument was filled in.
void checkMatch(const Message& text, const Illustration& illustration) {
    BOOST_TEST_INFO_SCOPE(text.text());
    BOOST_TEST(!text.empty());
    for (const Span& span : text.spans()) {
        BOOST_TEST((span.role == Role::Plain || shows(illustration, span.role)), span.text);
        BOOST_TEST(span.text.find('{') == std::string::npos);
    }
    BOOST_TEST(text.text().find("  ") == std::string::npos);
}

void checkMatch(const Explanation& explanation) {
    checkMatch(explanation.where, explanation.whereToLook);
    checkMatch(explanation.pattern, explanation.patternShown);
    checkMatch(explanation.conclusion, explanation.illustration);
    for (const Message& paragraph : explanation.reason) {
        checkMatch(paragraph, explanation.illustration);
    }
    for (const Frame& frame : explanation.walk) {
        checkMatch(frame.text, frame.illustration);
    }
}

} // namespace

BOOST_AUTO_TEST_SUITE(Explanations)

BOOST_AUTO_TEST_CASE(EachTechniqueSaysWhatItsFixtureSays) {
    const std::string fixtures = test::bytesOf(test::sourcePath("test/logic/sentences.txt"));
    for (const TechniqueInfo& info : allTechniques()) {
        const std::string words = wordsOf(info);
        BOOST_TEST(fixtures.find(words) != std::string::npos, "not in sentences.txt:\n" << words);
    }
}

BOOST_AUTO_TEST_CASE(WordsAndPicturesShareTheirColours) {
    for (const TechniqueInfo& info : allTechniques()) {
        BOOST_TEST_INFO_SCOPE(info.id);
        const Position position = exampleOf(info.technique);
        checkMatch(explanationOf(info.technique));
        for (const Step& step : allSteps(position, info.technique)) {
            checkMatch(explain(step, position.candidates));
        }
    }
}

BOOST_AUTO_TEST_CASE(OnlyTheThirdPressShowsTheConclusion) {
    for (const TechniqueInfo& info : allTechniques()) {
        BOOST_TEST_INFO_SCOPE(info.id);
        const Step step = exampleStepOf(info.technique);
        const Explanation explanation = explanationOf(info.technique);
        const auto struck = [](const Illustration& illustration) {
            return std::ranges::count(illustration.candidates, Role::Wrong,
                                      &Illustration::Tagged<Candidate>::role);
        };
        BOOST_TEST(!explanation.whereToLook.empty());
        BOOST_TEST(struck(explanation.whereToLook) + struck(explanation.patternShown) == 0);
        BOOST_TEST(struck(explanation.illustration) >= std::ssize(step.eliminations));
        for (const Candidate candidate : step.eliminations) {
            BOOST_TEST(std::ranges::count(explanation.needed, candidate) == 1);
        }
    }
}

BOOST_AUTO_TEST_CASE(AHiddenSingleShowsTheDigitsThatBlockTheOtherCells) {
    const CandidateGrid grid = exampleOf(Technique::HiddenSingle).candidates;
    const Step step = exampleStepOf(Technique::HiddenSingle);
    const auto [cell, digit] = step.placements.front();
    CellSet others = grid.blanks() & step.premises.needs().front().house().cells().without(cell);
    BOOST_TEST(!others.empty());
    for (const auto& [blocker, role] : explain(step, grid).illustration.cells) {
        if (role == Role::Cover && grid.digits()[blocker] == digit) {
            others -= peersOf(blocker);
        }
    }
    BOOST_TEST(others.empty());
}

BOOST_AUTO_TEST_CASE(AChainIsWalkedLinkByLinkWithStrongAndWeakInTurn) {
    const Explanation explanation = explanationOf(Technique::AlternatingChain);
    const std::vector<Illustration::Link>& links = explanation.illustration.links;
    BOOST_TEST_REQUIRE(links.size() >= 5U);
    for (std::size_t index = 0; index < links.size(); ++index) {
        BOOST_TEST(links[index].strong == (index % 2 == 0));
        BOOST_CHECK(index == 0 || links[index].from.cells == links[index - 1].to.cells);
    }
    BOOST_TEST_REQUIRE(explanation.walk.size() == links.size() / 2 + 2);
    BOOST_TEST(explanation.walk[1].illustration.links.size() == 3U);
}

BOOST_AUTO_TEST_SUITE_END()
