#include "read/Source.h"
#include "read/loose/Rows.h"

#include <map>

namespace sudoku::read {
namespace {

using Columns = std::map<std::string, std::size_t>; ///< By the cell that each names

constexpr std::size_t WIDEST_ROW = 20; ///< `5,3,,,7,,,,,,,5,3,4,6,7,8,9,1,2` is no record

/// A stem, and a cell's number or its row and column: `c7`, `cell_12`, `r1c2`, `A2`.
const Pattern NAME(R"((?x) ^(?!.*[][(){}:]) \s*+ (?| () ((?-i:[A-I])) (\d)(?!\w)
                                | ([[:letter:]]*+) \D*+ (?:(\d)\D*+)? (\d) \D*+$ ))");

/// A field that is a list of 81 cells, or of nine lists.
const Pattern LIST(R"(^[[({ ]*+\d([])} ]*+,[[({ ]*+\d){80}[])} ]*$)");

/// The first columns whose names have one stem, as in `id,c0,c1,…` or `name,r1c1,r1c2,…`.
Columns cellColumns(const std::vector<std::string>& names) {
    std::map<std::string_view, Columns> stems;
    std::optional<std::string_view> first;
    for (std::size_t column = 0; column < std::min(names.size(), MAX_FIELDS); ++column) {
        if (const Match name = NAME.find(names[column])) {
            Columns& columns = stems[name[1]];
            columns.emplace(std::string(name[2].empty() ? "0" : name[2]).append(name[3]), column);
            first =
                !first && std::ssize(columns) >= Cell::COUNT - MOST_MISCOUNTED ? name[1] : first;
        }
    }
    return first ? stems[*first] : Columns();
}

/// Reads the next record under such a header, and says whether there was one.
bool readRecord(Source& source, char delimiter, const Columns& columns, int width) {
    Place at = source.lines->taken;
    const auto text = source.peek(at);
    auto record = recordOf(text.value_or(""), delimiter);
    if (Place next = at;
        !text || (record.size() <= WIDEST_ROW && !trimmed(*text).empty() &&
                  recordOf(source.peek(next).value_or(""), delimiter).size() <= WIDEST_ROW)) {
        return false;
    }
    source.lines->taken = at;
    source.findings.line = at.line;
    if (digitsIn(*text) == 0 || text->starts_with('#')) {
        return true;
    }
    Row row;
    for (const auto& [cell, column] : columns) {
        if (column >= record.size() ||
            (std::ssize(record) > width && !trimmed(record[width]).empty())) {
            // Translators: a record is a row of a spreadsheet.
            refuse(Message::counted("the record does not have the {0} field of the header",
                                    "the record does not have the {0} fields of the header",
                                    width));
        }
        row.fields.emplace_back(trimmed(record[column]));
    }
    if (const auto found = readLongRow(row)) {
        source.add(*found);
    }
    return true;
}

} // namespace

/// A sheet with a puzzle in each record: in 81 columns, or as a quoted list beside other lists.
bool readSheet(Source& source, std::string_view text) {
    const std::string_view start = text.substr(0, text.find('['));
    const char delimiter =
        std::ranges::max({',', ';', '\t'}, {}, [&](char one) { return countOf(start, one); });
    if (std::max(countOf(text, delimiter), countOf(text, ',')) < Cell::COUNT - 1) {
        return false;
    }
    auto record = recordOf(text, delimiter);
    if (const Columns columns = cellColumns(record); !columns.empty()) {
        source.more = [&source, delimiter, columns, width = static_cast<int>(record.size())] {
            return readRecord(source, delimiter, columns, width);
        };
        require(columns.size() == Cell::COUNT,
                Message::counted("the header names {0} cell, not 81",
                                 "the header names {0} cells, not 81",
                                 static_cast<int>(columns.size())));
        return true;
    }
    std::erase_if(record, [](const std::string& field) { return !LIST.in(field); });
    std::ranges::for_each(record, [&](const std::string& list) { source.readText(list); });
    return !record.empty();
}

} // namespace sudoku::read
