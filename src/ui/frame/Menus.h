#pragma once

#include "frame/MainFrame.h"

namespace sudoku::ui {

/// Adds every command to `commands`, and returns the menus that hold them.
wxMenuBar* makeMenus(MainFrame& frame, CommandSet& commands);

} // namespace sudoku::ui
