#pragma once

#include "read/grids/Findings.h"

namespace sudoku::read {

/// What the lines above a grid have said of it.
struct Heading {
    std::string title;
    std::string variant;
    Message guess;           ///< Why its clues could also be read otherwise, if they could
    bool areColumns = false; ///< Whether its nine lists are called so
    bool isNamed = false;    ///< Whether a header has said that this is the title

    bool empty() const { return title.empty() && variant.empty() && guess.empty() && !areColumns; }

    /// Gives a grid the variant and any guess, and the title unless it has one.
    FoundGrid& over(FoundGrid& found) const {
        found.title = found.title.empty() ? title : found.title;
        found.variant = variant;
        found.guess = guess.empty() ? found.guess : guess;
        return found;
    }
};

/// What a line can be, other than a row of a grid.
enum class Doubt : std::uint8_t {
    None,
    Stray,   ///< It is no good row; a caption unless the line next to it is spelt alike
    Caption, ///< It has words or too little in it, as a title with numbers does
    Labels,  ///< It counts the columns
    Spacer,  ///< It has only blanks, of a kind that also draws rules or pads a sheet
};

/// A row in its table.
struct Item : Row {
    Heading heading; ///< For the grid that starts here, if one does
    Doubt doubt = Doubt::None;
    int gap = 0; ///< How many empty lines, rules and comments stand before it

    bool afterGap() const { return gap > 0; }
};
using Items = std::span<const Item>;

/// The best way to take a table's rows as grids, as far as there is one.
///
/// A line does not always say what it is: `---------` is a rule or an empty row, and
/// `1 2 3 4 5 6 7 8 9` a heading or a full one. The reading that leaves nine rows to every grid
/// wins. If two do equally well, neither does.
struct Division {
    using Rows = std::array<int, 9>;

    /// While more rows are to come, up to `slack` of the last may be left out for a better way.
    Division(Items items, std::size_t slack);

    std::deque<Rows> grids; ///< Indices of items
    std::size_t end;        ///< How many items are accounted for
    int unclear;            ///< The first item from which another way is as good, or their number
};

/// The rows between two lines of prose, from text, a sheet, Markdown or HTML. They wait until all
/// of them can be accounted for.
class CellTable {
public:
    explicit CellTable(Findings& findings) : findings_(&findings) {}

    Heading heading; ///< For the next grid

    void add(Row row, int line);
    void addGap(); ///< For an empty line, a rule or a comment

    /// Hands on the grids and starts afresh. Rows that are left over are told as a fault.
    void close();

    /// Closes the table, and gives the heading to a grid that is not in it.
    FoundGrid& headed(FoundGrid& found);

    bool empty() const { return items_.empty(); }
    bool endsInRow() const { return gap_ == 0; }

private:
    void handOn(std::span<Item> items, std::span<const int> rows, bool nearFault);
    std::size_t read(std::span<Item> items, bool isWhole);

    Findings* findings_;
    std::vector<Item> items_;
    int gap_ = 1;
    bool lostCount_ = false; ///< Whether a fault has hidden where the grids start
};

} // namespace sudoku::read
