#pragma once

#include <cassert>
#include <cstdint>
#include <iterator>
#include <random>
#include <utility>

namespace sudoku {

/// Seeded choices that are the same on every platform. The standard fixes what its engines
/// produce, but not what its distributions and `std::shuffle` make of that.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    std::uint64_t next() { return engine_(); }

    /// One of 0 to `bound` - 1. The bias of the remainder is below one part in 2^33.
    int below(int bound) {
        assert(bound > 0);
        return static_cast<int>(next() % static_cast<std::uint64_t>(bound));
    }

    /// One element of a range that is not empty.
    template <typename Range>
    auto pick(const Range& range) {
        return *std::next(std::begin(range), below(static_cast<int>(std::size(range))));
    }

    template <typename Range>
    void shuffle(Range& range) {
        for (int left = static_cast<int>(std::size(range)); left > 1; --left) {
            std::swap(range[left - 1], range[below(left)]);
        }
    }

private:
    std::mt19937_64 engine_;
};

/// A seed that nobody has chosen.
inline std::uint64_t freshSeed() {
    std::random_device device;
    return std::uniform_int_distribution<std::uint64_t>()(device);
}

} // namespace sudoku
