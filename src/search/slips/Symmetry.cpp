#include "slips/Symmetry.h"

#include <algorithm>
#include <array>

namespace sudoku::slips {
namespace {

/// Chance leaves about two clues in three without a partner. One in seven is no chance.
constexpr int CLUES_FOR_EACH_MISSING = 7;

/// For each symmetry, commonest first, the blanks that are the partners of clues.
std::array<CellSet, 5> missingPartners(CellSet clues) {
    std::array<CellSet, 5> partners;
    for (const Cell cell : clues) {
        const int row = cell.row();
        const int column = cell.column();
        partners[0].insert({8 - row, 8 - column});
        partners[1].insert({row, 8 - column});
        partners[2].insert({8 - row, column});
        partners[3].insert({column, row});
        partners[4].insert({8 - column, 8 - row});
    }
    for (CellSet& cells : partners) {
        cells -= clues;
    }
    return partners;
}

} // namespace

int asymmetry(CellSet clues) {
    return std::ranges::min(missingPartners(clues), {}, &CellSet::size).size();
}

CellSet missingBySymmetry(CellSet clues) {
    // A symmetry that already holds is passed over: a clue may be missing from its axis.
    CellSet fewest;
    for (const CellSet missing : missingPartners(clues)) {
        if (!missing.empty() && missing.size() * CLUES_FOR_EACH_MISSING <= clues.size() &&
            (fewest.empty() || missing.size() < fewest.size())) {
            fewest = missing;
        }
    }
    return fewest;
}

} // namespace sudoku::slips
