#pragma once

#include <algorithm>
#include <chrono>

namespace sudoku::bench {

/// The microseconds that the fastest of several runs took, which leaves out other programs' turns.
template <typename Work>
double fastestOf(int runs, Work work) {
    using Clock = std::chrono::steady_clock;
    auto fastest = Clock::duration::max();
    for (int run = 0; run < runs; ++run) {
        const auto start = Clock::now();
        work();
        fastest = std::min(fastest, Clock::now() - start);
    }
    return std::chrono::duration<double, std::micro>(fastest).count();
}

} // namespace sudoku::bench
