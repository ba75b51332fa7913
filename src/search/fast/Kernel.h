#pragma once

#include "fast/Box.h"
#include "fast/BoxPlace.h"

namespace sudoku::fast {

/// Several nodes turned on their side, so that one instruction works on the same cell of all.
///
///     in memory                            here
///     node 0   r1c1 r1c2 r1c3 ...          words_[0]   r1c1 of node 0, 1, 2 ...
///     node 1   r1c1 r1c2 r1c3 ...    ->    words_[1]   r1c2 of node 0, 1, 2 ...
///     node 2   r1c1 r1c2 r1c3 ...          words_[2]   r1c3 of node 0, 1, 2 ...
template <typename Lanes>
class NodeLanes {
public:
    /// Lanes past `count` repeat the last node.
    NodeLanes(const Node* nodes, int count) {
        std::array<const Node*, Lanes::COUNT> sources{};
        for (int lane = 0; lane < Lanes::COUNT; ++lane) {
            sources[lane] = nodes + (lane < count ? lane : count - 1);
        }
        for (int word = 0; word < Node::WORDS; word += Node::PIECE) {
            Piece piece{};
            for (int index = 0; index < Node::PIECE; ++index) {
                piece[index] = Lanes::load(&sources[index], word);
            }
            piece = transposed(piece);
            for (int index = 0; index < Node::PIECE; ++index) {
                words_[word + index] = piece[index];
            }
        }
        for (const Diagonal& diagonal : DIAGONALS) {
            for (const BoxPlace& place : diagonal) {
                setTriads(place, boxAt(place));
            }
        }
    }

    void store(Node* nodes) const {
        for (int word = 0; word < Node::WORDS; word += Node::PIECE) {
            Piece piece{};
            for (int index = 0; index < Node::PIECE; ++index) {
                piece[index] = words_[word + index];
            }
            piece = transposed(piece);
            for (int index = 0; index < Node::PIECE; ++index) {
                piece[index].store(nodes + index, word);
            }
        }
    }

    /// Applies the rules to each box once, and returns how many of the 27 row triads stayed the
    /// same. The work on a box comes in two halves, since a half fits in sixteen registers.
    Lanes sweep() {
        Lanes unchanged = Lanes::all(0);
        for (const Diagonal& diagonal : DIAGONALS) {
            for (const BoxPlace& place : diagonal) {
                Box<Lanes> box = boxAt(place);
                box.keepOnly(leftOpenBy(rows_[place.inBand[0]], rows_[place.inBand[1]]),
                             leftOpenBy(columns_[place.inStack[0]], columns_[place.inStack[1]]));
                box.applyNakedSingles();
                setCells(place, box);
            }
            for (const BoxPlace& place : diagonal) {
                Box<Lanes> box = boxAt(place);
                box.applyHiddenSinglesAndTriples();
                unchanged = unchanged + countEqual(box.rows(), rows_[place.box]);
                setCells(place, box);
                setTriads(place, box);
            }
        }
        return unchanged;
    }

    /// Sets each node's outcome and branch, given what the last sweep returned.
    ///
    /// A full grid needs no further check. Each box has all nine digits, and the last box of each
    /// band and stack was revised against the other two as they now stand.
    void judge(Lanes unchanged) {
        Lanes dead = Lanes::all(0);
        Lanes best = Lanes::all(0);
        for (const Diagonal& diagonal : DIAGONALS) {
            for (const BoxPlace& place : diagonal) {
                const Box<Lanes> box = boxAt(place);
                dead = dead | box.isImpossible();
                best = larger(best, bestGuess(box, place));
            }
        }
        const Lanes stuck = equal(larger(unchanged, Lanes::all(SETTLED)), unchanged);
        const Lanes outcome = (isEmpty(best) & lanesOf(Outcome::Solved)) |
                              (stuck & lanesOf(Outcome::Stuck)) |
                              (~stuck & lanesOf(Outcome::Unsettled));
        words_[Node::OUTCOME] = outcome & ~dead;
        words_[Node::BRANCH] = best & Lanes::all((1 << OPEN_CELLS_BIT) - 1);
    }

private:
    using Piece = std::array<Lanes, Node::PIECE>;

