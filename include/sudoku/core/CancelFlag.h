#pragma once

#include <atomic>
#include <exception>

namespace sudoku {

/// Thrown out of long work that was cancelled, so that no caller can take that for an answer.
struct Cancelled : std::exception {
    const char* what() const noexcept override { return "cancelled"; }
};

/// Lets one thread ask long work on another to stop.
class CancelFlag {
public:
    void cancel() { cancelled_.store(true, std::memory_order_relaxed); }
    bool isCancelled() const { return cancelled_.load(std::memory_order_relaxed); }

    void throwIfCancelled() const {
        if (isCancelled()) {
            throw Cancelled();
        }
    }

private:
    std::atomic<bool> cancelled_ = false;
};

} // namespace sudoku
