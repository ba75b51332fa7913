#pragma once

#include "look/Palette.h"
#include "play/BoardInput.h"

#include <wx/button.h>
#include <wx/panel.h>
#include <wx/tglbtn.h>

namespace sudoku::ui {

/// The on-screen keys: nine digits and, below them, Blank and Back or the pens and Erase.
class Keypad final : public wxPanel {
public:
    /// `used` is called after a key has done its work.
    Keypad(wxWindow* parent, Stage& stage, BoardInput& input,
           const std::function<void(wxWindow&)>& used);

    void show(const Palette& palette);

    int smallestHeight() const { return 4 * rowHeight() + 3 * gap(); }

private:
    int gap() const { return FromDIP(4); }
    int rowHeight() const { return std::max(FromDIP(30), GetCharHeight() + FromDIP(10)); }
    void showDigit(Digit digit, const Palette& palette, const wxString& faintColour);
    void layOut();
    void spread(std::span<wxControl* const> keys, const wxRect& row) const;

    Stage& stage_;
    std::array<wxButton*, Digit::COUNT> digits_{};
    std::array<wxString, Digit::COUNT> labels_;
    std::array<wxToggleButton*, PEN_COUNT> pens_{};
    wxButton* erase_ = nullptr;
    wxButton* blank_ = nullptr;
    wxButton* back_ = nullptr;
};

} // namespace sudoku::ui
