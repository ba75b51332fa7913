#pragma once

#include "read/grids/Row.h"
#include "read/table/Page.h"
#include "sudoku/core/Message.h"

#include <set>

namespace sudoku::read {

using Cells = std::vector<const Element*>;

inline bool hasPrintedDigit(const Element* cell) {
    return digitsIn(cell->printed) > 0;
}

/// How the cells of a grid tell clues from a player's digits, if they do.
class Styling {
public:
    /// If the grid is the first in its text and full, and its clues only look different, the
    /// other digits are taken for a hidden solution.
    Styling(const Cells& cells, bool isFirst);

    /// Their texts with tabs between them, and their row unless one holds several cells.
    std::pair<std::string, Row> rowOf(const Cells& cells) const;

    Message guess; ///< Empty unless the clues are told only by their look

private:
    void tellByLook(Cells cells, bool isFirst);

    std::set<const Element*> others_; ///< The cells whose digits are no clues
    bool areInputsEntries_ = false;
    bool hidesOthers_ = false;
};

} // namespace sudoku::read
