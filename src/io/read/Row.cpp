#include "read/Row.h"

#include "read/Text.h"

#include <span>

namespace sudoku::read {
namespace {

using Kind = Field::Kind;
using Words = std::vector<std::string_view>;

/// Enough for any Sudoku on one line. It bounds the memory that a row of garbage can take.
constexpr std::size_t MAX_FIELDS = 1000;

constexpr std::array<bool, 256> SEPARATORS = [] {
    std::array<bool, 256> table{};
    for (const char symbol : std::string_view(" \t|!:,;/\\+&=\"'`()[]{}<>")) {
        table[static_cast<unsigned char>(symbol)] = true;
    }
    return table;
}();

bool isSeparator(char symbol) {
    return SEPARATORS[static_cast<unsigned char>(symbol)];
}

bool isCellRun(std::string_view word) {
    return std::ranges::all_of(word, isCellSymbol);
}

/// The line without a mail's quoting, a trailing comment, or LaTeX's end of row.
std::string_view bare(std::string_view text) {
    if (trimmed(text).starts_with('>')) {
        text.remove_prefix(text.find_last_of('>', text.find_first_not_of("> ")) + 1);
    }
    for (const std::string_view start : {"//", "/*", "\\\\", "<-"}) {
        text = text.substr(0, text.find(start));
    }
    return text;
}

Words wordsOf(std::string_view text) {
    const bool hashWalls = trimmed(text).starts_with('#');
    Words words;
    words.reserve(12);
    std::size_t start = 0;
    for (std::size_t end = 0; end <= text.size() && words.size() < MAX_FIELDS; ++end) {
        const bool inWord =
            end < text.size() && !isSeparator(text[end]) && !(hashWalls && text[end] == '#');
        if (inWord ||
            (end > start && isAmong(text[end - 1], "eE") && text.substr(end).starts_with("+00"))) {
            continue;
        }
        if (end > start) {
            words.push_back(text.substr(start, end - start));
        }
        end += end + 1 < text.size() && text[end] == '\\' && text[end + 1] == 'n' ? 1 : 0;
        start = end + 1;
    }
    return words;
}

/// Takes off a remark: the first word that follows a whole row, and all after it.
void dropRemark(Words& words) {
    std::size_t symbols = 0;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::string_view word = words[index];
        if (isCellRun(word)) {
            symbols += word.size();
        } else if (Field(word).is(Kind::Word) && symbols >= 9 && (index >= 9 || index <= 5)) {
            words.resize(index);
        }
    }
}

/// Whether these words are cells that stand side by side: `53..7....`, `53. .7. ...`, or nine such
/// rows. Digits that stand together among spaced ones are a number, as in `5 3 10`.
bool areAdjacentCells(std::span<const std::string_view> words) {
    if (words.empty() || !std::ranges::all_of(words, isCellRun)) {
        return false;
    }
    const auto allOfSize = [&](std::size_t size) {
        return std::ranges::all_of(words, [=](auto word) { return word.size() == size; });
    };
    if (words.size() >= 9) {
        const bool allMarks = std::ranges::count(words, "123456789") == std::ssize(words);
        return (words.size() == 9 && allOfSize(9) && !allMarks) ||
               (words.size() == 27 && allOfSize(3));
    }
    const auto isNumber = [](std::string_view word) {
        return word.size() > 1 && word.find_first_of("._") == NOWHERE;
    };
    const auto isSpaced = [](std::string_view word) { return word.size() == 1; };
    if (words.size() == 3) { // Three boxes, unless they are numbers as in a telephone's
        return allOfSize(3) || !std::ranges::all_of(words, isNumber);
    }
    return words.size() == 1 || allOfSize(9) ||
           (std::ranges::none_of(words, isNumber) && !std::ranges::all_of(words, isSpaced));
}

/// Whether a few letters stand among adjacent cells, by a slip or because the grid is larger.
bool areCellsWithLetters(const Words& words) {
    std::size_t size = 0;
    std::size_t cells = 0;
    for (const std::string_view word : words) {
        if (word.size() != words.front().size() || std::ranges::any_of(word, isBeyondAscii)) {
            return false;
        }
        size += word.size();
        cells += static_cast<std::size_t>(std::ranges::count_if(word, isCellSymbol));
    }
    return words.size() <= 3 && cells < size &&
           ((size == 9 && cells >= 7) ||
            (size == 16 && cells >= 10 && contains(words.front(), ".")));
}

/// How many words come before the cells, as in `Row 1: 53. .7. ...`.
std::size_t labelLength(const Words& words) {
    std::size_t length = 0;
    while (length + 1 < words.size() && length < 3 && !isCellRun(words[length]) &&
           !Field(words[length]).isPlainCell()) {
        ++length;
    }
    const std::span rest = std::span(words).subspan(length);
    const bool numbered = rest.size() > 1 && rest[0].size() <= 2 && isDigit(rest[0].front()) &&
                          ((rest.size() == 2 && rest[1].size() >= 7) ||
                           (rest.size() == 4 && rest[1].size() == 3 && rest[3].size() == 3));
    return length + (numbered ? 1 : 0);
}

/// A row whose blanks are all written, so that separators of any kind and number mean the same.
Row spacedRow(std::string_view text) {
    Words words = wordsOf(text);
    dropRemark(words);
    const std::size_t label = labelLength(words);
    const auto rest = std::span(words).subspan(label);
    const bool hasSlip = areCellsWithLetters(words);
    Row row;
    row.fields.reserve(10);
    row.separator = hasSlip || areAdjacentCells(rest) ? Row::ADJACENT : ' ';
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::string_view word = words[index];
        if (row.separator != Row::ADJACENT || (index < label && !hasSlip)) {
            row.fields.emplace_back(word);
            continue;
        }
        for (std::size_t at = 0; at < word.size() && row.fields.size() < MAX_FIELDS; ++at) {
            row.fields.emplace_back(word.substr(at, 1));
        }
    }
    return row;
}

