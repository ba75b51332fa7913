#include "sudoku/ui/App.h"

wxIMPLEMENT_APP(sudoku::ui::App); // NOLINT: wxWidgets' macro
