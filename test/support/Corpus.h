#pragma once

#include "sudoku/core/Grid.h"

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace sudoku::test {

/// A path below NINEFOLD_CORPUS. Only cases labelled "corpus" may ask for one.
std::filesystem::path corpusPath(std::string_view relative);

/// A path below the top of the project's source.
std::filesystem::path sourcePath(std::string_view relative);

/// The bytes of a file. Throws if it cannot be read.
std::string bytesOf(const std::filesystem::path& path);

void writeBytes(const std::filesystem::path& path, std::string_view bytes);

/// The puzzles of a file in which every line starts with one.
std::vector<Grid> puzzleLines(const std::filesystem::path& path);

} // namespace sudoku::test
