#pragma once

#include "play/Stage.h"

namespace sudoku::ui {

/// What keys, clicks and the pad mean in each mode. All that is typed is validated here.
class BoardInput {
public:
    explicit BoardInput(Stage& stage) : stage_(stage), view_(stage.view()) {}

    /// Any printable character. One that is neither a digit nor a blank shows in red.
    void type(char32_t symbol);

    /// A digit with a pen other than the current one. Entry mode has none.
    void write(Digit digit, Pen pen);
    bool takesMarks() const { return stage_.model().mode() == Mode::Solve; }

    void backspace();
    void erase();
    void confirm();

    /// Lets go of one thing: the card, the selection, the armed key or the filter.
    void escape();

    void moveTo(Cell cell);
    void moveBy(int rows, int columns, bool extend);
    void selectAll();

    void click(Cell cell, bool adding);
    void doubleClick(Cell cell);
    void rightClick(Cell cell);
    void dragTo(Cell cell);

    /// The pad's keys, which in digit-first play choose what the next clicks do.
    void pressDigit(Digit digit);
    void pressErase();

    void choosePen(Pen pen);
    void toggleFilter(Digit digit);
    void togglePairs();
    void togglePause();

private:
    bool beginInput();
    bool takeBackTypo();
    bool isDigitFirst() const { return takesMarks() && stage_.preferences().digitFirst; }
    void typeClue(std::optional<Digit> digit);
    void eraseSelection();
    void remarkIfGiven();

    Stage& stage_;
    ViewState& view_;

    /// The model's revision after typing in the last cell, from which the cursor does not move on.
    std::optional<std::uint64_t> typedLastCell_;
};

} // namespace sudoku::ui
