#pragma once

#include "document/GameKeeper.h"

#include <wx/dataview.h>
#include <wx/dialog.h>

namespace sudoku::ui {

/// The unfinished games, each with a thumbnail, its level and its progress.
class ContinueDialog final : public wxDialog {
public:
    ContinueDialog(wxWindow* parent, std::vector<Unfinished> games);

    /// After `wxID_OK`.
    const std::filesystem::path& chosenFile() const { return games_.at(chosen_).file; }

private:
    void addRow(const Unfinished& game);
    void gradeFrom(std::size_t row);
    void choose();
    void deleteSelected();

    std::vector<Unfinished> games_;
    wxDataViewListCtrl* list_;
    std::size_t chosen_ = 0;
    Job grading_;
};

} // namespace sudoku::ui
