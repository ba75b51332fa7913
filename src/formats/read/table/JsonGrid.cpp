#include "read/grids/Runs.h"
#include "read/loose/Rows.h"
#include "read/table/Json.h"

namespace sudoku::read {
namespace {

using Cells = std::vector<const Json*>;

/// Lists of digits from 6×6 to 25×25 were meant as grids; `[[1, 2], [3, 4]]` was not.
constexpr int SMALLEST_SIDE = 6;
constexpr int LARGEST_SIDE = 25;

/// The keys of a cell's object, without underscores.
const Pattern VALUE("^(value|val|v|digit|number|num)$");
const Pattern ROW("^(row|rowindex|r|y)$");
const Pattern COLUMN("^(col|column|colindex|c|x)$");
const Pattern MARKS("^(earmarks|notes|marks|candidates|(center)?pencilmarks|centremarks)$");
const Pattern FIXED("^(is)?(fixed|given|clue|initial|readonly|locked|original|prefilled)$");
const Pattern EDITABLE("^(is)?editable$");
const Pattern OF_THE_SCREEN("select|highlight|focus|error|conflict|valid");

/// A key that is a cell: its row as a letter or as a number, and its column. `A1`, `r1c1`, `(0, 0)`
const Pattern PLACE(R"(^(?:([a-i])|\D?(\d)\D{1,2})(\d)\)?$)");

Field fieldOf(const Json& cell) {
    const std::string text = cell.is_string()
                                 ? cell.get<std::string>()
                                 : (cell.is_boolean() ? Json(cell.get<int>()) : cell).dump();
    return Field(cell.empty() || trimmed(text).empty() ? "." : trimmed(text));
}

/// `{"value": 5, "given": true}`, in order or each with its place, as GNOME Sudoku saves them.
std::optional<FoundGrid> gridOfObjects(const Cells& cells) {
    const auto isLong = [](const Json& part) { return part.dump().size() > Cell::COUNT; };
    if (cells.size() > Cell::COUNT || std::ranges::any_of(*cells[0], isLong)) {
        return std::nullopt; // Such objects are no cells, though each may hold a puzzle.
    }
    const auto isCell = [](const Json& part) {
        return part.is_primitive() && fieldOf(part).isPlainCell();
    };
    std::vector<Record> records;
    std::vector<Triple> places;
    std::set<std::string_view> flags; // One that only some of the digits have may mark the clues.
    bool mayBeCells = true;           // Whether each has what could be its digit, under any name
    for (const Json* const cell : cells) {
        const Record& record = records.emplace_back(*cell);
        places.push_back(record.place);
        if (record.value && !record.value->digits.empty()) {
            flags.insert(record.flag);
        }
        mayBeCells = mayBeCells && (cell->empty() || std::ranges::any_of(*cell, isCell));
    }
    const auto placed = gridOfTriples(places);
    const bool hasValues =
        std::ranges::any_of(records, [](const Record& one) { return one.value.has_value(); });
    if ((!placed && cells.size() != Cell::COUNT) || (!hasValues && !mayBeCells)) {
        return std::nullopt;
    }
    require(hasValues, "the cells of this grid do not say which field holds the digit");
    const bool flagsGivens = std::ranges::any_of(records, &Record::isFixed);
    require(flagsGivens || flags.size() < 2,
            "only some of the digits are marked “{0}”, so it is not clear which are clues",
            asTitle(flags.empty() ? "" : *flags.rbegin()));
    FoundGrid found;
    found.shape = cells.size() == Cell::COUNT || flagsGivens ? Shape::Rows : Shape::List;
    found.guess = placed ? placed->guess : Message();
    const auto hasZero = [](const Triple& place) { return place[0] == 0 || place[1] == 0; };
    const int first = std::ranges::any_of(places, hasZero) ? 0 : 1;
    for (int index = 0; const Record& record : records) {
        const Cell cell = placed ? Cell(record.place[0] - first, record.place[1] - first)
                                 : Cell::fromIndex(index++);
        found.board[cell] = record.state(cell, flagsGivens);
        if (record.region && record.region != cell.box() && record.region != cell.box() + 1) {
            refuse(variantCause("Jigsaw"));
        }
    }
    return found;
}

/// An object with a key for each clue or cell.
std::optional<FoundGrid> gridOfKeys(const Json& object) {
    std::vector<Triple> triples;
    Match place;
    for (const auto& [key, part] : partsOf(object)) {
        place = PLACE.find(key);
        if (!place || part.is_structured() || !fieldOf(part).isPlainCell()) {
            return std::nullopt;
        }
        const int row = place[1].empty() ? place.number(2) : Field(place[1]).ordinal();
        const auto digit = fieldOf(part).given();
        triples.push_back({row, place.number(3), digit ? digit->value() : 0});
    }
    auto found = gridOfTriples(triples);
    if (found && !place[1].empty()) {
        found->guess = Message("the letters are read as rows, but they may be meant as columns");
    }
    return found;
}

/// A row as a data frame writes it, with its keys in order: `{"0": 5, "1": 3, …}`.
bool isKeyedRow(const Json& item) {
    const auto& parts = partsOf(item);
    const auto skips = [](const auto& one, const auto& next) {
        return Field(next.first).ordinal() != Field(one.first).ordinal() + 1;
    };
    return parts.size() == 9 && std::ranges::adjacent_find(parts, skips) == parts.end();
}

/// `cells` are those of a list of `items`, which are rows of these `widths` or else 0 wide.
std::optional<FoundGrid> gridOfValues(const Cells& cells, const std::set<int>& widths, int items) {
    if (widths == std::set{3}) {
        std::vector<Triple> triples(items);
        for (std::size_t at = 0; at < cells.size(); ++at) {
            triples[at / 3][at % 3] = numberOf(*cells[at]);
        }
        return gridOfTriples(triples);
    }
    Row row;
    for (const Json* const cell : cells) {
        const bool isRow = items == 9 && cells.size() == 9 && cell->is_string();
        std::ranges::copy(isRow ? splitRow(textOf(*cell)).value_or(Row()).fields
                                : std::vector{fieldOf(*cell)},
                          std::back_inserter(row.fields));
    }
    // A list of places or scores is no damaged grid, nor is a list of whole grids.
    const int widest = *widths.rbegin();
    const bool hasGridShape = widest == 0 ? std::abs(row.cells() - Cell::COUNT) <= MOST_MISCOUNTED
                                          : widest >= SMALLEST_SIDE && widest <= LARGEST_SIDE;
    const bool isMostlyCells = row.cells() * 2 >= row.size();
    if (!hasGridShape || !isMostlyCells || row.size() < SMALLEST_SIDE * SMALLEST_SIDE) {
        return std::nullopt;
    }
    checkSide(widths == std::set{items} ? items : 9);
    require(widest == 0 || widths == std::set{9}, "the rows of a grid do not all have 9 cells");
    return readCells(std::move(row));
}

/// A string that is one run. A link, or what has room for two runs, is left to be read as text.
std::optional<FoundGrid> gridOfString(std::string_view text) {
    const bool mayBeSeveral = std::ssize(text) > 2 * Cell::COUNT && !CAGE_OR_REGIONS.in(text);
    const Runs runs = mayBeSeveral || contains(text, "/") ? Runs() : findRuns(text);
    if (runs.grids.size() != 1) {
        return std::nullopt;
    }
    return FoundGrid{{Board(runs.grids[0])}, Shape::Rows};
}

} // namespace

DigitSet marksOf(const Json& list) {
    const int size = list.is_array() ? static_cast<int>(list.size()) : 0;
    const auto isFlag = [](const Json& item) { return isUnset(item) || item == true || item == 1; };
    const bool areFlags = (size == 9 || size == 10) && std::ranges::all_of(list, isFlag);
    DigitSet marks;
    for (int at = areFlags ? size - 9 : 0; at < size; ++at) {
        const DigitSet digits = fieldOf(list[at]).digits;
        marks |= areFlags && !digits.empty() ? DigitSet{Digit(at + 10 - size)} : digits;
    }
    return marks;
}

Record::Record(const Json& object) {
    for (const auto& [key, part] : partsOf(object)) {
        std::string name = key;
        std::erase(name, '_');
        if (VALUE.in(name)) {
            value = value.value_or(fieldOf(part));
        } else if (ROW.in(name) || COLUMN.in(name)) {
            place[ROW.in(name) ? 0 : 1] = numberOf(part);
        } else if (part.is_array() && part.size() == 2 && "^pos(ition)?$"_re.in(name)) {
            place = {numberOf(part[0]), numberOf(part[1]), 1};
        } else if (MARKS.in(name)) {
            centre |= marksOf(part);
        } else if (lowerCase(name) == "cornerpencilmarks") {
            corner |= marksOf(part);
        } else if (name == "region") {
            region = numberOf(part);
        } else if (FIXED.in(name)) { // `true`, 1 or the clue itself
            isFixed = isFixed || part == true || numberOf(part) > 0;
        } else if (part.is_string() && "^(type|kind|source|origin)$"_re.in(name)) {
            isFixed = isFixed || FIXED.in(textOf(part));
            flag = textOf(part);
        } else if (part == true && EDITABLE.in(name)) {
            isEditable = true;
        } else if (part == true && !OF_THE_SCREEN.in(name)) {
            flag = key;
        }
    }
}

CellState Record::state(Cell cell, bool flagsGivens) const {
    const Field field = value.value_or(Field());
    require(field.isPlainCell(), "the record of {0} is damaged", cell);
    return field.given() && (isFixed || !flagsGivens) && !isEditable
               ? CellState{.given = field.given()}
               : CellState{.entry = field.given(), .corner = corner, .centre = centre};
}

std::optional<FoundGrid> gridOf(const Json& value) {
    if (value.is_string()) {
        return gridOfString(textOf(value));
    }
    Cells cells;
    std::set<int> widths;
    for (std::size_t at = 0; value.is_array() && at < value.size(); ++at) {
        const Json& item = value[at];
        const bool isRow = item.is_array() || isKeyedRow(item);
        widths.insert(isRow ? static_cast<int>(item.size()) : 0);
        if (isRow) {
            std::ranges::transform(item, std::back_inserter(cells),
                                   [](const Json& cell) { return &cell; });
        } else {
            cells.push_back(&item);
        }
    }
    if (cells.empty() || std::ranges::any_of(cells, &Json::is_array)) {
        return value.size() >= FEWEST_CLUES ? gridOfKeys(value) : std::nullopt;
    }
    const auto objects = std::ranges::count_if(cells, &Json::is_object);
    const auto nulls = std::ranges::count_if(cells, &Json::is_null);
    return objects > 0 && objects + nulls == std::ssize(cells)
               ? gridOfObjects(cells)
               : gridOfValues(cells, widths, static_cast<int>(value.size()));
}

} // namespace sudoku::read
