#pragma once

#include "read/Source.h"

#include <wx/uri.h>

namespace sudoku::read {

/// An address as its page and its query, or a bare `bd=`.
inline const Pattern LINK(R"((?x) (?<![\w./%~\#-])
  (?: ([\w./%~\#-]*+) \? | (?=bd=) )
  ((?: [^][\s"'`<>(){}|,;*]   # Prose, markup and delimiters end it,
     | (?<=&amp) ;            # but not HTML's `&amp;`,
     | , (?=\w{82})           # nor the comma before a Killer's sums.
  )*+))");

/// A part of an address without its percent escapes.
inline std::string unescaped(std::string_view part) {
    return wxURI::Unescape(wxString::FromUTF8(part.data(), part.size())).utf8_string();
}

/// The value of a parameter of a `LINK`, without the full stop of a sentence after it.
std::optional<std::string> parameterOf(const Match& link, std::string_view name);

inline void checkLink(bool isSound) {
    require(isSound, "the puzzle in this link is cut short or damaged");
}

} // namespace sudoku::read
