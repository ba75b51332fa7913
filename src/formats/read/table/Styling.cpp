#include "read/table/Styling.h"

#include "read/grids/Variants.h"
#include "read/loose/Rows.h"

#include <map>

namespace sudoku::read {
namespace {

constexpr int MOST_CLUES = 50;       ///< Of the easiest puzzles
constexpr int MOST_EMPTY_HOUSES = 1; ///< A row without clues is common.
constexpr int FEWEST_OTHERS = 3;     ///< One or two cells may differ by chance, as corners do.

/// Looks that come and go on the screen, and ids and classes for a cell or a digit: `.n5`.
const Pattern INCIDENTAL(R"(select|highlight|focus|active|error|conflict|same|^#|^\..*\d)");

/// Whether a look may tell clues from other digits. One for borders or shades does not: it covers
/// whole houses, or only some of the blanks.
bool mayTell(std::string_view look, CellSet cells, CellSet blanks) {
    const auto isCovered = [&](House house) { return cells.containsAll(Rules().cellsOf(house)); };
    return !INCIDENTAL.in(look) && (cells.containsAll(blanks) || !cells.intersects(blanks)) &&
           std::ranges::count_if(Rules().houses(), isCovered) <= MOST_EMPTY_HOUSES;
}

/// Whether cells are enough to be entries. If all have one digit, their look is that digit's.
bool mayBeOthers(const Grid& digits, CellSet cells) {
    return cells.size() >= FEWEST_OTHERS && !digits.digitsIn(cells).isSingle();
}

/// The fewest of the digits that share a look, or lack one, and are a proper puzzle by themselves.
CellSet cluesAmong(const Grid& digits, const std::map<std::string_view, CellSet>& looks) {
    CellSet clues = digits.filled();
    for (const auto& [look, cells] : looks) {
        for (const CellSet some : {digits.filled() & cells, digits.filled() - cells}) {
            if (some.size() < FEWEST_CLUES ||
                some.size() >= std::min(clues.size(), MOST_CLUES + 1) ||
                !mayBeOthers(digits, digits.filled() - some) ||
                !mayTell(look, cells, ~digits.filled())) {
                continue;
            }
            Grid puzzle;
            std::ranges::for_each(some, [&](Cell cell) { puzzle.set(cell, digits[cell]); });
            clues = isImproper(puzzle) ? clues : some;
        }
    }
    return clues;
}

std::string_view shownIn(const std::string& text) {
    return trimmed(text, " \t\n");
}

} // namespace

Styling::Styling(const Cells& cells, bool isFirst) {
    const auto count = [&](auto holds) { return std::ranges::count_if(cells, holds); };
    const auto setAside = [&](auto holds) {
        std::ranges::copy_if(cells, std::inserter(others_, others_.end()), holds);
    };
    const auto inputs = count([](const Element* cell) { return !cell->typed.empty(); });
    const auto isUnclaimed = [](const Element* cell) {
        return hasPrintedDigit(cell) && !cell->isCalledEntry;
    };
    if (count(hasPrintedDigit) >= FEWEST_CLUES && inputs >= FEWEST_CLUES &&
        inputs <= Cell::COUNT - FEWEST_CLUES) {
        areInputsEntries_ = true;
    } else if (count(&Element::isCalledClue) >= FEWEST_CLUES) {
        setAside([](const Element* cell) { return !cell->isCalledClue && cell->tag != "th"; });
    } else if (count(&Element::isCalledEntry) > 0 && count(isUnclaimed) >= FEWEST_CLUES) {
        setAside(&Element::isCalledEntry);
    } else {
        tellByLook(cells, isFirst);
    }
}

void Styling::tellByLook(Cells cells, bool isFirst) {
    std::erase_if(cells, [](const Element* cell) { return cell->tag == "th"; });
    if (cells.size() != Cell::COUNT) {
        return;
    }
    Grid digits;
    std::map<std::string_view, CellSet> looks;
    for (const Cell cell : CellSet::all()) {
        const Element& element = *cells[cell.index()];
        digits.set(cell, Field(shownIn(element.printed + element.typed)).given());
        for (const std::string_view look : split(element.looks, ' ')) {
            looks[look].insert(cell);
        }
    }
    for (const Cell cell : digits.filled() - cluesAmong(digits, looks)) {
        others_.insert(cells[cell.index()]);
        guess = Message("the clues are told from the other digits only by their look");
    }
    hidesOthers_ = isFirst && isFull(digits);
}

std::pair<std::string, Row> Styling::rowOf(const Cells& cells) const {
    std::string joined;
    for (const Element* const cell : cells) {
        const std::string shown = areInputsEntries_ ? cell->printed : cell->printed + cell->typed;
        joined +=
            plainSpelling(R"(\s+)"_re.replace(others_.contains(cell) ? "" : shown, " ")) + '\t';
    }
    joined.pop_back();
    Row row = rowOfCells(split(joined, '\t'), '\t').value_or(Row());
    for (std::size_t at = 0; Field& field : row.fields) {
        const Element& cell = *cells[at++];
        if (!field.given() && !hidesOthers_) {
            field.entry = Field(shownIn(cell.printed + cell.typed)).given();
            field.marks = field.entry ? DigitSet() : digitsAmong(cell.marks);
        }
    }
    return {joined, row};
}

} // namespace sudoku::read
