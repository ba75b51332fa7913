#include "sudoku/logic/Technique.h"

#include <algorithm>

namespace sudoku {
namespace {

std::string lettersAndDigits(std::string_view name) {
    std::string kept;
    for (const char each : name) {
        if (each >= 'A' && each <= 'Z') {
            kept += static_cast<char>(each - 'A' + 'a');
        } else if ((each >= 'a' && each <= 'z') || (each >= '0' && each <= '9')) {
            kept += each;
        }
    }
    return kept;
}

template <typename Info>
const Info* rowNamed(std::span<const Info> table, std::string_view name) {
    const std::string key = lettersAndDigits(name);
    const auto row = std::ranges::find_if(table, [&](const Info& info) {
        return lettersAndDigits(info.id) == key || lettersAndDigits(info.name.text()) == key;
    });
    return row == table.end() ? nullptr : &*row;
}

} // namespace

std::span<const FamilyInfo> allFamilies() {
    static const std::array<FamilyInfo, 11> TABLE{{
        {Family::Singles, "singles", Message("Singles")},
        {Family::Intersections, "intersections", Message("Intersections")},
        {Family::Subsets, "subsets", Message("Subsets")},
        {Family::Fish, "fish", Message("Fish")},
        {Family::SingleDigit, "single-digit", Message("Single-Digit Patterns")},
        {Family::Wings, "wings", Message("Wings")},
        {Family::Colouring, "colouring", Message("Colouring")},
        {Family::Uniqueness, "uniqueness", Message("Uniqueness")},
        {Family::Chains, "chains", Message("Chains")},
        {Family::Als, "als", Message("Almost Locked Sets")},
        {Family::Forcing, "forcing", Message("Forcing Chains and Nets")},
    }};
    return TABLE;
}

const FamilyInfo& infoOf(Family family) {
    return allFamilies()[static_cast<std::size_t>(family)];
}

const TechniqueInfo& infoOf(Technique technique) {
    return allTechniques()[static_cast<std::size_t>(technique)];
}

std::optional<Family> familyNamed(std::string_view name) {
    const FamilyInfo* const row = rowNamed(allFamilies(), name);
    return row != nullptr ? std::optional(row->family) : std::nullopt;
}

std::optional<Technique> techniqueNamed(std::string_view name) {
    const TechniqueInfo* const row = rowNamed(allTechniques(), name);
    return row != nullptr ? std::optional(row->technique) : std::nullopt;
}

} // namespace sudoku
