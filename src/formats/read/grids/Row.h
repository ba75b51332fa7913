#pragma once

#include "read/bytes/Text.h"
#include "sudoku/core/DigitSet.h"

#include <span>

namespace sudoku::read {

/// What a field is. Whether it is a cell depends on the whole grid.
enum class Kind : std::uint8_t {
    Empty,  ///< Nothing between two delimiters
    Blank,  ///< `.`, `0`, `null`
    Given,  ///< `5`, `5.0`, `**5**`
    Entry,  ///< SudoCue's `u5`
    Marks,  ///< `128`, or with HoDoKu's highlights `*1-28`
    Number, ///< `10`, `2.5`, `53..7`: made of cell symbols, but no one cell
    Word,
    Remark, ///< A word past a ninth delimited field, or what follows one
    Bullet, ///< What starts an item of a list, and would be a blank but for the row's length
};

/// What stands between two separators of a row.
struct Field {
    static constexpr int NO_LABEL = -2; ///< No place in a series comes just after it.

    /// How a cell is set off, if it is: by its opening bracket, or as one of these.
    using Look = std::uint16_t;
    static constexpr Look BOLD = '*';   ///< `**5**`
    static constexpr Look ITALIC = '_'; ///< `_5_`, `*5*`
    static constexpr Look TAG = 0x8000; ///< With a hash of the tag in the other bits

    Field() = default;
    explicit Field(std::string_view written);
    /// For a view into `whole`, which may have brackets around it.
    Field(std::string_view written, std::string_view whole);

    bool is(Kind other) const { return kind == other; }
    bool isPlainCell() const { return kind <= Kind::Given; }
    bool isVacant() const { return is(Kind::Empty) || is(Kind::Remark); }
    std::optional<Digit> given() const {
        return is(Kind::Given) ? std::optional(digits.first()) : std::nullopt;
    }

    /// As written, or the start of it.
    std::string_view text() const { return {start.data(), length}; }

    /// The place in a series that a label gives: 3 for `3`, `C`, `r3` and `Row 3`.
    int ordinal() const;

    Kind kind = Kind::Empty;
    std::uint8_t length = 0; ///< Of `text`
    Look look = 0;
    DigitSet digits;
    std::optional<Digit> entry; ///< With `marks`, what a format says that the player has put there
    DigitSet marks;
    std::array<char, 12> start{}; ///< Enough to tell a label, and to quote a wrong cell
};

/// A line that may be a row of a grid, cut into fields. Labels are still among them.
struct Row {
    static constexpr char ADJACENT = '\0';

    std::vector<Field> fields;
    int line = 0;
    char separator = ADJACENT; ///< A space, or the delimiter

    int size() const { return static_cast<int>(fields.size()); }
    int count(Kind kind) const {
        return static_cast<int>(std::ranges::count(fields, kind, &Field::kind));
    }
    int written() const { return size() - count(Kind::Empty) - count(Kind::Remark); }
    int cells() const { return count(Kind::Given) + count(Kind::Blank); }
    bool isDelimited() const { return separator != ' ' && separator != ADJACENT; }

    DigitSet digits() const;

    /// Whether it has a row's worth of cells, or a long number.
    bool hasManyCells() const;
};

inline bool haveOneWidth(std::span<const Row> rows) {
    return std::ranges::count(rows, rows[0].size(), &Row::size) == std::ssize(rows);
}

/// The digits among some characters.
DigitSet digitsAmong(std::string_view text);

} // namespace sudoku::read
