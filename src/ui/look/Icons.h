#pragma once

#include <wx/bmpbndl.h>
#include <wx/iconbndl.h>

#include <cstdint>

namespace sudoku::ui {

enum class Icon : std::uint8_t { New, Open, Save, Undo, Redo, Pause, Resume };

/// A line drawing for the toolbar, in the colour of the system's button text.
wxBitmapBundle toolIcon(Icon icon);

/// Ninefold's own icon.
wxBitmapBundle appIcon(int size);
wxIconBundle windowIcons();

} // namespace sudoku::ui
