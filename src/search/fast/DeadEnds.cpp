#include "fast/DeadEnds.h"

#include <bit>

namespace sudoku::fast {
namespace {

/// So that a few failures do not outweigh how few digits a cell has.
constexpr std::uint64_t HEAD_START = 16;

/// For each set of digits, a whole number in inverse proportion to its size; 0 for a filled cell.
constexpr auto NARROWNESS = [] {
    std::array<Word, ALL_DIGITS + 1> table{};
    for (unsigned digits = 0; digits <= ALL_DIGITS; ++digits) {
        const int size = std::popcount(digits);
        table[digits] = static_cast<Word>(size < 2 ? 0 : 5 * 7 * 8 * 9 / size);
    }
    return table;
}();

} // namespace

int DeadEnds::worstCell(const Node& node) const {
    int worst = 0;
    std::uint64_t highest = 0;
    for (int cell = 0; cell < Cell::COUNT; ++cell) {
        const std::uint64_t score = (failures_[cell] + HEAD_START) * NARROWNESS[node.words[cell]];
        if (score > highest) {
            highest = score;
            worst = cell;
        }
    }
    return worst;
}

} // namespace sudoku::fast
