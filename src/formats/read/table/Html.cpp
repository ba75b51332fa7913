#include "read/Source.h"
#include "read/table/Styling.h"

#include <utility>

namespace sudoku::read {
namespace {

/// So much is parsed at a time beyond the first line. The tree takes some fifty times as much.
constexpr std::size_t PIECE_BYTES = MEBIBYTE / 4;
constexpr std::size_t FIRST_CELL_BYTES = 8192; ///< Past a spreadsheet's `<col>` tags
constexpr std::size_t MOST_BLANK_PICTURES = 3; ///< `blank.gif`, `grey.gif`; not `1.gif` to `9.gif`
constexpr std::size_t FEWEST_CELLS = 36; ///< So many elements of a digit each are meant as a board.

/// Tags, also as BBCode has them: `<tr class="odd">`, `[table=head]`.
const Pattern PAGE_TAG("<(style|div|form)");
const Pattern ROW_OR_TABLE_TAG(R"([<[](?:(tr)[]\s>]|table))");
const Pattern CELL_TAG("[<[]td");
const Pattern BBCODE_TAG(R"(\[(/?(?:table|t[rdh]|[biu]|color))(?:[ =][^]\n]{0,70})?\])");

const Pattern TO_LAST_TABLE(R"(^.*[<[]/table[]>])");
const Pattern TO_LAST_ROW_OR_LINE(R"(^(.+(?=[<[]tr)|.*\n))");

/// What to parse from the taken line on. Text after the last table is left to the other formats,
/// unless it is the end of a page.
std::string_view pieceAhead(Source& source, bool isPage) {
    const std::size_t most = source.original.size() + PIECE_BYTES;
    const std::string_view text = source.lines->ahead(most);
    const bool hasMore = text.size() == most;
    Match piece = isPage && !hasMore ? Match() : TO_LAST_TABLE.find(text);
    piece = !piece && hasMore ? TO_LAST_ROW_OR_LINE.find(text) : piece;
    return piece ? piece[0] : text;
}

/// Turns BBCode's table into HTML's, and renames the elements with parsing rules of their own, on
/// which gumbo can stop the program. A `datalist` is not shown, as a `template` is not.
std::string safeHtml(std::string_view text) {
    std::string html = BBCODE_TAG.replace(text, "<$1>");
    html = R"(</?\K(svg|math|select|frameset|isindex)\b)"_re.replace(html, "x$1");
    return R"(</?\Ktemplate\b)"_re.replace(html, "datalist");
}

/// The elements that may be the cells of a board without a table, perhaps in rows or boxes. A board
/// beside its keypad is no group of cells.
Cells partsOf(const Element& board) {
    Cells parts{&board};
    while (Cell::COUNT / 3 % parts.size() == 0) { // 1, 3, 9 or 27
        const Cells groups = std::exchange(parts, {});
        const std::size_t most = groups.size() == 1 ? NOWHERE : Cell::COUNT / groups.size() + 1;
        for (const Element* const group : groups) {
            const std::size_t before = parts.size();
            for (const Element& child : group->children) {
                if ("^(div|span|input|button|li)$"_re.in(child.tag)) {
                    parts.push_back(&child);
                }
            }
            const std::size_t count = parts.size() - before;
            if (group->hasOwnText || count < 3 || count > most) {
                return {};
            }
        }
    }
    return parts.size() < FEWEST_CELLS ? Cells() : parts;
}

/// The cells of a table, row by row. Tables of three rows that stand side by side in it are boxes,
/// and are joined. It has none if it only lays out a page.
std::vector<Cells> rowsOf(const Element& table) {
    std::vector<Cells> rows;
    for (const Element* const row : table.find("^tr$"_re)) {
        const std::size_t top = rows.size();
        const Cells cells = row->find("^t[dh]$"_re);
        for (const Element* const cell : cells) {
            const bool mayLayOut = cells.size() < 9;
            const Cells inner = mayLayOut ? cell->find("^table$"_re) : Cells();
            const auto part = inner.size() == 1 ? rowsOf(*inner[0]) : std::vector<Cells>{{cell}};
            const bool isCellOrBox = part.size() == (inner.empty() ? 1U : 3U);
            if (!isCellOrBox ||
                (mayLayOut && contains(trimmed(part[0][0]->printed, " \t\n"), "\n"))) {
                return {};
            }
            rows.resize(std::max(rows.size(), top + part.size()));
            for (std::size_t at = 0; at < part.size(); ++at) {
                std::ranges::copy(part[at], std::back_inserter(rows[top + at]));
            }
        }
    }
    return rows;
}

/// Refuses a table that has its digits only as pictures, in part or in whole.
void checkPictures(const Element& table, const Cells& cells) {
    const Cells images = table.find("^img$"_re);
    std::set<std::string_view> unread;
    for (const Element* const image : images) {
        unread.insert(image->printed.empty() ? image->address : std::string_view());
    }
    const bool areBlanks = unread.size() <= MOST_BLANK_PICTURES &&
                           std::ranges::count_if(cells, hasPrintedDigit) >= FEWEST_CLUES;
    require(images.size() < FEWEST_CLUES || areBlanks,
            "the cells of this table are pictures, which cannot be read");
}

/// Reads the tables and boards of a page, and hands all else back as text.
struct Walk {
    Source& source;
    std::string_view html;
    std::size_t done; ///< How much of the HTML has been dealt with

