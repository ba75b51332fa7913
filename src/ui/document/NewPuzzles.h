#pragma once

#include "document/Opener.h"

namespace sudoku::ui {

/// The commands that make a puzzle.
class NewPuzzles {
public:
    NewPuzzles(Stage& stage, SudokuDocument& document, Opener& opener)
        : stage_(stage), document_(document), opener_(opener) {}

    /// An easy one, at once, for a window that has nothing else to show.
    void first();

    void generate(Level level);
    void daily();
    void practise(Technique technique);

    /// An empty board in entry mode.
    void enter();

private:
    Stage& stage_;
    SudokuDocument& document_;
    Opener& opener_;
};

} // namespace sudoku::ui
