#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace sudoku::logic {

/// Nine things, each with a choice of nine: a house's cells and their digits, its digits and their
/// cells, or the rows and a digit's columns in them. Subsets and fish are the same search on these.
using Masks = std::array<std::uint16_t, 9>;

/// A table, because a portable build may not assume an instruction that counts bits.
inline constexpr auto BITS_IN = [] {
    std::array<std::uint8_t, 512> table{};
    for (unsigned mask = 0; mask < table.size(); ++mask) {
        table[mask] = static_cast<std::uint8_t>(std::popcount(mask));
    }
    return table;
}();

inline int bitsIn(unsigned mask) {
    return BITS_IN[mask];
}

namespace detail {

template <typename Visit>
void lock(const Masks& masks, int size, unsigned pool, unsigned things, unsigned choices,
          const Visit& visit) {
    const int missing = size - bitsIn(things);
    if (missing == 0) {
        if (bitsIn(choices) == size) {
            visit(things, choices);
        }
        return;
    }
    for (; bitsIn(pool) >= missing; pool &= pool - 1) {
        const int thing = std::countr_zero(pool);
        if (const unsigned more = choices | masks[thing]; bitsIn(more) <= size) {
            lock(masks, size, pool & (pool - 1), things | 1U << thing, more, visit);
        }
    }
}

} // namespace detail

/// Calls `visit(things, choices)` for every `size` things that have `size` choices between them,
/// unless that is all the things there are.
template <typename Visit>
void forEachLockedSet(const Masks& masks, int size, const Visit& visit) {
    unsigned pool = 0;
    int open = 0;
    for (unsigned thing = 0; thing < masks.size(); ++thing) {
        const int count = bitsIn(masks[thing]);
        open += static_cast<int>(count > 0);
        pool |= static_cast<unsigned>(count >= 2 && count <= size) << thing;
    }
    if (open > size) {
        detail::lock(masks, size, pool, 0, 0, visit);
    }
}

} // namespace sudoku::logic
