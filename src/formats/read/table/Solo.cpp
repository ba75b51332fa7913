#include "read/grids/Draft.h"
#include "read/table/Links.h"

#include <map>

namespace sudoku::read {
namespace {

constexpr int INNER_EDGES = 2 * 9 * 8;

/// Parameters, and a seed or a description: `3x3#8231404`, `3x3:5_3b7d6…`, `9j:a5b…,ab_c…`.
const Pattern ID(R"((?x) (?<![^\s"'`<>()[{*.,;|\#])
  (?! \d+x\d+[^jkx:]* : [\d.*x?-]++ (?!\w) )   # Not a run after its size, `9x9:53..7`
  ( \d\d? (?:j|x\d) [\da-z]{0,9} )
  (?: \# (\S{6,})
    | : (?= [a-z]*+[\d_] | [a-z]{20} | zzzc )  # Not prose, `3x3:easy`; `zzzc` is 81 blanks
      ( \w{4,}+
        (?: , (?![[:cell:]]{81}(?!\w)) \w{20,}+ (?![:=/])  # Not the next field of a table
        )*+ ) ))");

/// `3x3` or `9j`, its two numbers, and the flags after it.
const Pattern PARAMETERS(R"(^((\d\d?)(?:x(\d\d?)|(?=j)))(.*))");

/// The key and value of `GAME    :4:Solo`, perhaps quoted in a mail; or an empty line.
const Pattern RECORD(R"((?x) ^[>\ ]*+
  (?: (?!SAVEFILE) (?=[A-Z\ ]{8}:) (\w+)\ * : [^:]*+ : ([^:]*+) | $ ))");

void checkId(bool isSound) {
    require(isSound, "the description of this Solo game is cut short or damaged");
}

/// `a` to `z` are 1 to 26 blanks, a number is a cell, and `_` parts two numbers. Givens need none.
CellNumbers numbersOf(std::string_view text, const Pattern& token, int most) {
    CellNumbers numbers{};
    int count = 0;
    for (const Match& part : token.all(text, Cell::COUNT + 1)) {
        checkId(count < Cell::COUNT && (isLower(part[0][0]) || numberUpTo(most, part[0])));
        numbers[count] = std::max(part.number(0), 0);
        count += isLower(part[0][0]) ? part[0][0] - 'a' + 1 : 1;
    }
    checkId(count == Cell::COUNT);
    return numbers;
}

/// The edges between columns row by row, those between rows column by column, and a last wall.
/// `_` and `a` to `y` are 0 to 25 open edges and then a wall. `z` has no wall, and is 25 edges to
/// Solo's writer but 26 to its reader: at most one of those adds up.
std::vector<CellSet> areasWithin(std::string_view walls) {
    std::string edges;
    for (std::size_t longest = 25; longest <= 26 && edges.size() != INNER_EDGES + 1; ++longest) {
        edges.clear();
        for (const char run : walls.substr(0, INNER_EDGES + 2)) {
            edges += run == 'z' ? std::string(longest, ' ')
                                : std::string(isLower(run) ? run - 'a' + 1 : 0, ' ') + '|';
        }
    }
    checkId(edges.size() == INNER_EDGES + 1 && "^(?-i)[_a-z]+$"_re.in(walls));
    return areasOf([&](Cell one, Cell next) {
        const int below = INNER_EDGES / 2 + one.column() * 8 + one.row();
        return edges[one.row() == next.row() ? one.row() * 8 + one.column() : below] == ' ';
    });
}

/// `3x3`, `3x3xdb` or `9jk`; and givens, a Jigsaw's walls, and a Killer's walls and sums.
Board boardOf(std::string_view parameters, std::string_view description) {
    const Match size = PARAMETERS.find(parameters);
    require(size, "the game does not say what its rules are");
    const bool isJigsaw = contains(size[4], "j"); // No level is j, k or x.
    const bool isKiller = contains(size[4], "k");
    checkSide(size.number(2) * (size[3].empty() ? 1 : size.number(3)));
    require(isJigsaw || size[1] == "3x3", variantCause(size[1]));
    const Words fields = split(description, ',');
    checkId(std::ssize(fields) == 1 + (isJigsaw ? 1 : 0) + (isKiller ? 2 : 0));
    Draft draft{.parts = {.diagonals = contains(size[4], "x")}};
    for (int at = 0; const int given : numbersOf(fields[0], "[^_]"_re, 9)) {
        draft.board[Cell::fromIndex(at++)].given = digitOf(given);
    }
    draft.parts.regions = isJigsaw ? std::optional(areasWithin(fields[1])) : std::nullopt;
    if (isKiller) {
        draft.addCages(areasWithin(fields[isJigsaw ? 2 : 1]),
                       numbersOf(fields.back(), R"(\d+|[^_])"_re, HOUSE_SUM));
    }
    return draft.checked();
}

/// `R7,1,5` enters a 5 in column 7 of row 1, from 0, and `P7,1,5` toggles that mark. `M` marks
/// every blank, `S` gives the 81 digits of the solution, and a restart is empty.
bool replay(std::string_view text, Board& board) {
    if (const Match move = R"(^([RP])([0-8]),([0-8]),(\d)$)"_re.find(text)) {
        CellState& state = board[Cell(move.number(3), move.number(2))];
        const DigitSet mark = move[1] == "P" ? digitsAmong(move[4]) : DigitSet();
        if (!mark.empty()) {
            state.centre = (state.centre | mark) - (state.centre & mark);
        } else if (!state.given) {
            state = {.entry = digitOf(move.number(4))};
        }
    } else if (text == "M") {
        for (const Cell cell : ~board.digits().filled()) {
            board[cell] = {.centre = DigitSet::all()};
        }
    } else if (R"(^S[1-9](,[1-9]){80}$)"_re.in(text)) {
        for (const Cell cell : ~board.givens().filled()) {
            board[cell] = {.entry = Digit(text[1 + 2 * cell.index()] - '0')};
        }
    } else if (text.empty()) {
        board = Board(board.givens());
    } else {
        return false;
    }
    return true;
}

std::optional<Puzzle> readId(const Match& id) {
    require(id[2].empty(),
            "this is a random seed for Solo, and holds no puzzle; copy the game ID instead");
    return Puzzle{boardOf(id[1], id[3])};
}

} // namespace

bool readSoloIds(Source& source, std::string_view text) {
    return source.readWords(contains(text, "solo.html#") ? unescaped(text) : text, ID, readId);
}

/// Records of `KEY     :LENGTH:VALUE`. The moves past `STATEPOS` have been undone.
bool readSoloSave(Source& source, std::string_view text) {
    if (!trimmed(text, "> ").starts_with("SAVEFILE:41:")) {
        return false;
    }
    std::map<std::string, std::string> records;
    std::vector<std::string> moves;
    while (const Match record = source.take(RECORD)) {
        const std::string_view value = record[1] == "RESTART" ? "" : trimmed(record[2]);
        records[std::string(record[1])] = value;
        if ("^(move|solve|restart)$"_re.in(record[1])) {
            moves.emplace_back(value);
        }
    }
    require(records["GAME"] == "Solo", "this is a game of “{0}”, not a Sudoku",
            asTitle(records["GAME"]));
    Board board =
        boardOf(records[records.contains("CPARAMS") ? "CPARAMS" : "PARAMS"], records["DESC"]);
    const int count = numberUpTo(INT_MAX, records["STATEPOS"]).value_or(1) - 1;
    for (int done = 0; done < count; ++done) {
        if (done >= std::ssize(moves) || !replay(moves[done], board)) {
            source.findings.tell(
                Note::Kind::Loss,
                Message("the moves from number {0} on are damaged, and are left out",
                        std::to_string(done + 1)));
            break;
        }
    }
    source.add({{board}});
    return true;
}

} // namespace sudoku::read
