#include "ui/harness/Dialogs.h"

#include "common/Text.h"
#include "ui/harness/Hands.h"

#include <boost/test/unit_test.hpp>
#include <wx/filedlg.h>
#include <wx/msgdlg.h>

namespace sudoku::test {

Dialogs::~Dialogs() {
    BOOST_TEST(allSeen(), "a dialog that was expected never came");
}

void Dialogs::expectMessage(int answer) {
    answers_.emplace_back([this, answer](wxDialog& dialog) {
        const auto& message = dynamic_cast<wxMessageDialog&>(dialog);
        messages.push_back(
            (message.GetMessage() + '\n' + message.GetExtendedMessage()).utf8_string());
        return answer;
    });
}

void Dialogs::expectFile(const std::filesystem::path& file) {
    const wxString path = ui::fromPath(file);
#ifdef __WXGTK__
    // GTK's chooser takes a file only once it is on the screen and has read the folder.
    expectAndUse([path](wxDialog& dialog) {
        auto& chooser = dynamic_cast<wxFileDialog&>(dialog);
        chooser.SetPath(path);
        BOOST_TEST(until([&] { return chooser.GetPath() == path; }));
        chooser.EndModal(wxID_OK);
    });
#else
    answers_.emplace_back([path](wxDialog& dialog) {
        dynamic_cast<wxFileDialog&>(dialog).SetPath(path);
        return wxID_OK;
    });
#endif
}

void Dialogs::expectAndUse(const std::function<void(wxDialog&)>& use) {
    answers_.emplace_back([this, use](wxDialog& dialog) {
        opening_ = &dialog;
        dialog.CallAfter([this, &dialog, use] {
            opening_ = nullptr;
            BOOST_TEST(until([&] {
                return dialog.IsActive() || dynamic_cast<wxFileDialog*>(&dialog) != nullptr;
            }));
            use(dialog);
            if (!until([&] { return !dialog.IsShown(); })) {
                BOOST_ERROR("the dialog stayed open");
                dialog.EndModal(wxID_CANCEL);
            }
        });
        return wxID_NONE;
    });
}

int Dialogs::Enter(wxDialog* dialog) {
    if (dialog == opening_) {
        return wxID_NONE; // A file dialog comes here once for itself and once for its base class.
    }
    if (answers_.empty()) {
        const auto* const message = dynamic_cast<wxMessageDialog*>(dialog);
        BOOST_TEST(lenient,
                   "unexpected dialog: " << (message ? message->GetMessage() : dialog->GetTitle()));
        return wxID_CANCEL;
    }
    const std::function<int(wxDialog&)> answer = answers_.front();
    answers_.pop_front();
    return answer(*dialog);
}

} // namespace sudoku::test
