#include "read/loose/Rows.h"

#include <span>

namespace sudoku::read {
namespace {

constexpr std::size_t MOST_LABEL_WORDS = 3; ///< `The first row: 53..7....`
constexpr std::size_t MOST_BOX_WORDS = 5;   ///< `53. - .7. - ...`, before a remark

constexpr std::string_view SEPARATORS = "\t|!:,;/\\+&=\"'`()[]{}<>";

/// A row in which brackets part no cells: `53(4).7..(1)2`.
const Pattern WITH_BRACKETS(R"((?x) ^(?=.*(?:[[:cell:]][([]|[])][[:cell:]]))
  [ |]*+ (?: (?:[[:cell:]]|\(\d\)|\[\d]) [ |]*+ ){9} $)");

// These see a line's words with one space between them.

/// Whole boxes of three, as in `53. .7. ...`, or up to nine rows of nine.
const Pattern EVEN_GROUPS(R"(^(?:\S{3} \S{3} \S{3}(?:(?: \S{3}){3})*+|\S{9}(?: \S{9}){1,8})$)");

/// Groups of that kind that are one cell each: `5.0 3.0 …`, `*5* *3* …` and a row of marks.
const Pattern
    CELL_EACH(R"(^(?:(?:\d\.0 ?|[*_]\d[*_] ?){9,}+|(?:[1-9]{3} ?){9}|(?:123456789 ?){9})$)");

/// A word of several symbols with no blank such as `.` in it: the `10` of `5 3 10`.
const Pattern NUMBER(R"((?<!\S)[^\s._]{2,}+(?!\S))");

/// A few letters stand among seven cells or more, by a slip or because the grid is larger.
const Pattern WITH_LETTERS(R"((?x) ^(?=.*[^[:cell:] ]) (?=(?:[^[:cell:]]*+[[:cell:]]){7}) (?:
    [!-~]{9} | [!-~]{3}[ ][!-~]{3}[ ][!-~]{3}  # 53B.7..O.
  | (?=.*[._-]) [\dA-G._-]{16}                 # 3-567-9A-CDEFG12
)$)");

/// A label that could be taken for cells.
const Pattern NUMBERED(R"((?x) ^(?| ((?-i:[A-J])) (?=\S{9}$)        # `A53..7....`
  | (\d\S?|[-*.])[ ] (?= \S{7,}$ | \S{3}[ ]\S+[ ]\S{3}$ )           # `4 53..7..`, `- 53. .7. ...`
))");

/// Whether each symbol of these words is a cell.
bool areAdjacent(std::string_view cells) {
    const int words = countOf(cells, ' ') + 1;
    if (!"^[[:cell:] ]++$"_re.in(cells)) {
        return false;
    }
    if (words == 1 || EVEN_GROUPS.in(cells)) {
        return words == 1 || !CELL_EACH.in(cells);
    }
    if (words == 3) { // `53 .7. 000` are boxes, and `030 1234 567` is a telephone number.
        return NUMBER.all(cells).size() < 3;
    }
    return words < 9 && R"(\S\S)"_re.in(cells) && !NUMBER.in(cells); // `5 3 ..7 ....`
}

/// Takes off the first word that follows a whole row, and all after it.
Words withoutRemark(Words words) {
    std::size_t symbols = 0;
    for (std::size_t at = 0; at < words.size(); ++at) {
        symbols += isCellRun(words[at]) ? words[at].size() : 0;
        if (symbols >= 9 && (at >= 9 || at <= MOST_BOX_WORDS) && Field(words[at]).is(Kind::Word)) {
            words.resize(at);
        }
    }
    return words;
}

/// How many words come before the cells, as in `Row one: 53..7....`.
std::size_t labelsAmong(const Words& words) {
    std::size_t count = 0;
    while (count < std::min(words.size(), MOST_LABEL_WORDS) && !isCellRun(words[count]) &&
           !Field(words[count]).isPlainCell()) {
        ++count;
    }
    return count == words.size() ? 0 : count;
}

std::string joined(std::span<const std::string_view> words) {
    std::string line;
    for (const std::string_view word : words) {
        line.append(line.empty() ? "" : " ").append(word);
    }
    return line;
}

} // namespace

Words wordsOf(std::string_view text) {
    const bool hasHashWalls = trimmed(text).starts_with('#');
    const auto parts = [&](std::size_t at) {
        if (at == text.size() || text[at] == ' ' || isDigit(text[at])) {
            return at == text.size() || text[at] == ' ';
        }
        const char before = at == 0 ? ' ' : text[at - 1];
        const bool isInNumber = isAmong(before, "eE") && text.substr(at).starts_with("+00");
        const bool endsRow = before == '\\' && text[at] == 'n'; // In a string
        return endsRow || (hasHashWalls && text[at] == '#') ||
               (!isInNumber && isAmong(text[at], SEPARATORS));
    };
    Words words;
    words.reserve(12);
    for (std::size_t start = 0, end = 0; end <= text.size() && words.size() < MAX_FIELDS; ++end) {
        if (parts(end)) {
            if (end > start) {
                words.push_back(text.substr(start, end - start));
            }
            start = end + 1;
        }
    }
    return words;
}

Row spacedRow(std::string_view text) {
    Words words = withoutRemark(wordsOf(text));
    const bool hasSlip = WITH_LETTERS.in(joined(words));
    const std::size_t labels = hasSlip ? 0 : labelsAmong(words);
    const std::string rest = joined(std::span(words).subspan(labels));
    const Match number = hasSlip ? Match() : NUMBERED.find(rest);
    const bool isAdjacent = hasSlip || WITH_BRACKETS.in(text) ||
                            areAdjacent(std::string_view(rest).substr(number[0].size()));
    Row row{{}, 0, isAdjacent ? Row::ADJACENT : ' '};
    row.fields.reserve(words.size());
    const auto cutOff = [&](std::string_view& word, std::size_t length) {
        row.fields.emplace_back(word.substr(0, length), text);
        word.remove_prefix(length);
    };
    for (std::size_t at = 0; at < words.size(); ++at) {
        if (!isAdjacent || at < labels) {
            cutOff(words[at], words[at].size());
        } else if (number && at == labels) {
            cutOff(words[at], number[1].size());
        }
        while (!words[at].empty() && row.fields.size() < MAX_FIELDS) {
            cutOff(words[at], 1);
        }
    }
    return row;
}

} // namespace sudoku::read