/// Whether one field holds several cells, so that its delimiter only parts boxes or rows.
bool holdsSeveralCells(std::string_view field, bool hasFewDelimiters) {
    if (field.size() < 3) {
        return false;
    }
    const Words words = wordsOf(field);
    if (words.size() == 1) {
        return isCellRun(field) && (field.size() == 9 || hasFewDelimiters);
    }
    return words.size() > 1 && !Field(field).isPlainCell() && std::ranges::all_of(words, isCellRun);
}

/// The character that ends each cell of a line, and how often it does.
std::pair<char, std::ptrdiff_t> delimiterOf(std::string_view text) {
    std::pair<char, std::ptrdiff_t> best{'\0', 1};
    for (const char candidate : {'\t', ',', ';', '|', '&'}) {
        const auto count = std::ranges::count(text, candidate);
        const bool areCommasDecimal = candidate == ';' && count >= 8 && contains(text, ",0;");
        if (areCommasDecimal ||
            (count > best.second && (count >= 7 || !isAmong(candidate, "|&")))) {
            best = {candidate, count};
        }
    }
    return best;
}

/// A row with one delimiter after each cell, in which a blank may be nothing at all.
std::optional<Row> delimitedRow(std::string_view text) {
    const auto [delimiter, count] = delimiterOf(text);
    if (delimiter == '\0') {
        return std::nullopt;
    }
    Words pieces = split(text, delimiter);
    pieces.resize(std::min(pieces.size(), MAX_FIELDS));
    const auto wide = std::ssize(pieces) - std::ranges::count(pieces, std::string_view());
    if (delimiter == '|' && pieces.size() >= 13 && wide >= 9 && wide <= 11) {
        std::erase(pieces, std::string_view()); // The gaps inside double walls
    }
    if (const std::string_view first = pieces.front(); contains(first, ":")) { // `Row 1: 5, 3`
        pieces.front() = first.substr(first.find(':') + 1);
        pieces.insert(pieces.begin(), first.substr(0, first.find(':')));
    }
    Row row{.separator = delimiter};
    row.fields.reserve(pieces.size());
    bool inRemark = false;
    for (const std::string_view piece : pieces) {
        const std::string_view content =
            trimmed(piece.substr(0, piece.find(" #")), " \t\"'`=|,;()[]{}");
        if (!inRemark && holdsSeveralCells(content, count < 8)) {
            return std::nullopt;
        }
        const Field field(content);
        inRemark = inRemark || (row.size() >= 9 && field.is(Kind::Word) && content.size() > 1);
        row.fields.push_back(inRemark ? Field::remark(content) : field);
    }
    return row;
}

