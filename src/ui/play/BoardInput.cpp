#include "play/BoardInput.h"

#include <algorithm>

namespace sudoku::ui {

/// The first input on a board that is hidden or shows something else only brings the game back.
bool BoardInput::beginInput() {
    stage_.clearRemark();
    view_.typo = 0;
    if (std::exchange(view_.paused, false)) {
        stage_.changed();
        return false;
    }
    if (const std::optional<Card>& card = stage_.card(); card && card->preview) {
        stage_.dismiss();
        return false;
    }
    return true;
}

bool BoardInput::takeBackTypo() {
    const bool had = std::exchange(view_.typo, 0) != 0;
    if (had) {
        stage_.changed();
    }
    return had;
}

void BoardInput::type(char32_t symbol) {
    if (!beginInput()) {
        return;
    }
    const std::optional<Digit> digit = Digit::fromSymbol(symbol);
    if (!digit && symbol != U'0' && symbol != U'.' && symbol != U' ') {
        view_.typo = symbol;
        stage_.changed();
    } else if (!takesMarks()) {
        typeClue(digit);
    } else if (digit) {
        write(*digit, view_.pen);
    } else if (symbol == U' ') {
        choosePen(static_cast<Pen>((static_cast<int>(view_.pen) + 1) % PEN_COUNT));
    } else {
        eraseSelection();
    }
}

void BoardInput::typeClue(std::optional<Digit> digit) {
    const Cell cell = view_.cursor;
    const bool isLast = cell.index() == Cell::COUNT - 1;
    const bool again = isLast && hasJustTyped(cell);
    view_.moveTo(isLast ? cell : Cell::fromIndex(cell.index() + 1));
    setClue(stage_.model(), {cell}, digit);
    typed_ = {cell, stage_.model().revision()};
    stage_.remark(again ? Message("That key went into the last cell again.") : Message());
}

void BoardInput::write(Digit digit, Pen pen) {
    if (!takesMarks() || !beginInput()) {
        return;
    }
    SudokuModel& model = stage_.model();
    switch (pen) {
    case Pen::Digit: enterDigit(model, view_.selection, digit, stage_.rules()); break;
    case Pen::Corner: toggleCornerMark(model, view_.selection, digit); break;
    case Pen::Centre: toggleCentreMark(model, view_.selection, digit, stage_.rules()); break;
    case Pen::Colour: toggleColour(model, view_.selection, digit); return;
    }
    remarkIfGiven();
}

void BoardInput::remarkIfGiven() {
    const bool locked = stage_.model().board().givens().filled().containsAll(view_.selection);
    stage_.remark(locked ? Message("That is a clue. To mend it, switch to Enter puzzle.")
                         : Message());
}

void BoardInput::eraseSelection() {
    const std::uint64_t before = stage_.model().revision();
    sudoku::erase(stage_.model(), view_.selection, stage_.rules(), view_.pen);
    if (before == stage_.model().revision()) {
        remarkIfGiven();
    }
}

void BoardInput::backspace() {
    if (takesMarks() || view_.typo != 0) {
        erase();
        return;
    }
    if (!beginInput()) {
        return;
    }
    // From the last cell the cursor has not moved on.
    if (!hasJustTyped(view_.cursor)) {
        view_.moveTo(Cell::fromIndex(std::max(view_.cursor.index() - 1, 0)));
    }
    typed_.reset();
    setClue(stage_.model(), {view_.cursor}, std::nullopt);
    stage_.changed();
}

void BoardInput::erase() {
    if (takeBackTypo() || !beginInput()) {
        return;
    }
    if (takesMarks()) {
        eraseSelection();
    } else {
        setClue(stage_.model(), {view_.cursor}, std::nullopt);
    }
}

void BoardInput::confirm() {
    const Cell at = view_.cursor;
    // After nine keys the cursor has already gone on to the next row.
    const bool wrapped = at.column() == 0 && at.row() > 0 && hasJustTyped(Cell(at.row() - 1, 8));
    if (!stage_.card() && !takesMarks() && (wrapped || at.row() < 8)) {
        moveTo(wrapped ? at : Cell(at.row() + 1, 0));
        return;
    }
    const std::vector<Action> actions = stage_.shownCard().actions;
    if (const auto primary = std::ranges::find_if(actions, &Action::primary);
        primary != actions.end() && primary->run) {
        primary->run();
    }
}

void BoardInput::shiftClues(Grid (*shift)(const Grid&, Cell)) {
    if (!takesMarks() && beginInput()) {
        setClues(stage_.model(), shift(stage_.model().board().givens(), view_.cursor));
    }
}

void BoardInput::escape() {
    stage_.clearRemark();
    if (takeBackTypo()) {
        return;
    }
    if (stage_.card() || stage_.isWaiting() || std::exchange(view_.paused, false)) {
        stage_.dismiss();
        return;
    }
    if (!view_.selection.isSingle()) {
        view_.moveTo(view_.cursor);
    } else if (view_.armedDigit || view_.armedErase) {
        view_.armedDigit.reset();
        view_.armedErase = false;
    } else if (view_.filter || view_.filterPairs) {
        view_.filter.reset();
        view_.filterPairs = false;
    } else if (view_.pen != Pen::Digit) {
        choosePen(Pen::Digit);
    }
    stage_.changed();
}

void BoardInput::moveTo(Cell cell) {
    stage_.clearRemark();
    typed_.reset();
    view_.moveTo(cell);
    stage_.changed();
}

void BoardInput::moveBy(int rows, int columns, bool extend) {
    if (const std::optional<Card>& card = stage_.card(); card && card->listing) {
        const Listing listing = *card->listing;
        const int last = static_cast<int>(listing.items->size()) - 1;
        listing.choose(std::clamp(listing.selected + rows + columns, 0, last));
        return;
    }
    if (const std::optional<Card>& card = stage_.card(); (card && card->preview) || !beginInput()) {
        return;
    }
    const Cell to(std::clamp(view_.cursor.row() + rows, 0, 8),
                  std::clamp(view_.cursor.column() + columns, 0, 8));
    if (!extend || !takesMarks()) {
        moveTo(to);
        return;
    }
    while (view_.cursor != to) {
        view_.cursor = Cell(view_.cursor.row() + std::clamp(rows, -1, 1),
                            view_.cursor.column() + std::clamp(columns, -1, 1));
        view_.selection.insert(view_.cursor);
    }
    view_.typo = 0;
    stage_.remark({});
}

void BoardInput::selectAll() {
    if (takesMarks() && beginInput()) {
        view_.selection = CellSet::all();
        stage_.changed();
    }
}

void BoardInput::click(Cell cell, bool adding) {
    const std::optional<Card>& card = stage_.card();
    if ((card && card->preview) || !beginInput()) {
        return;
    }
    if (adding && takesMarks()) {
        const bool removing = view_.selection.contains(cell) && !view_.selection.isSingle();
        view_.selection = removing ? view_.selection.without(cell) : view_.selection.with(cell);
        view_.cursor = removing ? view_.selection.first() : cell;
        stage_.changed();
        return;
    }
    moveTo(cell);
    pressed_ = true;
}

void BoardInput::release() {
    searched_ = false;
    if (!std::exchange(pressed_, false) || !isDigitFirst()) {
        return;
    }
    const std::optional<Digit> digit = view_.armedDigit;
    const bool again = digit && view_.pen == Pen::Digit && view_.selection.isSingle() &&
                       stage_.model().board()[view_.cursor].entry == digit;
    if (view_.armedErase || again) {
        eraseSelection();
    } else if (digit) {
        write(*digit, view_.pen);
    } else {
        return;
    }
    view_.moveTo(view_.cursor);
    stage_.changed();
}

void BoardInput::doubleClick(Cell cell) {
    const Grid digits = stage_.model().board().digits();
    const std::optional<Digit> digit = digits[cell];
    if (!digit || !takesMarks() || isDigitFirst() || view_.cursor != cell) {
        click(cell, false);
    } else {
        view_.selection = digits.cellsWith(*digit);
        searched_ = true;
        stage_.changed();
    }
}

void BoardInput::rightClick(Cell cell) {
    moveTo(cell);
    if (const std::optional<Digit> digit = view_.armedDigit; digit && isDigitFirst()) {
        write(*digit, Pen::Centre);
    }
}

void BoardInput::dragTo(Cell cell) {
    if (takesMarks() && view_.cursor != cell) {
        // A drag that starts with a double click is a drag, and not a search for the digit.
        view_.selection = std::exchange(searched_, false) ? CellSet{view_.cursor} : view_.selection;
        view_.cursor = cell;
        view_.selection.insert(cell);
        stage_.changed();
    }
}

void BoardInput::pressDigit(Digit digit) {
    if (isDigitFirst() && view_.selection.isSingle()) {
        view_.armedDigit = view_.armedDigit == digit ? std::nullopt : std::optional(digit);
        view_.armedErase = false;
        stage_.changed();
    } else {
        type(static_cast<char32_t>(digit.symbol()));
    }
}

void BoardInput::pressErase() {
    if (isDigitFirst() && view_.selection.isSingle()) {
        view_.armedErase = !view_.armedErase;
        view_.armedDigit.reset();
        stage_.changed();
    } else {
        erase();
    }
}

void BoardInput::choosePen(Pen pen) {
    view_.pen = pen;
    view_.armedErase = false;
    switch (pen) {
    case Pen::Digit: stage_.remark(Message("Keys 1 to 9 now enter digits.")); break;
    case Pen::Corner: stage_.remark(Message("Keys 1 to 9 now make corner marks.")); break;
    case Pen::Centre: stage_.remark(Message("Keys 1 to 9 now make centre marks.")); break;
    case Pen::Colour: stage_.remark(Message("Keys 1 to 9 now colour cells.")); break;
    }
}

void BoardInput::toggleFilter(Digit digit) {
    view_.filter = view_.filter == digit ? std::nullopt : std::optional(digit);
    stage_.remark({});
}

void BoardInput::togglePairs() {
    view_.filterPairs = !view_.filterPairs;
    stage_.remark({});
}

void BoardInput::togglePause() {
    view_.paused = !view_.paused;
    stage_.dismiss();
}

} // namespace sudoku::ui
