#include "find/forcing/Options.h"

namespace sudoku::logic {

const OptionTables& optionTables() {
    static const OptionTables TABLES = [] {
        OptionTables tables;
        std::array<int, CLAIM_COUNT> filled{};
        for (std::uint16_t need = 0; need < Need::COUNT; ++need) {
            for (int position = 0; position < 9; ++position) {
                const Claim claim = claimOf(Need::fromIndex(need).option(position));
                tables.claims[need][position] = claim;
                tables.slots[claim][filled[claim]++] = {need,
                                                        static_cast<std::uint16_t>(1U << position)};
            }
        }
        return tables;
    }();
    return TABLES;
}

Options::Options(const CandidateGrid& grid) {
    const OptionTables& tables = optionTables();
    for (const Cell cell : grid.blanks()) {
        for (const Digit digit : grid.candidates(cell)) {
            for (const Slot slot : tables.slots[claimOf({cell, digit})]) {
                masks_[slot.need] |= slot.bit;
            }
        }
    }
}

std::vector<Claim> Options::claims() const {
    std::vector<Claim> all;
    all.reserve(256);
    for (int cell = 0; cell < Cell::COUNT; ++cell) {
        for (const Digit digit : DigitSet::fromBits(masks_[cell])) {
            all.push_back(claimOf({Cell::fromIndex(cell), digit}));
        }
    }
    return all;
}

std::vector<Claim> Options::claimsFor(Need need) const {
    std::vector<Claim> all;
    for (unsigned mask = masks_[need.index()]; mask != 0; mask &= mask - 1) {
        all.push_back(claimOf(need.option(std::countr_zero(mask))));
    }
    return all;
}

} // namespace sudoku::logic
