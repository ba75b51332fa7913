#pragma once

#include "common/Preferences.h"

#include <wx/preferences.h>

#include <functional>

namespace sudoku::ui {

/// The one page of the preferences editor. Choices take effect at once or with OK, as is the
/// system's custom.
class PreferencesPage final : public wxStockPreferencesPage {
public:
    using Change = std::function<void(const Preferences&)>;

    PreferencesPage(const Preferences& current, Change change)
        : wxStockPreferencesPage(Kind_General), current_(current), change_(std::move(change)) {}

    wxWindow* CreateWindow(wxWindow* parent) override;

private:
    const Preferences& current_;
    Change change_;
};

} // namespace sudoku::ui
