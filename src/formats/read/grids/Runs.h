#pragma once

#include "read/grids/Variants.h"

/// A run is a whole grid as 81 adjacent characters. The words of core/RuleWords.h may follow it.
namespace sudoku::read {

/// The grid of a text that is one run and nothing else. It refuses any other, with the reason.
Grid gridOfRun(std::string_view text);

struct Runs {
    std::vector<Grid> grids;   ///< Without the full ones, if any has blanks
    std::string_view name;     ///< What stands before or after a single run, if it can be a title
    std::optional<int> number; ///< What was taken off the front of the first run
};

/// The runs anywhere in a line, each under its rules. It refuses what is nearly a run or a rule.
Runs findRuns(std::string_view text);

/// The length, with its ending, of the first line of `text` if that is a run of digits and full
/// stops, has a blank, is no mask, and is followed by no more than a short note that names no rule;
/// otherwise 0. On that line `findRuns` would find `grid` alone, at many times the cost.
std::size_t readPlainLine(std::string_view text, Grid& grid);

/// Puts a run under the rule words at the start of `rest`, and says how long they are.
std::size_t takeRules(Grid& grid, std::string_view rest);

/// Whether `rest` starts with words among which is a rule.
bool statesRule(std::string_view rest);

/// The first word of `rest` if it may be what damage or a cut has left of a rule: `diag`, `12=`.
std::string_view brokenRuleAt(std::string_view rest, const Grid& grid);

/// The start of a word such as `12=r1c1,r1c2` or `regions=AAAB…`, anywhere in a line.
inline const Pattern CAGE_OR_REGIONS(R"((?<![^\s"'])(regions=|\d+=r))");

/// A line of only rule words, such as a mailer wraps off a run. `Windows` is a title.
inline const Pattern RULE_LINE(R"((?x) ^[> ]*+ (?: (regions=|\d+=r)
  | (?-i:diagonals|windows) (?:[ ](?:diagonals|windows|(?1)\S*))*+ [ ]*(?:\t|$) ))");

} // namespace sudoku::read
