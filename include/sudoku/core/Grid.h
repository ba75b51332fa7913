#pragma once

#include "sudoku/core/DigitSet.h"
#include "sudoku/core/House.h"

#include <array>
#include <iosfwd>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace sudoku {

/// A board as plain numbers, `[row][column]`, with 0 for a blank.
using Matrix = std::array<std::array<int, 9>, 9>;

/// 81 cells, each blank or holding a digit. Digits may conflict.
class Grid {
public:
    /// One byte for each cell in reading order: 0 for a blank, or 1 to 9.
    using Values = std::array<std::uint8_t, Cell::COUNT>;

    constexpr Grid() = default;
    constexpr explicit Grid(const Values& values) : values_(values) {}

    /// Throws `std::invalid_argument` for a number outside 0 to 9.
    explicit Grid(const Matrix& matrix);

    /// Reads exactly 81 of '1' to '9', '.' and '0'. Throws `std::invalid_argument` otherwise.
    static constexpr Grid fromLine(std::string_view line) {
        if (line.size() != Cell::COUNT ||
            line.find_first_not_of(".0123456789") != std::string_view::npos) {
            throw std::invalid_argument("a grid is 81 digits and full stops");
        }
        Grid grid;
        for (const Cell cell : CellSet::all()) {
            grid.set(cell, Digit::fromSymbol(static_cast<char32_t>(line[cell.index()])));
        }
        return grid;
    }

    constexpr std::optional<Digit> operator[](Cell cell) const {
        const int value = values_[cell.index()];
        return value == 0 ? std::nullopt : std::optional(Digit(value));
    }
    constexpr void set(Cell cell, std::optional<Digit> digit) {
        values_[cell.index()] = static_cast<std::uint8_t>(digit ? digit->value() : 0);
    }
    constexpr const Values& values() const { return values_; }

    CellSet filled() const;
    CellSet cellsWith(Digit digit) const;
    DigitSet digitsIn(CellSet cells) const;

    /// The cells whose digit stands twice in a row, column or box.
    CellSet conflicts() const;

    /// Whether this is full, free of conflicts and holds every digit of `puzzle`.
    bool solves(const Grid& puzzle) const;

    /// The cells that are not the same in `other`, blanks included.
    CellSet differences(const Grid& other) const;

    Matrix toMatrix() const;

    /// 81 characters with '.' for a blank.
    std::string toLine() const;

    constexpr bool operator==(const Grid&) const = default;

private:
    Values values_{};
};

std::ostream& operator<<(std::ostream& stream, const Grid& grid);

} // namespace sudoku
