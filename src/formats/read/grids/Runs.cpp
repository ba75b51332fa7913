#include "read/grids/Runs.h"

#include <cstring>

namespace sudoku::read {
namespace {

constexpr std::size_t RUN = Cell::COUNT;
constexpr std::size_t LARGE_RUN = 256;                   ///< A 16×16 puzzle
constexpr std::string_view NAME_EDGES = " \t,;:#|=\"'`"; ///< What parts a run from its name

/// A word of this length that is so nearly all cells was meant as a puzzle: `53..7....6..l95...`
/// and on past the middle, but not the 40 characters of a commit's hash.
const Pattern LONG_WORD(R"((?<![[:cell:][:letter:]])[[:cell:][:letter:]]{44,}+)");
constexpr int CELLS_IN_TEN = 9;

/// A run in what a sentence puts around it: a full stop, emphasis, or the next word in a script
/// that has no spaces. Such a mark is told from a blank by not being used as one.
const Pattern PUNCTUATED(R"((?x) ^[\x80-\xFF]* (?|
    ([[:cell:]]{81})
  | [?*_]* ([\d.x-]{81}) [?*_]*     # **53..7…79**
  | [.?*_]* ([\dx-]{81}) [.?*_]*    # 53007…79.
) [\x80-\xFF]*$)");
const Pattern NUMBERED(R"(^(\d{1,6})\.([[:cell:][:letter:]]{81})$)"); ///< `12.53..7....`

/// A run that ends in a full stop or an ellipsis, though its blanks are zeros, is short.
const Pattern ENDS_SENTENCE(R"(^(?=.*0)([^.]{80}|[^.]{78})(?:\.|\.{3})$)");

const Pattern CODE(R"(["{}[\]<>\t]|://)"); ///< The `{"grid": ` before a run is not its name.

/// The short note that a list may have after a run, as in ` ED=7.1/1.2/1.2`. It has no markup.
const Pattern NOTE(R"(^[ \t,;:#][^[<&\\*\0-\x08\n-\x1F\x7F-\xFF]{0,43})");

/// A rule word, whole or broken, starts or ends like one, has a sum or a cell in it, or is a stump.
const Pattern MAY_BE_RULE(R"((?<![a-z])[dwra]|[lwn]s|\d[=c]|^.{0,3}$)");

Message causeOf(std::string_view word) {
    if (word.size() == RUN * 9) {
        return Message("the line lists only candidates, and has no givens");
    }
    if (word.size() == LARGE_RUN) {
        return Message(
            "the line has 256 cells, as in a 16×16 puzzle; only 9×9 puzzles can be read");
    }
    const Match odd = R"(^([[:cell:]]*+)([[:letter:]]+|.))"_re.find(word);
    return odd ? Message("cell {0} is “{1}”; cells run from 0 to 9", odd[1].size() + 1,
                         std::string(Field(odd[2]).text()))
               : Message::counted("the line has {0} cell, not 81", "the line has {0} cells, not 81",
                                  static_cast<int>(word.size()));
}

/// Whether a long word is so nearly all cells that it must not pass for a title.
bool isMeantAsRun(std::string_view word) {
    return !digitsAmong(word).empty() &&
           (word.size() == LARGE_RUN ||
            std::ranges::count_if(word, isCellSymbol) * 10 >= std::ssize(word) * CELLS_IN_TEN);
}

std::string_view nameAround(std::string_view before, std::string_view after) {
    before = trimmed(before, NAME_EDGES);
    const std::string_view name = before.empty() ? trimmed(after, NAME_EDGES) : before;
    return name.empty() || name.size() >= RUN || CODE.in(name) ? "" : name;
}

/// The cells of a long word, without what touches them. A list's number goes to `runs`.
std::string_view cellsOf(const Match& whole, Runs& runs) {
    std::string_view word = whole[0];
    if (word.size() > RUN) {
        if (const Match bare = PUNCTUATED.find(word)) {
            word = bare[1];
        } else if (const Match parts = NUMBERED.find(word); parts && whole.start == 0) {
            runs.number = parts.number(1);
            word = parts[2];
        }
    }
    const Match cut = whole.start > 0 && word.size() == RUN ? ENDS_SENTENCE.find(word) : Match();
    return cut ? cut[1] : word;
}

bool speaksOfRules(std::string_view note, const Grid& grid) {
    return !variantNamedIn(trimmed(note, NAME_EDGES)).empty() ||
           (MAY_BE_RULE.in(note) &&
            (statesRule(note) || CAGE_OR_REGIONS.in(note) || !brokenRuleAt(note, grid).empty()));
}

/// Whether the text starts with 81 digits and full stops, with a blank and a digit above 1. It
/// takes eight cells at a step, in the bytes of one word, because blanks fall at random and a
/// branch on each would be mispredicted.
bool readPlainRun(std::string_view text, Grid::Values& values) {
    constexpr std::uint64_t ONES = 0x0101'0101'0101'0101;
    constexpr std::uint64_t TOPS = ONES * 0x80;
    std::uint64_t faults = 0;
    std::uint64_t blanks = 0;
    std::uint64_t digits = 0;
    for (std::size_t step = 0; step < RUN; step += 8) {
        const std::size_t at = std::min(step, RUN - 8);
        std::uint64_t word = 0;
        std::memcpy(&word, &text[at], 8);
        word ^= ONES * '0';                           // Digits are now 0 to 9, and dots 0x1E.
        const std::uint64_t dots = word >> 4U & ONES; // Or something else with that bit
        word ^= dots * ('.' ^ '0');
        faults |= ((word | (word + ONES * (0x7F - 9))) & TOPS) | (word & dots * 0xFF);
        blanks |= ~(word + ONES * 0x7F) & TOPS;
        digits |= word;
        std::memcpy(&values[at], &word, 8);
    }
    return faults == 0 && blanks != 0 && (digits & ~ONES) != 0;
}

} // namespace

