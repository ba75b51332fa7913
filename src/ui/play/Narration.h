#pragma once

#include "play/Stage.h"

/// The board in words, for the status bar and for screen readers.
namespace sudoku::ui {

/// The mode, and why the cursor's cell is red or how far the game has come.
Message statusOf(Stage& stage);

/// The cursor's cell: its row and column, digit, marks, colour and conflicts.
Message describeCursor(Stage& stage);

/// All of a card's text.
Message describe(const Card& card);

Message colourName(Digit colour);

} // namespace sudoku::ui
