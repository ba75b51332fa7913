#include "panel/Desk.h"

#include "common/Text.h"
#include "look/Colour.h"
#include "platform/Speech.h"
#include "play/Narration.h"
#include "play/SceneOf.h"

#include <wx/utils.h>

#include <algorithm>

namespace sudoku::ui {

Desk::Desk(wxWindow* parent, Stage& stage, BoardInput& input)
    : wxPanel(parent), stage_(stage), board_(new BoardPanel(this, stage.model(), input)),
      keypad_(new Keypad(this, stage, input, [this](wxWindow& key) { controlUsed(key); })),
      list_(new wxListBox(this, wxID_ANY)),
      card_(new CardPanel(this, [this](wxWindow& button) { controlUsed(button); })) {
    list_->Hide();
    setSpokenName(*list_, tr("Steps"));
    list_->Bind(wxEVT_LISTBOX, [this](const wxCommandEvent& event) {
        if (const std::optional<Listing> listing = listing_; listing && event.GetSelection() >= 0) {
            listing->choose(event.GetSelection());
        }
    });
    Bind(wxEVT_SIZE, [this](wxSizeEvent&) { layOut(); });
}

void Desk::controlUsed(wxWindow& control) {
    if (&control == card_ || !control.IsShownOnScreen() ||
        control.GetScreenRect().Contains(wxGetMousePosition())) {
        focusBoard();
    }
}

void Desk::show(const Card& card, const Palette& palette) {
    if (GetBackgroundColour() != colourOf(palette.window)) {
        SetOwnBackgroundColour(colourOf(palette.window));
        Refresh();
    }
    previewing_ = card.preview.has_value();
    board_->show(sceneOf(stage_, card), palette);
    keypad_->show(palette);
    showListing(card.listing);
    card_->show(card, palette);
    layOutSide();
    speak(card);
}

void Desk::showListing(const std::optional<Listing>& listing) {
    const std::optional<Listing> before = std::exchange(listing_, listing);
    if (!listing && list_->HasFocus()) {
        focusBoard();
    }
    list_->Show(listing.has_value());
    if (!listing) {
        return;
    }
    if (!before || before->items != listing->items) {
        wxArrayString lines;
        for (const Message& item : *listing->items) {
            lines.Add(textOf(item));
        }
        list_->Set(lines);
    }
    if (list_->GetSelection() != listing->selected) {
        list_->SetSelection(listing->selected);
        list_->EnsureVisible(listing->selected);
    }
}

/// The focus stays on the board, so the board's name carries the news as well as the cell.
void Desk::speak(const Card& card) {
    const wxString cell = textOf(describeCursor(stage_));
    wxString news;
    if (!card.fleeting) {
        // While clues are typed the count changes with every key; only trouble is worth hearing.
        const bool routine =
            !stage_.card() && card.tone != Card::Tone::Good && card.illustration.empty();
        const wxString text = routine ? tr("{0}.", card.title) : textOf(describe(card));
        news = std::exchange(spokenCard_, text) != text ? text + ' ' : wxString();
    }
    if (std::exchange(spokenCell_, cell) != cell || !news.empty()) {
        setSpokenName(*grid().GetGridWindow(), news + cell);
    }
}

void Desk::layOut() {
    const wxSize size = GetClientSize();
    const int border = FromDIP(size.x < FromDIP(760) ? 8 : 16);
    const int left = border / 2;
    portrait_ = size.y > size.x + FromDIP(160);
    if (portrait_) {
        board_->fitInto(std::min(size.x - left - border, size.y - FromDIP(280)));
        board_->Move(std::max(0, (size.x - board_->GetSize().x - board_->margin()) / 2), 0);
        const int top = board_->GetSize().y + border;
        side_ = {border, top, size.x - 2 * border, size.y - top - border};
        layOutSide();
        return;
    }
    const int narrowest = std::max(FromDIP(230), size.x * 27 / 100);
    board_->fitInto(std::min(size.y - border, size.x - narrowest - left - 2 * border));

    const wxSize board = board_->GetSize();
    const int widest = std::max(FromDIP(320), board.x * 56 / 100);
    const int width = std::clamp(size.x - board.x - left - 2 * border, FromDIP(100), widest);
    const int x = std::max(0, (size.x - board.x - width - 2 * border + left) / 2);
    const int y = std::max(0, (size.y - border - board.y) / 2);
    board_->Move(x, y);
    side_ = {x + board.x + border, y + board_->margin(), width, board.y - board_->margin()};
    card_->SetSize(side_.width, std::max(card_->GetSize().y, FromDIP(100)));
    layOutSide();
}

void Desk::layOutSide() {
    if (side_.IsEmpty()) {
        return;
    }
    const int gap = FromDIP(10);
    int above = listing_ ? std::max(FromDIP(84), side_.height * 26 / 100)
                         : std::max(keypad_->smallestHeight(), side_.height * 34 / 100);
    // A long hint in a small window gets the pad's room too.
    const bool crowded =
        !portrait_ && stage_.card() && card_->heightWanted() > side_.height - above - gap;
    const bool padShown = !listing_ && !previewing_ && !crowded;
    if (!padShown && keypad_->IsDescendant(FindFocus())) {
        focusBoard();
    }
    keypad_->Show(padShown);
    const auto place = [](wxWindow& window, const wxRect& box) {
        if (window.GetRect() != box) {
            window.SetSize(box);
        }
    };
    wxRect first(side_.x, side_.y, side_.width, above);
    wxRect second = side_;
    if (portrait_) {
        first.SetSize({side_.width * 45 / 100,
                       std::clamp(side_.height, above, std::max(above, FromDIP(260)))});
    }
    if (padShown || listing_) {
        const wxPoint corner = portrait_ ? first.GetTopRight() + wxPoint(gap, 0)
                                         : first.GetBottomLeft() + wxPoint(0, gap);
        second = wxRect(corner, side_.GetBottomRight());
    }
    place(*keypad_, first);
    place(*list_, first);
    place(*card_, second);
}

} // namespace sudoku::ui
