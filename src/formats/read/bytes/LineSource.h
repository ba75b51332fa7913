#pragma once

#include "read/bytes/Refusal.h"
#include "read/bytes/Text.h"

#include <wx/convauto.h>

#include <cstdio>
#include <filesystem>
#include <functional>
#include <span>

namespace sudoku::read {

inline constexpr std::size_t BLOCK_BYTES = std::size_t{1} << 16;

/// Fills as much of a buffer as there are bytes left, and says how much. Throws `ReadError`.
using ByteSource = std::function<std::size_t(std::span<char>)>;

/// The text and the open file must outlive their sources. Only the open file may be of any size;
/// the others throw `ReadError` past `MAX_FILE_BYTES`.
ByteSource bytesOfText(std::string_view text);
ByteSource bytesOf(std::FILE* file);
ByteSource bytesOfFile(const std::filesystem::path& path);

/// Where a line is in the whole text, with its ending.
struct Place {
    std::uint64_t start = 0;
    std::uint64_t end = 0;
    int line = 1;
    int nextLine = line;

    /// The place just before it, from which it is the next line.
    Place before() const { return {start, start, line}; }
};

/// Bytes as UTF-8 text, a block at a time. Every view lasts until the next call that reads.
class LineSource {
public:
    explicit LineSource(ByteSource bytes) : bytes_(std::move(bytes)) {}

    /// Text from inside another format, which starts on `line` or else is all on it.
    LineSource(std::string_view text, int line, bool countsLines)
        : taken{.line = line}, counts(countsLines), text_(text), ended_(true) {}

    Place taken;        ///< The last line that has been dealt with. What is before it is forgotten.
    bool counts = true; ///< If not, all its lines have one number.

    /// Moves a place to the next line, and gives that without its LF, CRLF or CR. One past
    /// `MAX_LINE_BYTES` may come in pieces.
    std::optional<std::string_view> after(Place& place);

    /// Up to so much text from the start of the taken line on.
    std::string_view ahead(std::size_t bytes);

    /// Takes so much of that text in place of the line.
    void take(std::size_t bytes);

    /// The text from a place on, as far as it is there without reading.
    std::string_view inSight(std::uint64_t start) const {
        return std::string_view(text_).substr(static_cast<std::size_t>(start - base_));
    }

    /// The number of a later line.
    int plus(int line, int more) const {
        return line + (counts ? std::min(more, INT_MAX - line) : 0);
    }

    /// Takes all the rest, unread, and throws.
    [[noreturn]] void giveUp(const Message& cause, int line = 0);

private:
    bool readBlock();

    ByteSource bytes_;
    wxConvAuto conversion_;
    std::string block_; ///< Bytes that are not text yet
    std::string text_;
    std::uint64_t base_ = 0; ///< Where `text_` starts
    bool isWide_ = false;    ///< UTF-16 or UTF-32
    bool ended_ = false;
};

} // namespace sudoku::read
