#include "frame/Controls.h"

#include "assist/Guide.h"

namespace sudoku::ui {

Controls::Controls(wxWindow& window, StageHost& host, const Preferences& preferences,
                   const Folders& folders, const Settings& settings)
    : manager(GameLibrary(folders.games), settings), stage(model, preferences, host),
      referee(stage, folders.statistics), opener(stage, manager, window, folders.statistics),
      tutor(stage,
            [this](Technique technique, std::function<void()> back) {
                showGuide(stage, technique, std::move(back));
            }),
      publisher(stage, document, opener, window) {}

} // namespace sudoku::ui
