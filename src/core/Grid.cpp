#include "sudoku/core/Grid.h"

#include <ostream>

namespace sudoku {

Grid::Grid(const Matrix& matrix) {
    for (const Cell cell : CellSet::all()) {
        const int value = matrix[cell.row()][cell.column()];
        if (value < 0 || value > Digit::COUNT) {
            throw std::invalid_argument(cell.name() + " is " + std::to_string(value) +
                                        "; cells run from 0 to 9");
        }
        values_[cell.index()] = static_cast<std::uint8_t>(value);
    }
}

CellSet Grid::filled() const {
    return differences(Grid());
}

CellSet Grid::cellsWith(Digit digit) const {
    return CellSet::where([&](Cell cell) { return (*this)[cell] == digit; });
}

DigitSet Grid::digitsIn(CellSet cells) const {
    DigitSet digits;
    for (const Cell cell : cells) {
        if (const auto digit = (*this)[cell]) {
            digits.insert(*digit);
        }
    }
    return digits;
}

CellSet Grid::conflicts() const {
    std::array<CellSet, Digit::COUNT> seenBy;
    for (const Cell cell : filled()) {
        seenBy[(*this)[cell]->index()] |= peersOf(cell);
    }
    return CellSet::where([&](Cell cell) {
        const auto digit = (*this)[cell];
        return digit && seenBy[digit->index()].contains(cell);
    });
}

bool Grid::solves(const Grid& puzzle) const {
    return filled() == CellSet::all() && conflicts().empty() &&
           !differences(puzzle).intersects(puzzle.filled());
}

CellSet Grid::differences(const Grid& other) const {
    return CellSet::where(
        [&](Cell cell) { return values_[cell.index()] != other.values_[cell.index()]; });
}

Matrix Grid::toMatrix() const {
    Matrix matrix{};
    for (const Cell cell : CellSet::all()) {
        matrix[cell.row()][cell.column()] = values_[cell.index()];
    }
    return matrix;
}

std::string Grid::toLine() const {
    std::string line(Cell::COUNT, '.');
    for (const Cell cell : filled()) {
        line[cell.index()] = (*this)[cell]->symbol();
    }
    return line;
}

std::ostream& operator<<(std::ostream& stream, const Grid& grid) {
    return stream << grid.toLine();
}

} // namespace sudoku
