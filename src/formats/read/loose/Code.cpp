#include "read/Source.h"
#include "read/grids/Runs.h"
#include "read/loose/Rows.h"

namespace sudoku::read {
namespace {

constexpr int FEWEST_ITEMS = 4; ///< `[5 3 0]` is a box, and no row
constexpr int MOST_LINES = 120; ///< A cell a line, with room for comments

const Pattern COMMENT(R"(/\*.*?(\*/|$)|((?<!:)//| # |^\s*#).*)");

/// A key that sets another rule, as `cages: [` and `diagonal: true` do.
const Pattern RULE(R"((?x) (?|
    (cages|killercages?|thermos|thermometers|anti_?kni?ght) ["']?[ ]?[:=][ ]*+
      (?: $ | true | \[[ ]*+(?!\]) | \{[ ]*+(?!\}) )
  | \b(diagonals?|windoku) ["']?[ ]?[:=][ ]*+ true
))");

/// A list without lists or keys in it; and whether the list around it ends.
const Pattern INNERMOST(R"([[{(]([^][{}():]*+)[]})](?=\s*+([]})]?)))");
const Pattern OPEN(R"([[{(]([^][{}()]*+)$)"); ///< One that goes on in the next line

/// Before its end, a list of cells has no keys, no lists and no puzzles as strings. Its items are
/// at most as long as `5.000000000000000000e+00`.
const Pattern NO_CELLS(R"(^[^]})]*?([:=|[{(]|[^]}),\s][^]}),]{29}[^]}),\s]))");

/// Adds each innermost list that holds cells as a row, and says whether there was one.
bool addRows(CellTable& table, std::string_view code, int line) {
    bool found = false;
    for (const Match& list : INNERMOST.all(code)) {
        // A list may end in a comma, but no blank in one is ever left out.
        auto row = splitRow(trimmed(list[1], contains(list[1], ",,") ? " \t" : " \t,"));
        if (row && row->size() >= (row->separator == Row::ADJACENT ? 9 : FEWEST_ITEMS)) {
            found = true;
            table.add(std::move(*row), line);
            if (!list[2].empty()) {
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
        const std::string text = COMMENT.replace(source.peek(at).value_or("["), "");
        if (NO_CELLS.in(text)) {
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
    if (!R"([[{(])"_re.in(text) || !std::ranges::all_of(findRuns(text).grids, isFull)) {
        return false;
    }
    std::string code = COMMENT.replace(text, "");
    bool found = addRows(source.table, code, source.findings.line);
    for (Match open; (open = OPEN.find(code)); found = true) {
        const int line = source.lines->taken.line;
        if (!trimmed(open[1]).empty() &&
            (!trimmed(open[1]).ends_with(',') || NO_CELLS.in(open[1]))) {
            break;
        }
        code = std::string(open[0]);
        if (!closeList(source, code) || !addRows(source.table, code, line)) {
            source.readText(code.substr(1) + '\n', line);
            return true;
        }
    }
    return found;
}

} // namespace sudoku::read
