#include "read/grids/Draft.h"
#include "read/grids/Runs.h"
#include "sudoku/core/RuleWords.h"

namespace sudoku::read {
namespace {

constexpr std::size_t MOST_RULE_BYTES = 2048; ///< Twice what all rules and 81 cages take
constexpr std::size_t MOST_WRONG_LETTERS = 2; ///< `windws` and `diagnoals`, but not `winter`

/// The words after a run. A tab, a comment, a quotation mark, a full stop, the next field of a
/// record or a solution ends them.
const Pattern WORDS(R"((?x) ^[ ,;]*+ (?![[:cell:]]{81}) ( (?: [^\s,.\#"'`|;<>)\]}*\\] | \.(?=[\w.])
  | (?<=r\dc\d),(?!\d\d) | [ ](?![[:cell:]]{81}) | \t(?=diagonals|windows|regions=|\d+=r) )*+ ))");

/// Any of them is meant as a rule. After the first, `Windows` is prose or a title.
const Pattern RULE(R"((?x) ^\s*(diagonals|windows)(?!\S)
  | (?<!\S) ( (?-i:diagonals|windows)(?!\S) | regions= | \d+=r ))");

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
    const Match word = R"((?-i)^[ \t,;]*+(([a-z]*+)[^\s#"|;]{0,40}))"_re.find(rest);
    const bool isCutSum =
        rest.size() <= 3 && R"(^ \d+$)"_re.in(rest) && grid.filled().size() < FEWEST_CLUES;
    const bool isBroken = isCutSum || resembles(word[2], "diagonals") ||
                          resembles(word[2], "windows") || resembles(word[2], "regions") ||
                          R"(^\d+=|^(?-i:anti)|r\dc\d,r\dc\d)"_re.in(word[1]);
    return isBroken ? word[1] : "";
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
