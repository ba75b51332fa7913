#include "read/bytes/LineSource.h"

#include <wx/string.h>

#include <numeric>
#include <utility>

namespace sudoku::read {
namespace {

const Pattern UNMARKED_UTF16(R"(^\0?([^\0]\0){3}[^\0])"); ///< Every other byte is 0.

/// Where a block can end without cutting a character of any encoding in two: after an aligned
/// group of four bytes that all lack the top bit.
std::size_t safeEnd(std::string_view bytes) {
    std::size_t end = bytes.size() / 4 * 4;
    while (end > 0 && std::ranges::any_of(bytes.substr(end - 4, 4), isBeyondAscii)) {
        end -= 4;
    }
    return end;
}

/// It has no early exit, so that it is vectorised.
bool isAscii(std::string_view bytes) {
    const auto either = [](char one, char other) { return static_cast<char>(one | other); };
    return !isBeyondAscii(std::accumulate(bytes.begin(), bytes.end(), '\0', either));
}

/// Names the kinds of file that people try to open and that hold neither text nor a picture.
void refuseBinary(std::string_view bytes) {
    require(!bytes.starts_with("{\\rtf") && !bytes.starts_with("\xD0\xCF\x11"),
            "this is a formatted document; copy the puzzle out of it, or save it as plain text");
    require(!bytes.starts_with("PK\x03\x04") && !bytes.starts_with("\x1F\x8B"),
            "this is an archive or a workbook; unpack it, or save it as CSV or plain text");
    require(!UNMARKED_UTF16.in(bytes),
            "this looks like UTF-16 without a byte-order mark; save it as UTF-8");
}

/// UTF-8 for 8-bit text. Each line has a converter of its own, since files are
/// joined whatever their encodings.
std::string linesInUtf8(std::string_view bytes) {
    std::string text;
    while (!bytes.empty()) {
        const std::string_view line = bytes.substr(0, bytes.find_first_of("\r\n", 1));
        const wxString wide(line.data(), wxConvAuto(wxFONTENCODING_CP1252), line.size());
        // Windows-1252 lacks five bytes, which a title in another encoding may have.
        text +=
            (wide.empty() ? wxString::From8BitData(line.data(), line.size()) : wide).utf8_string();
        bytes.remove_prefix(line.size());
    }
    return text;
}

} // namespace

bool LineSource::readBlock() {
    if (std::exchange(ended_, true)) { // It stays set if anything below throws.
        return false;
    }
    const std::size_t kept = block_.size();
    block_.resize(kept + BLOCK_BYTES);
    block_.resize(kept + bytes_(std::span(block_).subspan(kept)));
    const bool isLast = block_.size() < kept + BLOCK_BYTES;
    if (base_ == 0 && text_.empty()) {
        refuseBinary(block_);
        block_.erase(0, block_.starts_with("\xEF\xBB\xBF") ? 3 : 0);
        isWide_ = wxConvAuto::DetectBOM(block_.data(), block_.size()) > wxBOM_None;
    }
    const std::size_t end = isLast || kept > MAX_LINE_BYTES ? block_.size() : safeEnd(block_);

    if (taken.start - base_ >= text_.size() / 2) { // Else a long look ahead would move it often.
        text_.erase(0, static_cast<std::size_t>(taken.start - base_));
        base_ = taken.start;
    }
    const std::string_view bytes(block_.data(), end);
    const std::size_t before = text_.size();
    if (isWide_) {
        text_ += wxString(bytes.data(), conversion_, bytes.size()).utf8_string();
    } else { // Converting ASCII would change nothing, and take longer than solving.
        text_ += isAscii(bytes) ? bytes : std::string_view(linesInUtf8(bytes));
    }
    // A byte-order mark alone is an empty file.
    require(text_.size() > before || end <= 4, "this is not text, or its encoding is damaged");
    block_.erase(0, end);
    ended_ = isLast;
    return true;
}

std::optional<std::string_view> LineSource::after(Place& place) {
    std::size_t length = 0;
    do { // One character past the end of the line must be in sight, to tell CRLF from CR.
        length += prefixWhile(inSight(place.end).substr(length), [](char symbol) {
                      return symbol != '\n' && symbol != '\r';
                  }).size();
    } while (length + 1 >= inSight(place.end).size() && length <= MAX_LINE_BYTES && readBlock());
    const std::string_view text = inSight(place.end);
    if (text.empty()) {
        place = {place.end, place.end, place.nextLine};
        return std::nullopt;
    }
    const std::size_t ending = text.substr(length).starts_with("\r\n") ? 2 : 1;
    place = {place.end, place.end + std::min(text.size(), length + ending), place.nextLine,
             plus(place.nextLine, 1)};
    return text.substr(0, length);
}

std::string_view LineSource::ahead(std::size_t bytes) {
    while (inSight(taken.start).size() < bytes && readBlock()) {
    }
    return inSight(taken.start).substr(0, bytes);
}

void LineSource::take(std::size_t bytes) {
    taken = {taken.start + bytes, taken.start + bytes, plus(taken.line, lineEndsIn(ahead(bytes)))};
}

void LineSource::giveUp(const Message& cause, int line) {
    ended_ = true;
    take(inSight(taken.start).size());
    throw ReadError(line, cause);
}

} // namespace sudoku::read
