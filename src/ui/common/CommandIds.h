#pragma once

#include <wx/defs.h>

#include <cstdint>

namespace sudoku::ui::command {

/// The commands that have no stock identifier. Menus, the toolbar and cards all go through them.
enum Id : std::uint16_t {
    Daily = wxID_HIGHEST + 1,
    EnterPuzzle,
    OpenSample,
    Continue,
    Collection,
    PreviousPuzzle,
    NextPuzzle,
    ExportSvg,
    ExportPng,
    ExportPdf,
    PrintPuzzle,
    Booklet,

    FillCandidates,
    AutomaticCandidates,
    ClearMarks,
    ClearColours,

    FilterPairs,
    ShowMistakes,
    ShowTimer,
    DigitFirst,

    SwitchMode,
    EntryMode,
    SolveMode,
    Pause,
    Restart,
    SetBookmark,
    ReturnToBookmark,
    ClearBookmark,
    Statistics,
    AnotherPuzzle,

    Hint,
    Check,
    Reveal,
    Solve,
    WatchSearch,
    SolutionPath,
    AllSteps,
    Guide,
};

/// Each of these starts a run with one identifier for each choice.
enum Run : std::uint16_t {
    FirstLevel = wxID_HIGHEST + 100,
    FirstPen = wxID_HIGHEST + 110,
    FirstFilter = wxID_HIGHEST + 120,
    FirstCopyFormat = wxID_HIGHEST + 130,
    FirstExportFormat = wxID_HIGHEST + 160,
    FirstPractice = wxID_HIGHEST + 200,
};

} // namespace sudoku::ui::command
