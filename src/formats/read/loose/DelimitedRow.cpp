#include "read/loose/Rows.h"

#include <boost/tokenizer.hpp>

namespace sudoku::read {
namespace {

constexpr int FEWEST_CELL_WALLS = 7; ///< `5|3| | |7| | | ` lacks a cell; `|53.|.7.|...|` has boxes
constexpr std::size_t WITH_DOUBLE_WALLS = 13; ///< The pieces of `5|3|.||.|7|.||.|.|.||`
constexpr int WITH_LABELS = 11;               ///< `A||5|3|.||.|7|.||.|.|.||A`

/// What no delimiter parts from the first cell.
const Pattern LABEL(R"((?x) ^(?| ([^,;|&\t:]*+):                  # `Row 1: 5, 3`
  | \s*+ ([-*.])\s (?= \s*+[^\s,;|&]++\s*+[,;]                    # `- 5, 3`
                     | [^|&\t]*[,;]\s*+(?:[,;]|$) )               # `- , 9, 8, ,`
))");

/// A row such as `|5 3  |  7  |     |`, in which only its place tells a digit's column.
const Pattern ALIGNED(R"(^\s*\|([ 1-9]{3,})\|([ 1-9]{3,})\|([ 1-9]{3,})\|\s*$)");

/// Whether one field holds several cells, so that its delimiter only parts boxes or rows.
bool holdsSeveralCells(std::string_view field, bool hasFewDelimiters) {
    const Words words = field.size() < 3 ? Words() : wordsOf(field);
    return words.size() == 1 ? isCellRun(field) && (field.size() == 9 || hasFewDelimiters)
                             : words.size() > 1 && !Field(field).isPlainCell() &&
                                   std::ranges::all_of(words, isCellRun);
}

/// The character that ends each cell of a line, if one does.
char delimiterOf(std::string_view text) {
    const auto weight = [&](char candidate) {
        const int count = countOf(text, candidate);
        return count >= (isAmong(candidate, "|&") ? FEWEST_CELL_WALLS : 2) ? count : 0;
    };
    const bool areCommasDecimal = contains(text, ",0;") && countOf(text, ';') >= 8; // `5,0;3,0;…`
    const char best =
        areCommasDecimal ? ';' : std::ranges::max({'\t', ',', ';', '|', '&'}, {}, weight);
    return weight(best) > 0 ? best : Row::ADJACENT;
}

std::optional<Row> alignedRow(std::string_view text) {
    const Match boxes = ALIGNED.find(text);
    const std::size_t width = boxes[1].size();
    if (!boxes || boxes[2].size() != width || boxes[3].size() != width) {
        return std::nullopt;
    }
    Row row{.fields = std::vector<Field>(9), .separator = '|'};
    for (std::size_t at = 0; at < 3 * width; ++at) {
        if (const auto symbol = boxes.groups[1 + at / width].substr(at % width, 1); symbol != " ") {
            row.fields[at * 3 / width] = Field(symbol);
        }
    }
    return row.cells() == digitsIn(text) && row.cells() < 9 ? std::optional(row) : std::nullopt;
}

} // namespace

std::vector<std::string> recordOf(std::string_view text, char delimiter) {
    using Grammar = boost::escaped_list_separator<char>;
    const Grammar grammar("", std::string(1, delimiter), "\"");
    const boost::tokenizer<Grammar, std::string_view::const_iterator> fields(text, grammar);
    return {fields.begin(), fields.end()};
}

std::optional<Row> delimitedRow(std::string_view text) {
    const char delimiter = delimiterOf(text);
    if (delimiter == Row::ADJACENT) {
        return alignedRow(text);
    }
    const std::string line = LABEL.replace(text, std::string{'$', '1', delimiter});
    // Only a quote at the start of a field opens one, so an inch mark in a remark does not.
    const bool isQuoted =
        contains(line, std::string{delimiter, '"'}) && countOf(line, '"') % 2 == 0;
    const auto record = isQuoted ? recordOf(line, delimiter) : std::vector<std::string>();
    Words pieces = isQuoted ? Words(record.begin(), record.end()) : split(line, delimiter);
    const auto wide = std::ssize(pieces) - std::ranges::count(pieces, std::string_view());
    if (delimiter == '|' && pieces.size() >= WITH_DOUBLE_WALLS && wide >= 9 &&
        wide <= WITH_LABELS) {
        std::erase(pieces, std::string_view()); // The gaps inside double walls
    }
    return rowOfCells(pieces, delimiter);
}

std::optional<Row> rowOfCells(const Words& cells, char delimiter) {
    Row row{.fields = std::vector<Field>(std::min(cells.size(), MAX_FIELDS)),
            .separator = delimiter};
    bool inRemark = false;
    for (int at = 0; at < row.size(); ++at) {
        const auto content =
            trimmed(cells[at].substr(0, cells[at].find(" #")), " \t\"'`=|,;()[]{}");
        if (!inRemark && holdsSeveralCells(content, cells.size() < 9)) {
            return std::nullopt;
        }
        Field& field = row.fields[at] = Field(content, cells[at]);
        inRemark = inRemark || (at >= 9 && field.is(Kind::Word) && content.size() > 1);
        field.kind = inRemark && !content.empty() ? Kind::Remark : field.kind;
    }
    return row;
}

} // namespace sudoku::read
