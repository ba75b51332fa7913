#include "frame/CommandSet.h"

#include "common/Text.h"

#include <wx/toolbar.h>

namespace sudoku::ui {

CommandSet::CommandSet(wxFrame& frame) : frame_(frame) {
    frame.Bind(wxEVT_MENU, [this](wxCommandEvent& event) {
        entries_.contains(event.GetId()) ? run(event.GetId()) : event.Skip();
    });
}

wxMenuItem& CommandSet::add(wxMenu& menu, Command command) {
    const wxString key = command.key;
    wxMenuItem* const item =
        menu.Append(command.id, textOf(command.label) + (key.empty() ? key : '\t' + key), "",
                    command.checked ? wxITEM_CHECK : wxITEM_NORMAL);
    entries_[item->GetId()] = {std::move(command), item};
    return *item;
}

void CommandSet::add(Command command) {
    const int id = command.id;
    entries_[id] = {std::move(command)};
}

void CommandSet::run(int id) const {
    const Command& command = entries_.at(id).command;
    if (!command.enabled || command.enabled()) {
        command.run();
    }
    update();
}

void CommandSet::update() const {
    for (const auto& [id, entry] : entries_) {
        const auto& [command, item] = entry;
        if (item == nullptr) {
            continue;
        }
        if (command.checked && command.checked() != item->IsChecked()) {
            item->Check(command.checked());
        }
        if (command.enabled && command.enabled() != item->IsEnabled()) {
            item->Enable(command.enabled());
            frame_.GetToolBar()->EnableTool(id, command.enabled());
        }
    }
}

} // namespace sudoku::ui
