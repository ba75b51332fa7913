#include "read/grids/Draft.h"
#include "read/grids/Runs.h"
#include "read/table/Links.h"

#include <charconv>

namespace sudoku::read {
namespace {

/// The letters of the kinds that are played, and how many characters each packs a cell into:
/// classic, X, Windoku, Jigsaw, Killer and Killer Jigsaw.
constexpr std::string_view PLAYED = "SXWJLM";
constexpr std::array WIDTHS{2, 2, 2, 3, 4, 5};

/// The kind, the side and the cells: `S9B0e0c…`.
const Pattern PACKED(R"((?-i)^([A-Z])(\d)B([^,]*))");

/// What a mail's filter or a search engine puts before a link: `https://example.org/url?q=`.
const Pattern WRAPPER(R"(https?://\S*?=(?=https?%3A))");

/// 81 numbers of one width.
CellNumbers numbersIn(std::string_view text, int width, int base) {
    checkLink(std::ssize(text) == width * Cell::COUNT);
    CellNumbers numbers{};
    for (const char* start = text.data(); int& number : numbers) {
        checkLink(std::from_chars(start, start + width, number, base).ptr == start + width);
        start += width;
    }
    return numbers;
}

CellNumbers bitsOf(CellNumbers numbers, int lowest, int count) {
    for (int& number : numbers) {
        number = number / (1 << lowest) % (1 << count);
    }
    return numbers;
}

/// A cage is the cells of one colour that are joined.
void addCages(Draft& draft, const CellNumbers& colours, const CellNumbers& sums) {
    const auto joins = [&](Cell one, Cell next) {
        return colours[one.index()] == colours[next.index()];
    };
    draft.addCages(areasOf(joins), sums);
}

/// A cell is a number in base 36. Its ten low bits are a given, 9 + an entry, or 18 + a mask of
/// marks. Above them come a sum and a colour, and then a region.
void unpack(Draft& draft, const Match& packed) {
    const char kind = packed[1][0];
    require(isAmong(kind, PLAYED), variantCause(packed[0].substr(0, 3)));
    checkSide(packed.number(2));
    const int width = WIDTHS[PLAYED.find(kind)];
    const CellNumbers cells = numbersIn(packed[3], width, 36);
    for (int at = 0; const int code : width == 2 ? cells : bitsOf(cells, 0, 10)) {
        checkLink(code <= 18 + ALL_MARKS);
        draft.board[Cell::fromIndex(at++)] = {.given = digitOf(code),
                                              .entry = digitOf(code - 9),
                                              .centre = DigitSet::fromBits(std::max(code - 18, 0))};
    }
    draft.parts = {.diagonals = kind == 'X', .windows = kind == 'W'};
    if (isAmong(kind, "JM")) {
        draft.parts.regions = groupsOf(bitsOf(cells, kind == 'J' ? 10 : 19, 4));
    }
    if (isAmong(kind, "LM")) {
        addCages(draft, bitsOf(cells, 16, 3), bitsOf(cells, 10, 6));
    }
}

/// A run, or a base-32 pair a cell: twice its candidates, and 1 more for a given.
Board olderCells(std::string_view text) {
    if (text.size() == Cell::COUNT && isCellRun(text)) {
        return Board(gridOfRun(text));
    }
    Board board;
    for (int at = 0; const int pair : numbersIn(text, 2, 32)) {
        const DigitSet digits = DigitSet::fromBits(pair / 2);
        checkLink(digits.isSingle() || pair % 2 == 0);
        CellState& state = board[Cell::fromIndex(at++)];
        if (digits.isSingle()) {
            (pair % 2 == 1 ? state.given : state.entry) = digits.first();
        } else {
            state.centre = digits;
        }
    }
    return board;
}

/// Packed; or cells; or a Killer's colours and sums; or both of those in base-32 pairs, and cells.
std::optional<Puzzle> readLink(const Match& link) {
    const auto cells = parameterOf(link, "bd");
    if (!cells) {
        return std::nullopt;
    }
    const Match other = "colou?r_?sudoku|str8ts|ken_?ken|kendoku|kakuro"_re.find(link[1]);
    require(!other, variantCause(other[0]));
    Draft draft;
    const Words parts = split(*cells, ',');
    if (const Match packed = PACKED.find(*cells)) {
        unpack(draft, packed);
    } else if (parts.size() == 1) {
        draft.board = olderCells(parts[0]);
    } else if (parts[0].size() == Cell::COUNT) {
        addCages(draft, numbersIn(parts[0], 1, 10), numbersIn(parts[1], 2, 10));
    } else {
        const CellNumbers pairs = numbersIn(parts[0], 2, 32);
        addCages(draft, bitsOf(pairs, 0, 3), bitsOf(pairs, 3, 7));
        draft.board = olderCells(parts[1]);
    }
    if (const auto regions = parameterOf(link, "jigmap")) {
        draft.parts.regions = groupsOf(numbersIn(*regions, 1, 10));
    }
    draft.parts.diagonals = draft.parts.diagonals || "sudoku_?x|diagonal"_re.in(link[1]);
    draft.parts.windows = draft.parts.windows || "windoku"_re.in(link[1]);
    require(draft.parts.regions || !("jigsaw"_re.in(link[1]) || parameterOf(link, "shape")),
            variantCause("Jigsaw"));
    require(!draft.parts.cages.empty() || !"killer"_re.in(link[1]), variantCause("Killer"));
    return Puzzle{draft.checked()};
}

} // namespace

bool readSudokuWiki(Source& source, std::string_view text) {
    if (contains(text, "%3Fbd%3D")) {
        return source.readWords(unescaped(WRAPPER.replace(text, "")), LINK, readLink);
    }
    return contains(text, "bd") && source.readWords(text, LINK, readLink);
}

} // namespace sudoku::read
