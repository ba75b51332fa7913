#include "read/grids/Variants.h"

#include "sudoku/core/PuzzleKind.h"
#include "sudoku/search/Solver.h"

namespace sudoku::read {
namespace {

constexpr int FEWEST_LETTERS = 6; ///< `Killer`. Every row and rating stops here.

/// Most words mean a variant only beside “Sudoku”, and a few in a title of up to four words.
const Pattern NAMED(R"((?x) (?<![a-z]) (?|
    (sumdoku|nonomino|windoku|antiknight|kropki)
  | sudoku [^a-z]*+ ((?&kind)) | ((?&kind)) [^a-z]*+ sudoku
  | ^ (?= (?:[^a-z]*+[a-z]++){1,4} [^a-z]*+ $ )
    .*? (?<![a-z]) (killer|jigsaw|thermo)       # The Times Killer, Monday
  | ^ (x) $
) (?![a-z]) (?(DEFINE) (?<kind> killer | jigsaw | irregular | squiggly | diagonals? | hyper
  | (?:anti[- ])?knight | thermo | samurai | sandwich | arrow | consecutive
  | (?! (?<=\d|\d\s) x \s*\d )                  # An X, but not a size's, as in 9x9,
    (?! x [^a-z]+ (?:wings?|chain|cycles?)\b )  # a technique's
    (?<!x.) x (?! [^a-z]+ x\b )                 # or a blank, as in x x 5
)))");

/// What a title's word or a key of JSON calls each kind that Ninefold plays.
const std::array<std::pair<PuzzleKind, Pattern>, 4> KINDS{{
    {PuzzleKind::Killer, "^killer|cages|sumdoku"},
    {PuzzleKind::Jigsaw, "jigsaw|irregular|squiggly|nonomino|^regions?$"},
    {PuzzleKind::X, "^x(sudoku)?$|sudokux|diagonal"},
    {PuzzleKind::Windoku, "windoku|hyper"},
}};

PuzzleKind kindMeantBy(std::string_view name) {
    for (const auto& [kind, words] : KINDS) {
        if (words.in(name)) {
            return kind;
        }
    }
    return PuzzleKind::Classic;
}

} // namespace

std::string_view variantNamedIn(std::string_view title) {
    title = shortened(title, MAX_TITLE_BYTES);
    return title.size() == 1 || std::ranges::count_if(title, isLetter) >= FEWEST_LETTERS
               ? NAMED.find(title)[1]
               : "";
}

Message variantCause(std::string_view name) {
    switch (kindMeantBy(name)) {
    case PuzzleKind::Killer:
        return Message("this is a Killer Sudoku, but its cages are not given in a form that "
                       "Ninefold reads; they can be typed in");
    case PuzzleKind::Jigsaw:
        return Message("this is a Jigsaw Sudoku, but its regions are not given in a form that "
                       "Ninefold reads; they can be typed in");
    case PuzzleKind::X:
        // Translators: the word “diagonals” stays English.
        return Message("this is an X Sudoku; to read it, write its 81 cells on one line and the "
                       "word “diagonals” after them");
    case PuzzleKind::Windoku:
        // Translators: the word “windows” stays English.
        return Message("this is a Windoku; to read it, write its 81 cells on one line and the "
                       "word “windows” after them");
    default:
        return name == LOOSE_RULES
                   ? Message("the rules of this puzzle are damaged, or do not follow its 81 cells "
                             "on their line")
                   : Message("this is the variant “{0}”, which Ninefold does not play",
                             asTitle(name));
    }
}

bool isImproper(const Grid& puzzle) {
    const std::optional<Solutions> found = solveWithin(puzzle);
    return found && found->count != Solutions::Count::One;
}

bool isSolvable(const Board& board) {
    return countSolutions(board.givens(), 1) > 0;
}

void checkNamedRules(const Puzzle& puzzle, std::string_view name, bool isCertain) {
    const Rules& rules = puzzle.board.rules();
    if (name.empty() ||
        (!rules.isClassic() && std::ranges::count(kindsOf(rules), kindMeantBy(name)) > 0)) {
        return;
    }
    if ((isCertain && rules.isClassic()) || isImproper(puzzle.board.givens())) {
        throw ReadError(puzzle.line, variantCause(name));
    }
}

} // namespace sudoku::read
