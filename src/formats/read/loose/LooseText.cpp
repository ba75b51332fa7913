#include "read/Source.h"
#include "read/grids/Runs.h"
#include "read/loose/Rows.h"

#include <utility>

namespace sudoku::read {
namespace {

constexpr int MOST_WORDS_IN_A_ROW = 2;           ///< `int r2 = 6 0 0 1 9 5 0 0 0` is an unread row
constexpr int MOST_RULE_WORDS = Cell::COUNT + 3; ///< A cage for each cell, and the three others
constexpr int FARTHEST_STUMP = 2; ///< In lines: the list may have an empty one after each run.

/// A line of a run that is wrapped over at most four, other than its last.
constexpr std::size_t SHORTEST_WRAP = Cell::COUNT / 4 + 1;

const Pattern COMMENT(R"((?x) ^\s*+ (?: // | %[ ] | ;[ ][^;]*+$
  | /\* (?! .*\*/\s*+\S )                          # Not `/* row 1 */ {5, 3, …}`
  | \# (?! (?:[^\#[:letter:]]*+\#){3,}+ \s*$       # Not `# 5 3 . # . 7 . # . . . #`
         | (?=.{81}) \d[[:cell:]]{0,7}+ (?![[:cell:]])  # or `#12 53..7....6..195…`
         | (?-i: N/A | [A-Z/0]{3,5}[!?] ) [,;\t] ) # or a sheet's `#N/A,3,` and `#REF!,3,`
))");

/// `#AKim` in an .sdk file: a letter, of which D is for the description, and its value.
const Pattern SDK_HEADER(R"((?-i)^\s*#([A-Z])([^a-z].*))");

/// What shows that a line of prose names no puzzle.
const Pattern NO_TITLE(R"((?x) ^[!<] | [][{}=|`\t\\] | ://  # Code, markup or a link
  | \D:$                                   # `Try this one:`, but not `Puzzle 2:`
  | ^[^;]*+;[^;]*+; | ^(?!.*,[ ]).*,       # `id;name;level`, `id,name`
  | (?-i:A[ ]B[ ]C)                        # The letters of columns
)");

/// `Difficulty: Easy`, which may speak of the grid before it; but not `No. 2: Easy`.
const Pattern PROPERTY(R"(^(?![^:]*\d: ).*: )");

/// The heading of a booklet's last pages, of a judge's answers, or "Yesterday's solution".
const Pattern SOLUTIONS(R"((?x) ^\W*+ (?: (?:\S++[ ]){1,2} (?: (?<=['"]s[ ]) | (?=\S++\W*+$) ) )?
  (?: sol(?:ution|uci) | answers?\b | output\b | l(?:ö|oe)sung | 解答 | 答案 ))");

/// Just after a run, a few cells other than a row's nine are one that was cut short.
const Pattern STUMP(R"((?x) ^(?=[[:cell:]]++$) (?!.{9}$)
  (?: (?:[^.]*+\.){2}                # `.29.1`
    | (?=.{6}) (?:[1-9]*+[^1-9]){2}  # `029010`, but not `2010`
))");

const Pattern
    CELLS_AND_RULE(R"(^[^[:letter:]]{81}.* (?-i:diagonals|windows)$)"); ///< `5 3 … windows`
const Pattern ROUNDED(R"(\d(?-i:E)\+([5-7]\d|80)\b)");                  ///< `2.70E+79`

bool isTitle(std::string_view text) {
    return hasLetters(text) && !NO_TITLE.in(text);
}

/// The line, with those after it if a run was wrapped over them, which are then taken. 72 dashes
/// over a row of nine are no run, nor are the pieces of two puzzles, whose digits clash.
std::string takeWrappedRun(Source& source, std::string_view text) {
    if (text.size() < SHORTEST_WRAP || text.size() >= Cell::COUNT || digitsIn(text) == 0) {
        return std::string(text);
    }
    std::string whole(text);
    Place at = source.lines->taken;
    std::size_t last = text.size(); // Only the last line may be shorter, and none longer.
    while (last == text.size() && whole.size() < Cell::COUNT && isCellRun(whole)) {
        const std::string line = source.peek(at).value_or("");
        last = line.size();
        whole += line;
    }
    if (last > text.size() || whole.size() != Cell::COUNT || !isCellRun(whole)) {
        return std::string(text);
    }
    // Among lines of 27, no short one shows where a puzzle ends.
    if (const Grid grid = gridOfRun(whole);
        last == text.size() ? isImproper(grid) : !grid.conflicts().empty()) {
        return std::string(text);
    }
    source.lines->taken = at;
    return whole;
}

/// Takes the lines after a run over which its rule words were wrapped.
std::string takeWrappedRules(Source& source) {
    std::string words;
    Place at = source.lines->taken;
    for (int count = 0;
         count < MOST_RULE_WORDS && RULE_LINE.in(source.lines->after(at).value_or("")); ++count) {
        words.append(" ").append(trimmed(*source.peek(source.lines->taken), "> "));
    }
    return words;
}

