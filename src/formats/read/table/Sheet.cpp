#include "read/Source.h"
#include "read/loose/Rows.h"

#include <map>

namespace sudoku::read {
namespace {

using Columns = std::map<int, std::size_t>; ///< By the number of the cell that each names

constexpr std::size_t WIDEST_ROW = 20; ///< `5,3,,,7,,,,,,,5,3,4,6,7,8,9,1,2` is no record
constexpr int LAST_NUMBER = 99;        ///< `r9c9`

/// A stem, and a cell's number or its row and column: `c7`, `cell_012`, `r1c2`.
const Pattern
    NUMBERED(R"((?x) ^(?!.*[][(){}:]) \s*+ ([[:letter:]]*+) \D*+ (\d++) \D*+ (\d?) \D*+$)");
const Pattern LETTERED(R"((?-i)^\s*+([A-I])(\d)\s*$)"); ///< `A2`

/// A field that starts as a list of cells does, or one of lists, for over a third of a grid.
const Pattern LIST(R"((?x) ^[[({ ]*+ \d (?: [])} ]*+ , [[({ ]*+ \d ){30} (?!\d))");

/// The first columns whose names have one stem, as in `id,c0,c1,…` or `name,r1c1,r1c2,…`. Only the
/// other names tell whether `C1` is the first of 81 or starts the third row, so it counts as both.
Columns cellColumns(const std::vector<std::string>& names) {
    std::map<std::string_view, Columns> stems;
    const Columns* first = nullptr;
    for (std::size_t column = 0; column < std::min(names.size(), MAX_FIELDS); ++column) {
        const auto add = [&](std::string_view stem, int number) {
            Columns& columns = stems[stem];
            columns.emplace(number, column);
            first =
                !first && std::ssize(columns) >= Cell::COUNT - MOST_MISCOUNTED ? &columns : first;
        };
        if (const Match name = LETTERED.find(names[column])) {
            add("A1", name[1][0] * 10 + name.number(2));
        }
        const Match name = NUMBERED.find(names[column]);
        if (const auto number = numberUpTo(LAST_NUMBER, std::string(name[2]).append(name[3]))) {
            add(name[1], *number);
        }
    }
    return first ? *first : Columns();
}

/// Whether a field is a puzzle's list of cells, even if it has lost or gained some.
bool isList(std::string_view field) {
    return std::abs(countOf(field, ',') + 1 - Cell::COUNT) <= MOST_MISCOUNTED && LIST.in(field);
}

/// Reads the next record under such a header, and says whether there was one. The sheet ends at two
/// lines that are too short for records.
bool readRecord(Source& source, char delimiter, const Columns& columns, int width) {
    Place at = source.lines->taken;
    const auto text = source.peek(at);
    const auto record = recordOf(text.value_or(""), delimiter);
    if (Place next = at;
        !text || (record.size() <= WIDEST_ROW && !trimmed(*text).empty() &&
                  recordOf(source.peek(next).value_or(""), delimiter).size() <= WIDEST_ROW)) {
        return false;
    }
    source.lines->taken = at;
    source.findings.line = at.line;
    if (digitsIn(*text) == 0 || isComment(*text) || columns.size() != Cell::COUNT) {
        return true;
    }
    Row row;
    for (const auto& [cell, column] : columns) {
        if (column < record.size()) {
            row.fields.emplace_back(trimmed(record[column]));
        }
    }
    // Where blanks are written out, an empty last cell has been cut off, and there is no grid.
    const bool isTooLong = std::ssize(record) > width && !trimmed(record[width]).empty();
    const auto found = row.size() < Cell::COUNT || isTooLong ? std::nullopt : readLongRow(row);
    // Translators: a record is a row of a spreadsheet.
    require(found,
            Message::counted("the record does not have the {0} field of the header",
                             "the record does not have the {0} fields of the header", width));
    source.add(*found);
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
    std::erase_if(record, std::not_fn(isList));
    for (const std::string& list : record) {
        source.readText(list);
    }
    return !record.empty();
}

} // namespace sudoku::read
