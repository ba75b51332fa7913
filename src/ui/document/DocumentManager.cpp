#include "document/DocumentManager.h"

#include <wx/filename.h>

namespace sudoku::ui {

DocumentManager::DocumentManager(GameLibrary library, const Settings& settings)
    : settings_(settings), document_(std::move(library)) {
    // Formats are known by content, so one template takes every file.
    document_.SetDocumentTemplate(
        new wxDocTemplate(this, "Sudoku", "*", "", "txt", "Sudoku", "Board"));
    AddDocument(&document_);
}

wxDocument* DocumentManager::CreateDocument(const wxString& path, long /*flags*/) {
    if (!document_.OnOpenDocument(path)) {
        return nullptr;
    }
    const wxString absolute = wxFileName(path).GetAbsolutePath();
    SetLastDirectory(wxPathOnly(absolute));
    AddFileToHistory(absolute);
    return &document_;
}

void DocumentManager::AddFileToHistory(const wxString& file) {
    settings_.loadRecentFiles(*GetFileHistory()); // Another window may have added to it.
    wxDocManager::AddFileToHistory(file);
    settings_.storeRecentFiles(*GetFileHistory());
}

} // namespace sudoku::ui
