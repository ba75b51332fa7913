#include "sudoku/logic/Rating.h"

#include <limits>

namespace sudoku {

std::span<const LevelInfo> allLevels() {
    static const std::array<LevelInfo, 5> TABLE{{
        {Level::Easy, "easy", 0, 14, Message("Easy")},
        {Level::Medium, "medium", 15, 24, Message("Medium")},
        {Level::Hard, "hard", 25, 49, Message("Hard")},
        {Level::Expert, "expert", 50, 74, Message("Expert")},
        {Level::Extreme, "extreme", 75, std::numeric_limits<int>::max(), Message("Extreme")},
    }};
    return TABLE;
}

const LevelInfo& infoOf(Level level) {
    return allLevels()[static_cast<std::size_t>(level)];
}

std::optional<Level> levelNamed(std::string_view id) {
    for (const LevelInfo& info : allLevels()) {
        if (info.id == id) {
            return info.level;
        }
    }
    return std::nullopt;
}

Level levelOf(int tenths) {
    for (const LevelInfo& info : allLevels()) {
        if (tenths <= info.highest) {
            return info.level;
        }
    }
    return Level::Extreme;
}

std::string ratingText(int tenths) {
    return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10);
}

} // namespace sudoku
