#pragma once

#include <algorithm>
#include <ctime>
#include <limits>

namespace sudoku::bench {

/// The microseconds of processor time that the fastest of several runs took. On Windows the clock
/// is too coarse for that.
template <typename Work>
double fastestOf(int runs, Work work) {
    auto fastest = std::numeric_limits<std::clock_t>::max();
    for (int run = 0; run < runs; ++run) {
        const std::clock_t start = std::clock();
        work();
        fastest = std::min(fastest, std::clock() - start);
    }
    return static_cast<double>(fastest) * 1e6 / CLOCKS_PER_SEC;
}

} // namespace sudoku::bench
