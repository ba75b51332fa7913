#pragma once

#include "sudoku/core/Candidate.h"

#include <wx/gdicmn.h>
#include <wx/geometry.h>

namespace sudoku::ui {

/// Where things are on a board of nine `pitch`es a side, in whole pixels so that lines are crisp.
///
///     ██ interior ▌ interior ▌ interior ██ interior ...
///     0           pitch      2·pitch   3·pitch
///
/// A hairline starts on a multiple of the pitch, a box line straddles it, and the frame lies
/// inside.
struct Geometry {
    int pitch = 1;
    int hairline = 1;

    int side() const { return 9 * pitch; }

    /// Of the line before row or column `index`, which is 0 to 9.
    int lineWidth(int index) const { return index % 3 == 0 ? 2 * hairline : hairline; }
    int lineStart(int index) const {
        if (index == 9) {
            return side() - lineWidth(index);
        }
        return index * pitch - (index == 3 || index == 6 ? hairline : 0);
    }

    wxRect bounds(Cell cell) const {
        return {cell.column() * pitch, cell.row() * pitch, pitch, pitch};
    }

    wxRect interior(Cell cell) const {
        const int left = lineStart(cell.column()) + lineWidth(cell.column());
        const int top = lineStart(cell.row()) + lineWidth(cell.row());
        return {left, top, lineStart(cell.column() + 1) - left, lineStart(cell.row() + 1) - top};
    }

    /// A point that is `across` and `down` pitches from the middle of a cell.
    wxPoint2DDouble within(Cell cell, double across = 0, double down = 0) const {
        const wxRect box = interior(cell);
        return {box.x + box.width / 2.0 + across * pitch, box.y + box.height / 2.0 + down * pitch};
    }

    /// A candidate's place in the three-by-three pattern.
    wxPoint2DDouble place(Candidate candidate) const {
        constexpr double STEP = 0.29;
        const int column = candidate.digit.index() % 3;
        const int row = candidate.digit.index() / 3;
        return within(candidate.cell, (column - 1) * STEP, (row - 1) * STEP);
    }

    double discRadius() const { return 0.15 * pitch; }

    bool operator==(const Geometry&) const = default;
};

} // namespace sudoku::ui
