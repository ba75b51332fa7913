#pragma once

#include "sudoku/logic/Technique.h"

namespace sudoku::logic {

struct ExampleRow {
    std::string_view cells;   ///< '1' to '9' for a given, 'a' to 'i' for an entry, '.' for a blank
    std::string_view removed; ///< Candidates that earlier steps took: "r1c2-3 r4c5-6"
};

const ExampleRow& exampleRowOf(Technique technique);

} // namespace sudoku::logic