    std::string_view upTo(std::size_t end) const {
        return html.substr(done, std::max(end, done) - done);
    }

    void skipTo(std::size_t end) {
        source.findings.line = source.lines->plus(source.findings.line, lineEndsIn(upTo(end)));
        done += upTo(end).size();
    }

    void readTextTo(std::size_t end) {
        source.readText(upTo(end), source.findings.line);
        skipTo(end);
    }

    bool isFirst() const { return source.findings.count == 0 && source.table.empty(); }

    /// Groups of cells are rows if they are called so, and else whichever has a solution.
    bool readBoard(const Element& board) {
        const Cells cells = partsOf(board);
        if (cells.empty()) {
            return false;
        }
        const Styling styling(cells, isFirst());
        const Row all = styling.rowOf(cells).second;
        // `12` may be two marks, but in another number of cells it is a day of a calendar.
        const int others = all.count(Kind::Word) + all.count(Kind::Number) +
                           (all.size() == Cell::COUNT ? 0 : all.count(Kind::Marks));
        if (all.count(Kind::Given) < 9 || others >= 9) {
            return false;
        }
        readTextTo(cells[0]->start);
        source.findings.attempt([&] {
            FoundGrid found = readCells(all);
            found.guess = styling.guess.empty() ? found.guess : styling.guess;
            const std::string_view group = board.children[0].names;
            const bool mayBeColumns = board.children.size() == 9 && R"( \.col(umn)? )"_re.in(group);
            const Board boxes = boardOfHouses(found.board, House::Kind::Box);
            const bool mayBeBoxes = board.children.size() < Cell::COUNT && isSolvable(boxes);
            if (mayBeBoxes && !isSolvable(found.board)) {
                found.board = boxes;
            } else if (mayBeColumns) {
                readAsColumns(found);
            } else if (mayBeBoxes && !contains(group, "row")) {
                found.guess =
                    Message("the groups of cells are read as rows, but they may be boxes");
            }
            source.findings.add(source.table.headed(found));
        });
        skipTo(cells.back()->end);
        return true;
    }

    void readRow(const Styling& styling, const Cells& cells) {
        skipTo(cells[0]->start);
        auto [text, row] = styling.rowOf(cells);
        if (row.size() >= 9 && (row.count(Kind::Word) < row.written() || row.written() == 0)) {
            source.table.add(std::move(row), source.findings.line);
        } else {
            source.readText(text);
        }
    }

    void readTable(const Element& table, const std::vector<Cells>& rows) {
        Cells all;
        for (const Cells& cells : rows) {
            all.insert(all.end(), cells.begin(), cells.end());
        }
        checkPictures(table, all);
        const Styling styling(all, isFirst());
        source.table.heading.guess = styling.guess;
        for (const Cells& cells : rows) {
            source.findings.attempt([&] { readRow(styling, cells); });
        }
        source.table.addGap();
        source.table.heading.guess = {};
        for (const Element* const link : table.find("^a$"_re)) {
            source.readText(contains(link->address, "://") ? link->address : "");
        }
    }

    void read(const Element& element) {
        if (readBoard(element)) {
            return;
        }
        const bool isOwnLine = "^(h[1-4]|p|caption|title)$"_re.in(element.tag);
        const auto rows = element.tag == "table" ? rowsOf(element) : std::vector<Cells>();
        readTextTo(isOwnLine ? element.start : 0);
        for (const Element& child : element.children) {
            if (rows.empty() || child.tag == "caption") {
                read(child);
            }
        }
        readTextTo(isOwnLine ? element.end : 0);
        if (!rows.empty()) {
            readTextTo(rows[0][0]->start);
            source.findings.attempt([&] { readTable(element, rows); });
            skipTo(rows.back().back()->end);
        }
    }
};

} // namespace

bool readHtml(Source& source, std::string_view /*text*/) {
    const bool isPage = PAGE_TAG.in(source.original);
    const Match first = ROW_OR_TABLE_TAG.find(source.original);
    const std::size_t reach = source.original.size() + FIRST_CELL_BYTES;
    if (!isPage && (!first || !CELL_TAG.in(source.lines->ahead(reach)))) {
        return false;
    }
    const std::string opening = first[1].empty() ? "" : "<table>"; // Rows alone would be dropped.
    const std::string_view piece = pieceAhead(source, isPage);
    const std::string html = opening + safeHtml(piece);
    source.lines->take(piece.size());
    Walk walk{source, html, opening.size()};
    walk.read(parsePage(html));
    walk.readTextTo(html.size());
    return true;
}

} // namespace sudoku::read
