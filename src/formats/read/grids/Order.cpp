#include "read/grids/Variants.h"

namespace sudoku::read {

Board boardOfHouses(const Board& lists, House::Kind kind) {
    Board board;
    for (const Cell cell : CellSet::all()) {
        board[Rules().cellOf(House(kind, cell.row()), cell.column())] = lists[cell];
    }
    return board;
}

void readAsColumns(FoundGrid& found) {
    found.board = boardOfHouses(found.board, House::Kind::Column);
    found.guess = Message("the nine lists are read as columns, since they are called so");
}

void tryAsBoxes(FoundGrid& found) {
    const Board boxes = boardOfHouses(found.board, House::Kind::Box);
    // Nearly every ordinary puzzle clashes as boxes, which needs no search to see.
    if (found.board.rules().isClassic() && boxes.givens().repeats().empty() &&
        isImproper(found.board.givens()) && !isImproper(boxes.givens())) {
        found.board = boxes;
        found.guess =
            Message("the nine rows are read as boxes, since only then is there one solution");
    }
}

} // namespace sudoku::read
