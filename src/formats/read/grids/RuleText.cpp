#include "read/grids/Draft.h"
#include "read/grids/Runs.h"
#include "sudoku/core/RuleWords.h"

namespace sudoku::read {
namespace {

constexpr std::size_t MOST_RULE_BYTES = 2048; ///< Twice what all rules and 81 cages take
constexpr std::size_t MOST_WRONG_LETTERS = 2; ///< `windws` and `diagnoals`, but not `winter`
constexpr std::size_t MOST_QUOTED_BYTES = 44; ///< Of a damaged `regions=AAABBB…`

/// The words after a run. A tab, a comment, a quotation mark, a full stop, the next field of a
/// record or a solution ends them.
const Pattern WORDS(R"((?x) ^[ ,;]*+ (?![[:cell:]]{81}) ((?:
    [^\s,.\#"'`|;<>)\]}*\\]
  | \. (?=[\w.])                              # A full stop inside a word
  | (?<=r\dc\d) , (?!\d\d)                    # A cage's comma, but not that of r1c2,2024
  | [ ] (?![[:cell:]]{81})
  | \t (?=diagonals|windows|regions=|\d+=r)
)*+))");

/// Any of them is meant as a rule. After the first, `Windows` is prose or a title.
const Pattern RULE(R"((?x) ^\s*(diagonals|windows)(?!\S)
  | (?<!\S) ( (?-i:diagonals|windows)(?!\S) | regions= | \d+=r ))");

/// The first word of a note, and the small letters that it starts with.
const Pattern FIRST_WORD(R"((?-i)^[ \t,;]*+(([a-z]*+)[^\s#"|;]*+))");

/// `12=`, `antiking`, and a cage that has lost its sum: `r1c1,r1c2`.
const Pattern ODD_RULE(R"(^\d+=|^(?-i:anti)|r\dc\d,r\dc\d)");
const Pattern CUT_SUM(R"(^ \d\d?$)"); ///< Or a rating, if there are enough clues

/// Whether a word is the start of a rule's, or has its start and its end.
bool resembles(std::string_view word, std::string_view rule) {
    const auto start = std::ranges::mismatch(word, rule).in1 - word.begin();
    const auto end =
        std::ranges::mismatch(word.rbegin(), word.rend(), rule.rbegin(), rule.rend()).in1 -
        word.rbegin();
    return !word.empty() &&
           (rule.starts_with(word) || start + end + MOST_WRONG_LETTERS >= rule.size());
}

} // namespace

std::string_view brokenRuleAt(std::string_view rest, const Grid& grid) {
    const Match first = FIRST_WORD.find(rest);
    const std::string_view word = shortened(first[1], MOST_QUOTED_BYTES);
    const bool isBroken = resembles(first[2], "diagonals") || resembles(first[2], "windows") ||
                          resembles(first[2], "regions") || ODD_RULE.in(word) ||
                          (grid.filled().size() < FEWEST_CLUES && CUT_SUM.in(rest));
    return isBroken ? word : "";
}

std::size_t takeRules(Grid& grid, std::string_view rest) try {
    rest = rest.substr(0, MOST_RULE_BYTES);
    if (const Match words = WORDS.find(rest); RULE.in(words[1])) {
        grid = grid.under(Draft{.parts = rulesFromWords(words[1]).parts()}.checked().rules());
        return words[0].size();
    }
    // What may be a broken rule is one for certain if it stands alone in their place.
    const std::string broken(brokenRuleAt(rest, grid));
    require(broken.empty() ||
                (rest.substr(0, rest.find('\t')) != ' ' + broken && !isImproper(grid)),
            "“{0}” is a rule that is cut short or damaged, or that Ninefold does not play", broken);
    return 0;
} catch (const BadRuleWord& bad) {
    refuse(bad.cause);
}

bool statesRule(std::string_view rest) {
    return RULE.in(WORDS.find(rest.substr(0, MOST_RULE_BYTES))[1]);
}

} // namespace sudoku::read
