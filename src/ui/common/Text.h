#pragma once

#include "sudoku/core/Message.h"

#include <wx/string.h>

#include <chrono>
#include <filesystem>
#include <system_error>

namespace sudoku::ui {

/// Looks templates up in wxWidgets' message catalogues.
const Translator& translator();

/// A message in the user's language.
wxString textOf(const Message& message);

template <typename... Values>
wxString tr(const char* pattern, const Values&... values) {
    return textOf(Message(pattern, values...));
}

/// "07:42", or "1:07:42" from an hour on.
std::string clockText(std::chrono::milliseconds time);

/// The system's words for a failure, as UTF-8.
std::string causeOf(const std::system_error& error);

std::filesystem::path toPath(const wxString& name);
wxString fromPath(const std::filesystem::path& path);

/// The last part of a path, as UTF-8.
std::string nameOf(const std::filesystem::path& path);

} // namespace sudoku::ui
