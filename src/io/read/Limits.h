#pragma once

#include <cstddef>

/// Bounds far above real use, past which input is refused at once. docs/formats.md states them.
namespace sudoku::read {

inline constexpr std::size_t MEBIBYTE = std::size_t{1} << 20;

inline constexpr std::size_t MAX_FILE_BYTES = 256 * MEBIBYTE;
inline constexpr std::size_t MAX_LINE_BYTES = MEBIBYTE;
inline constexpr int MAX_NESTING = 64;

/// For a caller that keeps them all; a stream has no such limit.
inline constexpr std::size_t MAX_PUZZLES = 1'000'000;

/// A longer title is cut short.
inline constexpr std::size_t MAX_TITLE_BYTES = 200;

} // namespace sudoku::read
