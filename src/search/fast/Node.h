#pragma once

#include "sudoku/core/Cell.h"

#include <array>
#include <cstdint>

namespace sudoku::fast {

using Word = std::uint16_t;

inline constexpr Word ALL_DIGITS = 0x1FF;

/// A position in the search: eleven pieces of eight words.
///
///     word   0 ... 80                     81        82       83       84      85 ... 87
///            the cells in reading order   outcome   branch   puzzle   guess   unused
///
///     cell   bit 15 ... 9   8 7 6 5 4 3 2 1 0
///                 0 ... 0   9 8 7 6 5 4 3 2 1   set while the cell may hold that digit
///
/// A filled cell is simply one with a single bit.
struct alignas(16) Node {
    static constexpr int PIECE = 8;
    static constexpr int WORDS = 11 * PIECE;

    static constexpr int OUTCOME = Cell::COUNT;    ///< An `Outcome`, set by a kernel
    static constexpr int BRANCH = Cell::COUNT + 1; ///< The index of the cell to guess at
    static constexpr int PUZZLE = Cell::COUNT + 2; ///< Its place in a batch; kernels pass it on
    static constexpr int GUESS = Cell::COUNT + 3;  ///< The cell last guessed at; passed on likewise

    std::array<Word, WORDS> words;
};

/// The first three are also the number of nodes that follow from the node.
enum class Outcome : std::uint8_t {
    Dead,      ///< It has no solution
    Unsettled, ///< Conclusions were still coming fast, so a guess would be early
    Stuck,     ///< It needs a guess
    Solved,
};

inline Outcome outcomeOf(const Node& result) {
    return static_cast<Outcome>(result.words[Node::OUTCOME]);
}

/// The most nodes that any kernel takes in one vector.
inline constexpr int MAX_LANES = 32;

/// Draws conclusions in 1 to `MAX_LANES` nodes and sets their outcomes. `results` must have room
/// for `MAX_LANES`. A result depends on its own node alone and is the same from every kernel.
using Kernel = void (*)(const Node* nodes, int count, Node* results);

} // namespace sudoku::fast
