#include "read/loose/Rows.h"
#include "read/table/TripleLine.h"

namespace sudoku::read {
namespace {

using Is = TripleLine::Is;

constexpr std::size_t LONGEST_BREAK_BYTES = 65'536; ///< A list goes on after so much prose.
constexpr int TRIPLES_PER_DAMAGE = 4;    ///< A table of scores has fewer for each odd line.
constexpr int MOST_DIGITS_IN_DAMAGE = 4; ///< Before a list: `7 8 8 4`, but not `2024-05-03`
constexpr int NEAR_THE_END = 8;          ///< After `8 7 2`, `1 2 5` starts another puzzle.
constexpr int MOST_HEADINGS = 4;         ///< `3`, `3`, `9` and `28`; more are a column of numbers.

const Pattern MOVES(R"(\b(hint|move|step|solution|answer))"); ///< A title over what are no clues
const Pattern TIME(R"(^\s*+\d\d?:\d\d)");                     ///< `9:45`

/// A last line after which a list in brackets must go on: `[1, 2, 5],` or `{"row": 7, "`.
const Pattern UNFINISHED(R"([]})],\s*$|[[{][^]}]*$)");

std::pair<int, int> placeOf(const Triple& triple) {
    return {triple[0], triple[1]};
}

/// Triples with nothing but comments between them, and what stands before them.
struct List {
    std::vector<Triple> triples;
    std::vector<int> damage; ///< The lines that are nearly triples
    Place end;
    int announced = 0; ///< The size or the number of clues, where a heading gives it
    int headings = 0;
    bool isAfterWords = false;
    bool areMoves = false;
    bool hasHeader = false;
    bool hasRemarks = false;
    bool mayBeRows = false;

    int count() const { return static_cast<int>(triples.size()); }

    /// Rows are told from a list by naming a cell twice, so there is no need to look past that.
    bool mayGoOn(const Place& at) const {
        return at.end - end.end < LONGEST_BREAK_BYTES && count() <= Cell::COUNT + 1 &&
               std::ssize(damage) <= count() + 1 && headings <= MOST_HEADINGS &&
               (!mayBeRows || std::ranges::count(triples, placeOf(triples.back()), placeOf) == 1);
    }

    /// Whether a line that holds no triples was meant to.
    bool isDamage(const TripleLine& line, std::string_view text) const {
        return line.is == Is::Flagged || line.is == Is::Place ||
               (line.is == Is::Heading && line.values.back() <= 9) ||
               (line.is == Is::Damaged && (count() > 0 || digitsIn(text) <= MOST_DIGITS_IN_DAMAGE));
    }

    /// Takes a line that is a part of the list, sound or not.
    bool take(TripleLine line, std::string_view text, const Triple& order, const Place& at) {
        std::vector<int>& values = line.values;
        const auto isNext = [&](int row, int column) { // In a list of all cells, from 0 or from 1
            return row * 9 + column == count() || (row - 1) * 9 + column - 1 == count();
        };
        if (line.is == Is::Place &&
            (isNext(values[0], values[1]) || isNext(values[1], values[0]))) {
            values.insert(values.begin() + order[2], 0);
            line.is = Is::Triples;
        }
        if (line.is == Is::Triples || (line.is == Is::Remarked && (!line.isPacked || mayBeRows))) {
            for (std::size_t first = 0; first + 3 <= values.size(); first += 3) {
                triples.push_back(
                    {values[first + order[0]], values[first + order[1]], values[first + order[2]]});
            }
            hasRemarks = hasRemarks || line.is == Is::Remarked;
            mayBeRows = mayBeRows || line.mayBeRow;
        } else if (line.is == Is::Heading && triples.empty()) {
            announced = values.back();
            hasHeader = true;
            ++headings;
        } else if (isDamage(line, text)) {
            damage.push_back(at.line);
        } else {
            return line.is == Is::Aside;
        }
        end = triples.empty() ? end : at;
        return true;
    }

