#include "read/grids/Row.h"

#include <utility>

namespace sudoku::read {
namespace {

constexpr int MANY_ADJACENT = 6; ///< `53..7.`
constexpr int MANY_PARTED = 7;   ///< `5 3 . . 7 . .`, and two more for each word

const Pattern LONG_NUMBER(R"(^\d{5,}$)"); ///< The `54003` that is left of `...54..3`

/// One cell with emphasis, or as a spreadsheet or NumPy prints it: `5.`, `5,0`, `5.000e+00`.
const Pattern SPELT_OUT(R"(^(?|\*\*(.)\*\*|_(.)_|(\d)(?:[.,]0*)?(?:e\+00)?)$)");
const Pattern BLANK_WORD(R"(^(null|none|nil|nan|na|#?n/a|nothing|undefined|___?|--|o|~)$)");
const Pattern MARKS(R"((?-i)^[A-Z]?[1-9*#@^%-]+$)");

/// Rows are lettered up to `J` or `K` where `I` is left out.
const Pattern LABEL(R"((?x) ^[*.:) ]* (?| ([a-k]) | [[:letter:]]*[ _]*0*(\d) (?:[.,]0*)?(?:e\+00)? )
                            [*.:) ]*$)");

} // namespace

DigitSet digitsAmong(std::string_view text) {
    DigitSet digits;
    for (const char symbol : text) {
        digits |= symbol >= '1' && symbol <= '9' ? DigitSet{Digit(symbol - '0')} : DigitSet();
    }
    return digits;
}

Field::Field(std::string_view written) {
    const bool isLong = written.size() > 1;
    length = static_cast<std::uint8_t>(
        (isLong ? shortened(written, start.size()) : written).copy(start.data(), start.size()));
    const bool isGroup = isLong && std::cmp_equal(digitsAmong(written).size(), written.size());
    const std::string_view spelt = isLong && !isGroup ? SPELT_OUT.find(written)[1] : "";
    const std::string_view cell = spelt.empty() ? written : spelt;
    const DigitSet all = digitsAmong(cell);
    if (cell.size() == 1 && isCellSymbol(cell[0])) {
        kind = all.empty() ? Kind::Blank : Kind::Given;
    } else if (!isGroup && (cell.empty() || BLANK_WORD.in(cell))) {
        kind = cell.empty() ? Kind::Empty : Kind::Blank;
    } else if (cell.size() == 2 && cell[0] == 'u' && !all.empty()) {
        kind = Kind::Entry;
    } else if (isGroup || (!all.empty() && all.size() == digitsIn(cell) && MARKS.in(cell))) {
        kind = Kind::Marks;
    } else {
        kind = isCellRun(cell) ? Kind::Number : Kind::Word;
    }
    digits = kind <= Kind::Marks ? all : DigitSet();
}

int Field::ordinal() const {
    if (length == 1 && isPlainCell()) {
        return isDigit(start[0]) ? start[0] - '0' : NO_LABEL;
    }
    const Match label = LABEL.find(text());
    return label ? (label[1][0] | ' ') - (isDigit(label[1][0]) ? '0' : 'a' - 1) : NO_LABEL;
}

DigitSet Row::digits() const {
    DigitSet all;
    std::ranges::for_each(fields, [&](const Field& field) { all |= field.digits; });
    return all;
}

bool Row::hasManyCells() const {
    const int fewest = separator == ADJACENT ? MANY_ADJACENT : MANY_PARTED + 2 * count(Kind::Word);
    return (count(Kind::Given) > 0 && cells() >= fewest) ||
           std::ranges::any_of(fields,
                               [](const Field& field) { return LONG_NUMBER.in(field.text()); });
}

} // namespace sudoku::read
