#include "read/grids/Draft.h"
#include "read/table/Xml.h"

namespace sudoku::read {
namespace {

/// A cage's operators. Those between are Mathdoku's.
constexpr int ONE_CELL = 0;
constexpr int SUM = 4;

/// KSudoku counts cells column by column.
Cell cellAt(int index) {
    return {index % 9, index / 9};
}

CellSet cellsOf(pugi::xml_node list) {
    CellSet cells;
    for (const Match& word : R"(\S+)"_re.all(list.child_value())) {
        cells |= numberUpTo(Cell::COUNT - 1, word[0]) ? CellSet{cellAt(word.number(0))} : CellSet();
    }
    require(!cells.empty() && cells.size() == list.attribute("size").as_int(cells.size()),
            "a cage or a region has a cell that is not on the board");
    return cells;
}

/// The children state the rules. The names serve only to refuse by.
Board emptyBoardOf(pugi::xml_node graph) {
    const char* const type = graph.attribute("type").value();
    const std::string_view name = graph.attribute("specific-type").as_string(type);
    const int order = graph.attribute("order").as_int();
    require(graph, "the game does not say what its rules are");
    require("^(sudoku|custom)$"_re.in(type) && name != "Mathdoku" &&
                graph.attribute("sizeZ").as_int(1) == 1 &&
                graph.attribute("sizeX").as_int(order) == order &&
                graph.attribute("sizeY").as_int(order) == order,
            variantCause(name));
    checkSide(order);
    Draft draft;
    const bool hasBoxes = graph.child("sudokugroups").attribute("withblocks").as_bool(true);
    draft.parts.regions = hasBoxes ? std::nullopt : std::optional(std::vector<CellSet>());
    for (const pugi::xml_node clique : graph.children("clique")) {
        const CellSet cells = cellsOf(clique);
        const bool isDiagonal =
            std::ranges::any_of(housesOfKind(House::Kind::Diagonal),
                                [&](House house) { return Rules().cellsOf(house) == cells; });
        (hasBoxes || isDiagonal ? draft.houses : *draft.parts.regions).push_back(cells);
    }
    for (const pugi::xml_node cage : graph.children("cage")) {
        const int operation = cage.attribute("operator").as_int();
        require(operation == ONE_CELL || operation == SUM, variantCause("Mathdoku"));
        draft.addCage(cellsOf(cage), cage.attribute("value").as_int());
    }
    const Board board = draft.checked();
    require(!board.rules().isClassic() || "^(plain|sudoku|custom)$"_re.in(name),
            variantCause(name));
    return board;
}

/// An event gives a cell its whole state. Its marks are a flag for each digit: `001000100`.
void replay(pugi::xml_node event, Board& board) {
    const auto index = numberUpTo(Cell::COUNT - 1, event.attribute("index").value());
    const auto value = numberUpTo(Digit::COUNT, event.attribute("value").as_string("0"));
    const std::string_view flags = event.attribute("markers").as_string("000000000");
    require(index && value && R"(^[01]{9}$)"_re.in(flags),
            "this move in the game's history is damaged");
    CellState played{.entry = digitOf(*value)};
    for (const Digit digit : DigitSet::all()) {
        played.centre |= flags[digit.index()] == '1' ? DigitSet{digit} : DigitSet();
    }
    if (CellState& state = board[cellAt(*index)]; !state.given) {
        state = event.attribute("given").as_bool() ? CellState{.given = played.entry} : played;
    }
}

/// In its values, `_` is a blank, and `b` to `j` are 1 to 9.
Puzzle readGame(pugi::xml_node game) {
    Board board = emptyBoardOf(game.child("puzzle").child("graph"));
    const std::string_view values = trimmed(game.child("puzzle").child_value("values"), " \t\r\n");
    require(values.size() == Cell::COUNT,
            Message::counted("the game has {0} cell, not 81", "the game has {0} cells, not 81",
                             static_cast<int>(values.size())));
    for (int at = 0; at < Cell::COUNT; ++at) {
        board[cellAt(at)].given = digitOf(values[at] - 'a');
        // Translators: {0} is a cell, and its record is what a file says of it.
        require(board[cellAt(at)].given || values[at] == '_', "the record of {0} is damaged",
                cellAt(at));
    }
    for (const pugi::xpath_node& found : game.select_nodes("history/descendant::simple-event")) {
        replay(found.node(), board);
    }
    return {board};
}

} // namespace

bool readKSudoku(Source& source, std::string_view text) {
    return readXml(source, text, "ksudoku", readGame);
}

} // namespace sudoku::read