    void append(const List& next) {
        triples.insert(triples.end(), next.triples.begin(), next.triples.end());
        damage.insert(damage.end(), next.damage.begin(), next.damage.end());
        hasRemarks = hasRemarks || next.hasRemarks;
        end = next.end;
    }
};

/// Whether no more than an empty line follows a place.
bool isLast(const Source& source, Place at) {
    return trimmed(source.peek(at).value_or("")).empty() && !source.peek(at);
}

/// The stretch of triples after a place. Only if it `goesOn` from another may words come first.
List listAfter(const Source& source, Place at, const SpareColumn& spare, const Triple& order,
               bool goesOn) {
    List list{.end = at};
    while (list.mayGoOn(at)) {
        const std::optional<std::string> text = source.peek(at);
        if (!text) {
            break;
        }
        TripleLine line(*text, spare);
        const bool isCutNumber = line.is == Is::Heading && spare.index; // That of a numbered line
        if (list.count() > 0 && (isCutNumber || (UNFINISHED.in(*text) && isLast(source, at)))) {
            line.is = Is::Damaged;
        }
        const bool isPart = list.take(line, *text, order, at);
        const bool areWords = !isPart && line.is != Is::Empty;
        if ((!isPart && list.count() > 0) || (areWords && (!goesOn || line.is == Is::Row))) {
            break;
        }
        list.isAfterWords = list.isAfterWords || areWords;
        list.areMoves = list.areMoves || (areWords && MOVES.in(*text));
        list.hasHeader =
            list.hasHeader || (list.count() == 0 && Header(source, *text, at).namesAll());
    }
    return list;
}

/// The parts of one puzzle share no cell, and do not start again at the top after the bottom.
bool belongTogether(const List& list, const List& next) {
    const bool share = std::ranges::find_first_of(list.triples, next.triples, {}, placeOf,
                                                  placeOf) != list.triples.end();
    const bool startsAgain = next.count() >= FEWEST_CLUES &&
                             list.triples.back()[0] >= NEAR_THE_END && next.triples[0][0] <= 1;
    return next.count() > 0 && !share && !next.areMoves && list.count() <= Cell::COUNT &&
           (list.count() < FEWEST_CLUES || (!next.hasHeader && !startsAgain));
}

/// Whether a line has as many fields as the records under it, to which `at` is then moved.
bool standsOverRecords(const Source& source, std::string_view text, Place& at) {
    if (digitsIn(text) > 0 || delimitersIn(text) < 2 || !hasLetters(text)) {
        return false;
    }
    auto record = source.peek(at);
    record = record && isRule(*record) ? source.peek(at) : record;
    return record && delimitersIn(*record) == delimitersIn(text);
}

/// Whether a list can start with this line, which is no row, no time of day and no comment.
bool mayStart(const Source& source, std::string_view text) {
    const int digits = digitsIn(text.substr(0, text.find_first_of("#/%")));
    const bool hasGroups = "[[({r]"_re.in(text); // `(1,2,5) (1,4,3) (2,1,6)`, `r1c2=5 …`
    return digits > 0 && (digits != 9 || hasGroups) && (digits <= 3 || !source.table.endsInRow()) &&
           !TIME.in(text);
}

/// Whether triples are meant as a puzzle, be it a faulty one, and not as rows or other numbers.
bool isMeantAsPuzzle(const Source& source, const List& list, const List& next) {
    const auto& last = source.findings.held;
    const bool isAmongLists = next.count() >= FEWEST_CLUES || (last && last->shape == Shape::List);
    if (list.count() < (isAmongLists ? 2 : FEWEST_CLUES) ||
        std::ssize(list.damage) * TRIPLES_PER_DAMAGE > list.count()) {
        return false;
    }
    const std::optional<FoundGrid> found = gridOfTriples(list.triples);
    return !list.mayBeRows ||
           (!source.table.endsInRow() && found && found->board.givens().conflicts().empty());
}

/// Refuses a list that is damaged, and otherwise gives its grid.
FoundGrid checked(const List& list) {
    if (!list.damage.empty()) {
        throw ReadError(list.damage[0],
                        Message("this line breaks a list of rows, columns and digits"));
    }
    const std::optional<FoundGrid> found = gridOfTriples(list.triples);
    require(list.count() >= FEWEST_CLUES,
            "the list that starts here has too few clues for a puzzle");
    require(found, "the rows, columns and digits from here on name a cell twice, or do not fit a "
                   "9×9 board");
    require(list.announced <= 9 || list.announced == Cell::COUNT || list.announced == list.count(),
            Message::counted("the list has {0} clue, not the {1} that it announces",
                             "the list has {0} clues, not the {1} that it announces", list.count(),
                             list.announced));
    return *found;
}

} // namespace

/// A list of rows, columns and digits, perhaps in several parts.
bool readTriples(Source& source, std::string_view text) {
    Place start = source.lines->taken;
    const Header header(source, text, start);
    source.tripleOrder = header.namesAll() ? header.order : source.tripleOrder;
    // A header with other names is taken with its list, which is then a guess.
    const bool isOddHeader = !header.namesAll() && standsOverRecords(source, text, start);
    if (!isOddHeader && !mayStart(source, text)) {
        return false;
    }
    const SpareColumn spare = isOddHeader || wordsOf(text).size() >= 4
                                  ? SpareColumn::after(source, start.before())
                                  : SpareColumn();
    const Triple order = isOddHeader ? header.order : source.tripleOrder;
    List list = listAfter(source, start.before(), spare, order, false);
    if (list.count() == 0 || (list.count() == 1 && std::ranges::max(list.triples[0]) > 9)) {
        return false; // It may be a date.
    }
    Message guess = isOddHeader
                        ? Message("the header does not make clear which numbers are the row, "
                                  "the column and the digit")
                        : Message();
    List next;
    while (belongTogether(list, next = listAfter(source, list.end, spare, order, true))) {
        if (next.isAfterWords && next.triples[0] < list.triples.back()) {
            guess = Message("the triples before and after some words are read as one puzzle");
        }
        list.append(next);
    }
    if (list.triples.back() == Triple{}) { // It marks the end.
        list.triples.pop_back();
    }
    if (!isMeantAsPuzzle(source, list, next)) {
        return false;
    }
    source.lines->taken = list.end;
    FoundGrid found = checked(list);
    guess = list.hasRemarks ? Message("a triple with a remark after it is read as a clue") : guess;
    found.guess = guess.empty() ? found.guess : guess;
    source.add(found);
    if (next.areMoves && next.count() > 0 && next.count() < FEWEST_CLUES) {
        source.lines->taken = next.end;
        source.findings.remark(Message("a list of hints or moves is not counted as a puzzle"),
                               next.end.line);
    }
    return true;
}

} // namespace sudoku::read
