#pragma once

#include "fast/Node.h"

#include <cstddef>

namespace sudoku::fast {

/// Where a box is, and which boxes share its rows and its columns.
struct BoxPlace {
    constexpr explicit BoxPlace(int number)
        : box(number), corner(number / 3 * 27 + number % 3 * 3),
          inBand{box / 3 * 3 + (box + 1) % 3, box / 3 * 3 + (box + 2) % 3},
          inStack{(box + 3) % 9, (box + 6) % 9} {
        for (int cell = 0; cell < 9; ++cell) {
            cells[cell] = static_cast<Word>(corner + cell / 3 * 9 + cell % 3);
        }
    }

    std::size_t box;
    std::size_t corner; ///< The index of its first cell
    std::array<std::size_t, 2> inBand;
    std::array<std::size_t, 2> inStack;
    std::array<Word, 9> cells{};
};

using Diagonal = std::array<BoxPlace, 3>;

/// The order in which boxes are revised. The three of a diagonal share no house, so the processor
/// can overlap them, and news spreads in fewer sweeps than in reading order.
inline constexpr std::array<Diagonal, 3> DIAGONALS{{
    {BoxPlace(0), BoxPlace(4), BoxPlace(8)},
    {BoxPlace(1), BoxPlace(5), BoxPlace(6)},
    {BoxPlace(2), BoxPlace(3), BoxPlace(7)},
}};

} // namespace sudoku::fast
