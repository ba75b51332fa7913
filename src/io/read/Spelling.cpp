#include "read/Spelling.h"

#include "read/Text.h"

#include <array>
#include <bit>
#include <span>

namespace sudoku::read {
namespace {

struct Lookalikes {
    std::u32string_view symbols;
    std::string_view ascii;
};

constexpr std::array<Lookalikes, 9> LOOKALIKES{{
    {U"·•∙⋅・･‧。□▢◻◽☐○◯〇◦▫⬜␣", "."},
    {U"×✕", "x"},
    {U"…", "..."},
    {U"‐‑‒–—―−ー─━═┄┅┈┉╌╍‾¯", "-"},
    {U"│┃║┆┇┊┋╎╏¦‖∣", "|"},
    {U"“”„‘’", "\""},
    {U"、", ","},
    {U"\u00A0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u202F\u3000", " "},
    // Zero-width spaces, marks of direction and encoding, and what makes a digit an emoji.
    {U"\u00AD\u200B\u200C\u200D\u200E\u200F\u2060\uFEFF\uFE0F\u20E3", ""},
}};

/// The zeros of the Arabic, Persian and Devanagari digits.
constexpr std::array<char32_t, 3> ZEROS{0x0660, 0x06F0, 0x0966};

constexpr std::array<std::string_view, 16> TAGS{
    "[code]", "[/code]", "[quote]", "[/quote]", "[b]",    "[/b]",   "[pre]", "[/pre]",
    "<pre>",  "</pre>",  "<code>",  "</code>",  "&nbsp;", "<br />", "<br/>", "<br>"};

/// Appends the ASCII for one whole character, or else the character.
void appendPlain(std::string_view character, std::string& text) {
    char32_t code = static_cast<unsigned char>(character.front()) & (0x7FU >> character.size());
    for (const char next : character.substr(1)) {
        code = code << 6U | (static_cast<unsigned char>(next) & 0x3FU);
    }
    const std::span<const Lookalikes> sets = LOOKALIKES;
    const std::span<const char32_t> zeros = ZEROS;
    const auto lookalikes = std::ranges::find_if(
        sets, [code](const Lookalikes& set) { return set.symbols.find(code) != NOWHERE; });
    const auto zero = std::ranges::find_if(
        zeros, [code](char32_t first) { return code >= first && code < first + 10; });
    if (lookalikes != sets.end()) {
        text += lookalikes->ascii;
    } else if (zero != zeros.end()) {
        text += static_cast<char>(code - *zero + U'0');
    } else if (code >= U'！' && code <= U'～') {
        text += static_cast<char>(code - U'！' + U'!');
    } else if (code >= U'─' && code <= U'╿') {
        text += '+';
    } else {
        text += character;
    }
}

/// How many bytes at the start of `text` are a tag or a terminal's colour code.
std::size_t markupLength(std::string_view text) {
    if (text.starts_with("\x1B[")) {
        const std::size_t end = text.substr(0, 32).find_first_not_of("0123456789;", 2);
        return end != NOWHERE && text[end] == 'm' ? end + 1 : 0;
    }
    if (!isAmong(text.front(), "[<&")) {
        return 0;
    }
    const std::string start = lowerCase(text.substr(0, 8));
    for (const std::string_view tag : TAGS) {
        if (start.starts_with(tag)) {
            return tag.size();
        }
    }
    return 0;
}

constexpr bool isPlain(char symbol) {
    return (symbol >= ' ' && symbol <= '~' && symbol != '[' && symbol != '<' && symbol != '&') ||
           symbol == '\t';
}

} // namespace

std::optional<std::string_view> plainSpelling(std::string_view line, std::string& storage) {
    if (std::ranges::all_of(line, isPlain)) {
        return line;
    }
    storage.clear();
    while (!line.empty()) {
        const auto first = static_cast<unsigned char>(line.front());
        std::size_t length = 1;
        if (first >= 0xC0) {
            length = std::min<std::size_t>(line.size(), std::countl_one(first));
            appendPlain(line.substr(0, length), storage);
        } else if (line.starts_with("[ ]")) { // An empty cell, drawn as a box
            length = 3;
            storage += "[.]";
        } else if (const std::size_t markup = markupLength(line); markup > 0) {
            length = markup;
            storage += first == '&' ? " " : "";
        } else if (first >= ' ' || first == '\t') {
            storage += line.front();
        } else if (first != '\f' && first != '\x1A') { // A page break, and DOS's end of file
            return std::nullopt;
        }
        line.remove_prefix(length);
    }
    return storage;
}

} // namespace sudoku::read
