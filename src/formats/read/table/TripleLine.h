#pragma once

#include "read/Source.h"

namespace sudoku::read {

/// A fourth column that says nothing of the clues: it numbers the lines, as in `17,4,6,8`, or is
/// the same in all. Any other might tell clues from entries.
struct SpareColumn {
    /// That of the list after a place, if it has one. The list may be under a rule.
    static SpareColumn after(const Source& source, Place at);

    std::optional<std::size_t> index;
    std::string constant; ///< Empty if it numbers the lines
};

/// A line as a list of rows, columns and digits sees it.
struct TripleLine {
    enum class Is : std::uint8_t {
        Triples,  ///< `1 2 5`, `125`, `r1c2=5`, `cell(1,2,5).`, `a = [(1,2,5), (1,4,3)]`
        Remarked, ///< `9 9 6 (hard to read)`, `9 9 6?`
        Flagged,  ///< `9,9,6,mine`: a field of its own may tell clues from entries
        Place,    ///< `1,2,`: in a list of all cells a blank, and otherwise damage
        Heading,  ///< The size of the board or a box, the number of clues, or both: `3 3`, `9 9 28`
        Damaged,  ///< `7 8`, `7 8 8 4`, `1 1 x`
        Aside,    ///< A comment, a bracket
        Empty,
        Prose,
        Row, ///< Nine digits or more
    };

    TripleLine(std::string_view line, const SpareColumn& spare);

    Is is = Is::Prose;
    std::vector<int> values;
    bool isPacked = false; ///< As `125` is
    bool mayBeRow = false; ///< As `(5,3,0) (0,7,0) (0,0,0)` and `530` may
};

/// What a line such as `col,row,value` says of the list under it.
struct Header {
    Header(const Source& source, std::string_view text, const Place& at);

    bool namesAll() const { return named == 3; }

    /// Where the row, the column and the digit are. The unnamed get what is left, in turn.
    Triple order{0, 1, 2};
    int named = 0;
};

inline int delimitersIn(std::string_view text) {
    return static_cast<int>(
        std::ranges::count_if(text, [](char one) { return isAmong(one, ",;\t|"); }));
}

} // namespace sudoku::read
