#pragma once

#include "sudoku/core/CellSet.h"

#include <array>

namespace sudoku {

/// A row, column or box: nine cells that must hold each digit once.
class House {
public:
    enum class Kind : std::uint8_t { Row, Column, Box };
    static constexpr int COUNT = 27;

    constexpr House() = default;
    /// `number` is 0 to 8; boxes are numbered in reading order.
    constexpr House(Kind kind, int number)
        : index_(static_cast<std::uint8_t>(static_cast<int>(kind) * 9 + number)) {
        assert(number >= 0 && number < 9);
    }

    static constexpr House fromIndex(int index) {
        return {static_cast<Kind>(index / 9), index % 9};
    }
    static constexpr House rowOf(Cell cell) { return {Kind::Row, cell.row()}; }
    static constexpr House columnOf(Cell cell) { return {Kind::Column, cell.column()}; }
    static constexpr House boxOf(Cell cell) { return {Kind::Box, cell.box()}; }

    constexpr int index() const { return index_; }
    constexpr Kind kind() const { return static_cast<Kind>(index_ / 9); }
    constexpr int number() const { return index_ % 9; }

    /// The cell at `position`, 0 to 8 in reading order.
    constexpr Cell cell(int position) const {
        switch (kind()) {
        case Kind::Row: return {number(), position};
        case Kind::Column: return {position, number()};
        case Kind::Box: break;
        }
        return {number() / 3 * 3 + position / 3, number() % 3 * 3 + position % 3};
    }
    constexpr CellSet cells() const;

    friend constexpr auto operator<=>(House, House) = default;

private:
    std::uint8_t index_ = 0;
};

using HouseSet = SmallSet<House, std::uint32_t>;

constexpr HouseSet housesOfKind(House::Kind kind) {
    return HouseSet::fromBits(0x1FFU << House(kind, 0).index());
}

constexpr HouseSet housesOf(Cell cell) {
    return {House::rowOf(cell), House::columnOf(cell), House::boxOf(cell)};
}

namespace detail {

inline constexpr auto HOUSE_CELLS = [] {
    std::array<CellSet, House::COUNT> table;
    for (const House house : HouseSet::all()) {
        for (int position = 0; position < 9; ++position) {
            table[house.index()].insert(house.cell(position));
        }
    }
    return table;
}();

inline constexpr auto PEERS = [] {
    std::array<CellSet, Cell::COUNT> table;
    for (const Cell cell : CellSet::all()) {
        for (const House house : housesOf(cell)) {
            table[cell.index()] |= HOUSE_CELLS[house.index()].without(cell);
        }
    }
    return table;
}();

} // namespace detail

constexpr CellSet House::cells() const {
    return detail::HOUSE_CELLS[index_];
}

/// The twenty other cells that share a house with `cell`: the cells that it "sees".
constexpr CellSet peersOf(Cell cell) {
    return detail::PEERS[cell.index()];
}

} // namespace sudoku
