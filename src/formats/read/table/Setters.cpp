#include "read/grids/Draft.h"
#include "read/table/Json.h"
#include "sudoku/search/Solver.h"

namespace sudoku::read {
namespace {

/// The keys that are read, or that are no rules. Any other that is set is a rule or a drawing.
const Pattern KNOWN(R"((?x) ^user | ^(id|size|gridsize|cellsize|title|author|ruleset|rules|solution
  |metadata|source|settings|grid|cells|regions|cages|lines|killercage|extraregion|diagonal[+-]
  |disabledlogic|truecandidatesoptions|highlightconflicts|givendigits)$)");

/// The keys that their cells can have. With any other, the object is another program's.
const Pattern OF_A_CELL(R"((?x) ^(value|given|region|c|carray|highlight|centremarks
  |(center|corner|given)?pencilmarks)$)");

/// A cell's place as JSON: `"R1C1"`, or from 0 `[0,0]`.
const Pattern PLACE(R"re((?x) ^(?| "r([1-9])c([1-9])" | \[([0-8]),([0-8])\] )$)re");

constexpr std::size_t MOST_NAMED = 8; ///< Of the rules in one message

/// Null if there is none, or no object.
const Json& partOf(const Json& object, const char* key) {
    static const Json none;
    return object.contains(key) ? object[key] : none;
}

CellSet cellsOf(const Json& list) {
    CellSet cells;
    for (const Json& item : list) {
        const std::string name = item.dump();
        const Match place = PLACE.find(name);
        require(place, "a cage or a region has a cell that is not on the board");
        const int first = item.is_string() ? 1 : 0;
        cells.insert(Cell(place.number(1) - first, place.number(2) - first));
    }
    return cells;
}

/// Rows of objects. Every digit of SudokuPad's is a clue, but f-puzzles flags them as `given`.
Draft draftOfRows(const Json& json) {
    const bool isFPuzzles = json.contains("grid");
    const Json& rows = partOf(json, isFPuzzles ? "grid" : "cells");
    checkSide(rows.size() > 1 ? static_cast<int>(rows.size()) : 9);
    const auto hasNine = [](const Json& list) { return list.is_array() && list.size() == 9; };
    require(hasNine(rows) && std::ranges::all_of(rows, hasNine),
            "the rows of a grid do not all have 9 cells");
    Draft draft;
    CellNumbers regions{};
    for (const Cell cell : CellSet::all()) {
        const Json& object = rows[cell.row()][cell.column()];
        if (!isUnset(partOf(object, "givenPencilMarks"))) {
            refuse(variantCause("givenPencilMarks"));
        }
        Record record(object);
        if (!isFPuzzles) { // SudokuPad's `pencilMarks` stand in the corners.
            record.corner = marksOf(partOf(object, "pencilMarks"));
            record.centre = marksOf(partOf(object, "centremarks"));
        }
        draft.board[cell] = record.state(cell, isFPuzzles);
        regions[cell.index()] = record.region.value_or(cell.box());
    }
    draft.parts.regions = groupsOf(regions);
    return draft;
}

/// sudoku.coach has runs of givens and of entries, and masks of marks with `-` between them.
Draft draftOfRuns(const Json& json) {
    Board board = gridOf(partOf(json, "givenDigits")).value_or(FoundGrid()).board;
    const Board entries = gridOf(partOf(json, "userDigits")).value_or(FoundGrid()).board;
    Words masks = split(textOf(partOf(json, "userCellCandidates")), '-');
    masks.resize(Cell::COUNT);
    for (const Cell cell : ~board.givens().filled()) {
        const int mask = numberUpTo(2 * ALL_MARKS + 1, masks[cell.index()]).value_or(0);
        board[cell] = {.entry = entries[cell].given, .centre = DigitSet::fromBits(mask / 2)};
    }
    return {board};
}

void readHouses(Draft& draft, const Json& json) {
    for (const Json& region : partOf(json, "extraregion")) {
        draft.houses.push_back(cellsOf(partOf(region, "cells")));
    }
    if (const Json& regions = partOf(json, "regions"); !isUnset(regions)) {
        std::ranges::transform(regions, std::back_inserter(draft.parts.regions.emplace()), cellsOf);
    }
    std::array diagonals{!isUnset(partOf(json, "diagonal-")), !isUnset(partOf(json, "diagonal+"))};
    for (const Json& drawn : partOf(json, "lines")) { // SudokuPad only draws its diagonals.
        const std::string way = partOf(drawn, "wayPoints").dump();
        const bool falls = way == "[[0,0],[9,9]]" || way == "[[9,9],[0,0]]";
        require(falls || way == "[[0,9],[9,0]]" || way == "[[9,0],[0,9]]",
                "this puzzle has thermometers or other lines, which Ninefold does not play");
        diagonals[falls ? 0 : 1] = true;
    }
    for (const House house : housesOfKind(House::Kind::Diagonal)) {
        if (diagonals[house.number()]) {
            draft.houses.push_back(Rules().cellsOf(house));
        }
    }
}

