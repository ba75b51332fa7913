#pragma once

#include "sudoku/core/CancelFlag.h"

#include <wx/event.h>

#include <memory>
#include <thread>

namespace sudoku::ui {

/// One piece of work at a time, off the interface thread.
class Job : private wxEvtHandler {
public:
    Job() = default;
    ~Job() override { cancel(); }

    /// Cancels what is running, then runs `work(cancelFlag)` and hands its result to `done` on the
    /// interface thread. The result of cancelled work is dropped.
    template <typename Work, typename Done>
    void start(Work work, const Done& done) {
        cancel();
        flag_ = std::make_shared<CancelFlag>();
        thread_ = std::thread([this, flag = flag_, work = std::move(work), done]() mutable {
            try {
                auto result = std::make_shared<decltype(work(*flag))>(work(*flag));
                finish(flag, [done, result] { done(std::move(*result)); });
            } catch (...) {
                finish(flag, [error = std::current_exception()] { std::rethrow_exception(error); });
            }
        });
    }

    /// Returns once the work has stopped.
    void cancel() {
        if (thread_.joinable()) {
            flag_->cancel();
            thread_.join();
        }
    }

    bool isRunning() const { return thread_.joinable(); }

private:
    template <typename Report>
    void finish(const std::shared_ptr<CancelFlag>& flag, const Report& report) {
        CallAfter([this, flag, report] {
            if (!flag->isCancelled()) {
                thread_.join();
                report();
            }
        });
    }

    std::shared_ptr<CancelFlag> flag_;
    std::thread thread_;
};

} // namespace sudoku::ui
