#pragma once

#include "board/BoardPanel.h"
#include "panel/CardPanel.h"
#include "panel/Keypad.h"

#include <wx/listbox.h>

namespace sudoku::ui {

/// The inside of the window: the board, as large as fits, and beside it the pad and the card.
class Desk final : public wxPanel {
public:
    Desk(wxWindow* parent, Stage& stage, BoardInput& input);

    void show(const Card& card, const Palette& palette);

    BoardGrid& grid() { return board_->grid(); }
    void focusBoard() { grid().GetGridWindow()->SetFocus(); }

    /// Keys go back to the board after a click, but somebody who is using Tab keeps their place.
    void controlUsed(wxWindow& control);

private:
    void showListing(const std::optional<Listing>& listing);
    void speak(const Card& card);
    void layOut();
    void layOutSide();

    Stage& stage_;
    BoardPanel* board_;
    Keypad* keypad_;
    wxListBox* list_;
    CardPanel* card_;
    std::optional<Listing> listing_;
    wxRect side_;
    bool portrait_ = false; // The pad and the card are below the board, side by side
    bool previewing_ = false;
    wxString spokenCard_;
    wxString spokenCell_;
};

} // namespace sudoku::ui
