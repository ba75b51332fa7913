#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <vector>

namespace sudoku::bench {

using Milliseconds = std::chrono::duration<double, std::milli>;

/// A program that is watched from outside, through the X server, so that any program can be.
class Watched {
public:
    /// Returns once its window shows something. Throws `std::runtime_error` if it never does.
    explicit Watched(std::vector<std::string> command);
    ~Watched();
    Watched(const Watched&) = delete;
    Watched& operator=(const Watched&) = delete;

    Milliseconds firstPaint() const { return firstPaint_; }

    /// Presses keys together, named as X names them, and times them until the window's pixels
    /// change.
    Milliseconds press(const std::vector<std::string>& keys);

    double residentMebibytes() const;
    Milliseconds processorTime() const;

private:
    struct Server;

    std::unique_ptr<Server> server_;
    int process_ = 0;
    Milliseconds firstPaint_{};
};

} // namespace sudoku::bench
