#pragma once

#include <wx/bmpbndl.h>
#include <wx/iconbndl.h>
#include <wx/settings.h>

#include <cstdint>

namespace sudoku::ui {

enum class Icon : std::uint8_t { New, Open, Save, Undo, Redo, Pause, Resume };

/// A line drawing for the toolbar, in one of the system's colours.
wxBitmapBundle toolIcon(Icon icon, wxSystemColour ink = wxSYS_COLOUR_BTNTEXT);

/// Ninefold's own icon.
wxBitmapBundle appIcon(int size);
wxIconBundle windowIcons();

} // namespace sudoku::ui
