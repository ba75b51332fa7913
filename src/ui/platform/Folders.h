#pragma once

#include <filesystem>

namespace sudoku::ui {

/// Where this user's things are kept, by the custom of each system. None need exist yet.
struct Folders {
    std::filesystem::path games;
    std::filesystem::path statistics;
    std::filesystem::path settings;

    static Folders ofUser();

    /// Everything below one folder.
    static Folders below(const std::filesystem::path& folder);
};

/// What was installed with the program: its `puzzles` and `locale` folders are in here.
std::filesystem::path installedFolder();

} // namespace sudoku::ui
