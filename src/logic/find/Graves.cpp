#include "Geometry.h"
#include "find/Finders.h"

namespace sudoku::logic {
namespace {

bool everyDigitHasTwoPlaces(const CandidateGrid& grid) {
    return std::ranges::all_of(DigitSet::all(), [&](Digit digit) {
        return std::ranges::all_of(HouseSet::all(), [&](House house) {
            const CellSet places = grid.places(digit, house);
            return places.empty() || isPair(places);
        });
    });
}

} // namespace

void findGraves(Survey& survey, Technique technique, Sink& sink) {
    const CandidateGrid& grid = survey.grid();
    const CellSet odd = grid.blanks() - cellsWithCount(grid, 2);
    if (!odd.isSingle() || grid.candidates(odd.first()).size() != 3) {
        return;
    }
    for (const Digit digit : grid.candidates(odd.first())) {
        const Candidate escape{odd.first(), digit};
        CandidateGrid grave = grid;
        grave.eliminate(escape);
        if (everyDigitHasTwoPlaces(grave)) {
            Step step = placing(technique, escape, pattern::Rectangle{digit});
            step.eliminations = Need(escape.cell).options(grave);
            step.premises.deadly = DeadlyPattern{grid.blanks(), {}, escape};
            sink.offer(std::move(step));
        }
    }
}

} // namespace sudoku::logic
