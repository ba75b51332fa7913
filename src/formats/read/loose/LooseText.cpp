#include "read/Source.h"
#include "read/grids/Runs.h"
#include "read/loose/Rows.h"

#include <utility>

namespace sudoku::read {
namespace {

constexpr int MOST_WORDS_IN_A_ROW = 2;           ///< `int r2 = 6 0 0 1 9 5 0 0 0` is an unread row
constexpr int MOST_RULE_WORDS = Cell::COUNT + 3; ///< A cage for each cell, and the three others
constexpr int FARTHEST_STUMP = 2; ///< In lines: the list may have an empty one after each run.

const Pattern COMMENT(R"((?x) ^\s*+ (?: // | /\*(?!.*\*/\s*\S) | %[ ] | ;[ ][^;]*$
  | \#(?! (?:[^\#[:letter:]]*+\#){3,}\s*$                 # but for a row with walls,
        | (?=.{81})\d[[:cell:]]{0,7}+(?![[:cell:]])       # a numbered run
        | (?-i:N/A|[A-Z/0]{3,5}[!?])[,;\t] ))             # and a sheet's error value
)");

/// Prose that names the puzzle below it, and is not code, markup or a table's header.
const Pattern TITLE(R"((?x) ^(?=.*[[:letter:]])(?![!<]) (?=[^,]*$|.*,[ ])
                            (?!.*(?:[][{}=|`\t\\] | :// | \D:$ | (?-i:A[ ]B[ ]C))) [^;]*;?[^;]*$)");

/// Just after a run, a few cells are one that was cut short: `.29.1` or `029010`, but not `2010`.
const Pattern STUMP(R"(^(?!.{9}$)(?=.*\..*\.|(?=.{6})(.*[^1-9]){2})[[:cell:]]+$)");

/// Takes the lines over which a run or its rule words were wrapped, and gives them as one.
std::string unwrapped(Source& source, std::string_view text) {
    std::string whole(text);
    Place at = source.lines->taken;
    for (std::string line = whole;
         line.size() * 4 > Cell::COUNT && whole.size() < Cell::COUNT && isCellRun(line);) {
        whole += line = source.peek(at).value_or("");
    }
    const bool isWrapped = whole.size() == Cell::COUNT && isCellRun(whole);
    source.lines->taken = isWrapped ? at : source.lines->taken;
    whole = isWrapped ? whole : text;
    for (int count = 0; whole.size() >= Cell::COUNT && count < MOST_RULE_WORDS; ++count) {
        at = source.lines->taken;
        if (!RULE_LINE.in(source.lines->after(at).value_or("")) || findRuns(whole).grids.empty()) {
            break;
        }
        whole.append(" ").append(trimmed(*source.peek(source.lines->taken), "> "));
    }
    return whole;
}

/// Whether cages fill the board from its start and then stop, too soon for one solution.
bool seemsCut(const Grid& puzzle) {
    const Rules& rules = puzzle.rules();
    const CellSet bare = rules.hasCages()
                             ? CellSet::where([&](Cell cell) { return !rules.cageOf(cell); })
                             : CellSet();
    return !bare.empty() && bare.first() > rules.cages().back().cells.first() && isImproper(puzzle);
}

bool takeRuns(Source& source, std::string_view text) {
    const std::string whole = unwrapped(source, text);
    const Runs runs = findRuns(whole);
    for (const Grid& grid : runs.grids) {
        FoundGrid found{{Board(grid), asTitle(runs.name)}};
        if (runs.number && *runs.number > std::exchange(source.lastNumber, *runs.number) + 1) {
            found.guess = Message("“{0}.” is read as the puzzle’s number, not as cells",
                                  std::to_string(*runs.number));
        } else if (seemsCut(grid)) {
            found.guess = Message("the cages stop before the end of the board and do not give one "
                                  "solution, so the line may be cut short");
        }
        source.findings.add(source.table.headed(found));
    }
    return !runs.grids.empty();
}

/// Rules that follow no run, and what a spreadsheet has left of one.
bool takeStrayWords(Source& source, std::string_view text) {
    if (R"(^[^[:letter:]]{81}.* (?-i:diagonals|windows)$)"_re.in(text)) { // `5 3 . . 7 … diagonals`
        refuse(variantCause(LOOSE_RULES));
    }
    require(!R"(\d(?-i:E)\+([5-7]\d|80)\b)"_re.in(text),
            "a spreadsheet has rounded this puzzle as a number, and its cells are lost");
    const bool isCertain = RULE_LINE.in(text); // Otherwise it may be only prose.
    if (!isCertain && !CAGE_OR_REGIONS.in(text)) {
        return false;
    }
    source.noticeRule(isCertain ? LOOSE_RULES : "cages", isCertain);
    return true;
}

void takeProse(Source& source, std::string_view text) {
    source.table.close();
    if (const Row row = spacedRow(text);
        row.count(Kind::Word) <= MOST_WORDS_IN_A_ROW && row.hasManyCells()) {
        source.findings.passOver(source.findings.line);
    }
    // What follows one grid as `Difficulty: Easy` is not the title of the next; `No. 2: Easy` is.
    const auto words =
        trimmed(contains(source.original, "<") ? text : source.original, " \t,;\">*");
    const bool isRemark = source.findings.count > 0 && R"(^(?![^:]*\d: ).*: )"_re.in(words);
    if (!source.table.heading.isNamed && TITLE.in(words) && !isRemark) {
        source.table.heading.title = asTitle(words);
    }
}

} // namespace

/// A short cut to what `readLooseText` would do with these lines.
bool readPlainRow(Source& source, std::string_view text) {
    std::optional<Row> row = plainRow(text);
    const bool isRow =
        row && row->count(Kind::Blank) > 0; // Without one, it may have spaces for them.
    if (isRow) {
        source.table.add(std::move(*row), source.findings.line);
    }
    return isRow;
}

bool readLeadingRun(Source& source, std::string_view text) {
    return prefixWhile(text, isCellSymbol).size() == Cell::COUNT && readLooseText(source, text);
}

/// The headers of an .sdk file are `#` and a letter, of which D is the description.
bool readComment(Source& source, std::string_view text) {
    if (!COMMENT.in(text)) {
        return false;
    }
    source.table.addGap();
    Heading& heading = source.table.heading;
    const Match header = R"((?-i)^\s*#([A-Z])([^a-z].*))"_re.find(source.original);
    const std::string_view words = header ? header[2] : trimmed(source.original, "#/*%; \t");
    if (RULE_LINE.in(trimmed(text).substr(1))) {
        source.table.close();
        source.findings.rule = LOOSE_RULES;
    } else if (header ? header[1] == "D" : !heading.isNamed && TITLE.in(words)) {
        heading = {asTitle(words), heading.variant, header[1] == "D"};
    }
    return true;
}

/// What no other format has taken: a run of 81, a rule, a row of cells, or else prose.
bool readLooseText(Source& source, std::string_view text) {
    if (takeRuns(source, text) || (hasLetters(text) && takeStrayWords(source, text))) {
        return true;
    }
    const std::optional<FoundGrid>& last = source.findings.held;
    if (isRule(text)) {
        source.table.addGap();
    } else if (auto row = splitRow(text); !row) {
        takeProse(source, text);
    } else if (last && last->shape == Shape::Line && source.table.empty() &&
               source.findings.line - last->line <= FARTHEST_STUMP && STUMP.in(text)) {
        gridOfRun(text); // This refuses it for its length.
    } else {
        source.table.add(std::move(*row), source.findings.line);
    }
    return true;
}

} // namespace sudoku::read
