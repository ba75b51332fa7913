#include "read/loose/Rows.h"

namespace sudoku::read {
namespace {

constexpr std::size_t MOST_LABEL_WORDS = 3; ///< `The first row: 53..7....`
constexpr std::size_t MOST_BOX_WORDS = 5;   ///< `53. - .7. - ...`, before a remark

constexpr std::string_view SEPARATORS = "\t|!:,;/\\+&=\"'`()[]{}<>";

// These see a line's words with one space between them.

/// Cells that stand side by side. Digits that stand together among spaced ones are a number, as in
/// `5 3 10`, and so are those of a telephone.
const Pattern ADJACENT(R"((?x) ^(?=[[:cell:] ]*+$) (?: \S+
  | (?!(?:\d\.0[ ]?)++$|(?:[1-9]{3}[ ]?){9}$) \S{3}[ ]\S{3}[ ]\S{3} (?:(?:[ ]\S{3}){3})*+ # Boxes
  | (?!(?:123456789[ ]?){9}$) \S{9} (?:[ ]\S{9}){1,8}                   # Rows, unless they are all marks
  | (?=.*\S\S) (?!(?:.*[ ])?[^\s._]{2,}(?!\S)) \S+ (?:[ ]\S+){1,7}      # 5 3 ..7 ....
  | (?!(?:[^\s._]{2,}+[ ]?){3}$) \S+[ ]\S+[ ]\S+                        # 53 .7. 000
)$)");

/// A few letters stand among them, by a slip or because the grid is larger.
const Pattern WITH_LETTERS(R"((?x) ^(?=.*[^[:cell:] ]) (?=(?:.*?[[:cell:]]){7}) (?:
    [!-~]{9} | [!-~]{3}[ ][!-~]{3}[ ][!-~]{3}  # 53B.7..O.
  | (?=.*[._-]) [\dA-G._-]{16}                 # 3-567-9A-CDEFG12
)$)");

/// A label that could be taken for cells: `A53..7....`, `4 53..7...`, `- 53. .7. ...`.
const Pattern
    NUMBERED(R"(^(?|((?-i:[A-J]))(?=\S{9}$)|(\d\S?|[-*.]) (?=\S{7,}$|\S{3} \S+ \S{3}$)))");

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
    Row row{.separator = ' '};
    std::string line;
    std::size_t symbols = 0;
    std::size_t labels = 0; // Those that come first, and how long they are in `line`
    std::size_t labelled = 0;
    for (const std::string_view word : wordsOf(text)) {
        const Field field(word);
        const std::size_t index = row.fields.size();
        if (symbols >= 9 && (index >= 9 || index <= MOST_BOX_WORDS) && field.is(Kind::Word)) {
            break; // A remark follows a whole row.
        }
        symbols += isCellRun(word) ? word.size() : 0;
        line.append(word) += ' ';
        row.fields.push_back(field);
        if (labels == index && index < MOST_LABEL_WORDS && !isCellRun(word) &&
            !field.isPlainCell()) {
            ++labels;
            labelled = line.size();
        }
    }
    std::string_view cells = trimmed(line);
    const bool hasLetters = WITH_LETTERS.in(cells);
    labels = hasLetters || labels == row.fields.size() ? 0 : labels;
    cells.remove_prefix(labels == 0 ? 0 : labelled);
    const Match number = hasLetters ? Match() : NUMBERED.find(cells);
    cells.remove_prefix(number[0].size());
    if (hasLetters || ADJACENT.in(cells)) {
        row.separator = Row::ADJACENT;
        row.fields.resize(labels);
        if (number) {
            row.fields.emplace_back(number[1]);
        }
        for (const char& symbol : cells.substr(0, MAX_FIELDS)) {
            if (symbol != ' ') {
                row.fields.emplace_back(std::string_view(&symbol, 1));
            }
        }
    }
    return row;
}

} // namespace sudoku::read
