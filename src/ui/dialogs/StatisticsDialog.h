#pragma once

#include "look/Palette.h"
#include "sudoku/game/Statistics.h"

#include <wx/dialog.h>

namespace sudoku::ui {

/// A row for each level, with a small plot of the recent times.
class StatisticsDialog final : public wxDialog {
public:
    StatisticsDialog(wxWindow* parent, std::span<const Win> wins, const Palette& palette);
};

} // namespace sudoku::ui
