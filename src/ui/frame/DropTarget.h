#pragma once

#include "document/Opener.h"

#include <wx/dnd.h>

namespace sudoku::ui {

/// Opens a file or reads a text that is dropped on the window.
class DropTarget final : public wxDropTarget {
public:
    DropTarget(Opener& opener, wxEvtHandler& later)
        : opener_(opener), later_(later), either_(new wxDataObjectComposite),
          files_(new wxFileDataObject), text_(new wxTextDataObject) {
        either_->Add(files_, true);
        either_->Add(text_);
        SetDataObject(either_);
    }

    // Never a move, after which the source would delete what was dropped.
    wxDragResult OnDragOver(wxCoord /*x*/, wxCoord /*y*/, wxDragResult /*suggested*/) override {
        return wxDragCopy;
    }

    wxDragResult OnData(wxCoord /*x*/, wxCoord /*y*/, wxDragResult /*suggested*/) override {
        if (!GetData()) {
            return wxDragNone;
        }
        // The source waits until this returns, so any dialog must come afterwards.
        if (either_->GetReceivedFormat() != wxDF_FILENAME) {
            later_.CallAfter([&opener = opener_, text = text_->GetText()] { opener.read(text); });
        } else if (!files_->GetFilenames().empty()) {
            later_.CallAfter(
                [&opener = opener_, file = files_->GetFilenames().front()] { opener.open(file); });
        }
        return wxDragCopy;
    }

private:
    Opener& opener_;
    wxEvtHandler& later_;
    wxDataObjectComposite* either_;
    wxFileDataObject* files_;
    wxTextDataObject* text_;
};

} // namespace sudoku::ui