    /// With this many triads unchanged, a guess gains more than further sweeps.
    static constexpr Word SETTLED = 23;

    static constexpr int OPEN_CELLS_BIT = 7;
    static constexpr int FEWNESS_BIT = 11;

    /// The merit of guessing at the best cell of a box, or 0 if it is full. Merit is one word, so
    /// that the largest also names the cell. Guessing where most is open keeps the tree small.
    ///
    ///     bit   12 11                        10 ... 7                6 ... 0
    ///           2: two digits, 1: three      open cells in the box   the cell's index
    static Lanes bestGuess(const Box<Lanes>& box, const BoxPlace& place) {
        Lanes best = Lanes::all(0);
        Lanes open = Lanes::all(9);
        for (int cell = 0; cell < 9; ++cell) {
            const Lanes second = withoutLowest(box.cells[cell]);
            const Lanes third = withoutLowest(second);
            const Lanes minusFewness = isEmpty(third) + isEmpty(withoutLowest(third));
            const Lanes merit = Lanes::all(place.cells[cell]) - (minusFewness << FEWNESS_BIT);
            best = larger(best, merit & ~isEmpty(second));
            open = open + isEmpty(second);
        }
        return best + (open << OPEN_CELLS_BIT);
    }

    static Lanes lanesOf(Outcome outcome) { return Lanes::all(static_cast<Word>(outcome)); }

    /// Three perfect shuffles transpose an 8 by 8 matrix.
    static Piece transposed(Piece piece) {
        for (int round = 0; round < 3; ++round) {
            piece = {zipLow(piece[0], piece[4]), zipHigh(piece[0], piece[4]),
                     zipLow(piece[1], piece[5]), zipHigh(piece[1], piece[5]),
                     zipLow(piece[2], piece[6]), zipHigh(piece[2], piece[6]),
                     zipLow(piece[3], piece[7]), zipHigh(piece[3], piece[7])};
        }
        return piece;
    }

    Box<Lanes> boxAt(const BoxPlace& place) const {
        const Lanes* at = words_.data() + place.corner;
        return {{at[0], at[1], at[2], at[9], at[10], at[11], at[18], at[19], at[20]}};
    }

    void setCells(const BoxPlace& place, const Box<Lanes>& box) {
        Lanes* at = words_.data() + place.corner;
        for (int cell = 0; cell < 9; ++cell) {
            at[cell / 3 * 9 + cell % 3] = box.cells[cell];
        }
    }

    void setTriads(const BoxPlace& place, const Box<Lanes>& box) {
        const Triads<Lanes> rows = box.rows();
        const Triads<Lanes> columns = box.columns();
        for (int triad = 0; triad < 3; ++triad) {
            rows_[place.box][triad] = rows[triad];
            columns_[place.box][triad] = columns[triad];
        }
    }

    std::array<Lanes, Node::WORDS> words_;
    std::array<Triads<Lanes>, 9> rows_;
    std::array<Triads<Lanes>, 9> columns_;
};

/// A `Kernel` for any vector layer. A fixed number of sweeps keeps each node's result free of its
/// neighbours; one that needs more comes round again.
template <typename Lanes>
void revise(const Node* nodes, int count, Node* results) {
    constexpr int SWEEPS = 3;
    for (int first = 0; first < count; first += Lanes::COUNT) {
        NodeLanes<Lanes> lanes(nodes + first, count - first);
        Lanes unchanged = Lanes::all(0);
        for (int sweep = 0; sweep < SWEEPS; ++sweep) {
            unchanged = lanes.sweep();
        }
        lanes.judge(unchanged);
        lanes.store(results + first);
    }
}

} // namespace sudoku::fast
