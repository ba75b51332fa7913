#include "read/table/TripleLine.h"

#include "read/loose/Rows.h"

namespace sudoku::read {
namespace {

constexpr int MOST_LINES = 2 * Cell::COUNT; ///< A cell a line, each under a comment
constexpr int SHEET_DELIMITERS = 8;         ///< `5,3,,,7,,,,`

const Pattern COMMENT("(#|//|%).*");

// These leave of a line its numbers, a `(` before each group of them, and what has no place there.
const Pattern START(R"(^[^=]*=(?=\s*$|.*[[({])|^\s*[-*] )"); ///< `clues = [`, or a bullet
const Pattern
    KEYS(R"((?x) \b r(?:ow)? \W*(\d+)\W* c(?:ol(?:umn)?)? \W*(\d+)\W* (?:v(?:al(?:ue)?)?|digit)?)");
const Pattern PUNCTUATION(R"((?x) ^\D*:(?=\D*$|(\D*+\d){3}) | []\t,;:|)}"'=>]  # Clues: 1, 2, 5
  | (?<![a-z_])[a-z_]++(?=[[(]) | (?<=\))\. | \.\s*$  # cell(1,2,5).
  | (?<=\d)\.0+(e\+00)?\b                            # 1.0 2.0 5.0
)");
const Pattern GROUP(R"([[({]|\b(\d)(\d)(\d)\b)");

const Pattern TRIPLES(R"((?x) ^[ (]*+ (?:
    (\d\d?[ (]+\d\d?[ (]+\d\d?) (?:[ ]*\([ (]*+(?1))*+ [ (]*+  # One, or several that are parted
  | (?!(?:(?:\d[ (]*+){81})+$) (?:(?1)\b[ (]*+){17,}+          # All of them, on a line that is no grid
)$)");
const Pattern HEADING(R"(^ *(?=\d)(([39])\b( +\2\b)?)? *(1[7-9]|[2-9]\d)? *$)");
const Pattern REMARKED(R"(^[ (]*+\d +\d +\d *+([^\d(]\D*$|\D.*[[:letter:]]))");

/// Numbers with at most one other character, which beside a single number is no letter.
const Pattern DAMAGED(
    R"(^(?=.*\d)(?!\D*[[:letter:]]\D*\d+\D*$|\D*\d+\D*[[:letter:]]\D*$)[\d (]*+.?[\d (]*+$)");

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
    if (delimiters >= 2 && R"(^ *\d +\d *$)"_re.in(numbers)) {
        return Is::Place;
    }
    if (HEADING.in(numbers) || TRIPLES.in(numbers)) {
        return HEADING.in(numbers) ? Is::Heading : Is::Triples;
    }
    if (REMARKED.in(numbers) && spacedRow(text).cells() < 9) {
        return delimiters >= 3 ? Is::Flagged : Is::Remarked;
    }
    if (digitsIn(numbers) >= 9) {
        return hasLetters(text) ? Is::Prose : Is::Row;
    }
    return DAMAGED.in(numbers) && trimmed(numbers) != "0" ? Is::Damaged
                                                          : Is::Prose; // 0 ends a list.
}

} // namespace

SpareColumn SpareColumn::after(const Source& source, Place at) {
    std::array<std::vector<std::string>, 4> columns;
    for (int count = 0; const auto line = count < MOST_LINES ? source.peek(at) : std::nullopt;
         ++count) {
        const std::string text = COMMENT.replace(*line, "");
        const bool isComment = text != *line && trimmed(text).empty();
        if (const Words words = wordsOf(text);
            words.size() == 4 && std::ranges::count(words, 1U, &std::string_view::size) >= 2 &&
            digitsIn(text) >= 3) {
            for (std::size_t column = 0; column < 4; ++column) {
                columns[column].emplace_back(words[column]);
            }
        } else if (columns[0].empty() ? count > 1 || digitsIn(text) > 0 : !isComment) {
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
    if (const Match plain =
            spare.index ? Match() : R"(^(\d)[ ,;\t](\d)[ ,;\t](\d)$)"_re.find(line)) {
        is = Is::Triples; // The commonest, quickly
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

std::pair<Triple, int> orderIn(const Source& source, std::string_view text, const Place& at) {
    const bool mayBe = digitsIn(text) == 0 && R"([,;\t|]|\b(r|y|i|row\w*)\b)"_re.in(text);
    Words words = mayBe ? wordsOf(trimmed(text, "#/% \t")) : Words();
    if (const auto spare =
            words.size() == 4 ? SpareColumn::after(source, at).index : std::nullopt) {
        words.erase(words.begin() + static_cast<int>(*spare));
    }
    std::pair best{Triple{0, 1, 2}, 0};
    Triple order = best.first;
    for (bool more = words.size() == 3; more; more = std::ranges::next_permutation(order).found) {
        const int named = int{"^(r|y|i|row.*)$"_re.in(words[order[0]])} +
                          int{"^(c|x|j|col.*)$"_re.in(words[order[1]])} +
                          int{"^(v|d|n|k|val.*|digit|num.*|clue|given)$"_re.in(words[order[2]])};
        best = named > best.second ? std::pair(order, named) : best;
    }
    return best;
}

} // namespace sudoku::read
