#include "read/loose/Rows.h"

namespace sudoku::read {
namespace {

constexpr int FEWEST_AMONG_WORDS = 6; ///< `No. 4,512 - 3.5 stars` is prose
constexpr int MOST_BESIDE_A_DATE = 6; ///< `3.5.2024 No. 12 of 30` is no row
constexpr int FEWEST_DOTS = 5;        ///< `.....` is a faulty row, and `. . .` is none
constexpr int MOST_DOTS = 16;         ///< `.....................` is a rule
constexpr int MOST_STROKES = 13; ///< `* * * * * * * * * * * * *` may be an empty row with walls
constexpr int FEWEST_MIXED = 3;  ///< Of the first stroke in `* . . . * . . . * . . . *`

/// Nine cells with at most four walls, and what parts the first two. A run fails at once.
const Pattern PLAIN(R"((?x) ^(?![\d.]{10}|(?:[^|]*+\|){5}) (?|
    [ |]*+ ( [\d.] (?=([ ])) (?:[ |]++[\d.]){8} ) [ |]*+  # `5 3 . | . 7 . | . . .`
  | [ |]*+ ( (?!.*20\d\d\b) [\d.]{9} ) [ |]*+             # `53..7....`, but not `3.12.2024`
  | ( \d (?=(,)) (?:,[ ]?\d){8} )                         # `5, 3, 0, 0, 7, 0, 0, 0, 0`
)$)");

/// What a line has besides its row. A bullet is among that only if it cannot be a blank.
const Pattern EXTRAS(R"((?x) ^(?=\s*[-*.+>]) (\s*>([> ]*>)?)?  # A mail's quoting
    (\s*(\+[ ](?!.*\+) | [-*.][ ](?=(?![nx])[[:letter:]]{2})))?  # `+ 5 3`, `- Row 1`, not `- null`
    (?<=.)                                                     # One of those, at least
  | (//|/\*|<-|\\\\).*                                         # A comment, LaTeX's end of a row
  | ^([\d/-]{8,10}[ T])?\d\d:\d\d:\d\d[.,\d]*+Z?[ ](?=.{9})           # The time in a log
  | =20$                                                       # A space that a mail has escaped
)");
const Pattern LATEX_STOP(R"(^(\s*+(?:\|[^|]*){9}\|)\.$)"); ///< `|5|3| | |7| | | | |.`

/// A puzzle in which full stops end the rows: `5,3,0,0,7,0,0,0,0.6,0,0,…`.
const Pattern STOPPED_ROWS(R"(^\s*+(\d(,\d){8}\.){8}\d(,\d){8}\s*$)");

/// Dashes part the cells of `5-3-0-0-7-0-0-0-0`.
const Pattern DASHED(R"(^\s*+\d(-\d){8}\s*$)");

const Pattern BULLET(R"(^\s*+[-*.]\s)");

/// A line without digits that is drawn like a frame: `+---+---+`, `├----┼----┤`, `\hline`.
const Pattern FRAME(
    R"((?x) ^(?: [-=+*_.:'|!~\#^`/\\\s]*+ | (?=.*----)[^\d[:letter:]]*+ | \s*+\\hline\D*+ )$)");
const Pattern
    ONLY_WALLS(R"(^(?=(?:\s*+\|){4}|(?:[ |]*+\t){8})[|\s]*+$)"); ///< `| | | | | | | | | |`

/// One word of a line that tells a day or a time.
const Pattern DAY_OR_TIME(R"((?x) (?<![^\s,;"()[\]T]) (?|
    20\d\d ([-./]) [0-3]?\d \1 [0-3]?\d                  # 2024-05-03
  | [0-3]?\d ([-./]) [0-3]?\d \1 20\d\d                  # 3.5.2024
  | [0-3]\d ([-./]) [0-3]\d \1 \d\d                      # 03.05.24
  | 20\d\d (?:0[1-9]|1[0-2]) (?:0[1-9]|[12]\d|3[01])     # 20240503
  | [0-2]?\d (?::[0-5]\d){1,2}                           # 14:30:59
) (?![^\s,;"()[\]T]))");
const Pattern NINE_CELLS(R"((?<![\w.])[[:cell:]]{9}(?![\w.]))"); ///< A word such as `53..7....`

/// A line without its extras.
std::string bare(std::string_view text) {
    const std::string rest = EXTRAS.replace(text, "");
    return rest.ends_with("|.") ? LATEX_STOP.replace(rest, "$1") : rest;
}

/// Whether what is drawn like a frame may be a row of blanks, or one with a few too many or too
/// few.
bool mayBeEmptyRow(std::string_view text) {
    const std::string strokes = "[^-_*.]+"_re.replace(text, "");
    if (strokes.empty()) {
        return ONLY_WALLS.in(text);
    }
    const bool isSpacedOut = !R"([-_*.]{2})"_re.in(text);
    const bool hasJoints = "[=+]|:-"_re.in(text); // `+---+---+---+`, `|:-:|:-:|`
    const char stroke = strokes.back();
    const int count = countOf(strokes, stroke);
    const int bullets = BULLET.in(text) ? 1 : 0;
    if (strokes.find_first_not_of(stroke, bullets) != NOWHERE) {
        return isSpacedOut && countOf(strokes, strokes[0]) >= FEWEST_MIXED;
    }
    if (stroke == '.') {
        return count >= FEWEST_DOTS && (count <= MOST_DOTS || isSpacedOut);
    }
    return !hasJoints && (count == 9 || std::ssize(strokes) - bullets == 9 ||
                          (isSpacedOut && count > 9 && count <= MOST_STROKES) ||
                          (stroke == '_' && wordsOf(text).size() == 9)); // `__ __ __ …`
}

/// Whether a line tells a day or a time, and has too little else to be a row.
bool isDateline(std::string_view text) {
    if (!DAY_OR_TIME.in(text)) {
        return false;
    }
    const std::string rest = DAY_OR_TIME.replace(text, "");
    return !NINE_CELLS.in(rest) &&
           std::ranges::count_if(wordsOf(rest), isCellRun) <= MOST_BESIDE_A_DATE;
}

bool isProse(const Row& row) {
    const int words = row.count(Kind::Word);
    const auto word = std::ranges::find(row.fields, Kind::Word, &Field::kind);
    if (words > 0 && row.written() == words) { // A padded title, unless it labels an empty row
        return words > 1 || row.size() < 10 || word->ordinal() < 0;
    }
    return row.size() - words < (words == 0 ? 1 : std::max(FEWEST_AMONG_WORDS, 2 * words));
}

} // namespace

bool isRule(std::string_view text) {
    const std::string rest = bare(text);
    return digitsIn(rest) == 0 && FRAME.in(rest) && !mayBeEmptyRow(rest);
}

std::optional<Row> plainRow(std::string_view text) {
    const Match plain = PLAIN.find(text);
    if (!plain) {
        return std::nullopt;
    }
    Row row{std::vector<Field>(9), 0, plain[2].empty() ? Row::ADJACENT : plain[2][0]};
    for (std::string_view rest = plain[1]; Field& field : row.fields) {
        field = Field(rest.substr(0, 1));
        rest = trimmed(rest.substr(1), " |,");
    }
    return row;
}

std::optional<Row> splitRow(std::string_view text) {
    if (auto row = plainRow(text)) {
        return row;
    }
    std::string cells = bare(text);
    if (STOPPED_ROWS.in(cells)) {
        std::ranges::replace(cells, '.', ',');
    }
    if (DASHED.in(cells)) {
        std::ranges::replace(cells, '-', ' ');
    }
    std::optional<Row> row = delimitedRow(cells);
    if (!row) {
        row = spacedRow(cells);
    }
    if (row->size() == 10 && row->fields[0].is(Kind::Blank) && BULLET.in(cells)) {
        row->fields[0].kind = Kind::Bullet;
    }
    return isProse(*row) || isDateline(cells) ? std::nullopt : std::move(row);
}

} // namespace sudoku::read