/// Whether cages fill the board from its start and then stop, too soon for one solution.
bool seemsCut(const Grid& puzzle) {
    const Rules& rules = puzzle.rules();
    const CellSet bare = rules.hasCages()
                             ? CellSet::where([&](Cell cell) { return !rules.cageOf(cell); })
                             : CellSet();
    return !bare.empty() && bare.first() > rules.cages().back().cells.first() && isImproper(puzzle);
}

void noticeSolutions(Source& source, std::string_view text) {
    if (!text.empty() && SOLUTIONS.in(text)) {
        source.table.close();
        source.findings.areSolutionsNext = true;
    }
}

void takeRow(Source& source, Row row) {
    if (contains(source.original, "/")) {
        addLooksOfTags(row, source.original);
    }
    source.table.add(std::move(row), source.findings.line);
}

bool takeRuns(Source& source, std::string_view text) {
    std::string whole = takeWrappedRun(source, text);
    Runs runs = findRuns(whole);
    if (const std::string rules = runs.grids.empty() ? "" : takeWrappedRules(source);
        !rules.empty()) {
        runs = findRuns(whole.append(rules));
    }
    for (const Grid& grid : runs.grids) {
        noticeSolutions(source, runs.name);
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
    require(!CELLS_AND_RULE.in(text), variantCause(LOOSE_RULES));
    require(!ROUNDED.in(text),
            "a spreadsheet has rounded this puzzle as a number, and its cells are lost");
    const bool isCertain = RULE_LINE.in(text); // Otherwise it may be only prose.
    if (!isCertain && !CAGE_OR_REGIONS.in(text)) {
        return false;
    }
    source.noticeRule(isCertain ? LOOSE_RULES : "cages", isCertain);
    return true;
}

/// Whether a line comes just after a run, or is less than a row and ends a text of puzzles.
bool mayBeCut(const Source& source, std::string_view text) {
    const std::optional<FoundGrid>& last = source.findings.held;
    const Place& at = source.lines->taken;
    const bool isUnended = source.lines->counts && at.end - at.start == source.original.size();
    return last && (last->shape == Shape::Line ? at.line - last->line <= FARTHEST_STUMP
                                               : isUnended && text.size() < 9);
}

void takeProse(Source& source, std::string_view text) {
    source.table.close();
    if (const Row row = spacedRow(text);
        row.count(Kind::Word) <= MOST_WORDS_IN_A_ROW && row.hasManyCells()) {
        source.findings.passOver(source.findings.line);
    }
    noticeSolutions(source, text);
    // A title keeps its own spelling, but not its tags.
    const auto words =
        trimmed(contains(source.original, "<") ? text : source.original, " \t,;\">*");
    const bool isRemark = source.findings.count > 0 && PROPERTY.in(words);
    if (!source.table.heading.isNamed && isTitle(words) && !isRemark) {
        source.table.heading.title = asTitle(words);
    }
}

} // namespace

bool isComment(std::string_view text) {
    return COMMENT.in(text);
}

/// A short cut to what `readLooseText` would do. A row that shows no blank may have spaces for
/// them.
bool readPlainRow(Source& source, std::string_view text) {
    std::optional<Row> row = plainRow(text);
    const bool isRow = row && row->count(Kind::Blank) > 0;
    if (isRow) {
        takeRow(source, std::move(*row));
    }
    return isRow;
}

/// The same for a line that starts with a run.
bool readLeadingRun(Source& source, std::string_view text) {
    return prefixWhile(text, isCellSymbol).size() == Cell::COUNT && readLooseText(source, text);
}

/// A comment parts rows as an empty line does, and may be a title.
bool readComment(Source& source, std::string_view text) {
    if (!isComment(text)) {
        return false;
    }
    source.table.addGap();
    noticeSolutions(source, text);
    Heading& heading = source.table.heading;
    const Match header = SDK_HEADER.find(source.original);
    const std::string_view words = header ? header[2] : trimmed(source.original, "#/*%; \t");
    if (RULE_LINE.in(trimmed(text).substr(1))) {
        source.table.close();
        source.findings.rule = LOOSE_RULES;
    } else if (header[1] == "D" || (!header && !heading.isNamed && isTitle(words))) {
        heading.title = asTitle(words);
        heading.isNamed = header[1] == "D";
    }
    return true;
}

/// What no other format has taken: a run of 81, a rule, a row of cells, or else prose.
bool readLooseText(Source& source, std::string_view text) {
    if (takeRuns(source, text) || (hasLetters(text) && takeStrayWords(source, text))) {
        return true;
    }
    if (isRule(text)) {
        source.table.addGap();
    } else if (auto row = splitRow(text); !row) {
        takeProse(source, text);
    } else if (source.table.empty() && mayBeCut(source, text) && STUMP.in(text)) {
        gridOfRun(text); // This refuses it for its length.
    } else {
        takeRow(source, std::move(*row));
    }
    return true;
}

} // namespace sudoku::read
