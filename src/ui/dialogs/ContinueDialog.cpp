#include "dialogs/ContinueDialog.h"

#include "common/Text.h"
#include "look/Colour.h"
#include "sudoku/game/Difficulty.h"

#include <wx/button.h>
#include <wx/dcmemory.h>
#include <wx/filefn.h>
#include <wx/msgdlg.h>
#include <wx/settings.h>
#include <wx/sizer.h>

namespace sudoku::ui {
namespace {

enum Column : std::uint8_t { Picture, Name, Difficulty, Progress, Time, LastPlayed };

/// Too small for digits: a dark square for each given and a blue one for each entry.
wxBitmap thumbnailOf(const Board& board, const wxWindow& window) {
    const Palette& palette =
        paletteFor(wxSystemSettings::GetAppearance().IsUsingDarkBackground(), false);
    const int pitch = window.FromDIP(6);
    const auto start = [&](int index) { return 1 + index * pitch + index / 3; };
    wxBitmap picture;
    picture.CreateWithDIPSize(start(9) - 1, start(9) - 1, window.GetContentScaleFactor(), 24);
    wxMemoryDC dc(picture);
    dc.SetBackground(colourOf(palette.hairline));
    dc.Clear();
    dc.SetPen(*wxTRANSPARENT_PEN);
    for (const Cell cell : CellSet::all()) {
        const Rgb filled = board[cell].given ? palette.muted : palette.ink(Role::Base);
        dc.SetBrush(colourOf(board[cell].digit() ? filled : palette.cell));
        dc.DrawRectangle(start(cell.column()), start(cell.row()), pitch - 1, pitch - 1);
    }
    dc.SelectObject(wxNullBitmap);
    return picture;
}

wxString progressOf(const KeptGame& kept) {
    const Board& board = kept.game.board;
    if (kept.damage) {
        return tr("Only the puzzle can be read");
    }
    if (kept.game.mode == Mode::Entry) {
        return textOf(Message::counted("{0} clue entered", "{0} clues entered",
                                       board.givens().filled().size()));
    }
    return tr("{0} of {1} cells", board.entries().size(), (~board.givens().filled()).size());
}

} // namespace

ContinueDialog::ContinueDialog(wxWindow* parent, std::vector<Unfinished> games)
    : wxDialog(parent, wxID_ANY, tr("Continue a Game"), wxDefaultPosition, wxDefaultSize,
               wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
      games_(std::move(games)),
      list_(new wxDataViewListCtrl(this, wxID_ANY, wxDefaultPosition, FromDIP(wxSize(620, 330)))) {
    list_->AppendColumn(
        new wxDataViewColumn("", new wxDataViewBitmapRenderer("wxBitmap"), Picture, FromDIP(72)),
        "wxBitmap");
    list_->AppendTextColumn(tr("Game"), wxDATAVIEW_CELL_INERT, FromDIP(130));
    list_->AppendTextColumn(tr("Level"), wxDATAVIEW_CELL_INERT, FromDIP(105));
    list_->AppendTextColumn(tr("Progress"), wxDATAVIEW_CELL_INERT, FromDIP(115));
    list_->AppendTextColumn(tr("Time"), wxDATAVIEW_CELL_INERT, FromDIP(60));
    list_->AppendTextColumn(tr("Last played"), wxDATAVIEW_CELL_INERT, FromDIP(130));
    list_->SetRowHeight(FromDIP(66));
    for (const Unfinished& game : games_) {
        addRow(game);
    }
    list_->SelectRow(0);

    auto* const buttons = new wxBoxSizer(wxHORIZONTAL);
    buttons->Add(new wxButton(this, wxID_DELETE), wxSizerFlags().CentreVertical().Border(wxLEFT));
    buttons->Add(CreateStdDialogButtonSizer(wxOK | wxCANCEL), wxSizerFlags(1));
    FindWindow(wxID_OK)->SetLabel(tr("C&ontinue"));
    auto* const all = new wxBoxSizer(wxVERTICAL);
    all->Add(list_, wxSizerFlags(1).Expand().Border());
    all->Add(buttons, wxSizerFlags().Expand().Border(wxBOTTOM));
    SetSizerAndFit(all);
    CentreOnParent();
    list_->SetFocus();

    Bind(wxEVT_BUTTON, [this](wxCommandEvent&) { choose(); }, wxID_OK);
    Bind(wxEVT_BUTTON, [this](wxCommandEvent&) { deleteSelected(); }, wxID_DELETE);
    Bind(wxEVT_DATAVIEW_ITEM_ACTIVATED, [this](wxDataViewEvent&) { choose(); });
    gradeFrom(0);
}

void ContinueDialog::addRow(const Unfinished& game) {
    const Origin& origin = game.kept.origin;
    const std::string name = origin.file.empty() ? origin.title : nameOf(origin.file);
    wxVariant picture;
    picture << thumbnailOf(game.kept.game.board, *this);
    wxVector<wxVariant> row;
    row.push_back(picture);
    row.push_back(name.empty() ? tr("Untitled") : wxString::FromUTF8(name));
    row.push_back(wxString());
    row.push_back(progressOf(game.kept));
    row.push_back(wxString::FromUTF8(clockText(game.kept.game.elapsed)));
    const wxDateTime when(wxFileModificationTime(fromPath(game.file)));
    row.push_back(when.IsSameDate(wxDateTime::Today()) ? when.Format("%H:%M") : when.FormatDate());
    list_->AppendItem(row);
}

void ContinueDialog::gradeFrom(std::size_t row) {
    if (row >= games_.size()) {
        grading_.cancel();
        return;
    }
    grading_.start([puzzle = games_[row].kept.game.board.givens()](
                       const CancelFlag& cancel) { return difficultyOf(puzzle, cancel); },
                   [this, row](const Message& level) {
                       list_->SetTextValue(textOf(level), static_cast<unsigned>(row), Difficulty);
                       gradeFrom(row + 1);
                   });
}

void ContinueDialog::choose() {
    if (const int row = list_->GetSelectedRow(); row != wxNOT_FOUND) {
        chosen_ = static_cast<std::size_t>(row);
        EndDialog(wxID_OK);
    }
}

void ContinueDialog::deleteSelected() {
    const int row = list_->GetSelectedRow();
    if (row == wxNOT_FOUND) {
        return;
    }
    wxMessageDialog question(this, tr("Delete this game?"), "Ninefold",
                             wxYES_NO | wxNO_DEFAULT | wxICON_WARNING);
    question.SetExtendedMessage(tr("That cannot be undone. A file that you saved is not touched."));
    question.SetYesNoLabels(wxID_DELETE, wxID_CANCEL);
    if (question.ShowModal() != wxID_YES) {
        return;
    }
    if (std::optional<GameSlot> slot = GameLibrary::claim(games_[row].file)) {
        slot->discard();
    }
    games_.erase(games_.begin() + row);
    list_->DeleteItem(row);
    gradeFrom(0);
    if (games_.empty()) {
        EndDialog(wxID_CANCEL);
    } else {
        list_->SelectRow(std::min(row, list_->GetItemCount() - 1));
    }
}

} // namespace sudoku::ui
