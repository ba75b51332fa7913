#include "look/Icons.h"

#include "AppIcon.h"

namespace sudoku::ui {
namespace {

/// On a square of 20 by 20.
const char* outlineOf(Icon icon) {
    switch (icon) {
    case Icon::New:
        return "M5 3h10a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2z"
               "M10 7v6M7 10h6";
    case Icon::Open: return "M2 15V5a1 1 0 0 1 1-1h4l2 2h6a1 1 0 0 1 1 1v2M2 16l3-7h14l-3 7z";
    case Icon::Save:
        return "M4 3h10l3 3v10a1 1 0 0 1-1 1H4a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1zM7 3v4h5V3M6 "
               "17v-6h8v6";
    case Icon::Undo: return "M7 4L3 8l4 4M3 8h9.5a4 4 0 0 1 0 8H9";
    case Icon::Redo: return "M13 4l4 4-4 4M17 8H7.5a4 4 0 0 0 0 8H11";
    case Icon::Pause: return "M7 5v10M13 5v10";
    case Icon::Resume: break;
    }
    return "M6 4v12l10-6z";
}

} // namespace

wxBitmapBundle toolIcon(Icon icon, wxSystemColour ink) {
    const wxString svg = wxString::Format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20" viewBox="0 0 20 20">)"
        R"(<path d="%s" fill="none" stroke="%s" stroke-width="1.7" stroke-linecap="round" )"
        R"(stroke-linejoin="round"/></svg>)",
        outlineOf(icon), wxSystemSettings::GetColour(ink).GetAsString(wxC2S_HTML_SYNTAX));
    return wxBitmapBundle::FromSVG(svg.utf8_string().c_str(), {20, 20});
}

wxBitmapBundle appIcon(int size) {
    return wxBitmapBundle::FromSVG(APP_ICON_SVG, {size, size});
}

wxIconBundle windowIcons() {
    const wxBitmapBundle drawing = appIcon(128);
    wxIconBundle icons;
    for (const int size : {16, 32, 48, 128}) {
        icons.AddIcon(drawing.GetIcon({size, size}));
    }
    return icons;
}

} // namespace sudoku::ui
