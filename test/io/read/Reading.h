#pragma once

#include "sudoku/io/PuzzleStream.h"
#include "sudoku/io/Reader.h"

#include <functional>

/// What the reader's tests and the fuzzer share.
namespace sudoku::test {

using File = std::unique_ptr<std::FILE, std::function<int(std::FILE*)>>;

/// A temporary file that is open for reading these bytes.
File fileOf(std::string_view bytes);

/// One newline-terminated line for each grid.
std::string linesOf(const std::vector<Grid>& grids);

/// The givens that a text holds, as `linesOf` gives them, or else "LINE: CAUSE". Throws
/// `std::logic_error` unless `readPuzzles` and both calls of `PuzzleStream` agree.
std::string outcomeOf(std::string_view bytes);

} // namespace sudoku::test
