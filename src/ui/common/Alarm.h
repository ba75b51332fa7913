#pragma once

#include <wx/timer.h>

#include <chrono>
#include <functional>

namespace sudoku::ui {

/// A timer that calls a function once.
class Alarm : private wxTimer {
public:
    explicit Alarm(std::function<void()> ring) : ring_(std::move(ring)) {}

    void setIn(std::chrono::milliseconds delay) { StartOnce(static_cast<int>(delay.count())); }
    void cancel() { Stop(); }
    bool isSet() const { return IsRunning(); }

private:
    void Notify() override {
        // The function may destroy this alarm, and with it `ring_`.
        const std::function<void()> ring = ring_;
        ring();
    }

    std::function<void()> ring_;
};

} // namespace sudoku::ui
