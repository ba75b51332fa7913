#pragma once

#include <array>
#include <string_view>

/// The formats, in the order in which a line is offered to them. The saved game comes first, since
/// no damage makes its lines another format's, and then the lines that long lists are made of.
#define FORMATS(ROW)                                                                               \
    ROW(readSavedGame)                                                                             \
    ROW(readPlainRow)                                                                              \
    ROW(readOpenSudoku)                                                                            \
    ROW(readKSudoku)                                                                               \
    ROW(readJson)                                                                                  \
    ROW(readHtml)                                                                                  \
    ROW(refuseOtherKinds)                                                                          \
    ROW(readLeadingRun)                                                                            \
    ROW(readQuotedJson)                                                                            \
    ROW(readSoloSave)                                                                              \
    ROW(readSpacedOutGrid)                                                                         \
    ROW(readTriples)                                                                               \
    ROW(readOtherBlank)                                                                            \
    ROW(readComment)                                                                               \
    ROW(readSheet)                                                                                 \
    ROW(readSadMan)                                                                                \
    ROW(readSimpleSudokuMoves)                                                                     \
    ROW(readHodoku)                                                                                \
    ROW(readSumoCue)                                                                               \
    ROW(readSoloIds)                                                                               \
    ROW(readPackedLinks)                                                                           \
    ROW(readSudokuWiki)                                                                            \
    ROW(readLinks)                                                                                 \
    ROW(readCode)                                                                                  \
    ROW(readLooseText)

namespace sudoku::read {

class Source;

/// A format is offered a line in its plain spelling. It says whether it has taken it, and refuses
/// one that is its own but faulty.
#define DECLARATION(read) bool read(Source& source, std::string_view text);
FORMATS(DECLARATION)
#undef DECLARATION

#define ADDRESS(read) &(read),
inline constexpr std::array TABLE{FORMATS(ADDRESS)};
#undef ADDRESS

} // namespace sudoku::read
