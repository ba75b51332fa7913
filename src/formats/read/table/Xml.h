#pragma once

#include "read/Source.h"

#include <pugixml.hpp>

namespace sudoku::read {

/// The root comes this soon, after the declaration, a doctype and comments.
inline constexpr std::size_t PROLOGUE_BYTES = 4096;

/// Reads each `game` element with `readGame`, if a document with this root starts at the line.
bool readXml(Source& source, std::string_view text, const std::string& root,
             Puzzle (*readGame)(pugi::xml_node));

} // namespace sudoku::read
