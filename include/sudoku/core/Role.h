#pragma once

#include <cstdint>

namespace sudoku {

/// The part that something plays in an explanation. A role has one colour, in the text and on the
/// board alike.
enum class Role : std::uint8_t {
    Plain,
    Base,  ///< Where the argument starts
    Cover, ///< What it acts through or upon
    Key,   ///< What makes the pattern, or is true
    Extra, ///< An exception or a second party, such as a fin
    Wrong, ///< What is false, removed or to be looked at again
};

} // namespace sudoku
