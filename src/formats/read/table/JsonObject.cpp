#include "read/grids/Runs.h"
#include "read/loose/Rows.h"
#include "read/table/Json.h"
#include "sudoku/search/Solver.h"

namespace sudoku::read {
namespace {

using Grids = std::vector<FoundGrid>;

const Pattern KINDS("^(variants?|type|kind|rules|constraints)$");
const Pattern RULES(R"((?x) cages | killercage | ^(extra_?)?regions?$ | jigsaw | ^thermo | ^arrows?$
  | ^(is_?|has_?)?(diagonal|anti.?k) | windoku | kropki | sandwich)");

/// These are rules only as lists: `"dots"` may also hold a puzzle, or count its blanks.
const Pattern
    DRAWN(R"((?x) inequalit | greater | ^(even|odd)s?_?(cells)?$ | ^(white|black)?_?dots$ | ^xv
  | consecutive | whisper | renban | palindrome | skyscraper | quadruple)");

/// Lists that hold no puzzle.
const Pattern ASIDES(R"((?x) ^(history | undo | redo
  | (hints?|moves|steps|colou?rs?|notes|candidates|errors|regions?)$))");
const Pattern GIVENS("puzzle|initial|given|start|clue|original|question");

/// Whether a number for each cell gives only the boxes.
bool areBoxes(const Json& regions) {
    const std::string text = regions.dump();
    const Words leaves = wordsOf(text);
    const auto isInBox = [&](Cell cell) {
        return leaves[cell.index()] == leaves[cell.box() / 3 * 27 + cell.box() % 3 * 3];
    };
    return leaves.size() == Cell::COUNT && std::ranges::all_of(CellSet::all(), isInBox);
}

/// Lets a mask of 0 and 1 say which digits of a position or a solution are clues. Either may mark
/// them, so beside a solution alone it is a guess.
void applyMask(Grids& layers) {
    const auto holdsMask = [](const FoundGrid& one) { return isMask(one.board.givens()); };
    const auto mask = std::ranges::find_if(layers, holdsMask);
    if (mask == layers.end() || layers.size() < 2) {
        return;
    }
    FoundGrid& layer = *std::ranges::min_element(layers, {}, [&](const FoundGrid& one) {
        return holdsMask(one) || one.board == Board() ? Cell::COUNT + 1
                                                      : one.board.givens().filled().size();
    });
    const CellSet ones = mask->board.givens().filled();
    const CellSet filled = layer.board.givens().filled();
    const bool isFull = filled == CellSet::all();
    const bool marksClues = isFull ? ones.size() * 2 < Cell::COUNT : filled.containsAll(ones);
    const CellSet clues = marksClues ? ones : ~ones;
    Board board = layer.board;
    for (const Cell cell : filled - clues) {
        board[cell] = {.entry = isFull ? std::nullopt : board[cell].given};
    }
    if (filled.containsAll(clues) && board.rules().isClassic() &&
        (isFull || !isImproper(board.givens()))) {
        layer.board = board;
        layer.guess = isFull ? Message("the clues are taken from a solution and a mask, which "
                                       "could also mean the other cells")
                             : layer.guess;
        // A board with entries is whole, so that its solution would pass for a second puzzle.
        std::erase_if(layers, [&](const auto& one) {
            return one.board.givens().solves(board.givens()) || holdsMask(one);
        });
    }
}

/// Adds a grid of an object to its layers, with its cells where its key says unless they only make
/// sense as rows. The clues go first: by their name, or since the first grid so far adds to them.
void addLayer(Grids& layers, int& named, FoundGrid found, std::string_view key, bool areNineLists) {
    if (const Match lists =
            "^(?:(boxes|blocks|subgrids)|columns|cols)$"_re.find(areNineLists ? key : "")) {
        const Board other =
            boardOfHouses(found.board, lists[1].empty() ? House::Kind::Column : House::Kind::Box);
        found.board = isSolvable(other) || !isSolvable(found.board) ? other : found.board;
    }
    if (std::ranges::count(layers, found.board, &FoundGrid::board) > 0) {
        return; // It is there by rows, and again by boxes.
    }
    const Grid clues = found.board.givens();
    const bool isBase = named == 0 && !layers.empty() &&
                        (!clues.rules().isClassic() || repeats(layers[0].board.givens(), clues));
    layers.insert(isBase || GIVENS.in(key) ? layers.begin() + named++ : layers.end(), found);
}

/// Reads a string that is no single run as text, if it may hold a grid or a link to one.
void readString(Source& source, std::string_view text) {
    if (contains(text, "://") || (digitsIn(text) >= FEWEST_CLUES &&
                                  std::ranges::count_if(text, isCellSymbol) >= Cell::COUNT)) {
        source.readText(text);
        source.table.close();
    }
}

/// Whether `solution` is that of `puzzle`, with the digits 0 to 8.
bool solvesFromZero(const Grid& solution, const Grid& puzzle) {
    return puzzle.filled().size() >= FEWEST_CLUES && solution.filled().size() == Cell::COUNT - 9 &&
           std::ranges::equal(puzzle.values(), solution.values(),
                              [](int clue, int digit) { return clue == 0 || clue == digit + 1; });
}

/// The parts of an object, whose grids may be the layers of one game.
struct Parts {
    Grids layers;
    int named = 0; ///< How many of the first layers are called the clues
    std::string title;
    std::string_view list; ///< The key of one that is not understood
    Words texts;           ///< They come last, since a link may repeat the grid.

