#pragma once

#include "common/Preferences.h"

#include <wx/fileconf.h>
#include <wx/filehistory.h>
#include <wx/gdicmn.h>

#include <filesystem>
#include <functional>

namespace sudoku::ui {

struct WindowShape {
    /// Of the client area when not maximised, in device-independent pixels.
    wxSize size = wxDefaultSize;
    bool maximised = false;
};

/// The settings file. What is missing or damaged in it reads as the default, and each write
/// changes only its own part, so that two windows do not undo each other's choices.
class Settings {
public:
    explicit Settings(std::filesystem::path file) : file_(std::move(file)) {}

    Preferences preferences() const;
    void change(const Preferences& before, const Preferences& after) const;

    WindowShape windowShape() const;
    void store(const WindowShape& shape) const;

    void loadRecentFiles(wxFileHistory& history) const;
    void storeRecentFiles(wxFileHistory& history) const;

private:
    std::unique_ptr<wxFileConfig> read() const;
    void update(const std::function<void(wxConfigBase&)>& change) const;

    std::filesystem::path file_;
};

} // namespace sudoku::ui
