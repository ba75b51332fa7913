#include "read/Source.h"
#include "read/grids/Runs.h"
#include "read/loose/Rows.h"

namespace sudoku::read {
namespace {

constexpr int FEWEST_ITEMS = 4; ///< `[5 3 0]` is a box, and no row
constexpr int MOST_LINES = 120; ///< A cell a line, with room for comments

/// `/* … */`, or the rest of a line from `#` or `//`, which is none in `https://`.
const Pattern COMMENT(R"(/\*.*?(\*/|$)|((?<!:)//| # |^\s*#).*)");

/// A key that sets another rule, as `cages: [` and `diagonal: true` do.
const Pattern RULE(R"((?x) (?|
    (cages|killercages?|thermos|thermometers|anti_?kni?ght) ["']?[ ]?[:=][ ]*+
      (?: $ | true | \[[ ]*+(?!\]) | \{[ ]*+(?!\}) )
  | \b(diagonals?|windoku) ["']?[ ]?[:=][ ]*+ true
))");

/// A name for columns, and what follows it: `columns = [[`, `columns:` or `col1 = [`; but not
/// `columns = [0, 1, 2, …]`.
const Pattern COLUMNS_KEY(R"((?x) (?|
    (?: \b (?:columns|cols) \s*+= | (?:^|\{) \s*+ (?:columns|cols) \s*+: )  # Not `9 columns:`
    \s*+ ( \[\s*+\[.* | \[?\s*+$ )
  | \b col(?:umn)? [ _]?[01] ["']?\s*+[:=]\s*+ (\[.*)
))");

/// `[[5, 3`, `- "53..7...."`; but not `[[] for …`, `[[0] * 9 …` or `- name`.
const Pattern
    STARTS_WITH_CELLS(R"(^[\s["'-]*+([[:cell:]]{9}|([[:cell:]]|null|none|~)?["']?,|[[:cell:]] ))");

/// Words for the order of a grid. Those who only solve it `column by column` do not list it so.
const Pattern COLUMN_ORDER(R"((?x) (?<!not[ ]) \b column-major
  | (?: ^\W*+ | \( | \b(?:listed|given|stored|written|entered)[ ] )
    column (?:[ ]by[ ]column|-?wise))");

/// A cell in a type of its own: `np.int64(5)`, `Some(5)`.
const Pattern WRAPPED(R"(\b(?:Some|Just|np\.\w++)\((\d)\))");

/// The items of a list without lists or keys in it, and any bracket that ends the list around it.
const Pattern INNERMOST(R"((?x) [[{(] ([^][{}():]*+) []})] (?= \s*+ ([]})]?) ))");

/// The items so far of a list that goes on in the next line: `[5, 3, 0,`.
const Pattern OPEN(R"((?x) [[{(] ([^][{}()]*+) $)");

/// What a list of cells does not have before its closing bracket.
const Pattern NO_CELLS(R"((?x) ^[^]})]*? (?: [:=|[{(]  # A key, a wall or a list
  | [^]}),\s] [^]}),]{29} [^]}),\s]  # An item far longer than `5.000000000000000000e+00`
))");

/// Whether a line says that the lists in it, or the next ones, are columns.
bool announcesColumns(const Source& source, std::string_view text) {
    const Match key = COLUMNS_KEY.find(text);
    if (!key) {
        return COLUMN_ORDER.in(text);
    }
    Place next = source.lines->taken;
    return STARTS_WITH_CELLS.in(std::string(key[1]) + source.peek(next).value_or(""));
}

/// Adds each innermost list that holds cells as a row, and says whether there was one.
bool addRows(CellTable& table, std::string_view code, int line) {
    bool found = false;
    for (const Match& list : INNERMOST.all(code)) {
        // A list may end in a comma, unless it leaves blanks out as `5,3,,,7,,,,` does.
        std::string_view items = trimmed(list[1]);
        items.remove_suffix(items.ends_with(',') && !contains(items, ",,") ? 1 : 0);
        auto row = splitRow(items);
        if (row && row->size() >= (row->separator == Row::ADJACENT ? 9 : FEWEST_ITEMS)) {
            found = true;
            table.add(std::move(*row), line);
            if (!list[2].empty() && (list[2] != ")" || list[0].ends_with(')'))) { // Not `add([…])`
                table.close();
            }
        }
    }
    return found;
}

/// Takes the lines that close the list that `code` opens, if they hold only cells, and joins them.
bool closeList(Source& source, std::string& code) {
    std::string whole = code;
    Place at = source.lines->taken;
    for (int count = 0; count < MOST_LINES; ++count) {
        const std::optional<std::string> line = source.peek(at);
        const std::string text = COMMENT.replace(line.value_or(""), "");
        if (!line || NO_CELLS.in(text)) {
            break;
        }
        whole.append(" ").append(trimmed(text));
        if (R"([]})])"_re.in(text)) {
            source.lines->taken = at;
            code = whole;
            return true;
        }
    }
    return false;
}

} // namespace

/// List literals, whose rows are set off by brackets and not by the ends of lines.
bool readCode(Source& source, std::string_view text) {
    if (const Match rule = hasLetters(text) ? RULE.find(text) : Match()) {
        require(findRuns(text).grids.empty(), variantCause(rule[1]));
        source.noticeRule(rule[1], true);
        return true;
    }
    if (hasLetters(text) && announcesColumns(source, text)) {
        source.table.heading.areColumns = true;
    }
    if (!R"([[{(])"_re.in(text)) {
        return false;
    }
    const bool hasRuns = !std::ranges::all_of(findRuns(text).grids, isFull);
    std::string code = WRAPPED.replace(COMMENT.replace(text, ""), "$1");
    bool found =
        (!hasRuns || contains(code, "[[")) && addRows(source.table, code, source.findings.line);
    if (hasRuns) {
        return false; // They are read as text.
    }
    while (const Match open = OPEN.find(code)) {
        const int line = source.lines->taken.line;
        const std::string_view items = trimmed(open[1]);
        if (!items.empty() && (!items.ends_with(',') || NO_CELLS.in(items))) {
            break;
        }
        found = true;
        code = std::string(open[0]);
        if (!closeList(source, code) || !addRows(source.table, code, line)) {
            source.readText(code.substr(1) + '\n', line); // As if there were no bracket
            break;
        }
    }
    return found;
}

} // namespace sudoku::read
