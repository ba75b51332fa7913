#include "read/grids/Draft.h"
#include "read/grids/Runs.h"
#include "read/table/Links.h"

#include <charconv>

namespace sudoku::read {
namespace {

/// The kinds that have a page, and a letter at the head of a packed string.
constexpr std::string_view PLAYED = "SXWJLM";
constexpr std::array WIDTHS{2, 2, 2, 3, 4, 5};

/// 81 numbers of one width, or `count` bits of each from the `lowest` on.
CellNumbers numbersIn(std::string_view text, int width, int base, int lowest = 0, int count = 30) {
    checkLink(std::ssize(text) == width * Cell::COUNT);
    CellNumbers numbers{};
    for (const char* start = text.data(); int& number : numbers) {
        checkLink(std::from_chars(start, start + width, number, base).ptr == start + width);
        number = number / (1 << lowest) % (1 << count);
        start += width;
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

/// The kind, the side and `B`; then a base-36 number a cell. Its ten low bits are a given, 9 + an
/// entry, or 18 + a mask of marks. Above them come a sum and a colour, and then a region.
void unpack(Draft& draft, const Match& packed) {
    const char kind = packed[1][0];
    require(isAmong(kind, PLAYED), variantCause(packed[0].substr(0, 3)));
    checkSide(packed.number(2));
    const int width = WIDTHS[PLAYED.find(kind)];
    const auto bits = [&](int lowest, int count) {
        return numbersIn(packed[3], width, 36, lowest, count);
    };
    for (int at = 0; const int code : bits(0, width == 2 ? 11 : 10)) {
        checkLink(code <= 18 + ALL_MARKS);
        draft.board[Cell::fromIndex(at++)] = {
            digitOf(code), digitOf(code - 9), {}, DigitSet::fromBits(std::max(code - 18, 0))};
    }
    draft.parts = {.diagonals = kind == 'X', .windows = kind == 'W'};
    if (isAmong(kind, "JM")) {
        draft.parts.regions = groupsOf(bits(kind == 'J' ? 10 : 19, 4));
    }
    if (isAmong(kind, "LM")) {
        addCages(draft, bits(16, 3), bits(10, 6));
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
        (pair % 2 == 1 ? state.given : state.entry) =
            digits.isSingle() ? std::optional(digits.first()) : std::nullopt;
        state.centre = digits.isSingle() ? DigitSet() : digits;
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
    if (const Match packed = R"((?-i)^([A-Z])(\d)B([^,]*))"_re.find(*cells)) {
        unpack(draft, packed);
    } else if (parts.size() == 1) {
        draft.board = olderCells(parts[0]);
    } else if (parts[0].size() == Cell::COUNT) {
        addCages(draft, numbersIn(parts[0], 1, 10), numbersIn(parts[1], 2, 10));
    } else {
        addCages(draft, numbersIn(parts[0], 2, 32, 0, 3), numbersIn(parts[0], 2, 32, 3));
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
    // A mail's filter or a search engine may have wrapped the link in one of its own.
    const std::string plain = contains(text, "%3Fbd%3D")
                                  ? unescaped(R"(https?://\S*?=(?=https?%3A))"_re.replace(text, ""))
                                  : "";
    return contains(text, "bd") && source.readWords(plain.empty() ? text : plain, LINK, readLink);
}

} // namespace sudoku::read
