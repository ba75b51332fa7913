#include "dialogs/PreferencesPage.h"

#include "common/Text.h"

#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/panel.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

namespace sudoku::ui {
namespace {

class Form final : public wxPanel {
public:
    Form(wxWindow* parent, const Preferences& current, PreferencesPage::Change change)
        : wxPanel(parent), current_(current), change_(std::move(change)) {
        auto* const columns = new wxBoxSizer(wxHORIZONTAL);
        columns->Add(column_, wxSizerFlags().Border());

        heading(tr("Look"));
        auto* const row = new wxBoxSizer(wxHORIZONTAL);
        row->Add(new wxStaticText(this, wxID_ANY, tr("&Colours:")),
                 wxSizerFlags().CentreVertical());
        theme_ = new wxChoice(this, wxID_ANY);
        theme_->Append(std::vector{tr("Follow the system"), tr("Light"), tr("Dark")});
        row->Add(theme_, wxSizerFlags().Border(wxLEFT));
        column_->Add(row, wxSizerFlags().Border(wxLEFT));
        add(tr("&High contrast"), &Preferences::highContrast);
        add(tr("Show the &timer"), &Preferences::showTimer);
        add(tr("Shade the cursor’s &row, column and box"), &Preferences::highlightHouses);
        add(tr("Highlight the &digit under the cursor"), &Preferences::highlightDigit);
        add(tr("Set centre marks in a three-by-three &pattern"), &Preferences::marksInGrid);

        heading(tr("Play"));
        add(tr("Placing a digit clears it from the mar&ks that see it"), &Preferences::tidyMarks);
        add(tr("Keep candidates up to date &automatically"), &Preferences::automaticCandidates);
        add(tr("Show &mistakes against the solution"), &Preferences::showMistakes);
        add(tr("Choose the digit &first, then click cells"), &Preferences::digitFirst);
        add(tr("New puzzles are &symmetric"), &Preferences::symmetric);
        SetSizerAndFit(columns);
        load();
        // The editor first gives a page no room, and GTK complains of squeezed check boxes.
        Bind(wxEVT_SIZE,
             [this](wxSizeEvent& event) { event.Skip(event.GetSize().y >= GetMinSize().y / 2); });

        if (wxPreferencesEditor::ShouldApplyChangesImmediately()) {
            Bind(wxEVT_CHECKBOX, [this](wxCommandEvent&) { TransferDataFromWindow(); });
            Bind(wxEVT_CHOICE, [this](wxCommandEvent&) { TransferDataFromWindow(); });
        }
    }

    bool TransferDataToWindow() override {
        load();
        return true;
    }

    /// Only what was changed here, since the menus can change preferences while this is open.
    bool TransferDataFromWindow() override {
        Preferences chosen = current_;
        for (const auto& [box, member] : switches_) {
            if (box->GetValue() != loaded_.*member) {
                chosen.*member = box->GetValue();
            }
        }
        chosen.theme = static_cast<Theme>(theme_->GetSelection());
        change_(chosen);
        load();
        return true;
    }

private:
    void load() {
        loaded_ = current_;
        theme_->SetSelection(static_cast<int>(loaded_.theme));
        for (const auto& [box, member] : switches_) {
            box->SetValue(loaded_.*member);
        }
    }

    void heading(const wxString& text) {
        auto* const label = new wxStaticText(this, wxID_ANY, text);
        label->SetFont(GetFont().Bold());
        column_->Add(label, wxSizerFlags().Expand().Border(wxTOP | wxBOTTOM));
    }

    void add(const wxString& label, bool Preferences::* member) {
        switches_.emplace_back(new wxCheckBox(this, wxID_ANY, label), member);
        column_->Add(switches_.back().first, wxSizerFlags().Border(wxLEFT | wxTOP, FromDIP(4)));
    }

    const Preferences& current_;
    Preferences loaded_;
    PreferencesPage::Change change_;
    wxSizer* column_ = new wxBoxSizer(wxVERTICAL);
    wxChoice* theme_ = nullptr;
    std::vector<std::pair<wxCheckBox*, bool Preferences::*>> switches_;
};

} // namespace

wxWindow* PreferencesPage::CreateWindow(wxWindow* parent) {
    wxWindow* const editor = wxGetTopLevelParent(parent);
    editor->Bind(wxEVT_INIT_DIALOG, [editor](wxInitDialogEvent& event) {
        editor->CentreOnParent();
        event.Skip();
    });
    return new Form(parent, current_, change_);
}

} // namespace sudoku::ui
