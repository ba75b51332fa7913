#pragma once

#include "fast/Node.h"

#include <cstdint>

namespace sudoku::fast {

/// Remembers at which cells guesses failed. A search that goes astray does so by guessing far from
/// the trouble and meeting it again under every guess; these cells are where the trouble is.
class DeadEnds {
public:
    void note(const Node& dead) { ++failures_[dead.words[Node::GUESS]]; }

    /// The open cell with the most failures for each of its digits. There must be an open cell.
    int worstCell(const Node& node) const;

private:
    std::array<std::uint64_t, Cell::COUNT> failures_{};
};

} // namespace sudoku::fast
