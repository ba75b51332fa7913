#pragma once

#include "sudoku/core/Cell.h"
#include "sudoku/core/SmallSet.h"

namespace sudoku {

/// A set of cells in two words: cells 0 to 63 in the low one, 64 to 80 in the high one.
class CellSet {
public:
    using value_type = Cell;

    constexpr CellSet() = default;
    constexpr CellSet(std::initializer_list<Cell> cells) {
        for (const Cell cell : cells) {
            insert(cell);
        }
    }

    static constexpr CellSet all() {
        return fromWords(~Word{0}, (Word{1} << (Cell::COUNT - 64)) - 1);
    }

    /// The cells for which `predicate` holds.
    template <typename Predicate>
    static constexpr CellSet where(Predicate predicate) {
        CellSet cells;
        for (int index = 0; index < Cell::COUNT; ++index) {
            if (predicate(Cell::fromIndex(index))) {
                cells.insert(Cell::fromIndex(index));
            }
        }
        return cells;
    }

    constexpr bool empty() const { return (low_ | high_) == 0; }
    constexpr int size() const { return std::popcount(low_) + std::popcount(high_); }
    constexpr bool isSingle() const { return !empty() && withoutFirst().empty(); }
    constexpr bool contains(Cell cell) const { return intersects(only(cell)); }
    constexpr bool containsAll(CellSet other) const { return (other - *this).empty(); }
    constexpr bool intersects(CellSet other) const { return !(*this & other).empty(); }

    /// The first member in reading order. The set must not be empty.
    constexpr Cell first() const {
        return Cell::fromIndex(low_ != 0 ? std::countr_zero(low_) : 64 + std::countr_zero(high_));
    }
    constexpr CellSet withoutFirst() const {
        return fromWords(low_ & (low_ - 1), low_ != 0 ? high_ : high_ & (high_ - 1));
    }
    constexpr CellSet with(Cell cell) const { return *this | only(cell); }
    constexpr CellSet without(Cell cell) const { return *this - only(cell); }
    constexpr void insert(Cell cell) { *this = with(cell); }
    constexpr void erase(Cell cell) { *this = without(cell); }

    constexpr CellSet operator|(CellSet other) const {
        return fromWords(low_ | other.low_, high_ | other.high_);
    }
    constexpr CellSet operator&(CellSet other) const {
        return fromWords(low_ & other.low_, high_ & other.high_);
    }
    constexpr CellSet operator-(CellSet other) const {
        return fromWords(low_ & ~other.low_, high_ & ~other.high_);
    }
    constexpr CellSet operator~() const { return all() - *this; }
    constexpr CellSet& operator|=(CellSet other) { return *this = *this | other; }
    constexpr CellSet& operator&=(CellSet other) { return *this = *this & other; }
    constexpr CellSet& operator-=(CellSet other) { return *this = *this - other; }
    constexpr bool operator==(const CellSet&) const = default;

    constexpr auto begin() const { return SetIterator<CellSet>(*this); }
    constexpr auto end() const { return SetIterator<CellSet>(); }

private:
    using Word = std::uint64_t;

    static constexpr CellSet fromWords(Word low, Word high) {
        CellSet cells;
        cells.low_ = low;
        cells.high_ = high;
        return cells;
    }
    static constexpr CellSet only(Cell cell) {
        const Word bit = Word{1} << (cell.index() % 64);
        return cell.index() < 64 ? fromWords(bit, 0) : fromWords(0, bit);
    }

    Word low_ = 0;
    Word high_ = 0;
};

} // namespace sudoku
