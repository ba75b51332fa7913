#include "read/grids/CellTable.h"

#include <utility>

namespace sudoku::read {
namespace {

using Rows = Division::Rows;

/// Which of the spacers inside a grid are not rows of it.
enum class Skip : std::uint8_t { None, BetweenBands, All };

constexpr int MAX_SPREAD = 32;  ///< Nine rows, each with two or three lines of `,,,,,,,,` under it
constexpr int SCRAP_FIELDS = 3; ///< `5,,3` may be a trimmed row, but is more often a caption.
constexpr int MOST_SCRAPS = 4;  ///< With five such lines, they are a list like `12 7`, `13 9`.

/// What counts against a reading. One `,,,,,,,,` more or less costs 1, as do a doubtful row such as
/// `5 3 Q` and a gap inside a band. Using up the spacer between two grids as a row costs more.
constexpr int ODDITY = 1;
constexpr int TOUCHING = 3;

bool isSpacer(Items items, int at) {
    return at < std::ssize(items) && items[at].doubt == Doubt::Spacer;
}

std::optional<Rows> rowsFrom(Items items, int start, Skip skip) {
    Rows rows{};
    for (int row = 0, at = start; row < 9; ++row, ++at) {
        if (skip == Skip::BetweenBands && (row == 3 || row == 6) && !isSpacer(items, at++)) {
            return std::nullopt;
        }
        while (skip == Skip::All && row > 0 && at <= start + MAX_SPREAD && isSpacer(items, at)) {
            ++at;
        }
        if (at >= std::ssize(items) || (skip == Skip::All && isSpacer(items, at))) {
            return std::nullopt;
        }
        rows[row] = at;
    }
    return rows;
}

/// A spacer is a row only if other rows spell their blanks its way, and if written, no other way.
bool fitsAsRow(Items items, const Rows& rows, const Row& spacer) {
    const auto blank = std::ranges::find(spacer.fields, Kind::Blank, &Field::kind);
    const std::string_view spelling = blank == spacer.fields.end() ? "" : blank->text();
    bool isShared = false;
    for (const int at : rows) {
        const Row& row = items[at];
        const auto alike = std::ranges::count_if(row.fields, [&](const Field& field) {
            return field.isPlainCell() && field.text() == spelling;
        });
        if (!spelling.empty() && row.count(Kind::Blank) > alike) {
            return false;
        }
        isShared = isShared || (!isSpacer(items, at) && alike > 0 &&
                                row.count(Kind::Blank) == (spelling.empty() ? 0 : alike));
    }
    return isShared;
}

bool touchesNext(Items items, const Rows& rows) {
    const int next = rows.back() + 1;
    return next < std::ssize(items) && !items[next].afterGap() && items[next].doubt == Doubt::None;
}

/// With a rule under every row, only a gap that is wider than its like parts two grids.
bool spansTwoFrames(Items items, const Rows& rows) {
    const auto gap = [&](int row) { return items[rows[row]].gap; };
    const auto [narrow, wide] = std::minmax({gap(1), gap(2), gap(4), gap(5), gap(7), gap(8)});
    return narrow > 0 && (wide > narrow + 1 || std::abs(gap(3) - gap(6)) > 1);
}

/// How unlikely these rows are as a grid; empty if they cannot be one.
std::optional<int> costOf(Items items, const Rows& rows) {
    const auto isBorder = [&](int at) {
        return at == 0 || at == std::ssize(items) || items[at].afterGap() ||
               items[at].doubt != Doubt::None || items[at - 1].doubt != Doubt::None;
    };
    bool hasOddGap = false;
    int scraps = 0;
    int oddities = rows.back() - rows.front() - 8;
    for (int row = 0; row < 9; ++row) {
        const auto& item = items[rows[row]];
        hasOddGap = hasOddGap || (item.afterGap() && row % 3 != 0);
        oddities += item.doubt == Doubt::Caption || item.doubt == Doubt::Stray ? 1 : 0;
        scraps += item.size() <= SCRAP_FIELDS ? 1 : 0;
        if (scraps > MOST_SCRAPS ||
            (item.doubt == Doubt::Spacer && !fitsAsRow(items, rows, item))) {
            return std::nullopt;
        }
    }
    if (hasOddGap &&
        (!isBorder(rows.front()) || !isBorder(rows.back() + 1) || spansTwoFrames(items, rows))) {
        return std::nullopt;
    }
    return ODDITY * (oddities + (hasOddGap ? 1 : 0)) + (touchesNext(items, rows) ? TOUCHING : 0);
}

/// Nine lines such as `Zeile 1: 5 3 0 0 7 0 0 0 0` are more likely a grid than captions.
int costOfSkipping(const Item& item) {
    if (item.doubt == Doubt::Caption && item.cells() >= 9 &&
        (item.count(Kind::Blank) > 0 || item.digits() == DigitSet::all())) {
        return 2 * ODDITY;
    }
    return item.doubt == Doubt::Spacer ? ODDITY : 0;
}

/// The cheapest way found to account for the items before some place.
struct Way {
    std::optional<int> cost;
    int from = 0;
    std::optional<Rows> grid; ///< Empty if the last item was passed over
    bool tied = false;
};

std::vector<Way> findWays(Items items) {
    std::vector<Way> ways(items.size() + 1);
    ways[0].cost = 0;
    const auto offer = [&](Way next, int to) {
        next.cost = *next.cost + *ways[next.from].cost;
        Way& best = ways[to];
        if (!best.cost || next.cost < best.cost) {
            best = next;
        } else if (next.cost == best.cost && next.grid != best.grid) {
            best.tied = true;
        }
    };
    for (int at = 0; at < std::ssize(items); ++at) {
        if (!ways[at].cost) {
            continue;
        }
        if (items[at].doubt != Doubt::None) {
            offer({costOfSkipping(items[at]), at, std::nullopt}, at + 1);
        }
        for (const Skip skip : {Skip::None, Skip::BetweenBands, Skip::All}) {
            const auto rows = rowsFrom(items, at, skip);
            if (const auto cost = rows ? costOf(items, *rows) : std::nullopt) {
                offer({cost, at, rows}, rows->back() + 1);
            }
        }
    }
    return ways;
}

} // namespace

Division::Division(Items items, std::size_t slack)
    : end(items.size()), unclear(static_cast<int>(end)) {
    const std::vector<Way> ways = findWays(items);
    while (!ways[end].cost) {
        --end;
    }
    for (std::size_t next = end; next > 0 && items.size() - next + 1 < slack; --next) {
        const std::size_t at = next - 1;
        end = ways[at].cost && ways[at].cost < ways[end].cost ? at : end;
    }
    bool tied = false; // It is the grid that ends at a tie or last before it that could shift.
    bool areParted = false;
    int touching = unclear;
    for (auto at = static_cast<int>(end); at > 0; at = ways[at].from) {
        tied = tied || ways[at].tied;
        if (const auto& grid = ways[at].grid) {
            unclear = std::exchange(tied, false) ? grid->front() : unclear;
            areParted = areParted || (!grids.empty() && at < grids[0][0] && isSpacer(items, at));
            touching = !grids.empty() && touchesNext(items, *grid) ? grid->front() : touching;
            grids.push_front(*grid);
        }
    }
    // If spacers part some grids, those that touch have probably taken one for a missing row.
    unclear = tied ? 0 : std::min(unclear, areParted ? touching : unclear);
}

} // namespace sudoku::read
