#include "read/loose/Rows.h"
#include "sudoku/core/Cell.h"

namespace sudoku::read {
namespace {

constexpr int FEWEST_AMONG_WORDS = 6; ///< `No. 4,512 - 3.5 stars` is prose
constexpr int MOST_BESIDE_A_DATE = 6; ///< `3.5.2024 No. 12 of 30` is no row

/// Nine cells, unless a year is among them, and what parts the first two.
const Pattern PLAIN(R"((?x) ^(?!(?:[^|]*+\|){5}) (?|
  [ |]*+ ( [\d.] (?=([ ])) (?:[ |]++[\d.]){8} | (?!.*20\d\d\b)[\d.]{9} ) [ |]*+
  | ( \d (?=(,)) (?:,[ ]?\d){8} )
)$)");

/// What a line has besides its row.
const Pattern EXTRAS(R"((?x) ^(?=\s*[-*.+>]) (\s*>([> ]*>)?)?               # A mail's quoting
    (\s*(\+[ ](?!.*\+) | [-*.][ ](?=(?![nx])[[:letter:]]{2})))? (?<=.)  # A bullet that is no blank
  | (//|/\*|\\\\|<-).* | =20$                          # A comment, LaTeX's end of a row, a mail's
)");
const Pattern LATEX_STOP(R"(^((?:\|[^|]*){9}\|)\.$)"); ///< `|5|3| | |7| | | | |.`

const Pattern
    FRAME(R"((?x) ^( [-=+*_.:'|!~\#^`/\\\s]* | (?=.*----)[^\d[:letter:]]* | \s*\\hline\D* )$)");

/// What is drawn like a frame, but may be a row of blanks, or one with a few too many or too few.
const Pattern EMPTY_ROW(R"((?x) ^(?!.*(?:[=+]|:-)) (?|
      (?:\s*[-*.]\s)? (?&gap)* ([-_*]) (?:(?&gap)*\1){8} (?&gap)*   # ---|---|---
    | (?&gap)* ([-_*]) (?:(?&gap)+\1){9,12} (?&gap)*                # * * * * * * * * * * * * *
    | (?&gap)* _++ (?:(?&gap)+_++){8} (?&gap)*                      # __ __ __ __ __ __ __ __ __
    | (?=(?:\s*\|){4}|(?:[ |]*\t){8}) [|\s]* )$                     # | | | | | | | | | |
  | ^(?:\s*[-*.]\s)? (?:[^-_*.]*+\.){5,16} [^-_*.]*$                # . . . . .
  | ^(?!.*[-_*.]{2}) [^-_*.]*+ ([-_*.]) (?=.*(?!\2)[-_*.]|(?<=\.)) (?:.*?\2){2}  # * . . . * . . . *
  (?(DEFINE) (?<gap>[^-_*.])))");

/// `2024-05-03`, `3.5.2024`, `03.05.24`, `20240503`, `14:30:59`
const Pattern DAY_OR_TIME(R"((?x) (?<![^\s,;"()[\]T]) (?| 20\d\d([-./])[0-3]?\d\1[0-3]?\d
  | [0-3]?\d([-./])[0-3]?\d\g{1}20\d\d | [0-3]\d([-./])[0-3]\d\1\d\d
  | 20\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01]) | [0-2]?\d(?::[0-5]\d){1,2} ) (?![^\s,;"()[\]T]))");

std::string bare(std::string_view text) {
    const std::string rest = EXTRAS.replace(text, "");
    return rest.ends_with("|.") ? LATEX_STOP.replace(rest, "$1") : rest;
}

bool isDateline(std::string_view text) {
    if (!DAY_OR_TIME.in(text)) {
        return false;
    }
    const std::string rest = DAY_OR_TIME.replace(text, "");
    return !R"((?<![\w.])[[:cell:]]{9}(?![\w.]))"_re.in(rest) &&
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
    return digitsIn(rest) == 0 && FRAME.in(rest) && !EMPTY_ROW.in(rest);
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
    if (cells.size() > Cell::COUNT &&
        R"(^(\d(,\d){8}\.){8}\d(,\d){8}$)"_re.in(trimmed(cells))) { // Full stops end the rows.
        std::ranges::replace(cells, '.', ',');
    }
    std::optional<Row> row = delimitedRow(cells);
    row = row ? std::move(row) : spacedRow(cells);
    if (row->size() == 10 && row->fields[0].is(Kind::Blank) && R"(^\s*[-*.]\s)"_re.in(cells)) {
        row->fields[0].kind = Kind::Bullet;
    }
    return isProse(*row) || isDateline(cells) ? std::nullopt : std::move(row);
}

} // namespace sudoku::read
