#include "read/table/TripleLine.h"

#include "read/loose/Rows.h"

namespace sudoku::read {
namespace {

constexpr int MOST_LINES = 2 * Cell::COUNT; ///< A cell a line, each under a comment
constexpr int SHEET_DELIMITERS = 8;         ///< `5,3,,,7,,,,`

const Pattern COMMENT("(#|//|%).*");
const Pattern PLAIN(R"(^(\d)[ ,;\t](\d)[ ,;\t](\d)$)"); ///< The commonest: `1 2 5`

// These four leave of a line its numbers, a `(` before each group, and what has no place there.
const Pattern START(R"(^[^=]*+=(?=\s*+$|.*[[({])|^\s*+[-*] )"); ///< `clues = [`, or a bullet
const Pattern KEYS(R"((?x)  # `r1c2=5`, `row: 1, column: 2, value: 5`
  \b r(?:ow)? \W*+(\d++)\W*+ c(?:ol(?:umn)?)? \W*+(\d++)\W*+ (?:v(?:al(?:ue)?)?|digit)?)");
const Pattern PUNCTUATION(R"((?x)
    ^(?=\D*+$|(?:\D*+\d){3}) \D*:                      # The label of `Clues: 1, 2, 5`
  | []\t,;:|)}"'=>]
  | (?<![a-z_])[a-z_]++(?=[[(]) | (?<=\))\. | \.\s*+$  # The name and the stop of `cell(1,2,5).`
  | (?<=\d)\.0++(?:e\+00)?\b                           # The fractions of `1.0 2.0 5.0`
)");
const Pattern GROUP(R"([[({]|\b(\d)(\d)(\d)\b)"); ///< A bracket, or `125`

// These see what is left.
const Pattern GROUPED(R"((?x) ^[ (]*+ (\d\d?[ (]++\d\d?[ (]++\d\d?)  # `1 2 5`
  (?: [ ]*+\([ (]*+ (?1) )*+ [ (]*+$                                 # `(1 2 5 (1 4 3`
)");
const Pattern UNGROUPED(R"(^[ (]*+(?:\d\d?\b[ (]*+)++$)"); ///< `1 2 5 1 4 3 …`
const Pattern HEADING(R"(^ *+(?=\d)(([39])\b( ++\2\b)?)? *+(1[7-9]|[2-9]\d)? *+$)"); ///< `9 9 28`
const Pattern PLACE(R"(^ *+\d ++\d *+$)");                                           ///< `1 2`
const Pattern REMARKED(R"((?x) ^[ (]*+ \d[ ]++\d[ ]++\d [ ]*+
  (?: [^\d(]\D*+$ | \D.*[[:letter:]] )  # `9 9 6?`, `9 9 6 (or 8`
)");
const Pattern ONE_STRAY(R"(^[\d (]*+.?[\d (]*+$)"); ///< Numbers and at most one other character

/// What a header calls the row, the column and the digit.
const std::array<Pattern, 3> NAMES{"^(r|y|i|row.*)$", "^(c|x|j|col.*)$",
                                   "^(v|d|n|k|val.*|digit|num.*|clue|given)$"};
const Pattern MAY_BE_HEADER(R"([,;\t|]|\b(r|y|i|row\w*)\b)"); ///< Most titles stop here.

using Is = TripleLine::Is;

/// Of a line without its comment, which has so many numbers.
Is kindOf(std::string_view text, std::string_view numbers, std::size_t count) {
    const int delimiters = delimitersIn(text);
    if (count == 0 && !hasLetters(text)) {
        return Is::Aside;
    }
    if (delimiters >= SHEET_DELIMITERS && count < SHEET_DELIMITERS) {
        return Is::Prose;
    }
    if (delimiters >= 2 && PLACE.in(numbers)) {
        return Is::Place;
    }
    if (HEADING.in(numbers)) {
        return Is::Heading;
    }
    const bool areAll = count % 3 == 0 && count / 3 >= FEWEST_CLUES && count % Cell::COUNT != 0;
    if (GROUPED.in(numbers) || (areAll && UNGROUPED.in(numbers))) {
        return Is::Triples;
    }
    if (REMARKED.in(numbers) && spacedRow(text).cells() < 9) {
        return delimiters >= 3 ? Is::Flagged : Is::Remarked;
    }
    if (digitsIn(numbers) >= 9) {
        return hasLetters(text) ? Is::Prose : Is::Row;
    }
    // `A4` is a name, and `0` ends a list.
    const bool hasEnough = count > (hasLetters(numbers) ? 1U : 0U) && trimmed(numbers) != "0";
    return hasEnough && ONE_STRAY.in(numbers) ? Is::Damaged : Is::Prose;
}

/// Whether a line may be a triple with a fourth field: `17,4,6,8`.
bool isWideTriple(std::string_view text, const Words& words) {
    return words.size() == 4 && digitsIn(text) >= 3 &&
           std::ranges::count(words, 1U, &std::string_view::size) >= 2;
}

} // namespace

SpareColumn SpareColumn::after(const Source& source, Place at) {
    std::array<std::vector<std::string>, 4> columns;
    for (int count = 0; const auto line = count < MOST_LINES ? source.peek(at) : std::nullopt;
         ++count) {
        const std::string text = COMMENT.replace(*line, "");
        if (const Words words = wordsOf(text); isWideTriple(text, words)) {
            for (std::size_t column = 0; column < 4; ++column) {
                columns[column].emplace_back(words[column]);
            }
        } else if (columns[0].empty() ? count > 1 || digitsIn(text) > 0 : !isComment(*line)) {
            break;
        }
    }
    const auto skips = [](const std::string& one, const std::string& next) {
        const auto number = numberUpTo(MOST_LINES, one);
        return !number || numberUpTo(MOST_LINES, next) != *number + 1;
    };
    for (std::size_t column = 0; column < 4 && columns[0].size() >= FEWEST_CLUES; ++column) {
        const auto& words = columns[column];
        const bool isConstant = std::ranges::count(words, words[0]) == std::ssize(words);
        if (isConstant || std::ranges::adjacent_find(words, skips) == words.end()) {
            return {column, isConstant ? words[0] : ""};
        }
    }
    return {};
}

TripleLine::TripleLine(std::string_view line, const SpareColumn& spare) {
    if (const Match plain = spare.index ? Match() : PLAIN.find(line)) {
        is = Is::Triples;
        values = {plain.number(1), plain.number(2), plain.number(3)};
        return;
    }
    std::string text = COMMENT.replace(line, "");
    // A line that lacks a field loses another, and so is no triple.
    if (const Words words = spare.index && digitsIn(text) > 0 ? wordsOf(text) : Words();
        words.size() >= 3) {
        const std::string_view word = words[std::min(*spare.index, words.size() - 1)];
        text.erase(word.data() - text.data(),
                   spare.constant.empty() || word == spare.constant ? word.size() : 0);
    }
    const std::string plain =
        PUNCTUATION.replace(KEYS.replace(START.replace(text, ""), "($1 $2 "), " ");
    const std::string numbers = GROUP.replace(plain, "($1 $2 $3");
    for (const Match& number : R"(\d+)"_re.all(numbers, MAX_FIELDS)) {
        values.push_back(number.number(0));
    }
    isPacked = R"(^\D*\d{3})"_re.in(plain);
    mayBeRow = (isPacked || values.size() > 3) && !hasLetters(text);
    is = trimmed(line).empty() ? Is::Empty : kindOf(text, numbers, values.size());
    values.resize(is == Is::Remarked ? 3 : values.size());
}

Header::Header(const Source& source, std::string_view text, const Place& at) {
    const bool mayBe = digitsIn(text) == 0 && MAY_BE_HEADER.in(text);
    Words words = mayBe ? wordsOf(trimmed(text, "#/% \t")) : Words();
    if (const auto spare =
            words.size() == 4 ? SpareColumn::after(source, at).index : std::nullopt) {
        words.erase(words.begin() + static_cast<int>(*spare));
    }
    if (Place next = at;
        words.size() > 3 && TripleLine(source.peek(next).value_or(""), {}).is == Is::Triples) {
        words.erase(words.begin(), words.end() - 3); // `Each line is: column, row, digit`
    }
    Triple tried = order;
    for (bool more = words.size() == 3; more; more = std::ranges::next_permutation(tried).found) {
        const auto fits = [&](int part) { return NAMES[part].in(words[tried[part]]) ? 1 : 0; };
        if (const int count = fits(0) + fits(1) + fits(2); count > named) {
            order = tried;
            named = count;
        }
    }
}

} // namespace sudoku::read