/// A row such as `|5 3  |  7  |     |`, in which only its place tells a digit's column.
std::optional<Row> alignedRow(std::string_view text) {
    if (std::ranges::count(text, '|') != 4 || std::ranges::count_if(text, isDigit) >= 9 ||
        text.find_first_not_of("| 123456789") != NOWHERE) {
        return std::nullopt;
    }
    const Words boxes = split(trimmed(text), '|');
    const std::size_t width = boxes[1].size();
    if (!boxes[0].empty() || !boxes[4].empty() || width < 3 || boxes[2].size() != width ||
        boxes[3].size() != width) {
        return std::nullopt;
    }
    Row row{.fields = std::vector<Field>(9), .separator = '|'};
    for (std::size_t at = 0; at < 3 * width; ++at) {
        const std::string_view symbol = boxes[1 + at / width].substr(at % width, 1);
        Field& field = row.fields[at * 3 / width];
        if (symbol != " " && !field.is(Kind::Empty)) {
            return std::nullopt;
        }
        field = symbol == " " ? field : Field(symbol);
    }
    return row;
}

/// Whether this is a day of this century, which is all cell symbols: `2024-05-03`, `3.5.2024`.
bool isDate(std::string_view text) {
    text = trimmed(text, " \t,;\"");
    return text.size() <= 10 && std::ranges::any_of("-./", [text](char mark) {
               if (std::ranges::count(text, mark) != 2) {
                   return false;
               }
               const Words parts = split(text, mark);
               const bool yearFirst = parts[0].size() == 4;
               return numberUpTo(2099, parts[yearFirst ? 0 : 2]) >= 2000 &&
                      numberUpTo(31, parts[1]) && numberUpTo(31, parts[yearFirst ? 2 : 0]);
           });
}

bool isProse(const Row& row) {
    const int words = row.count(Kind::Word);
    const int cells = row.size() - words - row.count(Kind::Empty) - row.count(Kind::Remark);
    if (words == 0) {
        return row.fields.empty();
    }
    if (cells == 0) { // A padded title, unless it is the label of an empty row
        const auto word = std::ranges::find(row.fields, Kind::Word, &Field::kind);
        return words > 1 || row.size() < 10 || !word->ordinal();
    }
    return row.size() - words < std::max(6, 2 * words);
}

} // namespace

int Row::count(Kind kind) const {
    return static_cast<int>(std::ranges::count(fields, kind, &Field::kind));
}

bool isRule(std::string_view text) {
    text = bare(text);
    if (contains(text, "----") && std::ranges::none_of(text, isDigit) &&
        std::ranges::none_of(text, isLetter)) {
        return std::ranges::count(text, '-') != 9;
    }
    if (text.find_first_not_of("-=+*_.:'|!~#^`/\\ \t") != NOWHERE) {
        return trimmed(text).starts_with("\\hline");
    }
    const std::size_t first = text.find_first_of(".-_*");
    if (first == NOWHERE) {
        const bool hasWalls =
            std::ranges::count(text, '|') >= 4 || std::ranges::count(text, '\t') >= 8;
        return !hasWalls || text.find_first_not_of("| \t") != NOWHERE;
    }
    const char stroke = text[first];
    const auto strokes = std::ranges::count(text, stroke);
    const bool isSpacedOut = std::ranges::adjacent_find(text, [](char one, char next) {
                                 return isBlankSymbol(one) && isBlankSymbol(next);
                             }) == text.end();
    if (strokes != std::ranges::count_if(text, isBlankSymbol)) {
        return !isSpacedOut || strokes < 3;
    }
    if (stroke == '.') { // A few dots too many or too few are a faulty row.
        return strokes < 5 || (strokes > 16 && !isSpacedOut);
    }
    const bool hasJoints = text.find_first_of("=+") != NOWHERE || contains(text, ":-");
    const bool isRow = strokes == 9 || (isSpacedOut && strokes > 9 && strokes <= 13) ||
                       (stroke == '_' && wordsOf(text).size() == 9);
    return hasJoints || !isRow;
}

std::optional<Row> splitRow(std::string_view text) {
    text = bare(text);
    if (isDate(text)) {
        return std::nullopt;
    }
    std::optional<Row> row = delimitedRow(text);
    if (!row) {
        row = alignedRow(text);
    }
    if (!row) {
        row = spacedRow(text);
    }
    return isProse(*row) ? std::nullopt : row;
}

} // namespace sudoku::read
