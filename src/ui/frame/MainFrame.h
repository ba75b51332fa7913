#pragma once

#include "document/SudokuView.h"
#include "frame/CommandSet.h"
#include "frame/Controls.h"
#include "frame/ToolStrip.h"
#include "panel/Desk.h"
#include "platform/Appearance.h"

#include <wx/preferences.h>

namespace sudoku::ui {

/// The window. It observes the model, and after every change brings all its parts up to date.
class MainFrame final : public wxFrame, private ModelObserver, private StageHost {
public:
    explicit MainFrame(const Folders& folders);
    ~MainFrame() override;

    /// Shows the window with `file`, or else the game last played, or else a new puzzle.
    void begin(const wxString& file = {});

    Controls& controls() { return controls_; }
    Desk& desk() { return *desk_; }
    const Folders& folders() const { return folders_; }
    const Palette& palette() const { return *palette_; }

    const Preferences& preferences() const { return preferences_; }
    void setPreferences(const Preferences& preferences);
    void editPreferences();

    /// Writes all that is unwritten, without asking anything, and says whether the game is safe.
    bool storeEverything();

    void invoke(int id) override { commands_.run(id); }

private:
    void modelChanged(const Change& change) override;
    void refresh() override;
    Card restingCard() override { return controls_.referee.restingCard(); }
    void restyle();
    void restoreShape();
    void close(wxCloseEvent& event);
    void keyBeforeAnyControl(wxKeyEvent& event);

    Folders folders_;
    Settings settings_;
    Preferences preferences_;
    Appearance appearance_;
    const Palette* palette_ = nullptr;
    bool begun_ = false; ///< Until then the controls are not refreshed, for a quicker launch
    Controls controls_;
    SudokuView view_;
    CommandSet commands_;
    ToolStrip tools_;
    Desk* desk_;
    std::unique_ptr<wxPreferencesEditor> editor_;
    Subscription subscription_;
};

} // namespace sudoku::ui
