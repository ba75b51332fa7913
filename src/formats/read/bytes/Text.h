#pragma once

#include "read/bytes/Pattern.h"

/// The lines and characters that puzzles are written in.
namespace sudoku::read {

using Words = std::vector<std::string_view>;

inline constexpr int FEWEST_CLUES = 17; ///< No proper puzzle has fewer.

constexpr bool isCellSymbol(char symbol) {
    return isDigit(symbol) || isAmong(symbol, ".*_-xX?");
}
constexpr bool isCellRun(std::string_view word) {
    return std::ranges::all_of(word, isCellSymbol);
}
constexpr int countOf(std::string_view text, char symbol) {
    return static_cast<int>(std::ranges::count(text, symbol));
}
constexpr int digitsIn(std::string_view text) {
    return static_cast<int>(std::ranges::count_if(text, isDigit));
}
constexpr bool hasLetters(std::string_view text) {
    return std::ranges::any_of(text, isLetter);
}

/// How many LF, CRLF and CR there are.
inline int lineEndsIn(std::string_view text) {
    return countOf(contains(text, "\r") ? R"(\r\n?)"_re.replace(text, "\n") : text, '\n');
}

/// A line with ASCII in place of what only looks different: full-width forms, box drawing, odd
/// spaces, bullets and what word processors make of dots, dashes and quotes. Terminal colours,
/// formatting tags and a chat's time and name are taken out.
std::string plainSpelling(std::string_view line);

} // namespace sudoku::read
