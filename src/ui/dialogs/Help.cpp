#include "dialogs/Help.h"

#include "common/Text.h"
#include "look/Icons.h"

#include <wx/aboutdlg.h>
#include <wx/dialog.h>
#include <wx/platinfo.h>
#include <wx/sizer.h>
#include <wx/textctrl.h>

namespace sudoku::ui {
namespace {

constexpr const char* MANUAL_NAME = "manual";

struct Section {
    wxString heading;
    std::vector<wxString> paragraphs;
    std::vector<std::pair<wxString, wxString>> keys;
};

std::vector<Section> sections() {
    return {
        {tr("The rules"),
         {tr("Fill the board so that each row, each column and each three-by-three box holds the "
             "digits 1 to 9 once. A digit that stands twice turns red. Hints name cells by row and "
             "column: r2c7 is row 2, column 7.")}},
        {tr("Solving"),
         {tr("Choose a cell and type a digit, or click it on the pad. Corner marks are free notes. "
             "Centre marks say all that a cell can be, and hints take them at their word."),
          tr("With Edit > Digit First, choose the digit on the pad and then click cells. If your "
             "keyboard needs Shift to type digits, press Space for corner marks.")},
         {{tr("1 to 9"), tr("Enter a digit")},
          {tr("0, Delete"), tr("Clear the digit, then the marks, then the colour")},
          {tr("Shift+digit"), tr("Corner mark")},
          {tr("Ctrl+digit"), tr("Centre mark")},
          {tr("Ctrl+Shift+digit"), tr("Colour")},
          {tr("Space"), tr("Next of Digit, Corner, Centre and Colour")},
          {tr("Arrows"), tr("Move; with Shift, select more cells")},
          {tr("Drag, Ctrl+click"), tr("Select more cells")},
          {tr("Alt+digit"), tr("Show where that digit can go")},
          {tr("Ctrl+T"), tr("Show the cells with two candidates")},
          {tr("Ctrl+F"), tr("Fill in the candidates; with Shift, keep them up to date")},
          {tr("Ctrl+Shift+P"), tr("Pause")},
          {tr("Enter"), tr("Press the highlighted button")},
          {tr("Esc"), tr("Close the hint, selection or filter")}}},
        {tr("Getting help"),
         {tr("A hint first points out any mistake. Otherwise it gives the easiest step in three "
             "presses: where to look, the pattern, and the full reason.")},
         {{tr("Ctrl+I"), tr("Hint; again for more of it")},
          {tr("Ctrl+K"), tr("Check")},
          {tr("Ctrl+R"), tr("Solve")},
          {tr("Ctrl+Z, Ctrl+Y"), tr("Undo, Redo")},
          {tr("Ctrl+B"), tr("Set a bookmark; with Shift, return to it")}}},
        {tr("Typing in a puzzle"),
         {tr("Type the rows as you read them. If the clues have no solution, Ninefold marks the "
             "ones to compare with your source. You can also open, paste or drop a puzzle in "
             "nearly any form.")},
         {{tr("Ctrl+Shift+N"), tr("Start with an empty board")},
          {tr("Space, 0, full stop"), tr("Leave a blank")},
          {tr("Backspace"), tr("Step back")},
          {tr("Insert, Shift+Delete"), tr("Put in or take out a cell, moving the rest")},
          {tr("Ctrl+E"), tr("Switch between entering and solving")}}},
        {tr("Nothing is lost"),
         {tr("Every move is kept as you make it. The game is there when you come back, and "
             "unfinished ones wait under File > Continue. Use Save for a file to keep or share.")}},
    };
}

wxString inThisSystemsTerms(wxString key) {
    if ((wxPlatformInfo::Get().GetOperatingSystemId() & wxOS_MAC) != 0) {
        key.Replace("Ctrl+Shift+digit", "Control+Shift+digit"); // With Cmd it takes screenshots.
        key.Replace("Ctrl", "Cmd");
    }
    return key;
}

void write(wxTextCtrl& page, const Section& section) {
    const auto append = [&](const wxString& text, const wxFont& font) {
        wxTextAttr style;
        style.SetFont(font);
        // In tenths of a millimetre.
        style.SetLeftIndent(30);
        style.SetRightIndent(30);
        style.SetTabs(wxArrayInt(1, 450));
        page.SetDefaultStyle(style);
        page.AppendText(text);
    };
    const wxFont font = page.GetFont();
    append(section.heading + '\n', font.Bold().Scaled(1.2F));
    for (const wxString& paragraph : section.paragraphs) {
        append(paragraph + "\n\n", font);
    }
    for (const auto& [key, meaning] : section.keys) {
        append(inThisSystemsTerms(key) + '\t', font.Bold());
        append(meaning + '\n', font);
    }
    append(section.keys.empty() ? "" : "\n", font);
}

} // namespace

void showManual(wxWindow& parent) {
    wxWindow* manual = parent.FindWindow(MANUAL_NAME);
    if (manual == nullptr) {
        manual = new wxDialog(&parent, wxID_ANY, tr("Ninefold Help"), wxDefaultPosition,
                              wxDefaultSize, wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER, MANUAL_NAME);
        auto* const page = new wxTextCtrl(manual, wxID_ANY, "", wxDefaultPosition,
                                          parent.FromDIP(wxSize(600, 390)),
                                          wxTE_MULTILINE | wxTE_READONLY | wxTE_RICH2);
        for (const Section& section : sections()) {
            write(*page, section);
        }
        page->SetInsertionPoint(0);
        page->ShowPosition(0);
        auto& dialog = dynamic_cast<wxDialog&>(*manual);
        auto* const all = new wxBoxSizer(wxVERTICAL);
        all->Add(page, wxSizerFlags(1).Expand().Border());
        all->Add(dialog.CreateStdDialogButtonSizer(wxCLOSE),
                 wxSizerFlags().Expand().Border(wxBOTTOM));
        dialog.SetEscapeId(wxID_CLOSE);
        dialog.SetSizerAndFit(all);
        dialog.Bind(wxEVT_BUTTON, [&dialog](wxCommandEvent&) { dialog.Destroy(); }, wxID_CLOSE);
    }
    manual->Show();
    manual->Raise();
}

void showAbout(wxWindow& parent) {
    wxAboutDialogInfo about;
    about.SetName("Ninefold");
    about.SetVersion(NINEFOLD_VERSION);
    about.SetDescription(tr("A calm Sudoku that teaches, and never loses a game."));
    about.SetCopyright(tr("© 2026 The Ninefold developers. MIT licence."));
#ifdef __WXGTK__
    // Elsewhere an icon would cost the native About box.
    about.SetIcon(appIcon(96).GetIconFor(&parent));
#endif
    wxAboutBox(about, &parent);
}

} // namespace sudoku::ui
