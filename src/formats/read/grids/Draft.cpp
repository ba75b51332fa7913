#include "read/grids/Draft.h"

namespace sudoku::read {

std::vector<CellSet> groupsOf(const CellNumbers& labels) {
    std::vector<CellSet> groups;
    for (CellSet left = CellSet::where([&](Cell cell) { return labels[cell.index()] >= 0; });
         !left.empty(); left -= groups.back()) {
        const int label = labels[left.first().index()];
        groups.push_back(CellSet::where([&](Cell cell) { return labels[cell.index()] == label; }));
    }
    return groups;
}

std::vector<CellSet> areasOf(const std::function<bool(Cell, Cell)>& joins) {
    CellNumbers labels{};
    for (int at = 0; at < Cell::COUNT; ++at) {
        labels[at] = at;
        for (const int before : {at % 9 > 0 ? at - 1 : -1, at - 9}) {
            if (before >= 0 && joins(Cell::fromIndex(before), Cell::fromIndex(at))) {
                std::replace(labels.begin(), labels.begin() + at, int{labels[before]}, at);
            }
        }
    }
    return groupsOf(labels);
}

void Draft::addCage(CellSet cells, int sum, bool allowsRepeats) {
    require(!allowsRepeats && cells.size() <= 9,
            "a cage here allows repeats, which Ninefold does not play");
    if (sum == 0 && cells.size() == 9) {
        houses.push_back(cells);
    } else if (!cells.empty()) {
        require(
            sum > 0 && sum <= HOUSE_SUM,
            "the cage at {0} has no sum from 1 to 45; Ninefold does not play a cage without a sum",
            cells.first());
        parts.cages.push_back({cells, sum});
    }
}

void Draft::addCages(const std::vector<CellSet>& cages, const CellNumbers& sums) {
    for (const CellSet cells : cages) {
        int sum = 0;
        for (const Cell cell : cells) {
            const int stated = sums[cell.index()];
            require(sum == 0 || stated == 0 || stated == sum, "the cage at {0} has two sums",
                    cells.first());
            sum = std::max(sum, stated);
        }
        addCage(cells, sum);
    }
}

Board Draft::checked() const try {
    Rules::Parts all = parts;
    std::vector<CellSet> left = houses;
    // Takes those of some houses out of `left`, and counts them.
    const auto take = [&](const Rules& rules, HouseSet some) {
        return std::ranges::count_if(
            some, [&](House one) { return std::erase(left, rules.cellsOf(one)) > 0; });
    };
    const auto diagonals = take({}, housesOfKind(House::Kind::Diagonal));
    const auto windows = take({}, housesOfKind(House::Kind::Window));
    all.diagonals = all.diagonals || diagonals == 2;
    all.windows = all.windows || windows == 4;
    const Rules rules(all);
    for (const CellSet region : rules.parts().regions.value_or(std::vector<CellSet>())) {
        require(region.size() == 9,
                Message::counted(
                    "the regions are not nine of nine cells each: the one at {1} has {0} cell",
                    "the regions are not nine of nine cells each: the one at {1} has {0} cells",
                    region.size(), region.first()));
    }
    require(rules.isWhole(), "the regions are not nine of nine cells each");
    take(rules, rules.houses() | rules.hiddenWindows()); // They add nothing.
    require(diagonals == 0 || all.diagonals,
            "only one diagonal is a rule here; Ninefold plays X Sudoku with both");
    require(left.empty() && (windows == 0 || all.windows),
            "this puzzle has extra regions; Ninefold plays only the four windows of a Windoku");
    return board.under(rules);
} catch (const std::invalid_argument&) {
    refuse("cages or regions overlap, or there are more than nine regions; Ninefold does not play "
           "that");
}

void markCandidates(Board& board, const Removals& removals) {
    if (removals == Removals()) {
        return;
    }
    for (const Cell cell : ~board.digits().filled()) {
        board[cell].centre = board.unseenFrom(cell) - removals[cell.index()];
    }
}

} // namespace sudoku::read
