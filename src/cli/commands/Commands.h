#pragma once

#include "Command.h"

namespace sudoku::cli {

Command solveCommand();
Command checkCommand();
Command convertCommand();

} // namespace sudoku::cli
