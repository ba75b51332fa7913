#include "read/Source.h"
#include "read/grids/Draft.h"

namespace sudoku::read {

/// `3x3:d:k:`, without the `d` unless it has diagonals, then `sum × 256 + cage:` for each cell.
bool readSumoCue(Source& source, std::string_view text) {
    return source.readWords(text, R"(\b(\d)x(\d):(d?):k:([\w:]*))"_re, [](const Match& word) {
        checkSide(word.number(1) * word.number(2));
        require(R"(^(\d{1,5}:){81}$)"_re.in(word[4]),
                "this SumoCue string is cut short or damaged");
        CellNumbers sums{};
        CellNumbers cages{};
        for (int at = 0; const Match& field : R"(\d+)"_re.all(word[4])) {
            sums[at] = field.number(0) / 256;
            cages[at] = sums[at] == 0 ? -1 : field.number(0) % 256;
            ++at;
        }
        Draft draft{.parts = {.diagonals = !word[3].empty()}};
        draft.addCages(groupsOf(cages), sums);
        return std::optional(Puzzle{draft.checked()});
    });
}

} // namespace sudoku::read
