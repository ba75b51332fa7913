#pragma once

#include "read/Formats.h"
#include "read/bytes/LineSource.h"
#include "read/grids/CellTable.h"
#include "sudoku/core/CancelFlag.h"
#include "sudoku/formats/SavedGame.h"

#include <bitset>

namespace sudoku::read {

struct Listener {
    std::function<void(const Note&)> onNote;
    std::function<void(SavedGame&&)> onGame{}; ///< Its position also comes as a puzzle.
    Extent extent = Extent::Whole;
    const CancelFlag* cancel = nullptr;
};

/// The one way from bytes to puzzles: what the formats read from, and where they put what they
/// find.
class Source {
public:
    Source(ByteSource bytes, Listener told) : listener(std::move(told)), input_(std::move(bytes)) {}

    /// For `open` and `PuzzleStream`. A text without puzzles has a fault. The second fills as many
    /// grids as it can and says how many, and is far faster for a list of lines.
    std::optional<Puzzle> next();
    std::size_t nextGivens(std::span<Grid> grids);

    /// The line after a place, in its plain spelling. Setting `lines->taken` to the place takes it.
    std::optional<std::string> peek(Place& place) const;

    /// Takes the next line if it matches. The match lasts until the next call.
    Match take(const Pattern& pattern);

    /// Adds a grid after those of the lines before it, under their title unless it has one.
    void add(FoundGrid found);

    /// Hears of a rule that stands apart, and so may be that of the grid before it or of the next.
    void noticeRule(std::string_view name, bool isCertain);

    /// Offers text from inside a format to all the others. It starts on `line`, or is all on this.
    void readText(std::string_view text, int line = 0);

    /// For a format of one word, such as a link. `read` gives the puzzle of each match, unless it
    /// is none of that format's. If there is any, the rest of the line is read as text.
    bool readWords(std::string_view text, const Pattern& word,
                   std::optional<Puzzle> (*read)(const Match&));

    Listener listener;
    LineSource* lines = &input_; ///< Or those of the innermost `readText`
    std::string original;        ///< The line that is offered, as it is spelt
    Findings findings{listener.onNote};
    CellTable table{findings};

    /// Set by a format that has more to read. It is called, a puzzle or so at a time, while true.
    std::function<bool()> more;

    bool isAsWritten = true;     ///< Whether all so far is one game or puzzle as Save writes it
    int lastNumber = 0;          ///< Of a list whose numbers touch its puzzles
    Triple tripleOrder{0, 1, 2}; ///< Where a header has put row, column and digit

private:
    void offer();
    void explainNothing(std::string_view text);
    bool step();
    void advance();
    std::size_t takePlainLines(std::span<Grid> grids);

    LineSource input_;
    std::string taken_; ///< What the match of `take` points into
    std::bitset<TABLE.size()>
        busy_; ///< The formats that are reading, and so not offered their own text
    ReadError whyNothing_{0, Message("the text is empty")};
    int digits_ = 0; ///< How many there have been, while no puzzle has been found
    int digitsLine_ = 0;
    bool ended_ = false;
};

inline Message onlyNamed() {
    return Message(
        "this link does not spell out a puzzle, and nothing is fetched from the network");
}

} // namespace sudoku::read
