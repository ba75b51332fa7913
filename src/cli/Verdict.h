#pragma once

#include "sudoku/search/Solutions.h"

#include <string_view>

namespace sudoku::cli {

/// Scripts match these words, so they are never translated.
constexpr std::string_view verdict(Solutions::Count count) {
    switch (count) {
    case Solutions::Count::None: return "no solution";
    case Solutions::Count::One: return "unique";
    case Solutions::Count::Several: break;
    }
    return "multiple solutions";
}

} // namespace sudoku::cli
