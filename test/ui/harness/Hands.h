#pragma once

#include <wx/image.h>
#include <wx/window.h>

#include <chrono>
#include <functional>
#include <string_view>

/// Real keys, clicks and pixels, through the window system.
namespace sudoku::test {

/// Handles the events that are waiting.
void pump();

/// Handles events until the condition holds; false if it never does.
bool until(const std::function<bool()>& condition);

void pumpFor(std::chrono::milliseconds time);

/// A wxKeyCode, a capital letter or a digit.
void press(int key, int modifiers = wxMOD_NONE);

/// Digits, spaces, full stops and small letters.
void type(std::string_view keys);

void moveMouse(wxPoint onScreen);
void click(wxPoint onScreen, int modifiers = wxMOD_NONE);
void click(const wxWindow& control);
void drag(const std::vector<wxPoint>& onScreen);

wxImage screenshot(const wxRect& onScreen);

/// Runs a program of the desktop's, such as xdotool, and returns whether it succeeded.
bool runTool(const wxString& command);

} // namespace sudoku::test
