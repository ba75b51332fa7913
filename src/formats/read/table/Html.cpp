#include "read/Source.h"
#include "read/loose/Rows.h"
#include "read/table/Page.h"

#include <utility>

namespace sudoku::read {
namespace {

using Cells = std::vector<const Element*>;

/// So much is parsed at a time beyond the first line. The tree takes some fifty times as much.
constexpr std::size_t PIECE_BYTES = MEBIBYTE / 4;
constexpr std::size_t FIRST_CELL_BYTES = 8192; ///< Past a spreadsheet's `<col>` tags
constexpr std::size_t MOST_BLANK_PICTURES = 3; ///< `blank.gif`, `grey.gif`; not `1.gif` to `9.gif`
constexpr std::size_t FEWEST_CELLS = 36; ///< So many elements of a digit each are meant as a board.

/// Where a piece of a long page ends: after its last table, or else before a row or a line.
const Pattern PIECE(R"(^(.*[<[]/table[]>]|.+(?=[<[]tr)|.*\n))");
const Pattern TO_LAST_TABLE(R"(^.*[<[]/table[]>])");
const Pattern BBCODE(R"(\[(/?(?:table|t[rdh]))(?:[ =][^]\n]{0,70})?\])");

/// The first letter of the elements with parsing rules of their own, on which gumbo can stop the
/// program.
const Pattern UNSAFE(R"((</?)(?=(?:svg|math|select|frameset|isindex)\b).)");

/// The elements that may be the cells of a board without a table, perhaps in rows or boxes. A board
/// beside its keypad is no group of cells.
Cells partsOf(const Element& board) {
    Cells parts{&board};
    while (Cell::COUNT / 3 % parts.size() == 0) { // 1, 3, 9 or 27
        const Cells groups = std::exchange(parts, {});
        for (const Element* const group : groups) {
            const std::size_t before = parts.size();
            for (const Element& child : group->children) {
                if ("^(div|span|input|button|li)$"_re.in(child.tag)) {
                    parts.push_back(&child);
                }
            }
            if (const std::size_t count = parts.size() - before;
                group->hasOwnText || count < 3 ||
                (groups.size() > 1 && count > Cell::COUNT / groups.size() + 1)) {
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
            const Cells inner = cells.size() < 9 ? cell->find("^table$"_re) : Cells();
            const auto part = inner.size() == 1 ? rowsOf(*inner[0]) : std::vector<Cells>{{cell}};
            if (part.size() != (inner.empty() ? 1U : 3U) ||
                (cells.size() < 9 && contains(trimmed(part[0][0]->printed, " \t\n"), "\n"))) {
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

/// How the cells of a grid tell clues from a player's digits, if they do.
class Styling {
public:
    explicit Styling(const Cells& cells) {
        const auto count = [&](auto holds) { return std::ranges::count_if(cells, holds); };
        const auto inputs = count([](const Element* cell) { return !cell->typed.empty(); });
        const auto printed = count([](const Element* cell) { return digitsIn(cell->printed) > 0; });
        byInputs_ = printed >= FEWEST_CLUES && inputs >= FEWEST_CLUES &&
                    inputs <= Cell::COUNT - FEWEST_CLUES;
        byClass_ = !byInputs_ &&
                   count([](const Element* cell) { return cell->isCalledClue; }) >= FEWEST_CLUES;
    }

    /// Their texts with tabs between them, and their row unless one holds several cells.
    std::pair<std::string, Row> rowOf(const Cells& cells) const {
        std::string joined;
        for (const Element* const cell : cells) {
            joined += plainSpelling(R"(\s+)"_re.replace(clueIn(*cell), " ")) + '\t';
        }
        joined.pop_back();
        Row row = rowOfCells(split(joined, '\t'), '\t').value_or(Row());
        for (std::size_t at = 0; Field& field : row.fields) {
            const Element& cell = *cells[at++];
            if (!field.given()) {
                field.entry = Field(trimmed(cell.printed + cell.typed, " \t\n")).given();
                field.marks = field.entry ? DigitSet() : digitsAmong(cell.marks);
            }
        }
        return {joined, row};
    }

private:
    std::string clueIn(const Element& cell) const {
        if (byClass_ && !cell.isCalledClue && cell.tag != "th") {
            return {};
        }
        return byInputs_ ? cell.printed : cell.printed + cell.typed;
    }

    bool byInputs_;
    bool byClass_;
};

/// Reads the tables and boards of a page, and hands all else back as text.
struct Walk {
    Source& source;
    std::string_view html;
    std::size_t done;

    void moveTo(std::size_t end, bool reads) {
        const std::string_view text = html.substr(done, std::max(end, done) - done);
        source.readText(reads ? text : "", source.findings.line);
        source.findings.line = source.lines->plus(source.findings.line, lineEndsIn(text));
        done += text.size();
    }

    /// Groups of cells are rows if they are called so, and else whichever has a solution.
    bool readBoard(const Element& board) {
        const Cells cells = partsOf(board);
        const Row all = cells.empty() ? Row() : Styling(cells).rowOf(cells).second;
        // `12` may be two marks, but in another number of cells it is a day of a calendar.
        const int others = all.count(Kind::Word) + all.count(Kind::Number) +
                           (all.size() == Cell::COUNT ? 0 : all.count(Kind::Marks));
        if (all.count(Kind::Given) < 9 || others >= 9) {
            return false;
        }
        moveTo(cells[0]->start, true);
        source.findings.attempt([&] {
            FoundGrid found = readCells(all);
            const Board boxes = boardOfHouses(found.board, House::Kind::Box);
            const bool mayBeBoxes = board.children.size() < Cell::COUNT && isSolvable(boxes);
            if (mayBeBoxes && !isSolvable(found.board)) {
                found.board = boxes;
            } else if (mayBeBoxes && !contains(board.children[0].names, "row")) {
                found.guess =
                    Message("the groups of cells are read as rows, but they may be boxes");
            }
            source.findings.add(source.table.headed(found));
        });
        moveTo(cells.back()->end, false);
        return true;
    }

    void readRow(const Styling& styling, const Cells& cells) {
        moveTo(cells[0]->start, false);
        auto [text, row] = styling.rowOf(cells);
        if (row.size() >= 9 && (row.count(Kind::Word) < row.written() || row.written() == 0)) {
            source.table.add(std::move(row), source.findings.line);
        } else {
            source.readText(text);
        }
    }

    void readTable(const Element& table, const std::vector<Cells>& rows) {
        std::set<std::string_view> pictures;
        const Cells images = table.find("^img$"_re);
        for (const Element* const image : images) {
            pictures.insert(image->printed.empty() ? image->address : std::string_view());
        }
        require(images.size() < FEWEST_CLUES || (pictures.size() <= MOST_BLANK_PICTURES &&
                                                 digitsIn(table.printed) >= FEWEST_CLUES),
                "the cells of this table are pictures, which cannot be read");
        Cells all;
        std::ranges::for_each(
            rows, [&](const Cells& row) { all.insert(all.end(), row.begin(), row.end()); });
        for (const Styling styling(all); const Cells& cells : rows) {
            source.findings.attempt([&] { readRow(styling, cells); });
        }
        source.table.addGap();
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
        moveTo(isOwnLine ? element.start : 0, true);
        for (const Element& child : element.children) {
            if (rows.empty() || child.tag == "caption") {
                read(child);
            }
        }
        moveTo(isOwnLine ? element.end : 0, true);
        if (!rows.empty()) {
            moveTo(rows[0][0]->start, true);
            source.findings.attempt([&] { readTable(element, rows); });
            moveTo(rows.back().back()->end, false);
        }
    }
};

} // namespace

bool readHtml(Source& source, std::string_view /*text*/) {
    const std::size_t length = source.original.size();
    const Match first = R"([<[](?:(tr)[]\s>]|table)|<(?:style|div|form))"_re.find(source.original);
    const bool isPage = first && "<(style|div|form)"_re.in(source.original);
    if (!isPage && (!first || !"[<[]td"_re.in(source.lines->ahead(length + FIRST_CELL_BYTES)))) {
        return false;
    }
    std::string_view piece = source.lines->ahead(length + PIECE_BYTES);
    const bool hasMore = piece.size() == length + PIECE_BYTES;
    if (const Match whole = (hasMore ? PIECE : TO_LAST_TABLE).find(piece);
        whole && (hasMore || !isPage)) {
        piece = whole[0];
    }
    const std::string opening = first[1].empty() ? "" : "<table>";
    std::string html = opening + UNSAFE.replace(BBCODE.replace(piece, "<$1>"), "$1x");
    html = R"((</?)template\b)"_re.replace(html, "$1datalist"); // Safe, and not shown either
    source.lines->take(piece.size());
    Walk walk{source, html, opening.size()};
    walk.read(parsePage(html));
    walk.moveTo(html.size(), true);
    return true;
}

} // namespace sudoku::read
