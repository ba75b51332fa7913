#pragma once

#include "sudoku/core/Message.h"

#include <bitset>
#include <optional>
#include <span>
#include <string_view>

namespace sudoku {

enum class Family : std::uint8_t {
    Singles,
    Intersections,
    Subsets,
    Fish,
    SingleDigit,
    Wings,
    Colouring,
    Uniqueness,
    Chains,
    Als,
    Forcing,
};

/// Every named technique, easiest first.
enum class Technique : std::uint8_t {
    FullHouse,
    HiddenSingle,
    DirectPointing,
    DirectHiddenPair,
    NakedSingle,
    DirectHiddenTriple,
    Pointing,
    Claiming,
    NakedPair,
    XWing,
    HiddenPair,
    NakedTriple,
    Swordfish,
    HiddenTriple,
    RemotePair,
    Skyscraper,
    TwoStringKite,
    TurbotFish,
    XYWing,
    FinnedXWing,
    SashimiXWing,
    EmptyRectangle,
    XYZWing,
    WWing,
    UniqueRectangle1,
    UniqueRectangle2,
    UniqueRectangle4,
    UniqueRectangle3,
    UniqueRectangle5,
    UniqueRectangle6,
    HiddenRectangle,
    AvoidableRectangle,
    NakedQuad,
    Jellyfish,
    SimpleColouring,
    HiddenQuad,
    FinnedSwordfish,
    SashimiSwordfish,
    WXYZWing,
    BugPlusOne,
    MultiColouring,
    FinnedJellyfish,
    SashimiJellyfish,
    SueDeCoq,
    VWXYZWing,
    XChain,
    XYChain,
    AlternatingChain,
    AlternatingLoop,
    FrankenFish,
    FinnedFrankenFish,
    GroupedChain,
    GroupedLoop,
    AlsXz,
    AlsXYWing,
    Nishio,
    AlsChain,
    DeathBlossom,
    ChainWithSets,
    CellForcingChain,
    RegionForcingChain,
    ContradictionChain,
    CellForcingNet,
    RegionForcingNet,
    ContradictionNet,
    NestedForcingNet,
};

inline constexpr int TECHNIQUE_COUNT = static_cast<int>(Technique::NestedForcingNet) + 1;

class TechniqueSet {
public:
    TechniqueSet() = default;
    TechniqueSet(std::initializer_list<Technique> techniques) {
        for (const Technique technique : techniques) {
            insert(technique);
        }
    }

    /// This technique and all that come after it.
    static TechniqueSet from(Technique first) {
        TechniqueSet set;
        set.bits_.set() <<= static_cast<std::size_t>(first);
        return set;
    }

    bool contains(Technique technique) const { return bits_[static_cast<std::size_t>(technique)]; }
    void insert(Technique technique) { bits_[static_cast<std::size_t>(technique)] = true; }
    bool operator==(const TechniqueSet&) const = default;

private:
    std::bitset<TECHNIQUE_COUNT> bits_;
};

struct FamilyInfo {
    Family family;
    std::string_view id; ///< As on the command line: "single-digit"
    Message name;
};

struct TechniqueInfo {
    Technique technique;
    std::string_view id; ///< As on the command line: "x-wing"
    Family family;
    int rating; ///< In tenths, of its simplest form; a longer or larger step rates higher
    Message name;
    Message guide; ///< A few sentences for a player who does not know it
};

/// In the order of the enumerations.
std::span<const FamilyInfo> allFamilies();
std::span<const TechniqueInfo> allTechniques();

const FamilyInfo& infoOf(Family family);
const TechniqueInfo& infoOf(Technique technique);

/// By id or English name. Case, spaces and punctuation do not count.
std::optional<Family> familyNamed(std::string_view name);
std::optional<Technique> techniqueNamed(std::string_view name);

} // namespace sudoku
