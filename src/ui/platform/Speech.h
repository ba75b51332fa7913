#pragma once

#include <wx/window.h>

namespace sudoku::ui {

/// Gives a window the name that a screen reader speaks, at once if the window has the focus.
void setSpokenName(wxWindow& window, const wxString& name);

} // namespace sudoku::ui
