#pragma once

#include "common/Settings.h"
#include "document/SudokuDocument.h"

namespace sudoku::ui {

/// One window's document and its list of recent files.
class DocumentManager final : public wxDocManager {
public:
    DocumentManager(GameLibrary library, const Settings& settings);

    SudokuDocument& document() { return document_; }

    /// Loads a file into the one document. The base class would close the game before reading.
    wxDocument* CreateDocument(const wxString& path, long flags) override;

    void AddFileToHistory(const wxString& file) override;

private:
    const Settings& settings_;
    SudokuDocument document_;
};

} // namespace sudoku::ui
