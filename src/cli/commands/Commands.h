#pragma once

#include "Command.h"

namespace sudoku::cli {

Command solveCommand();
Command checkCommand();
Command convertCommand();
Command rateCommand();
Command explainCommand();
Command stepsCommand();
Command generateCommand();
Command printCommand();

} // namespace sudoku::cli
