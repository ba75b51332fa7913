#pragma once

#include "sudoku/core/Grid.h"

namespace sudoku {

/// What a search that stops at the second solution knows about a puzzle.
struct Solutions {
    enum class Count : std::uint8_t { None, One, Several };

    Count count = Count::None;
    Grid first;  ///< Unless there is none
    Grid second; ///< If there are several
};

} // namespace sudoku