    void read(Source& source, std::string_view key, const Json& part) {
        if (part.is_structured() && ASIDES.in(key)) {
            return;
        }
        if (const auto found = gridOf(part)) {
            addLayer(layers, named, *found, key, part.size() == 9);
        } else if (part.is_structured() && source.findings.count > 0 &&
                   "^(solution|answer)s$"_re.in(key)) {
            source.findings.remark(Message("a solution is not counted as a puzzle"));
        } else if (part.is_structured()) {
            list = part.is_array() && !part.empty() && !part[0].is_string() ? key : list;
            readValue(source, part);
        } else if (key == "title" || key == "name") {
            title = asTitle(textOf(part));
        } else {
            texts.push_back(textOf(part));
        }
    }
};

void readObject(Source& source, const Json& object) {
    checkRules(object);
    Parts parts;
    bool isDamaged = false;
    for (const auto& entry : partsOf(object)) {
        isDamaged =
            !source.findings.attempt([&] { parts.read(source, entry.first, entry.second); }) ||
            isDamaged;
    }
    Grids& layers = parts.layers;
    applyMask(layers);
    const Grid puzzle = layers.empty() ? Grid() : layers[0].board.givens();
    std::erase_if(layers, [&](const FoundGrid& one) { // A damaged puzzle's solution is none.
        return (isDamaged && isFull(one.board.givens())) ||
               solvesFromZero(one.board.givens(), puzzle);
    });
    if (!layers.empty() && !puzzle.solves({})) {
        source.table.close();
        source.findings.release();
        layers[0].title = parts.title;
        if (!parts.list.empty() && puzzle.rules().isClassic() && !puzzle.empty() &&
            countSolutions(puzzle, 2) > 1) {
            layers[0].guess = Message("the clues have several solutions, so “{0}” may hold a rule "
                                      "that classic Sudoku lacks",
                                      asTitle(parts.list));
        }
    }
    std::ranges::for_each(layers, [&](const FoundGrid& found) { source.add(found); });
    std::ranges::for_each(parts.texts, [&](std::string_view text) { readString(source, text); });
}

} // namespace

const Json::object_t& partsOf(const Json& value) {
    static const Json::object_t none;
    return value.is_object() ? value.get_ref<const Json::object_t&>() : none;
}

bool mayBeRule(std::string_view key) {
    return KINDS.in(key) || RULES.in(key);
}

void checkRules(const Json& object) {
    const auto statesRules = [](const Json& part) {
        return textOf(part).size() > Cell::COUNT && statesRule(textOf(part).substr(Cell::COUNT));
    };
    const bool isStated = std::ranges::any_of(object, statesRules);
    for (const auto& [key, value] : partsOf(object)) {
        const bool isRule = !isUnset(value) &&
                            (!value.is_string() || textOf(value).size() >= Cell::COUNT) &&
                            (RULES.in(key) || (value.is_structured() && DRAWN.in(key)));
        if (isRule && !(key.starts_with("region") && areBoxes(value))) {
            refuse(variantCause(key));
        }
        for (const Json& name : KINDS.in(key) && !isStated ? value : Json()) {
            const std::string title = "Sudoku " + std::string(textOf(name)) + " Sudoku";
            require(variantNamedIn(title).empty(), variantCause(variantNamedIn(title)));
        }
    }
}

void readValue(Source& source, const Json& value) {
    source.findings.attempt([&] {
        if (auto found = gridOf(value)) { // Each grid of a list is a puzzle, as in a list of lines.
            found->shape =
                found->shape == Shape::Rows && found->board != Board() ? Shape::Line : found->shape;
            source.add(*found);
        } else if (value.is_array()) {
            std::ranges::for_each(value, [&](const Json& item) { readValue(source, item); });
        } else if (isSetters(value)) {
            source.add({settersPuzzle(value, false)});
        } else if (value.is_object()) {
            readObject(source, value);
        } else {
            readString(source, textOf(value));
        }
    });
}

} // namespace sudoku::read
