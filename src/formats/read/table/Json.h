#pragma once

#include "read/Source.h"

#include <nlohmann/json.hpp>

namespace sudoku::read {

using Json = nlohmann::ordered_json;

inline std::string_view textOf(const Json& value) {
    return value.is_string() ? std::string_view(value.get_ref<const std::string&>()) : "";
}

/// 0 to 99, from a number or a string of digits; otherwise -1.
inline int numberOf(const Json& value) {
    return value.is_number() && value >= 0 && value < 100 && value == value.get<int>()
               ? value.get<int>()
               : numberUpTo(99, trimmed(textOf(value))).value_or(-1);
}

/// Whether a value says nothing: `null`, `false`, 0, `""`, `[]`.
inline bool isUnset(const Json& value) {
    return value.is_string() ? textOf(value).empty()
                             : value.empty() || value == false || value == 0;
}

/// Of an object; and none of another value.
inline const Json::object_t& partsOf(const Json& value) {
    static const Json::object_t none;
    return value.is_object() ? value.get_ref<const Json::object_t&>() : none;
}

/// `[3, 7]`, or a flag for each digit, perhaps after one for 0: `[false, false, true, …]`.
DigitSet marksOf(const Json& list);

/// What an object for a cell says.
struct Record {
    explicit Record(const Json& object);

    std::optional<Field> value;
    Triple place{-1, -1, 1}; ///< Row and column, and a stand-in for the digit
    bool isFixed = false;
    bool isEditable = false;
    std::optional<int> region;
    DigitSet centre;
    DigitSet corner;
    std::string_view flag; ///< An unknown key that is true, or what the cell's type is called

    /// With `flagsGivens`, a digit that is not fixed is the player's.
    CellState state(Cell cell, bool flagsGivens) const;
};

/// The grid that a value is: 81 cells or nine rows, as numbers, strings or objects; or a list of
/// places and digits. It refuses what is nearly one, and regions that are no boxes.
std::optional<FoundGrid> gridOf(const Json& value);

/// The keys that `checkRules` looks at, which refuses an object that names another rule.
bool mayBeRule(std::string_view key);
void checkRules(const Json& object);

/// Reads every grid in a value.
void readValue(Source& source, const Json& value);

/// Whether an object has the shape of f-puzzles' or SudokuPad's.
bool isSetters(const Json& json);

/// The puzzle of such an object, or of sudoku.coach's. It refuses a rule that is not played. In a
/// link any unknown key is one, and elsewhere one that is a list or true, unless the puzzle is
/// classic and proper.
Puzzle settersPuzzle(const Json& json, bool isInLink);

/// The value that a text is. It is discarded if damaged, and null if it is past the limits.
Json parseJson(std::string_view text);

} // namespace sudoku::read
