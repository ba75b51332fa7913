#pragma once

#include "Options.h"
#include "Output.h"

#include <functional>

namespace sudoku::cli {

/// One of the program's commands.
struct Command {
    /// Does the work. It may throw `Failure`.
    using Action = std::function<void(const Console&, Output&)>;

    std::string name;
    Message summary;

    /// Declares the options and returns the action, which runs once they have their values.
    Action (*declare)(Options&) = nullptr;
};

} // namespace sudoku::cli
