#include "sudoku/game/Statistics.h"

#include <algorithm>

namespace sudoku {

LevelStatistics summarise(std::span<const Win> wins, Level level) {
    LevelStatistics statistics;
    std::vector<std::chrono::seconds> times;
    for (const Win& win : wins) {
        if (win.rating == 0 || levelOf(win.rating) != level) {
            continue;
        }
        times.push_back(win.time);
        statistics.recent.push_back(win);
        if (win.hints == 0) {
            ++statistics.unaided;
            statistics.best = std::min(win.time, statistics.best.value_or(win.time));
        }
    }
    statistics.wins = static_cast<int>(times.size());
    if (!times.empty()) {
        std::ranges::sort(times);
        statistics.median = (times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2;
    }
    std::vector<Win>& recent = statistics.recent;
    const auto kept = static_cast<std::ptrdiff_t>(std::min(recent.size(), LevelStatistics::RECENT));
    recent.erase(recent.begin(), recent.end() - kept);
    return statistics;
}

} // namespace sudoku
