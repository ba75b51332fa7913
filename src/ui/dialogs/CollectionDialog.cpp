#include "dialogs/CollectionDialog.h"

#include "common/Alarm.h"
#include "common/Job.h"
#include "common/Text.h"
#include "sudoku/game/Difficulty.h"

#include <wx/listctrl.h>
#include <wx/sizer.h>

namespace sudoku::ui {

class CollectionDialog::List final : public wxListView {
public:
    List(wxWindow* parent, std::shared_ptr<const Collection> collection, PlayedPuzzles played)
        : wxListView(parent, wxID_ANY, wxDefaultPosition, parent->FromDIP(wxSize(580, 340)),
                     wxLC_REPORT | wxLC_VIRTUAL | wxLC_SINGLE_SEL),
          collection_(std::move(collection)), played_(std::move(played)),
          look_([this] { rateNextInView(); }) {
        AppendColumn(tr("Number"), wxLIST_FORMAT_LEFT, FromDIP(85));
        AppendColumn(tr("Clues"), wxLIST_FORMAT_LEFT, FromDIP(65));
        AppendColumn(tr("Level"), wxLIST_FORMAT_LEFT, FromDIP(140));
        AppendColumn(tr("Played"), wxLIST_FORMAT_LEFT, FromDIP(80));
        AppendColumn(tr("Title"), wxLIST_FORMAT_LEFT, FromDIP(190));
        SetItemCount(static_cast<long>(collection_->size()));
        look_.setIn(std::chrono::milliseconds(1));
    }

private:
    enum Column : std::uint8_t { Number, Clues, Difficulty, State, Title };

    wxString OnGetItemText(long row, long column) const override {
        const auto index = static_cast<std::size_t>(row);
        switch (column) {
        case Number: return tr("{0}", row + 1);
        case Clues: return tr("{0}", collection_->givens(index).filled().size());
        case Difficulty: return levels_.contains(row) ? levels_.at(row) : tr("…");
        case State: return stateOf(collection_->givens(index));
        default: return wxString::FromUTF8(std::string(collection_->title(index)));
        }
    }

    wxString stateOf(const Grid& givens) const {
        const auto found = played_.find(givens.values());
        if (found == played_.end()) {
            return {};
        }
        return found->second == Played::Solved ? tr("Solved") : tr("Begun");
    }

    /// The rows in view come first, and then the next page.
    void rateNextInView() {
        const long end = std::min<long>(GetTopItem() + 2 * GetCountPerPage() + 1, GetItemCount());
        long row = std::max(GetTopItem(), 0L);
        while (row < end && levels_.contains(row)) {
            ++row;
        }
        if (row >= end) {
            look_.setIn(std::chrono::milliseconds(100));
            return;
        }
        rating_.start([puzzle = collection_->givens(static_cast<std::size_t>(row))](
                          const CancelFlag& cancel) { return difficultyOf(puzzle, cancel); },
                      [this, row](const Message& level) {
                          levels_[row] = textOf(level);
                          RefreshItem(row);
                          rateNextInView();
                      });
    }

    std::shared_ptr<const Collection> collection_;
    PlayedPuzzles played_;
    std::map<long, wxString> levels_;
    Alarm look_;
    Job rating_;
};

CollectionDialog::CollectionDialog(wxWindow* parent, const std::string& name,
                                   std::shared_ptr<const Collection> collection,
                                   PlayedPuzzles played, std::size_t selected)
    : wxDialog(parent, wxID_ANY,
               textOf(Message::counted("{1}: {0} puzzle", "{1}: {0} puzzles",
                                       static_cast<int>(collection->size()), name)),
               wxDefaultPosition, wxDefaultSize, wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
      list_(new List(this, std::move(collection), std::move(played))) {
    auto* const all = new wxBoxSizer(wxVERTICAL);
    all->Add(list_, wxSizerFlags(1).Expand().Border());
    all->Add(CreateStdDialogButtonSizer(wxOK | wxCANCEL), wxSizerFlags().Expand().Border(wxBOTTOM));
    FindWindow(wxID_OK)->SetLabel(tr("&Play"));
    SetSizerAndFit(all);
    CentreOnParent();
    list_->Select(static_cast<long>(selected));
    list_->Focus(static_cast<long>(selected));
    list_->SetFocus();
    Bind(wxEVT_LIST_ITEM_ACTIVATED, [this](wxListEvent&) { EndDialog(wxID_OK); });
}

std::size_t CollectionDialog::chosen() const {
    return static_cast<std::size_t>(std::max(list_->GetFocusedItem(), 0L));
}

} // namespace sudoku::ui
