#pragma once

#include "sudoku/core/Message.h"

#include <wx/frame.h>
#include <wx/menu.h>

#include <map>

namespace sudoku::ui {

struct Command {
    int id = wxID_ANY;
    Message label;
    const char* key = ""; ///< As wxWidgets spells accelerators: "Ctrl+Shift+N"
    std::function<void()> run;
    std::function<bool()> enabled; ///< Always, without one
    std::function<bool()> checked; ///< With one, the item has a tick
};

/// The frame's commands. Menus, tools and cards share them by identifier.
class CommandSet {
public:
    explicit CommandSet(wxFrame& frame);

    wxMenuItem& add(wxMenu& menu, Command command);

    /// A command that is in no menu.
    void add(Command command);

    void run(int id) const;

    /// Greys and ticks the items and tools. It is not left to idle time, since a key does nothing
    /// while its item is grey.
    void update() const;

private:
    struct Entry {
        Command command;
        wxMenuItem* item = nullptr;
    };

    wxFrame& frame_;
    std::map<int, Entry> entries_;
};

} // namespace sudoku::ui
