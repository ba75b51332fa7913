#include "read/table/Json.h"
#include "read/table/Links.h"

#include <wx/base64.h>
#include <zlib.h>

#include <bit>
#include <map>

namespace sudoku::read {
namespace {

constexpr std::size_t LONGEST_MENDED_LINK = 4096; ///< A Killer's has about 1,200 characters.

/// sudoku.coach's data; or the mark before f-puzzles' or SudokuPad's, and that data. Spaces are
/// what a form makes of `+`, so it may go on past the word, until the next link.
const Pattern PACKED(R"((?x-i) SCv7_32_ ([\dA-Za-z]*+)
  | ( (?:load=|fpuz(?:zles)?|scl|ctc) (?=N4) )            # `N4` is what `{"` packs to.
    (?= ( (?: [\dA-Za-z+/=%]++ | [ ](?!\S*?(?2)) )*+ ) )  # The data, of which
    [\w+/=%]*+                                            # only the first word is taken
)");

/// A part of the short form, `{id:'a',v:5}`.
const Pattern TOKEN(R"((?x) ' ((?:[^'\\]|\\.)*+) '?   # A string
                          | ([^][{},:']++) (?=(:?))  # A bare word, and the colon after a key
                          | (.)                      # A bracket, a comma or a colon
)");

/// lz-string, which is LZW with numbers read lowest bit first. What is beyond ASCII is escaped as
/// in JSON. It is empty if the data is damaged, or unpacks to more than the limit.
std::string fromLzString(std::string base64) {
    base64.resize(std::min(base64.size(), base64.find('=')));
    base64.resize(base64.size() + 4 - base64.size() % 4, 'A');
    const wxMemoryBuffer buffer = wxBase64Decode(base64.data(), base64.size());
    const std::span bytes(static_cast<const unsigned char*>(buffer.GetData()), buffer.GetDataLen());
    std::size_t bit = 0;
    const auto take = [&](std::size_t width) {
        std::size_t number = 0;
        for (std::size_t place = 0; place < width && bit / 8 < bytes.size(); ++place, ++bit) {
            number |= (std::size_t{bytes[bit / 8]} >> (7 - bit % 8) & 1U) << place;
        }
        return number;
    };
    std::vector<std::u16string> entries(3); // For a narrow and a wide character, and the end
    std::string text;
    std::u16string last;
    while (bit / 8 < bytes.size() && text.size() <= MAX_UNPACKED_BYTES) {
        std::size_t code = take(static_cast<std::size_t>(std::bit_width(entries.size())));
        if (code == 2 || code > entries.size() || (code == entries.size() && last.empty())) {
            return code == 2 ? text : "";
        }
        if (code < 2) {
            entries.emplace_back(1, static_cast<char16_t>(take(8 + 8 * code)));
            code = entries.size() - 1;
        }
        const std::u16string entry = code < entries.size() ? entries[code] : last + last[0];
        if (!last.empty()) {
            entries.push_back(last + entry[0]);
        }
        last = entry;
        for (const char16_t symbol : entry) {
            text += symbol < 0x80 ? std::string(1, static_cast<char>(symbol))
                                  : wxString::Format("\\u%04x", int{symbol}).utf8_string();
        }
    }
    return {};
}

/// zlib's format, in the Base32 that counts `0` to `v`.
std::string fromBase32Zlib(std::string_view symbols) {
    std::vector<Bytef> bytes;
    for (std::size_t at = 0, bits = 0; at < symbols.size(); ++at) {
        bits = bits << 5U |
               (isDigit(symbols[at]) ? symbols[at] - '0' : (symbols[at] | ' ') - 'a' + 10);
        if (const std::size_t spare = (at + 1) * 5 % 8; spare < 5) {
            bytes.push_back(static_cast<Bytef>(bits >> spare));
        }
    }
    std::string text(MAX_UNPACKED_BYTES, '\0');
    auto size = static_cast<uLongf>(text.size());
    const int result = uncompress(reinterpret_cast<Bytef*>(text.data()), &size, bytes.data(),
                                  static_cast<uLong>(bytes.size()));
    return text.substr(0, result == Z_OK ? size : 0);
}

/// A string of the short form, as JSON. Only the escapes that JSON has too are kept.
std::string stringOf(std::string_view text) {
    const std::string plain = R"((\\[\\nu])|[\\\0-\x1F])"_re.replace(text, "$1");
    return '"' + "\""_re.replace(plain, "\\\"") + '"';
}

/// A bare word of the short form, as JSON.
std::string valueOf(std::string_view word) {
    if (const auto number = numberUpTo(Rules::HIGHEST_SUM, word)) {
        return std::to_string(*number);
    }
    if (word == "t" || word == "f") {
        return word == "t" ? "true" : "false";
    }
    return word == "null" ? "null" : stringOf(word);
}

/// SudokuPad's short form of JSON, `{ce:[[,{v:5},]],id:'a'}`, spelt out.
std::string spelledOut(std::string_view text) {
    static const std::map<std::string_view, std::string_view> KEYS{
        {"ce", "cells"}, {"re", "regions"},  {"ca", "cages"},    {"v", "value"},
        {"l", "lines"},  {"u", "underlays"}, {"o", "overlays"},  {"a", "arrows"},
        {"t", "title"},  {"cs", "cellSize"}, {"wp", "wayPoints"}};
    std::string json;
    while (const Match token = TOKEN.find(text)) {
        text.remove_prefix(token[0].size());
        if (const std::string_view mark = token[4]; !mark.empty()) {
            const bool isGap = (mark == "," && json.ends_with('[')) ||
                               (isAmong(mark[0], ",]") && json.ends_with(','));
            json.append(isGap ? "{}" : "").append(mark);
        } else if (const std::string_view word = token[2]; word.empty()) {
            json += stringOf(token[1]);
        } else if (token[3].empty()) {
            json += valueOf(word);
        } else {
            json += stringOf(KEYS.contains(word) ? KEYS.at(word) : word);
        }
    }
    return json;
}

Json objectIn(const std::string& json) {
    return parseJson(R"(^\s*\{\s*")"_re.in(json) ? json : spelledOut(json));
}

std::optional<Puzzle> readLink(const Match& link) {
    const std::string data = " "_re.replace(unescaped(link[3]), "+");
    Json json = objectIn(data.empty() ? fromBase32Zlib(link[1]) : fromLzString(data));
    // A server may have made `/` of one `//`.
    std::size_t slash = data.size() <= LONGEST_MENDED_LINK ? data.find('/') : NOWHERE;
    for (; slash != NOWHERE && !json.is_object(); slash = data.find('/', slash + 1)) {
        json = objectIn(fromLzString(std::string(data).insert(slash, 1, '/')));
    }
    require(json.is_object(),
            "the puzzle in this link is cut short, damaged or larger than {0} MiB",
            MAX_UNPACKED_BYTES / MEBIBYTE);
    return settersPuzzle(json, true);
}

} // namespace

/// f-puzzles, SudokuPad and sudoku.coach put compressed JSON in their links.
bool readPackedLinks(Source& source, std::string_view text) {
    const bool isShortForm = trimmed(text).starts_with('{') && contains(text, "ce:[[");
    if (isShortForm) {
        source.readText(spelledOut(trimmed(source.original)));
    }
    return isShortForm || source.readWords(text, PACKED, readLink);
}

} // namespace sudoku::read
