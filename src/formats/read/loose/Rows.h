#pragma once

#include "read/grids/Row.h"

/// What a line of text is, and the ways in which a row parts its cells.
namespace sudoku::read {

/// Enough for any Sudoku on one line. It bounds the memory that a row of garbage can take.
inline constexpr std::size_t MAX_FIELDS = 1000;

/// Whether a line is a comment of a script, of C or of LaTeX, and cannot be a row or a run.
bool isComment(std::string_view text);

/// Whether a line only draws a frame or parts two bands, and cannot be a row of blanks.
bool isRule(std::string_view text);

/// The commonest rows, quickly: `5 3 . | . 7 . | . . .`, `53..7....`, `5, 3, 0, 0, 7, 0, 0, 0, 0`.
std::optional<Row> plainRow(std::string_view text);

/// The fields of a line, unless it is prose. It tries that shape and the two shapes below in turn.
std::optional<Row> splitRow(std::string_view text);

/// A row with one delimiter after each cell, in which a blank may be nothing at all.
std::optional<Row> delimitedRow(std::string_view text);

/// A row whose blanks are all written, so that separators of any kind and number mean the same.
Row spacedRow(std::string_view text);

/// The row of a sheet's, a Markdown or an HTML table's cells, unless one holds several of a grid's.
std::optional<Row> rowOfCells(const Words& cells, char delimiter);

/// Gives cells the look of the tags that they have in the line as it was written.
void addLooksOfTags(Row& row, std::string_view original);

/// The fields of a CSV record, without their quotes.
std::vector<std::string> recordOf(std::string_view text, char delimiter);

/// What stands between spaces, walls, brackets, quotes and punctuation.
Words wordsOf(std::string_view text);

} // namespace sudoku::read
