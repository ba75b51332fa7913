#pragma once

#include "sudoku/formats/ReadError.h"

#include <cstdint>

namespace sudoku::read {

/// Throws `ReadError` with a `Message`, or with what one is made of. It is told as a fault of the
/// line that is being read.
[[noreturn]] void refuse(const auto&... cause) {
    throw ReadError(0, Message(cause...));
}

void require(const auto& holds, const auto&... cause) {
    if (!holds) {
        refuse(cause...);
    }
}

// Bounds far above real use, past which input is refused at once. See docs/manual/formats.md.
inline constexpr std::size_t MEBIBYTE = std::size_t{1} << 20;
inline constexpr std::size_t MAX_FILE_BYTES = 256 * MEBIBYTE;
inline constexpr std::size_t MAX_LINE_BYTES = MEBIBYTE;
inline constexpr std::size_t MAX_UNPACKED_BYTES = MEBIBYTE; ///< Of a link; drawings take 20 KiB.

inline void checkFileSize(std::uintmax_t bytes) {
    require(bytes <= MAX_FILE_BYTES, "the file is larger than {0} MiB", MAX_FILE_BYTES / MEBIBYTE);
}

inline Message nestedDeeperThan(int levels) {
    return Message::counted("the nesting is deeper than {0} level",
                            "the nesting is deeper than {0} levels", levels);
}

} // namespace sudoku::read
