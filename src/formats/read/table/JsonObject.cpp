#include "read/table/Json.h"
#include "sudoku/search/Solver.h"

#include <utility>

namespace sudoku::read {
namespace {

using Grids = std::vector<FoundGrid>;

/// Lists that hold no puzzle.
const Pattern ASIDES(R"((?x) ^(history | undo | redo
  | (hints?|moves|steps|colou?rs?|notes|candidates|errors|regions?)$))");

/// Keys that call a grid the clues: `initialBoard`.
const Pattern GIVENS("puzzle|initial|given|start|clue|original|question");

/// Keys whose value is meant as a puzzle, whatever its length.
const Pattern PUZZLE("^(puzzle|grid|board|quiz)$");
constexpr int FEWEST_CELLS = 16; ///< Of a 4×4 puzzle

/// The mask that a list of cells' indices is: `"holes": [0, 3, 4, …]`.
std::optional<FoundGrid> maskOf(std::string_view key, const Json& list) {
    if (!list.is_array() || !"given|clue|fixed|hole|blank|empty|hidden"_re.in(key)) {
        return std::nullopt;
    }
    Grid mask;
    for (const Json& index : list) {
        if (numberOf(index) >= 0 && numberOf(index) < Cell::COUNT) {
            mask.set(Cell::fromIndex(numberOf(index)), Digit(1));
        }
    }
    const int count = mask.filled().size();
    return count >= FEWEST_CLUES && std::cmp_equal(count, list.size())
               ? std::optional(FoundGrid{{Board(mask)}, Shape::Rows})
               : std::nullopt;
}

/// Refuses what is called a puzzle and has only cells, but far too few.
void checkLength(std::string_view key, const Json& part) {
    if (part.is_number() || !PUZZLE.in(key)) { // A number is the puzzle's id.
        return;
    }
    const std::string cells = R"([][",])"_re.replace(part.dump(), "");
    if (isCellRun(cells) && std::ssize(cells) >= FEWEST_CELLS && std::ssize(cells) < Cell::COUNT) {
        readCells({std::vector<Field>(cells.size())}); // This refuses it for its length.
    }
}

/// Lets a mask of 0 and 1 say which digits of a position or a solution are clues. Either may mark
/// them, so beside a solution alone it is a guess.
void applyMask(Grids& layers) {
    const auto holdsMask = [](const FoundGrid& one) { return isMask(one.board.givens()); };
    const auto mask = std::ranges::find_if(layers, holdsMask);
    if (mask == layers.end() || layers.size() < 2) {
        return;
    }
    // It applies to the layer with the fewest digits.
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

/// Puts the cells of nine lists where their key says, unless they only make sense as rows.
Board arranged(const Board& board, std::string_view key) {
    const Match lists = "^(?:(boxes|blocks|subgrids)|columns|cols)$"_re.find(key);
    if (!lists) {
        return board;
    }
    const Board other =
        boardOfHouses(board, lists[1].empty() ? House::Kind::Column : House::Kind::Box);
    return isSolvable(other) || !isSolvable(board) ? other : board;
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

    /// The clues go first: by their name, or since the first grid so far adds to them.
    void addLayer(const FoundGrid& found, std::string_view key) {
        if (std::ranges::count(layers, found.board, &FoundGrid::board) > 0) {
            return; // It is there by rows, and again by boxes.
        }
        const Grid clues = found.board.givens();
        const bool isBase =
            named == 0 && !layers.empty() &&
            (!clues.rules().isClassic() || repeats(layers[0].board.givens(), clues));
        layers.insert(isBase || GIVENS.in(key) ? layers.begin() + named++ : layers.end(), found);
    }

    void read(Source& source, std::string_view key, const Json& part) {
        if (part.is_structured() && ASIDES.in(key)) {
            return;
        }
        if (const auto mask = maskOf(key, part)) {
            layers.push_back(*mask);
            return;
        }
        if (auto found = gridOf(part)) {
            found->board = part.size() == 9 ? arranged(found->board, key) : found->board;
            if (part.is_array()) {
                tryAsBoxes(*found);
            }
            addLayer(*found, key);
            return;
        }
        checkLength(key, part);
        if (part.is_structured() && source.findings.count > 0 &&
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
        if (!source.findings.attempt([&] { parts.read(source, entry.first, entry.second); })) {
            isDamaged = true;
        }
    }
    Grids& layers = parts.layers;
    applyMask(layers);
    const Grid puzzle = layers.empty() ? Grid() : layers[0].board.givens();
    std::erase_if(layers, [&](const FoundGrid& one) { // A damaged puzzle's solution is none.
        return (isDamaged && isFull(one.board.givens())) ||
               solvesFromZero(one.board.givens(), puzzle);
    });
    const bool isSolution = puzzle.solves({}); // It may be that of the puzzle before.
    if (!layers.empty() && !isSolution) {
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

void readValue(Source& source, const Json& value) {
    source.findings.attempt([&] {
        if (auto found = gridOf(value)) {
            if (value.is_array()) {
                tryAsBoxes(*found);
            }
            if (found->shape == Shape::Rows && found->board != Board()) {
                found->shape = Shape::Line; // Each grid of a list is a puzzle, as each line is.
            }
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
