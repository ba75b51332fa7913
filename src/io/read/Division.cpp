#include "read/Division.h"

#include <algorithm>

namespace sudoku::read {
namespace {

using Doubt = RowBlock::Doubt;
using Item = RowBlock::Item;
using Items = std::span<const Item>;
using Rows = Division::Rows;

/// Which of the spacers inside a grid are not rows of it.
enum class Skip : std::uint8_t { None, BetweenBands, All };

/// How far a grid's nine rows can be spread out.
constexpr int MAX_SPREAD = 32;

std::optional<Rows> rowsFrom(Items items, int start, Skip skip) {
    Rows rows{};
    int at = start;
    const auto isSpacer = [&] {
        return at < std::ssize(items) && items[at].doubt == Doubt::Spacer;
    };
    for (int row = 0; row < 9; ++row, ++at) {
        if (skip == Skip::BetweenBands && (row == 3 || row == 6)) {
            if (!isSpacer()) {
                return std::nullopt;
            }
            ++at;
        }
        while (skip == Skip::All && isSpacer()) {
            if (row == 0 || ++at > start + MAX_SPREAD) {
                return std::nullopt;
            }
        }
        if (at >= std::ssize(items)) {
            return std::nullopt;
        }
        rows[row] = at;
    }
    return rows;
}

/// A spacer is a row only in a grid that spells its blanks that way, or has no other.
bool spacersFit(Items items, const Rows& rows) {
    const auto isSpacer = [&](int at) { return items[at].doubt == Doubt::Spacer; };
    const auto otherRowsHave = [&](auto predicate) {
        return std::ranges::any_of(rows, [&](int at) {
            return !isSpacer(at) && std::ranges::any_of(items[at].row.fields, predicate);
        });
    };
    return std::ranges::all_of(rows, [&](int at) {
        if (!isSpacer(at)) {
            return true;
        }
        const std::vector<Field>& fields = items[at].row.fields;
        const std::string_view blank = fields[fields.size() / 2].text();
        const bool hasWrittenBlanks =
            otherRowsHave([](const Field& field) { return field.is(Field::Kind::Blank); });
        return hasWrittenBlanks
                   ? !blank.empty() &&
                         otherRowsHave([&](const Field& field) { return field.text() == blank; })
                   : otherRowsHave([](const Field& field) { return field.isPlainCell(); });
    });
}

bool isBorder(Items items, int at) {
    return at == 0 || at == std::ssize(items) || items[at].afterGap ||
           items[at].doubt != Doubt::None || items[at - 1].doubt != Doubt::None;
}

/// How unlikely these rows are as a grid; empty if they cannot be one.
std::optional<int> costOf(Items items, const Rows& rows) {
    const auto isScrap = [&](int at) { return items[at].row.size() < 4; };
    if (!spacersFit(items, rows) || std::ranges::count_if(rows, isScrap) > 4) {
        return std::nullopt;
    }
    bool hasOddGap = false;
    int cost = rows.back() - rows.front() - 8;
    for (int row = 0; row < 9; ++row) {
        const Item& item = items[rows[row]];
        hasOddGap = hasOddGap || (item.afterGap && row % 3 != 0);
        cost += item.doubt == Doubt::Caption || item.doubt == Doubt::Stray ? 1 : 0;
    }
    if (hasOddGap && !(isBorder(items, rows.front()) && isBorder(items, rows.back() + 1))) {
        return std::nullopt;
    }
    return cost + (hasOddGap ? 1 : 0);
}

/// The cheapest way found to account for the items before some place.
struct Way {
    std::optional<int> cost;
    int from = 0;
    std::optional<Rows> grid; ///< Empty if the last item was passed over
    bool tied = false;
};

void offer(std::vector<Way>& ways, int from, int to, int cost, const std::optional<Rows>& grid) {
    const int total = ways[from].cost.value_or(0) + cost;
    Way& way = ways[to];
    if (!way.cost || total < *way.cost) {
        way = {total, from, grid};
    } else if (total == *way.cost && grid != way.grid) {
        way.tied = true;
    }
}

std::vector<Way> findWays(Items items) {
    std::vector<Way> ways(items.size() + 1);
    ways[0].cost = 0;
    for (int at = 0; at < std::ssize(items); ++at) {
        if (!ways[at].cost) {
            continue;
        }
        if (items[at].doubt != Doubt::None) {
            offer(ways, at, at + 1, items[at].doubt == Doubt::Spacer ? 1 : 0, std::nullopt);
        }
        for (const Skip skip : {Skip::None, Skip::BetweenBands, Skip::All}) {
            const std::optional<Rows> rows = rowsFrom(items, at, skip);
            if (const auto cost = rows ? costOf(items, *rows) : std::nullopt) {
                offer(ways, at, rows->back() + 1, *cost, rows);
            }
        }
    }
    return ways;
}

} // namespace

Division divide(Items items) {
    const std::vector<Way> ways = findWays(items);
    Division division{.end = items.size()};
    while (!ways[division.end].cost) {
        --division.end;
    }
    for (auto at = static_cast<int>(division.end); at > 0; at = ways[at].from) {
        if (const auto& grid = ways[at].grid) {
            division.grids.push_back(*grid);
        }
        if (ways[at].tied) { // It is the grid that ends here or last before here that could shift.
            int last = at;
            while (last > 0 && !ways[last].grid) {
                last = ways[last].from;
            }
            division.unclear = last > 0 ? ways[last].from : 0;
        }
    }
    std::ranges::reverse(division.grids);

    // A grid that runs straight on into leftover rows may be the faulty one itself.
    division.sure = division.end;
    if (division.end < items.size() && !items[division.end].afterGap && !division.grids.empty() &&
        static_cast<std::size_t>(division.grids.back().back()) + 1 == division.end) {
        division.sure = static_cast<std::size_t>(division.grids.back().front());
    }
    return division;
}

} // namespace sudoku::read
