#pragma once

#include "look/Palette.h"

#include <algorithm>
#include <cmath>

namespace sudoku::test {

/// The contrast ratio of WCAG 2.
inline double contrast(ui::Rgb one, ui::Rgb other) {
    const auto luminance = [](ui::Rgb colour) {
        const auto linear = [&](int shift) {
            const double value = (colour >> shift & 0xFFU) / 255.0;
            return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0);
    };
    const auto [darker, lighter] = std::minmax({luminance(one), luminance(other)});
    return (lighter + 0.05) / (darker + 0.05);
}

} // namespace sudoku::test
