#pragma once

#include "Command.h"

#include <span>

namespace sudoku::cli {

/// Runs the command that `arguments` name and returns the exit status. The arguments are UTF-8
/// and do not include the program's name.
int runProgram(std::span<const Command> commands, std::vector<std::string> arguments,
               const Console& console);

} // namespace sudoku::cli
