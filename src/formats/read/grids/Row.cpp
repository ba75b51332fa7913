#include "read/grids/Row.h"

#include <utility>

namespace sudoku::read {
namespace {

constexpr int MANY_ADJACENT = 6; ///< `53..7.`
constexpr int MANY_PARTED = 7;   ///< `5 3 . . 7 . .`, and two more for each word

const Pattern LONG_NUMBER(R"(^\d{5,}$)"); ///< The `54003` that is left of `...54..3`

/// One cell with emphasis, or as a spreadsheet or NumPy prints it: `5.`, `5,0`, `5.000e+00`.
const Pattern SPELT_OUT(R"((?x) ^(?| \*\*(.)\*\* | __(\d)__ | \*{3}(\d)\*{3} | _(.)_ | \*(\d)\*
                                   | (\d)(?:[.,]0*)?(?:e\+00)? )$)");
const Pattern BRACKETED(R"(^(?:\(.\)|\[.]|\{.}|<.>|`.`)$)");
const Pattern BLANK_WORD(
    R"(^(null|none|nil|nan|na|#?n/a|nothing|undefined|blank|empty|\\?cdot|___?|--|o|~)$)");
const Pattern MARKS(R"((?-i)^[A-Z]?[1-9*#@^%-]+$)"); ///< With highlights: `A128`, `*1-28`

/// `C)`, `**Row 3**`, `r_03`, `3.0`. Rows are lettered up to `J` or `K` where `I` is left out.
const Pattern LABEL(R"((?x) ^[*.:) ]* (?| ([a-k]) | [[:letter:]]*[ _]*0*(\d) (?:[.,]0*)?(?:e\+00)? )
                            [*.:) ]*$)");

/// The kind of a field, without any emphasis or decimals, that has these digits.
Kind kindOf(std::string_view cell, DigitSet digits) {
    if (cell.empty()) {
        return Kind::Empty;
    }
    if (cell.size() == 1 && isCellSymbol(cell[0])) {
        return digits.empty() ? Kind::Blank : Kind::Given;
    }
    if (digits.empty() && BLANK_WORD.in(cell)) {
        return Kind::Blank;
    }
    if (!digits.empty() && cell.size() == 2 && cell[0] == 'u') {
        return Kind::Entry;
    }
    if (std::cmp_equal(digits.size(), cell.size()) || // The commonest marks need no pattern.
        (!digits.empty() && digits.size() == digitsIn(cell) && MARKS.in(cell))) {
        return Kind::Marks;
    }
    return isCellRun(cell) ? Kind::Number : Kind::Word;
}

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
    const DigitSet all = digitsAmong(written);
    const Match spelt = isLong && all.size() <= 1 ? SPELT_OUT.find(written) : Match();
    kind = kindOf(spelt ? spelt[1] : written, all);
    digits = kind <= Kind::Marks ? all : DigitSet();
    if (spelt && !isDigit(written[0])) {
        look = written.size() == 3 ? ITALIC : BOLD;
    }
}

Field::Field(std::string_view written, std::string_view whole) : Field(written) {
    if (written.size() == 1 && written.data() != whole.data()) {
        const std::string_view around = whole.substr(written.data() - whole.data() - 1, 3);
        look = isAmong(around[0], "([{<`") && BRACKETED.in(around) ? static_cast<Look>(around[0])
                                                                   : look;
    }
}

int Field::ordinal() const {
    if (length == 1 && isPlainCell()) {
        return isDigit(start[0]) ? start[0] - '0' : NO_LABEL;
    }
    const Match label = LABEL.find(text());
    if (!label) {
        return NO_LABEL;
    }
    const char symbol = label[1][0];
    return isDigit(symbol) ? symbol - '0' : symbol - (isUpper(symbol) ? 'A' : 'a') + 1;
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
