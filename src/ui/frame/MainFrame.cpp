#include "frame/MainFrame.h"

#include "common/Text.h"
#include "dialogs/PreferencesPage.h"
#include "frame/DropTarget.h"
#include "frame/Menus.h"
#include "look/Icons.h"
#include "play/Narration.h"

#include <wx/clipbrd.h>
#include <wx/display.h>
#include <wx/sizer.h>

namespace sudoku::ui {
namespace {

const wxSize USUAL_DESK(980, 650);

} // namespace

MainFrame::MainFrame(const Folders& folders)
    : wxFrame(nullptr, wxID_ANY, "Ninefold"), folders_(folders), settings_(folders.settings),
      preferences_(settings_.preferences()), appearance_([this] { restyle(); }),
      controls_(*this, *this, preferences_, folders_, settings_), view_(controls_.document, *this),
      commands_(*this),
      tools_(*this, controls_.stage, [this](wxWindow& button) { desk_->controlUsed(button); }),
      desk_(new Desk(this, controls_.stage, controls_.input)),
      subscription_(controls_.model.subscribe(*this)) {
    SetIcons(windowIcons());
    SetMenuBar(makeMenus(*this, commands_));
    settings_.loadRecentFiles(*controls_.manager.GetFileHistory());
    CreateStatusBar(1, wxSTB_ELLIPSIZE_END | wxSTB_SHOW_TIPS | wxFULL_REPAINT_ON_RESIZE);
    SetStatusBarPane(-1); // Menus must not wipe out what it says.
    SetSizer(new wxBoxSizer(wxVERTICAL));
    GetSizer()->Add(desk_, wxSizerFlags(1).Expand());
    for (wxWindow* const window : {static_cast<wxWindow*>(desk_), desk_->grid().GetGridWindow()}) {
        window->SetDropTarget(new DropTarget(controls_.opener, *this));
    }
    restoreShape();
    restyle();

    Bind(wxEVT_CLOSE_WINDOW, &MainFrame::close, this);
    Bind(wxEVT_CHAR_HOOK, &MainFrame::keyBeforeAnyControl, this);
    Bind(wxEVT_ICONIZE, [this](wxIconizeEvent& event) {
        CallAfter([this] { refresh(); });
        event.Skip();
    });
    Bind(wxEVT_SYS_COLOUR_CHANGED, [this](wxSysColourChangedEvent& event) {
        CallAfter([this] { restyle(); });
        event.Skip();
    });
}

MainFrame::~MainFrame() {
    // These refer to members, which go before the base class destroys the children.
    editor_.reset();
    desk_->Destroy();
}

void MainFrame::begin(const wxString& file) {
    Opener& opener = controls_.opener;
    const bool opened = !file.empty() && Opener::opensQuietly(file) && opener.open(file);
    if (!opened) {
        opener.resumeLast([this] { controls_.puzzles.first(); });
    }
    if (!opened && !file.empty()) {
        // A dialog that came before the window was on the screen would end up behind it.
        desk_->grid().GetGridWindow()->Bind(
            wxEVT_PAINT, [this, waiting = file](wxPaintEvent& event) mutable {
                if (!waiting.empty()) {
                    CallAfter(
                        [this, path = std::exchange(waiting, {})] { controls_.opener.open(path); });
                }
                event.Skip();
            });
    }
    begun_ = true;
    refresh();
    prepareToShow(*this);
    Show();
    desk_->focusBoard();
}

void MainFrame::modelChanged(const Change& change) {
    controls_.stage.follow(change);
    controls_.tutor.follow(change);
    controls_.referee.follow(change);
    refresh();
}

void MainFrame::refresh() {
    if (!begun_) {
        return;
    }
    Stage& stage = controls_.stage;
    const bool elsewhere = stage.card() && stage.card()->preview;
    controls_.model.setPlayerPresent(!stage.view().paused && !elsewhere && !IsIconized());
    desk_->show(stage.shownCard(), *palette_);
    tools_.show(*palette_);
    commands_.update();
    SetStatusText(textOf(statusOf(stage)));
}

void MainFrame::restyle() {
    appearance_.choose(preferences_.theme);
    palette_ = &paletteFor(appearance_.isDark(), preferences_.highContrast);
    tools_.restyle();
    refresh();
}

void MainFrame::setPreferences(const Preferences& preferences) {
    if (preferences != preferences_) {
        settings_.change(std::exchange(preferences_, preferences), preferences);
        restyle();
    }
}

void MainFrame::editPreferences() {
    if (!editor_) {
        editor_ = std::make_unique<wxPreferencesEditor>();
        editor_->AddPage(new PreferencesPage(
            preferences_, [this](const Preferences& chosen) { setPreferences(chosen); }));
    }
    editor_->Show(this);
}

void MainFrame::restoreShape() {
    WindowShape shape = settings_.windowShape();
    shape.size.SetDefaults(USUAL_DESK);
    // X11 tells the size of the title bar and borders only once the window is shown.
    const wxSize room = wxDisplay().GetClientArea().GetSize() - FromDIP(wxSize(8, 40));
    wxSize smallest = FromDIP(wxSize(620, 440));
    smallest.DecTo(room);
    wxSize size = ClientToWindowSize(FromDIP(shape.size));
    size.IncTo(smallest);
    size.DecTo(room);
    SetMinSize(smallest);
    SetClientSize(WindowToClientSize(size));
    Maximize(shape.maximised);
}

bool MainFrame::storeEverything() {
    const bool safe = controls_.document.keeper().flush();
    const bool ownSize = !IsMaximized() && !IsIconized() && !IsFullScreen();
    settings_.store({ownSize ? ToDIP(GetClientSize()) : wxDefaultSize, IsMaximized()});
    return safe;
}

void MainFrame::close(wxCloseEvent& event) {
    if (event.CanVeto() && !controls_.document.OnSaveModified()) {
        event.Veto();
        return;
    }
    controls_.stage.dismiss();
    storeEverything();
    if (editor_) {
        editor_->Dismiss();
    }
    wxTheClipboard->Flush(); // A copied board outlives the window.
    Destroy();
}

void MainFrame::keyBeforeAnyControl(wxKeyEvent& event) {
    if (event.GetKeyCode() == WXK_ESCAPE && !event.HasAnyModifiers()) {
        controls_.input.escape();
        desk_->focusBoard();
    } else {
        event.Skip();
    }
}

} // namespace sudoku::ui
