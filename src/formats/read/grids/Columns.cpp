#include "read/grids/FoundGrid.h"
#include "read/grids/Variants.h"

#include <set>

namespace sudoku::read {
namespace {

using Rows = std::span<Row>;

/// A grid's columns of cells, and those that part or wall its boxes.
constexpr std::array<std::string_view, 3> LAYOUTS{"#########", "###|###|###", "|###|###|###|"};

constexpr std::size_t WIDEST_GUTTER = 4; ///< `…,7,9,,,,,5,3,…`, before a solution in a sheet
constexpr std::size_t WIDEST_EDGE = 2;   ///< The empty columns at the edge of a grid beside another
constexpr int WIDEST_WITH_MARGINS = 13;  ///< `,A,5,3,,,7,,,,,A,`
constexpr int FEWEST_ALIKE = 2;          ///< Two rows like `5,3,,,7` are a habit; one is damage.
constexpr std::array OTHER_SIDES{4, 6, 12, 16, 25}; ///< Of Sudokus that are common
constexpr std::array NUMERALS{"I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"};

/// What a line that holds a column is labelled with: `Column 3:`, `col_3`, `Spalte C`.
const Pattern COLUMN_LABEL(R"(^\**(col(umna?|onn[ae]|una)?|spalte|kolom)(?![[:letter:]]))");

bool isCalledColumn(const Row& row) {
    return std::ranges::any_of(row.fields, [](const Field& field) {
        return field.is(Kind::Word) && COLUMN_LABEL.in(field.text());
    });
}

/// Whether a column counts the rows up or down, or has a bullet or a word such as `Row` for each.
bool isLabels(Rows rows, std::size_t column) {
    const auto place = [&](const Row& row) { return row.fields[column].ordinal(); };
    const auto counts = [&](int step) { // Players leave out the I, which looks like a 1.
        const auto follows = [&](int one, int next) {
            return next == one + step || (next == one + 2 * step && one + step == 9);
        };
        return std::ranges::equal(rows.first(8), rows.last(8), follows, place, place);
    };
    const auto isWord = [&](const Row& row) {
        return (row.fields[column].is(Kind::Word) || row.fields[column].is(Kind::Bullet)) &&
               place(row) < 0;
    };
    return counts(1) || counts(-1) || std::ranges::all_of(rows, isWord) ||
           std::ranges::equal(rows, NUMERALS, {},
                              [=](const Row& row) { return row.fields[column].text(); });
}

/// Takes out what only some of the rows have, and puts back what some have lost.
void evenOut(Rows rows) {
    const auto all = [&](auto holds) { return std::ranges::all_of(rows, holds); };
    // What looked like a bullet is a blank unless every row has one, and no label at its other end.
    const bool isList =
        all([](const Row& row) { return row.fields[0].is(Kind::Bullet); }) && !isLabels(rows, 9);
    // Where every blank is written out, an empty field is only a doubled or a trailing delimiter.
    const bool isPadded = all([&](const Row& row) {
        return row.written() >= 9 && (row.written() == rows[0].written() || !haveOneWidth(rows));
    });
    // Some programs write no delimiters after a row's last digit.
    const auto whole = std::ranges::count(rows, 9, &Row::size);
    const bool isTrimmed =
        whole > 0 && whole <= 9 - FEWEST_ALIKE &&
        !all([](const Row& row) { return row.count(Kind::Empty) == 0; }) && all([](const Row& row) {
            return row.fields.back().is(Kind::Given) && row.count(Kind::Blank) == 0 &&
                   row.size() <= (row.isDelimited() ? 9 : 2);
        });
    for (Row& row : rows) {
        if (!isList && row.fields[0].is(Kind::Bullet)) {
            row.fields[0].kind = Kind::Blank;
        }
        std::erase_if(row.fields, [&](const Field& field) { return isPadded && field.isVacant(); });
        row.fields.resize(isTrimmed ? 9 : row.fields.size());
    }
    // Only the first row has the name in `Puzzle: 5 3 0 …`.
    while (rows[0].size() > std::max(9, rows[1].size()) && haveOneWidth(rows.subspan(1)) &&
           rows[0].fields[0].is(Kind::Word)) {
        rows[0].fields.erase(rows[0].fields.begin());
    }
}

/// A character for each column: `L` for labels, a space if it is empty, `-` or `|` if it has a dash
/// or another symbol all the way down, as a wall does, and otherwise `#`. Nine columns are all `#`.
std::string profileOf(Rows rows) {
    std::string profile(rows[0].fields.size(), '#');
    for (std::size_t column = 0; column < profile.size() && profile.size() > 9; ++column) {
        const Field& top = rows[0].fields[column];
        const auto all = [&](auto holds) {
            return std::ranges::all_of(rows, holds,
                                       [&](const Row& row) { return row.fields[column]; });
        };
        if (isLabels(rows, column) || all(&Field::isVacant)) {
            profile[column] = top.isVacant() ? ' ' : 'L';
        } else if (top.digits.empty() && top.text() != "0" &&
                   all([&](const Field& field) { return field.text() == top.text(); })) {
            profile[column] = top.text() == "-" ? '-' : '|';
        }
    }
    return profile;
}

/// The labels before at least nine columns, also as in `Row 1 - 5 3 0`; and those columns.
const Pattern LABELLED(R"(^( *L+(?:-(?=.{9}$))?)?(.{9,}?)L?$)");

/// Copies of a grid's layout after a margin, with gutters between them, until they reach `end`.
std::string laidOut(std::string_view grid, std::size_t margin, std::size_t gutter,
                    std::size_t end) {
    std::string layout = std::string(margin, '|').append(grid);
    while (layout.size() < end) {
        layout.append(gutter, '|').append(grid);
    }
    return layout;
}

/// Each way in which grids fit a profile, with only empty columns around them.
std::set<std::string> layoutsOf(std::string_view profile, bool isLabelled) {
    const std::size_t end = profile.find_last_not_of(' ') + 1;
    const std::size_t first = isLabelled ? 0 : std::min(end, profile.find_first_not_of(' '));
    const auto fits = [](char want, char is) { return want == '#' || (is != '#' && is != 'L'); };
    std::set<std::string> layouts;
    for (std::size_t gutter = 0; gutter <= WIDEST_GUTTER; ++gutter) {
        for (const std::string_view grid : LAYOUTS) {
            // So many of the empty columns at the start may be the grid's own.
            for (std::size_t edge = 0; edge <= first && edge < 9; ++edge) {
                std::string layout = laidOut(grid, first - edge, gutter, end);
                const bool areSeveral = countOf(layout, '#') > 9;
                const bool isLoose =
                    areSeveral && std::max(edge, layout.size() - end) > WIDEST_EDGE;
                layout.resize(std::max(layout.size(), profile.size()), '|');
                if (!isLoose && std::ranges::equal(layout, profile, fits)) {
                    layouts.insert(layout);
                }
            }
        }
    }
    return layouts;
}

/// A layout has a `#` for each column of cells.
std::vector<FoundGrid> gridsIn(Rows rows, std::string_view layout) {
    std::vector<FoundGrid> grids;
    Row all{std::vector<Field>(Cell::COUNT), rows[0].line};
    for (std::size_t at = 0, column = 0; at < layout.size(); ++at) {
        if (layout[at] != '#') {
            continue;
        }
        for (std::size_t row = 0; row < 9; ++row) {
            all.fields[9 * row + column] = rows[row].fields[at];
        }
        column = (column + 1) % 9;
        if (column == 0) {
            grids.push_back(readCells(all, rows));
        }
    }
    return grids;
}

/// An empty column at a grid's edge looks like a margin. Of several layouts, the right one is the
/// one that gives proper puzzles, if only one does.
std::vector<FoundGrid> gridsIn(Rows rows) {
    const std::string profile = haveOneWidth(rows) ? profileOf(rows) : "";
    // The walls around `|5|3| |…|` make an empty field at each end.
    const std::size_t wall = rows[0].separator == '|' && R"(^ .{8,} $)"_re.in(profile) ? 1 : 0;
    const Match parts =
        LABELLED.find(std::string_view(profile).substr(wall, profile.size() - 2 * wall));
    const std::set layouts = parts[2].size() == 9 ? std::set{std::string(9, '#')}
                                                  : layoutsOf(parts[2], !parts[1].empty());
    if (layouts.empty()) {
        checkWidths(rows);
    }
    const auto isProper = [](const FoundGrid& found) { return !isImproper(found.board.givens()); };
    std::vector<std::vector<FoundGrid>> readings;
    for (const std::string& layout : layouts) {
        auto grids = gridsIn(rows, std::string(wall + parts[1].size(), '|') + layout);
        if (layouts.size() == 1 || std::ranges::all_of(grids, isProper)) {
            readings.push_back(std::move(grids));
        }
    }
    if (readings.size() != 1) {
        throw ReadError(rows[0].line,
                        Message::counted("the rows have {0} field with empty ones at both ends, so "
                                         "it is unclear which nine are the grid",
                                         "the rows have {0} fields with empty ones at both ends, "
                                         "so it is unclear which nine are the grid",
                                         static_cast<int>(parts[2].size())));
    }
    return std::move(readings[0]);
}

/// Of grids side by side, drops the last if it lacks its last rows, and says how many it has.
int dropShortGrid(Rows rows) {
    const int width = rows.back().size();
    const auto count = static_cast<int>(std::ranges::count(rows, width + 9, &Row::size));
    if (width % 9 != 0 || count < FEWEST_ALIKE || !haveOneWidth(rows.subspan(count))) {
        return 0;
    }
    std::ranges::for_each(rows, [&](Row& row) { row.fields.resize(width); });
    return count;
}

/// A first column is labels beside a narrow grid if it counts and the digits clash, or if it
/// is all `-` or `*` and no other blank is written so.
bool startsWithLabels(Rows rows, const Board& board) {
    const std::string_view mark = rows[0].fields[0].text();
    const auto isBulleted = [&](const Row& row) {
        return row.fields[0].text() == mark &&
               std::ranges::count(row.fields, mark, &Field::text) == 1;
    };
    return ((mark == "-" || mark == "*") && std::ranges::all_of(rows, isBulleted)) ||
           (isLabels(rows, 0) && !board.givens().conflicts().empty());
}

} // namespace

void checkWidths(std::span<const Row> rows) {
    const int width = rows[0].size();
    const auto isSmall = [&](const Field& field) {
        return field.isPlainCell() && field.given().value_or(Digit(1)).value() <= width;
    };
    const auto fits = [&](const Row& row) {
        return width > 9 || std::ranges::all_of(row.fields, isSmall);
    };
    if (std::ranges::count(OTHER_SIDES, width) > 0 && std::ranges::all_of(rows, fits) &&
        std::ssize(rows) >= std::min(width, 9) && haveOneWidth(rows)) {
        const Message cause = Message::counted(
            "the rows have {0} cell, as in a {0}×{0} puzzle; only 9×9 puzzles can be read",
            "the rows have {0} cells, as in a {0}×{0} puzzle; only 9×9 puzzles can be read", width);
        throw ReadError(rows[0].line, cause);
    }
    // Where most rows have a label or a margin, the row to blame is the one that differs.
    const auto alike = [&](const Row& row) {
        return std::ranges::count(rows, row.size(), &Row::size);
    };
    const int usual = std::ranges::max_element(rows, {}, alike)->size();
    const int extra =
        usual > 9 && usual <= WIDEST_WITH_MARGINS && !haveOneWidth(rows) ? usual - 9 : 0;
    for (const Row& row : rows) {
        if (const int cells = std::max(row.size() - extra, 0); cells != 9) {
            throw ReadError(row.line, Message::counted("row {1} has {0} cell, not 9",
                                                       "row {1} has {0} cells, not 9", cells,
                                                       &row - rows.data() + 1));
        }
    }
}

void readRows(Rows rows, const std::function<void(FoundGrid&)>& take) {
    const bool areColumns = std::ranges::all_of(rows, isCalledColumn);
    if (rows[0].size() != 9 || !haveOneWidth(rows)) {
        evenOut(rows);
    }
    const int shortRows = dropShortGrid(rows);
    std::vector<FoundGrid> grids = gridsIn(rows);
    for (const FoundGrid& found : grids) {
        if (grids.size() > 1 && !found.board.givens().conflicts().empty()) {
            checkWidths(rows); // These are no grids side by side, but long rows.
        }
        if (rows[0].size() == 9 && startsWithLabels(rows, found.board)) {
            throw ReadError(rows[0].line,
                            Message("the rows have 8 cells after their labels, not 9"));
        }
    }
    // The last rows may as well belong to the grid on the right, unless they make this one proper.
    std::erase_if(grids,
                  [&](auto& found) { return shortRows > 0 && isImproper(found.board.givens()); });
    for (FoundGrid& found : grids) {
        if (areColumns) {
            found.board = boardOfHouses(found.board, House::Kind::Column);
        }
        take(found);
    }
    if (shortRows > 0) {
        throw ReadError(rows[shortRows].line,
                        Message("one of the grids that stand side by side ends above this line"));
    }
}

} // namespace sudoku::read