/// A cage without cells is a note, such as `title: …`, and goes to `notes`.
void readCages(Draft& draft, const Json& cages, Json& notes) {
    for (const Json& cage : cages) {
        const CellSet cells = cellsOf(partOf(cage, "cells"));
        const Json& value = partOf(cage, isUnset(partOf(cage, "value")) ? "sum" : "value");
        if (const Match note = "^(.*?): (.*)"_re.find(textOf(value)); note && cells.empty()) {
            notes[std::string(note[1])] = note[2];
        } else if (partOf(cage, "style") == "extraregion" && partOf(cage, "unique") != false) {
            draft.houses.push_back(cells);
        } else {
            draft.addCage(cells, isUnset(value) ? 0 : numberOf(value),
                          partOf(cage, "unique") == false);
        }
    }
}

/// In a link any of these keys is a rule, and elsewhere one that is a list, an object or true.
void refuseAsRules(const Json& unknown, bool isInLink) {
    std::vector<Message> names;
    for (const auto& [key, value] : partsOf(unknown)) {
        if ((isInLink || value.is_structured() || value == true) && names.size() < MOST_NAMED) {
            names.emplace_back("{0}", asTitle(key));
        }
    }
    require(names.empty(), "this puzzle has rules or drawings that Ninefold does not play: {0}",
            names);
}

/// Other programs leave `given` out, and a setter may leave the solution on the board.
Board withCluesSettled(const Board& board, const Json& solution) {
    const Grid shown = board.digits();
    if (board.givens().filled().empty() && !board.rules().hasCages() &&
        (board.rules().isClassic() ||
         solveWithin(shown).value_or(Solutions()).count == Solutions::Count::One)) {
        return Board(shown);
    }
    return solution == Json(shown.values()) ? Board(board.givens()) : board;
}

/// Refuses a puzzle that seems to have a rule in an unknown key or in free text.
void checkNoRuleIsLost(const Json& json, const Json& unknown, bool isInLink, const Grid& givens) {
    const bool isClassic = givens.rules().isClassic();
    if (isClassic && !isInLink) { // Any program may write this shape, with keys such as `history`.
        if (isImproper(givens)) {
            refuseAsRules(unknown, isInLink);
        }
        checkRules(unknown);
        return;
    }
    refuseAsRules(unknown, isInLink);
    const auto lacks = [&](const char* key) { return isUnset(partOf(json, key)); };
    const bool statesAll = json.contains("grid") && !isClassic && unknown.empty() &&
                           lacks("ruleset") && lacks("rules") && lacks("cages");
    require(statesAll || !isImproper(givens),
            "the clues here do not have exactly one solution, so the puzzle needs rules that "
            "Ninefold does not play");
}

} // namespace

bool isSetters(const Json& json) {
    const bool isFPuzzles = json.contains("size") && json.contains("grid");
    const Json& rows = partOf(json, isFPuzzles ? "grid" : "cells");
    const auto isCell = [](const Json& cell) {
        return cell.is_object() && std::ranges::all_of(partsOf(cell), [](auto& part) {
                   return OF_A_CELL.in(part.first);
               });
    };
    const auto isRow = [&](const Json& row) {
        return row.is_array() && !row.empty() && std::ranges::all_of(row, isCell);
    };
    return !rows.empty() && std::ranges::all_of(rows, isRow) &&
           (isFPuzzles || partOf(json, "regions").dump().starts_with("[[["));
}

Puzzle settersPuzzle(const Json& json, bool isInLink) {
    Json unknown;
    for (const auto& [key, value] : partsOf(json)) {
        if (!isUnset(value) && !KNOWN.in(key)) {
            unknown[key] = value;
        }
    }
    if (isInLink) { // They say more than a fault in the rest would.
        refuseAsRules(unknown, isInLink);
    }
    Draft draft = json.contains("givenDigits") ? draftOfRuns(json) : draftOfRows(json);
    readHouses(draft, json);
    Json notes = partsOf(partOf(json, "metadata"));
    readCages(draft, partOf(json, "killercage"), notes);
    readCages(draft, partOf(json, "cages"), notes);
    for (const auto& [key, note] : partsOf(notes)) {
        require(note != true && note != "true", variantCause(key)); // As `antiknight` is
    }
    const Board board = withCluesSettled(draft.checked(), partOf(json, "solution"));
    checkNoRuleIsLost(json, unknown, isInLink, board.givens());
    const std::string title =
        asTitle(textOf(partOf(json.contains("title") ? json : notes, "title")));
    return {board, title == "Untitled" ? "" : title};
}

} // namespace sudoku::read
