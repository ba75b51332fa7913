#include "sudoku/logic/Rating.h"

#include "Geometry.h"
#include "find/Finders.h"

#include <stdexcept>

namespace sudoku {
namespace {

using namespace logic;

void record(Rating& rating, Technique technique, int tenths) {
    rating.used.insert(technique);
    if (tenths > rating.tenths) {
        rating.tenths = tenths;
        rating.hardest = technique;
    }
}

bool placeFullHouses(CandidateGrid& grid) {
    const CellSet before = grid.blanks();
    for (const House house : HouseSet::all()) {
        const CellSet blanks = grid.blanks() & house.cells();
        if (blanks.isSingle() && grid.candidates(blanks.first()).isSingle()) {
            grid.place({blanks.first(), grid.candidates(blanks.first()).first()});
        }
    }
    return grid.blanks() != before;
}

bool placeHiddenSingles(CandidateGrid& grid, HouseSet houses) {
    const CellSet before = grid.blanks();
    for (const Digit digit : DigitSet::all()) {
        if (grid.places(digit).empty()) {
            continue;
        }
        for (const House house : houses) {
            if (const CellSet places = grid.places(digit, house); places.isSingle()) {
                grid.place({places.first(), digit});
            }
        }
    }
    return grid.blanks() != before;
}

/// Most of a path is full houses and hidden singles. They lead to the same position in any order,
/// so they are played here in sweeps, without making steps.
void playEasiestSingles(CandidateGrid& grid, Rating& rating) {
    while (!grid.blanks().empty()) {
        // A full house is also a hidden single, so the two need telling apart only until the
        // first hidden single.
        if (!rating.used.contains(Technique::HiddenSingle) && placeFullHouses(grid)) {
            record(rating, Technique::FullHouse, infoOf(Technique::FullHouse).rating);
        } else if (placeHiddenSingles(grid, BOXES)) {
            record(rating, Technique::HiddenSingle, infoOf(Technique::HiddenSingle).rating);
        } else if (!rating.used.contains(Technique::HiddenSingle) || !placeFullHouses(grid)) {
            if (!placeHiddenSingles(grid, LINES)) {
                return;
            }
            record(rating, Technique::HiddenSingle, LINE_SINGLE_RATING);
        }
    }
    if (rating.tenths > 0) {
        rating.used.insert(Technique::FullHouse); // The last cell always is one.
    }
}

} // namespace

std::optional<Rating> rateUpTo(const Grid& puzzle, int ceiling, const CancelFlag& cancel) {
    Position position = Position::start(puzzle, true);
    Rating rating;
    for (;;) {
        playEasiestSingles(position.candidates, rating);
        if (rating.tenths > ceiling) {
            return std::nullopt;
        }
        if (position.candidates.blanks().empty()) {
            return rating;
        }
        const std::optional<Step> step =
            easiestStepWithin(position, Technique::DirectPointing, ceiling, cancel);
        if (!step) {
            return std::nullopt;
        }
        record(rating, step->technique, step->rating);
        apply(*step, position.candidates);
    }
}

Rating rate(const Grid& puzzle, const CancelFlag& cancel) {
    if (const std::optional<Rating> rating = rateUpTo(puzzle, NO_CEILING, cancel)) {
        return *rating;
    }
    throw std::invalid_argument("only a puzzle with one solution has a rating");
}

std::optional<int> expectedSeconds(const Grid& /*puzzle*/) {
    return std::nullopt; // No model is fitted yet.
}

} // namespace sudoku
