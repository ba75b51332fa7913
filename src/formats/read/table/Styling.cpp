#include "read/table/Styling.h"

#include "read/grids/Looks.h"
#include "read/grids/Variants.h"
#include "read/loose/Rows.h"

#include <map>

namespace sudoku::read {
namespace {

/// Looks that come and go on the screen, and ids and classes for a cell or a digit: `.n5`.
const Pattern INCIDENTAL(R"(select|highlight|focus|active|error|conflict|same|^#|^\..*\d)");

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
    std::map<std::string_view, CellSet> all;
    for (const Cell cell : CellSet::all()) {
        const Element& element = *cells[cell.index()];
        digits.set(cell, Field(shownIn(element.printed + element.typed)).given());
        for (const std::string_view look : split(element.looks, ' ')) {
            all[look].insert(cell);
        }
    }
    std::vector<CellSet> looks;
    for (const auto& [name, some] : all) {
        if (!INCIDENTAL.in(name)) {
            looks.push_back(some);
        }
    }
    for (const Cell cell : digits.filled() - cluesAmong(digits, looks)) {
        others_.insert(cells[cell.index()]);
        guess = toldByLook();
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
