#include "sudoku/logic/Checker.h"

#include "sudoku/logic/Example.h"
#include "sudoku/search/Solver.h"

#include <boost/test/unit_test.hpp>

#include <algorithm>

using namespace sudoku;

namespace {

template <typename Check>
void forEachExample(const Check& checkOne) {
    for (const TechniqueInfo& info : allTechniques()) {
        BOOST_TEST_CONTEXT(info.id) {
            checkOne(exampleStepOf(info.technique), exampleOf(info.technique));
        }
    }
}

pattern::Net& netOf(Step& step) {
    return std::get<pattern::Net>(step.pattern);
}

} // namespace

BOOST_AUTO_TEST_SUITE(Checker)

BOOST_AUTO_TEST_CASE(AcceptsEveryExample) {
    forEachExample(
        [](const Step& step, const Position& position) { BOOST_TEST(check(step, position)); });
}

BOOST_AUTO_TEST_CASE(RefusesEveryFalseConclusion) {
    forEachExample([](const Step& step, const Position& position) {
        const Grid solution = solve(position.candidates).first;
        for (const Cell cell : position.candidates.blanks()) {
            for (const Digit digit : position.candidates.candidates(cell)) {
                Step tampered = step;
                (solution[cell] == digit ? tampered.eliminations : tampered.placements)
                    .push_back({cell, digit});
                BOOST_TEST(!check(tampered, position));
            }
        }
    });
}

BOOST_AUTO_TEST_CASE(RefusesATrueConclusionThatDoesNotFollow) {
    const Position position = exampleOf(Technique::XWing);
    const Step step = exampleStepOf(Technique::XWing);
    const Grid solution = solve(position.candidates).first;
    int tried = 0;
    for (const Cell cell : position.candidates.blanks()) {
        for (const Digit digit : position.candidates.candidates(cell)) {
            if (solution[cell] != digit && digit != step.eliminations.front().digit) {
                Step tampered = step;
                tampered.eliminations = {{cell, digit}};
                BOOST_TEST(!check(tampered, position));
                ++tried;
            }
        }
    }
    BOOST_TEST(tried > 20);
}

BOOST_AUTO_TEST_CASE(RefusesAStepWithoutItsPremisesOrOutOfPlace) {
    forEachExample([](const Step& step, Position position) {
        BOOST_TEST(!check(step, Position::start(Grid(), false)));
        if (!std::holds_alternative<pattern::Net>(step.pattern)) {
            Step bare = step;
            bare.premises = {};
            BOOST_TEST(!check(bare, position));
        }
        Step idle = step;
        idle.placements.clear();
        idle.eliminations.clear();
        BOOST_TEST(!check(idle, position));
        apply(step, position.candidates);
        BOOST_TEST(!check(step, position));
    });
}

BOOST_AUTO_TEST_CASE(RefusesUniquenessWithoutProofOrOnAGiven) {
    forEachExample([](const Step& step, const Position& position) {
        if (!step.premises.deadly) {
            return;
        }
        BOOST_TEST(!check(step, {position.candidates, position.givens, false}));
        if (const CellSet corners = step.premises.deadly->cells; corners.size() == 4) {
            BOOST_TEST(!check(step, {position.candidates, position.givens | corners, true}));
        }
    });
}

BOOST_AUTO_TEST_CASE(RefusesATrailWithAGap) {
    for (const Technique technique :
         {Technique::Nishio, Technique::ContradictionNet, Technique::NestedForcingNet}) {
        Step step = exampleStepOf(technique);
        const std::size_t length = netOf(step).branches.front().steps.size();
        BOOST_TEST(length > 1U);
        for (const std::size_t gap : {std::size_t{0}, length - 1}) {
            Step tampered = step;
            std::vector<Step>& steps = netOf(tampered).branches.front().steps;
            steps.erase(steps.begin() + static_cast<std::ptrdiff_t>(gap));
            BOOST_TEST(!check(tampered, exampleOf(technique)));
        }
        netOf(step).branches.front().unmet.reset();
        BOOST_TEST(!check(step, exampleOf(technique)));
    }
}

BOOST_AUTO_TEST_CASE(RefusesAMissingCase) {
    for (const Technique technique : {Technique::CellForcingChain, Technique::RegionForcingNet}) {
        Step step = exampleStepOf(technique);
        netOf(step).branches.pop_back();
        BOOST_TEST(!check(step, exampleOf(technique)));
    }
}

BOOST_AUTO_TEST_CASE(RefusesTamperingInsideANestedNet) {
    Step step = exampleStepOf(Technique::NestedForcingNet);
    std::vector<Step>& steps = netOf(step).branches.front().steps;
    const auto inner = std::ranges::find(steps, Technique::ContradictionNet, &Step::technique);
    BOOST_REQUIRE(inner != steps.end());
    netOf(*inner).branches.front().steps.clear();
    BOOST_TEST(!check(step, exampleOf(Technique::NestedForcingNet)));
}

BOOST_AUTO_TEST_SUITE_END()
