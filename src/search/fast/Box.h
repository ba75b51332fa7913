#pragma once

#include "fast/Node.h"

// What the solver concludes within one box. Every value is a vector of digit sets, one for each
// node in hand, so no rule has a branch: a condition is a mask of all ones or all zeros.
namespace sudoku::fast {

template <typename Lanes>
Lanes isEmpty(Lanes digits) {
    return equal(digits, Lanes::all(0));
}

template <typename Lanes>
Lanes withoutLowest(Lanes digits) {
    return digits & (digits + Lanes::all(0xFFFF));
}

/// A triad is the three cells that a box shares with a row or a column. These are the digits that
/// each of three parallel triads may hold.
///
///              columns[0] [1] [2]
///                     +---+---+---+
///             rows[0] | 0 | 1 | 2 |
///             rows[1] | 3 | 4 | 5 |
///             rows[2] | 6 | 7 | 8 |
///                     +---+---+---+
template <typename Lanes>
using Triads = std::array<Lanes, 3>;

template <typename Lanes>
Lanes inTwoOrMore(const Triads<Lanes>& triads) {
    return (triads[0] & triads[1]) | ((triads[0] | triads[1]) & triads[2]);
}

template <typename Lanes>
Lanes countEqual(const Triads<Lanes>& one, const Triads<Lanes>& other) {
    return Lanes::all(0) - equal(one[0], other[0]) - equal(one[1], other[1]) -
           equal(one[2], other[2]);
}

/// Three boxes side by side hold a digit in three different rows. So one of them can have it in a
/// row only if the two others can share out the two other rows, and likewise for columns. This one
/// rule covers placed digits and both kinds of locked candidates.
template <typename Lanes>
Triads<Lanes> leftOpenBy(const Triads<Lanes>& one, const Triads<Lanes>& other) {
    return {(one[1] & other[2]) | (one[2] & other[1]), (one[0] & other[2]) | (one[2] & other[0]),
            (one[0] & other[1]) | (one[1] & other[0])};
}

template <typename Lanes>
struct Box {
    std::array<Lanes, 9> cells;

    Triads<Lanes> rows() const {
        return {cells[0] | cells[1] | cells[2], cells[3] | cells[4] | cells[5],
                cells[6] | cells[7] | cells[8]};
    }

    Triads<Lanes> columns() const {
        return {cells[0] | cells[3] | cells[6], cells[1] | cells[4] | cells[7],
                cells[2] | cells[5] | cells[8]};
    }

    /// Whether a cell has no digit or a digit has no cell.
    Lanes isImpossible() const {
        Lanes digits = Lanes::all(0);
        Lanes anyEmpty = Lanes::all(0);
        for (int cell = 0; cell < 9; ++cell) {
            digits = digits | cells[cell];
            anyEmpty = anyEmpty | isEmpty(cells[cell]);
        }
        return anyEmpty | ~equal(digits, Lanes::all(ALL_DIGITS));
    }

    void keepOnly(const Triads<Lanes>& inRows, const Triads<Lanes>& inColumns) {
        for (int cell = 0; cell < 9; ++cell) {
            cells[cell] = cells[cell] & inRows[cell / 3] & inColumns[cell % 3];
        }
    }

    /// A cell with one digit takes it from the others. The singles are added rather than joined,
    /// so that a cell can take its own out again by subtracting. The sum carries only if two cells
    /// have the same digit, and then there is no solution to lose.
    void applyNakedSingles() {
        std::array<Lanes, 9> singles{};
        Lanes sum = Lanes::all(0);
        for (int cell = 0; cell < 9; ++cell) {
            singles[cell] = cells[cell] & isEmpty(withoutLowest(cells[cell]));
            sum = sum + singles[cell];
        }
        for (int cell = 0; cell < 9; ++cell) {
            cells[cell] = cells[cell] & ~(sum - singles[cell]);
        }
    }

    /// A digit with one place in the box takes that cell, and three digits that are confined to
    /// one triad take all of it. Hidden singles in rows and columns follow through `leftOpenBy`.
    void applyHiddenSinglesAndTriples() {
        Triads<Lanes> inRows = rows();
        Triads<Lanes> inColumns = columns();
        const Lanes inTwoRows = inTwoOrMore(inRows);
        const Lanes inTwoColumns = inTwoOrMore(inColumns);
        for (int triad = 0; triad < 3; ++triad) {
            inRows[triad] = allUnlessThree(inRows[triad] & ~inTwoRows);
            inColumns[triad] = allUnlessThree(inColumns[triad] & ~inTwoColumns);
        }
        for (int cell = 0; cell < 9; ++cell) {
            const Lanes hidden = cells[cell] & ~(inTwoRows | inTwoColumns);
            cells[cell] =
                hidden | (cells[cell] & isEmpty(hidden) & inRows[cell / 3] & inColumns[cell % 3]);
        }
    }

private:
    static Lanes allUnlessThree(Lanes confined) {
        return confined | isEmpty(withoutLowest(withoutLowest(confined)));
    }
};

} // namespace sudoku::fast
