#include "read/grids/Draft.h"
#include "read/table/Json.h"
#include "sudoku/search/Solver.h"

namespace sudoku::read {
namespace {

/// The keys that are read, or that are no rules. Any other that is set is a rule or a drawing.
const Pattern KNOWN(R"((?x) ^user | ^(id|size|gridsize|cellsize|title|author|ruleset|rules|solution
  |metadata|source|settings|grid|cells|regions|cages|lines|killercage|extraregion|diagonal[+-]
  |disabledlogic|truecandidatesoptions|highlightconflicts|givendigits)$)");
const Pattern OF_A_CELL(R"((?x) ^(value|given|region|c|carray|highlight|centremarks
  |(center|corner|given)?pencilmarks)$)");

constexpr std::size_t MOST_NAMED = 8;

/// Null if there is none, or no object.
const Json& partOf(const Json& object, const char* key) {
    static const Json none;
    return object.contains(key) ? object[key] : none;
}

/// Each is `"R1C1"`, or `[0, 0]`.
CellSet cellsOf(const Json& list) {
    CellSet cells;
    for (const Json& item : list) {
        const std::string name = item.dump();
        const Match place = R"(^(?|.r([1-9])c([1-9]).|\[([0-8]),([0-8])\])$)"_re.find(name);
        require(place, "a cage or a region has a cell that is not on the board");
        const int first = item.is_string() ? 1 : 0;
        cells.insert(Cell(place.number(1) - first, place.number(2) - first));
    }
    return cells;
}

/// Rows of objects. With `flagsGivens`, a value that is not `given` is the player's.
void readGrid(Draft& draft, const Json& rows, bool flagsGivens) {
    checkSide(rows.size() > 1 ? static_cast<int>(rows.size()) : 9);
    const auto hasNine = [](const Json& list) { return list.is_array() && list.size() == 9; };
    require(hasNine(rows) && std::ranges::all_of(rows, hasNine),
            "the rows of a grid do not all have 9 cells");
    CellNumbers regions{};
    for (const Cell cell : CellSet::all()) {
        const Json& object = rows[cell.row()][cell.column()];
        if (!isUnset(partOf(object, "givenPencilMarks"))) {
            refuse(variantCause("givenPencilMarks"));
        }
        const Record record(object);
        draft.board[cell] = record.state(cell, flagsGivens);
        regions[cell.index()] = record.region.value_or(cell.box());
    }
    draft.parts.regions = groupsOf(regions);
}

/// sudoku.coach has runs of givens and of entries, and masks of marks with `-` between them.
Board coachBoard(const Json& json) {
    Board board = gridOf(partOf(json, "givenDigits")).value_or(FoundGrid()).board;
    const Board entries = gridOf(partOf(json, "userDigits")).value_or(FoundGrid()).board;
    Words masks = split(textOf(partOf(json, "userCellCandidates")), '-');
    masks.resize(Cell::COUNT);
    for (const Cell cell : ~board.givens().filled()) {
        const int mask = numberUpTo(2 * ALL_MARKS + 1, masks[cell.index()]).value_or(0);
        board[cell] = {.entry = entries[cell].given, .centre = DigitSet::fromBits(mask / 2)};
    }
    return board;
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
        const std::string way = R"(\D)"_re.replace(partOf(drawn, "wayPoints").dump(), "");
        require("^(0099|9900|0990|9009)$"_re.in(way),
                "this puzzle has thermometers or other lines, which Ninefold does not play");
        diagonals[way[0] == way[1] ? 0 : 1] = true;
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
    refuseAsRules(isInLink ? unknown : Json(),
                  true); // They say more than a fault in the rest would.
    Draft draft{json.contains("givenDigits") ? coachBoard(json) : Board()};
    if (!json.contains("givenDigits")) {
        readGrid(draft, partOf(json, json.contains("grid") ? "grid" : "cells"),
                 json.contains("grid"));
    }
    readHouses(draft, json);
    Json notes = partsOf(partOf(json, "metadata"));
    readCages(draft, partOf(json, "killercage"), notes);
    readCages(draft, partOf(json, "cages"), notes);
    for (const auto& [key, note] : partsOf(notes)) {
        require(note != true && note != "true", variantCause(key)); // As `antiknight` is
    }
    // Other programs leave `given` out, and a setter may leave the solution on the board.
    Board board = draft.checked();
    const bool isClassic = board.rules().isClassic();
    if (board.givens().filled().empty() && !board.rules().hasCages() &&
        (isClassic ||
         solveWithin(board.digits()).value_or(Solutions()).count == Solutions::Count::One)) {
        board = Board(board.digits());
    } else if (partOf(json, "solution") == Json(board.digits().values())) {
        board = Board(board.givens());
    }
    // Any program may write this shape, with keys of its own such as `history`. Only f-puzzles
    // states every rule, unless it has free text.
    const bool isOthers = !isInLink && isClassic;
    refuseAsRules(isOthers && !isImproper(board.givens()) ? Json() : unknown, false);
    checkRules(isOthers ? unknown : Json());
    const auto lacks = [&](const char* key) { return isUnset(partOf(json, key)); };
    const bool statesAll = json.contains("grid") && !isClassic && unknown.empty() &&
                           lacks("ruleset") && lacks("rules") && lacks("cages");
    require(isOthers || statesAll || !isImproper(board.givens()),
            "the clues here do not have exactly one solution, so the puzzle needs rules that "
            "Ninefold does not play");
    const std::string title =
        asTitle(textOf(partOf(json.contains("title") ? json : notes, "title")));
    return {board, title == "Untitled" ? "" : title};
}

} // namespace sudoku::read
