#pragma once

#include "sudoku/core/Message.h"

#include <stdexcept>

namespace sudoku::cli {

/// Ends the program with this message and exit status 2.
struct Failure : std::runtime_error {
    explicit Failure(const Message& message) : std::runtime_error(message.text()) {}
};

} // namespace sudoku::cli
