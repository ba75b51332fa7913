#pragma once

#include "sudoku/generate/Symmetry.h"
#include "sudoku/logic/Rating.h"

namespace sudoku::ui {

enum class Theme : std::uint8_t { System, Light, Dark };

struct Preferences {
    Theme theme = Theme::System;
    bool highContrast = false;
    bool showTimer = true;
    bool showMistakes = false;
    bool highlightHouses = true;
    bool highlightDigit = true;
    bool tidyMarks = true;
    bool automaticCandidates = false;
    bool marksInGrid = false; ///< Centre marks each in a place of their own, not in a run
    bool digitFirst = false;
    bool symmetric = true;
    Level level = Level::Easy; ///< Of the next new puzzle

    Symmetry symmetry() const { return symmetric ? Symmetry::HalfTurn : Symmetry::None; }

    bool operator==(const Preferences&) const = default;
};

} // namespace sudoku::ui
