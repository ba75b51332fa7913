#pragma once

#include <cassert>
#include <compare>
#include <cstdint>
#include <string>

namespace sudoku {

/// A place on the board. Rows, columns and boxes count from 0; cells are ordered as they are read.
class Cell {
public:
    static constexpr int COUNT = 81;

    constexpr Cell() = default;
    constexpr Cell(int row, int column) : index_(static_cast<std::uint8_t>(row * 9 + column)) {
        assert(row >= 0 && row < 9 && column >= 0 && column < 9);
    }

    static constexpr Cell fromIndex(int index) {
        assert(index >= 0 && index < COUNT);
        Cell cell;
        cell.index_ = static_cast<std::uint8_t>(index);
        return cell;
    }

    constexpr int index() const { return index_; }
    constexpr int row() const { return index_ / 9; }
    constexpr int column() const { return index_ % 9; }
    constexpr int box() const { return row() / 3 * 3 + column() / 3; }

    /// The name that players use, counted from 1: "r1c3".
    std::string name() const {
        return {'r', static_cast<char>('1' + row()), 'c', static_cast<char>('1' + column())};
    }

    friend constexpr auto operator<=>(Cell, Cell) = default;

private:
    std::uint8_t index_ = 0;
};

} // namespace sudoku
