#pragma once

#include <chrono>
#include <optional>

namespace sudoku {

/// Adds up playing time on the steady clock, which setting the time of day does not move.
class Stopwatch {
public:
    using Clock = std::chrono::steady_clock;

    explicit Stopwatch(std::chrono::milliseconds elapsed = {}) : banked_(elapsed) {}

    std::chrono::milliseconds elapsed(Clock::time_point now = Clock::now()) const {
        return banked_ + std::chrono::floor<std::chrono::milliseconds>(now - since_.value_or(now));
    }

    bool isRunning() const { return since_.has_value(); }

    void setRunning(bool running, Clock::time_point now = Clock::now()) {
        if (running != isRunning()) {
            banked_ = elapsed(now);
            since_ = running ? std::optional(now) : std::nullopt;
        }
    }

private:
    std::chrono::milliseconds banked_;
    std::optional<Clock::time_point> since_;
};

} // namespace sudoku
