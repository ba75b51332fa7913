#include "read/grids/CellTable.h"

#include <utility>

namespace sudoku::read {
namespace {

constexpr int MOST_IN_A_CAPTION = 3;     ///< `3 5 2024`
constexpr int MOST_IN_A_TITLE = 7;       ///< `20240.5`, or `Level,3,,,,,`
constexpr int MOST_IN_A_SPACED_ROW = 14; ///< `A * 5 3 . * . 7 . * . . . *`
constexpr int MOST_WITH_LABELS = 11;     ///< `A 5 3 . . 7 . . . . A`
constexpr int MOST_IN_A_TALL_GRID = 13;  ///< Its tenth row is to blame; of a taller one, the last.
constexpr int MOST_WRAPPED_LINES = 4;    ///< 81 spaced cells in a narrow mail
constexpr int WIDEST_GAP = 3;            ///< A frame's end, an empty line and another frame
constexpr std::size_t LONGEST_LABEL = 2; ///< `r7`

const Pattern ROW_LABEL(R"(^\**row(\W|\d|_|$))"); ///< `Row`, `**Row 3**`, but not `Rowing`

/// Past this many waiting rows the oldest grids are handed on, which keeps memory constant.
constexpr std::size_t MAX_WAITING = 512;
constexpr std::size_t OPEN_END = 64; ///< So many of the last may be in a grid that is still to end.

bool isSpacer(const Row& row) {
    return std::ranges::all_of(row.fields, [](const Field& field) {
        return field.isVacant() || field.is(Kind::Bullet) ||
               (field.is(Kind::Blank) && isAmong(field.text()[0], "-_*"));
    });
}

/// Whether a row is headings such as `Row c1 c2 c3 …`, which count up from the first with a number.
bool countsColumns(const Row& row) {
    int last = 0;
    int count = 0;
    for (const Field& field : row.fields) {
        const std::string_view label = trimmed(field.text(), "*"); // `c1`, `**1**`
        if (!field.isVacant() && (count > 0 || (!label.empty() && isDigit(label.back())))) {
            if (++count > 1 && field.ordinal() != last + 1) {
                return false;
            }
            last = field.ordinal();
        }
    }
    return count >= 9;
}

/// Of a row that is no spacer. `Puzzle 7` alone in it is a title, and `r7` or `G` a label.
bool isCaption(const Row& row) {
    const Field& first = *std::ranges::find_if_not(row.fields, &Field::isVacant);
    const bool isShort = trimmed(first.text(), "*").size() <= LONGEST_LABEL;
    const bool isLabel = first.isPlainCell() ||
                         (first.is(Kind::Word) && ROW_LABEL.in(first.text())) ||
                         (first.ordinal() >= 0 && (row.written() > 1 || isShort));
    return row.size() <= MOST_IN_A_CAPTION ||
           (!isLabel && (row.written() == 1 || (first.is(Kind::Word) && !isShort)));
}

Doubt doubtAbout(const Row& row) {
    if (isSpacer(row) || countsColumns(row)) {
        return isSpacer(row) ? Doubt::Spacer : Doubt::Labels;
    }
    const bool isGood = row.size() == 9 && row.count(Kind::Number) + row.count(Kind::Word) == 0 &&
                        row.digits().size() >= row.count(Kind::Given);
    const int most = row.isDelimited() ? MOST_IN_A_TITLE : MOST_IN_A_SPACED_ROW;
    const Doubt doubt = isGood || row.size() > most ? Doubt::None : Doubt::Stray;
    return isCaption(row) ? Doubt::Caption : doubt;
}

/// Whether two lines are spelt so alike that both are rows. A title of numbers is far too short
/// for the good row below it, though it is taken for a faulty row if the grid would lack one.
bool areAlike(const Item& one, const Item& next) {
    const bool isTitle = one.afterGap() && one.doubt == Doubt::Stray && next.size() >= 9 &&
                         one.size() <= MOST_IN_A_TITLE && one.count(Kind::Empty) == 0;
    return one.separator == next.separator && std::max(one.doubt, next.doubt) <= Doubt::Stray &&
           !isTitle && (!next.afterGap() || one.size() == next.size());
}

/// Says what is wrong with rows that start where a grid should.
[[noreturn]] void refuseRows(Items items) {
    std::vector<Row> rows;
    // Gaps inside a grid come after every row or after every third.
    for (std::size_t at = 0, band = 0; at < items.size(); ++at) {
        if (items[at].afterGap() && (at >= 9 || at - band > 3)) {
            break;
        }
        band = items[at].afterGap() ? at : band;
        rows.push_back(static_cast<const Row&>(items[at]));
    }
    if (const int count = static_cast<int>(rows.size());
        count > 9 && std::ranges::any_of(rows, isSpacer)) {
        refuse(Message::counted(
            "the grid has {0} row with the empty ones, and it is unclear which nine are meant",
            "the grid has {0} rows with the empty ones, and it is unclear which nine are meant",
            count));
    }
    if (rows.size() == 9 && !std::ranges::all_of(rows, isSpacer)) {
        std::erase_if(rows, isSpacer); // They cannot be rows, or there would be a grid.
    }
    const int count = static_cast<int>(rows.size());
    const int width = rows[0].size();
    const std::span first = std::span(rows).first(std::min(count, 9));
    if (count == 1 && width > MOST_IN_A_SPACED_ROW) {
        readCells(rows[0]); // This refuses it for its length.
    }
    if (width <= 9 || width > MOST_WITH_LABELS || !haveOneWidth(first)) {
        checkWidths(first);
    }
    throw ReadError(
        rows[count > 9 && count <= MOST_IN_A_TALL_GRID ? 9 : count - 1].line,
        Message::counted("the grid has {0} row, not 9", "the grid has {0} rows, not 9", count));
}

/// `5`, or as an item of a YAML list `- 5` or `- - 5`.
bool isOneCell(const Row& row) {
    const auto isDash = [](const Field& field) { return field.text() == "-"; };
    return row.size() >= 1 && row.size() <= 3 &&
           std::all_of(row.fields.begin(), row.fields.end() - 1, isDash);
}

/// The puzzle that was wrapped over a few lines, or has a cell a line.
std::optional<FoundGrid> joined(Items items) {
    const bool isColumn = items.size() == Cell::COUNT && std::ranges::all_of(items, isOneCell);
    if (!isColumn && items.size() > MOST_WRAPPED_LINES) {
        return std::nullopt;
    }
    Row whole{.line = items[0].line};
    for (const Row& row : items) {
        const auto end = row.fields.end();
        whole.fields.insert(whole.fields.end(), isColumn ? end - 1 : row.fields.begin(), end);
    }
    auto found = whole.size() == Cell::COUNT ? readLongRow(whole) : std::nullopt;
    const bool areBands =
        found && items[0].size() == 27 && !found->board.givens().conflicts().empty();
    return areBands ? std::nullopt : found; // Those of three grids side by side
}

} // namespace

FoundGrid& CellTable::headed(FoundGrid& found) {
    close();
    return std::exchange(heading, {}).over(found);
}

void CellTable::add(Row row, int line) {
    row.line = line;
    if (auto found = readLongRow(row)) {
        tryAsBoxes(*found);
        findings_->add(headed(*found));
        return;
    }
    const Doubt doubt = doubtAbout(row);
    Item item{std::move(row), std::exchange(heading, {}), doubt, std::exchange(gap_, 0)};
    if (!items_.empty() && items_.back().doubt != Doubt::None && item.heading.empty()) {
        item.heading = items_.back().heading;
    }
    if (!items_.empty() && areAlike(items_.back(), item)) {
        items_.back().doubt = item.doubt = Doubt::None;
    }
    items_.push_back(std::move(item));
    if (items_.size() >= MAX_WAITING) {
        items_.erase(items_.begin(), items_.begin() + static_cast<int>(read(items_, false)));
    }
}

/// Near a fault, nine rows that clash are probably parts of two grids.
void CellTable::handOn(std::span<Item> items, std::span<const int> rows, bool nearFault) {
    Item& first = items[rows[0]];
    const bool mayBeOurs = !first.isDelimited() && first.size() == 9; // We write no boxes.
    std::array<Row, 9> grid;
    std::ranges::transform(rows, grid.begin(),
                           [&](int at) { return static_cast<Row&&>(items[at]); });
    readRows(grid, [&](FoundGrid& found) {
        const auto clashes = [&] { return !found.board.givens().conflicts().empty(); };
        if (first.doubt == Doubt::Labels && clashes()) {
            throw ReadError(grid[8].line, Message("the grid has 8 rows under its heading, not 9"));
        }
        require(!nearFault || !clashes(), "it is unclear which rows from here on belong together");
        if (first.heading.areColumns) {
            readAsColumns(found);
        } else if (!mayBeOurs) {
            tryAsBoxes(found);
        }
        findings_->add(first.heading.over(found));
        first.heading.title.clear();
    });
}

/// Reads the first of the items, up to the gap after a fault, and says how many that was. Rows
/// that are still to come can change how the last ones are read, but hardly the first.
std::size_t CellTable::read(std::span<Item> items, bool isWhole) {
    const std::size_t slack = isWhole ? 0 : OPEN_END;
    const Division division(items, slack);
    const bool isFaulty = division.end + 2 * slack < items.size();
    const std::size_t settled = isWhole ? items.size() : items.size() / 2;
    std::size_t end = isFaulty ? division.end : settled;
    if (isFaulty && !items[end].afterGap() && !division.grids.empty() &&
        std::cmp_equal(division.grids.back()[8] + 1, end)) {
        end = division.grids.back()[0]; // A grid that runs on into leftover rows may be the fault.
    }
    std::size_t next = 0;
    const auto passOver = [&](std::size_t until) {
        for (; next < until; ++next) {
            if (items[next].doubt != Doubt::Labels && items[next].hasManyCells()) {
                findings_->passOver(items[next].line);
            }
        }
    };
    for (const Division::Rows& rows : division.grids) {
        const int line = items[rows[0]].line;
        if (rows.back() >= division.unclear && (isFaulty || std::cmp_less(rows[0], end))) {
            findings_->fault(
                Message(
                    "more than nine lines could be rows here, and it is unclear which are meant"),
                line);
            lostCount_ = true;
            return items.size();
        }
        if (std::cmp_less(rows[0], end)) {
            passOver(rows[0]);
            findings_->attempt([&] { handOn(items, rows, isFaulty || lostCount_); }, line);
            next = rows.back() + 1;
            end = std::max(end, next);
        }
    }
    passOver(end);
    if (isFaulty) {
        findings_->attempt([&] { refuseRows(items.subspan(end)); }, items[end].line);
        lostCount_ = true;
        end = std::ranges::find_if(items.subspan(end + 1), &Item::afterGap) - items.begin();
    }
    return end;
}

void CellTable::addGap() {
    gap_ = std::min(gap_ + 1, WIDEST_GAP);
    if (gap_ == 1 && !items_.empty()) {
        std::vector<Item> items = std::exchange(items_, {}); // A wrong cell is told once.
        findings_->attempt([&] {
            if (auto found = joined(items)) {
                tryAsBoxes(*found);
                findings_->add(items[0].heading.over(*found));
            } else {
                items_.swap(items);
            }
        });
    }
}

void CellTable::close() {
    addGap();
    for (std::span rest(items_); !rest.empty();) {
        rest = rest.subspan(read(rest, true));
    }
    items_.clear();
    lostCount_ = false;
}

} // namespace sudoku::read
