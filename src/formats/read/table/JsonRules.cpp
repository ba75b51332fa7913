#include "read/grids/Runs.h"
#include "read/loose/Rows.h"
#include "read/table/Json.h"

namespace sudoku::read {
namespace {

/// Keys whose value may name a variant: `"type": "killer"`.
const Pattern KINDS("^(variants?|type|kind|rules|constraints)$");

/// Keys that are rules: `"cages": […]`, `"isDiagonal": true`.
const Pattern RULES(R"((?x) cages | killercage | ^(extra_?)?regions?$ | jigsaw | ^thermo
  | ^arrows?$ | ^(is_?|has_?)?(diagonal|anti.?k) | windoku | kropki | sandwich)");

/// These are rules only as lists: `"dots"` may also hold a puzzle, or count its blanks.
const Pattern DRAWN(R"((?x) inequalit | greater | ^(even|odd)s?_?(cells)?$ | ^xv | quadruple
  | ^(white|black)?_?dots$ | consecutive | whisper | renban | palindrome | skyscraper)");

/// Whether a number for each cell gives only the boxes.
bool areBoxes(const Json& regions) {
    const std::string text = regions.dump();
    const Words leaves = wordsOf(text);
    const auto isInBox = [&](Cell cell) {
        const Cell corner(cell.row() / 3 * 3, cell.column() / 3 * 3);
        return leaves[cell.index()] == leaves[corner.index()];
    };
    return leaves.size() == Cell::COUNT && std::ranges::all_of(CellSet::all(), isInBox);
}

} // namespace

bool mayBeRule(std::string_view key) {
    return KINDS.in(key) || RULES.in(key);
}

void checkRules(const Json& object) {
    const auto statesRules = [](const Json& part) {
        return textOf(part).size() > Cell::COUNT && statesRule(textOf(part).substr(Cell::COUNT));
    };
    const bool isStated = std::ranges::any_of(object, statesRules);
    for (const auto& [key, value] : partsOf(object)) {
        const bool isWord = value.is_string() && textOf(value).size() < Cell::COUNT; // `"EU"`
        const bool isRule = !isUnset(value) && !isWord &&
                            (RULES.in(key) || (value.is_structured() && DRAWN.in(key)));
        if (isRule && !(key.starts_with("region") && areBoxes(value))) {
            refuse(variantCause(key));
        }
        for (const Json& name : KINDS.in(key) && !isStated ? value : Json()) {
            // As a title, since some names count only before or after the word Sudoku.
            const std::string title = "Sudoku " + std::string(textOf(name)) + " Sudoku";
            require(variantNamedIn(title).empty(), variantCause(variantNamedIn(title)));
        }
    }
}

} // namespace sudoku::read