Grid gridOfRun(std::string_view text) {
    if (text.size() != RUN || !isCellRun(text)) {
        refuse(causeOf(text));
    }
    Grid::Values values{};
    std::ranges::transform(text, values.begin(), [](char symbol) {
        return static_cast<std::uint8_t>(isDigit(symbol) ? symbol - '0' : 0);
    });
    return Grid(values);
}

Runs findRuns(std::string_view text) {
    Runs runs;
    std::string_view faulty;
    const auto isNearly = [](auto word) {
        return std::abs(std::ssize(word) - Cell::COUNT) <= MOST_MISCOUNTED;
    };
    std::string between; // All but the runs and their rules
    std::size_t end = 0;
    for (std::size_t next = 0; const Match whole = LONG_WORD.find(text, next);) {
        const std::string_view word = cellsOf(whole, runs);
        next = whole.end;
        // Without a digit it draws a line, but dots alone are an empty puzzle.
        if (word.size() == RUN && isCellRun(word) &&
            (digitsIn(word) > 0 || countOf(word, '.') == Cell::COUNT)) {
            between.append(text.substr(end, whole.start - end)) += ' ';
            Grid& grid = runs.grids.emplace_back(gridOfRun(word));
            next += next < text.size() ? takeRules(grid, text.substr(next)) : 0;
            end = next;
            runs.name = runs.grids.size() == 1
                            ? nameAround(text.substr(0, whole.start), text.substr(end))
                            : "";
        } else if (!isNearly(faulty) && isMeantAsRun(word)) {
            faulty = word;
        }
    }
    const bool haveBlanks = !std::ranges::all_of(runs.grids, isFull);
    if (!faulty.empty() && (isNearly(faulty) || !haveBlanks)) {
        refuse(causeOf(faulty));
    }
    if (runs.grids.size() == 2 && runs.grids[0].rules().isClassic() && isFull(runs.grids[1])) {
        runs.grids[0] = runs.grids[0].under(runs.grids[1].rules()); // They follow its solution.
    }
    std::erase_if(runs.grids, [&](const Grid& grid) { return haveBlanks && isFull(grid); });
    if (!runs.grids.empty() && CAGE_OR_REGIONS.in(between.append(text.substr(end))) &&
        std::ranges::any_of(runs.grids, isImproper)) {
        refuse(variantCause(LOOSE_RULES));
    }
    return runs;
}

std::size_t readPlainLine(std::string_view text, Grid& grid) {
    Grid::Values values;
    if (text.size() < RUN + 2 || !readPlainRun(text, values)) {
        return 0;
    }
    grid = Grid(values);
    const std::string_view note = isAmong(text[RUN], "\r\n") ? "" : NOTE.find(text.substr(RUN))[0];
    const std::size_t end = RUN + note.size();
    if (end + 2 > text.size() || (text[end] != '\n' && text[end] != '\r') ||
        (!note.empty() && speaksOfRules(note, grid))) {
        return 0;
    }
    return end + (text[end] == '\r' && text[end + 1] == '\n' ? 2 : 1);
}

} // namespace sudoku::read
