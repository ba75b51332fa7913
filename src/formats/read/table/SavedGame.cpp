#include "game/GameLines.h"
#include "game/RuleLines.h"
#include "read/Source.h"
#include "read/loose/Rows.h"

#include <utility>

namespace sudoku::read {
namespace {

/// Nine rows, with more quoting and empty lines than any mailer leaves among and after them.
constexpr std::size_t GIVENS_BYTES = 2048;

/// A piece of a broken line can look like a row, but not like `5 3 0 0 7 0 0 0 0`.
const Pattern UNLIKE_OUR_ROWS("[:=]|^[^0 ]*+$");

/// Whether a line starts another puzzle, as it does when saved games are joined into one stream.
bool startsPuzzle(std::string_view text) {
    const auto row = text.empty() || text.starts_with('#') ? std::nullopt : splitRow(text);
    return prefixWhile(text, isCellSymbol).size() == Cell::COUNT ||
           (row && (row->size() == 9 || row->size() == Cell::COUNT) && row->cells() == row->size());
}

/// Reads the lines after the taken one as a game of this puzzle.
void readGame(Source& source, FoundGrid puzzle) {
    saved::GameLines game(source.listener.extent);
    std::string storage;
    for (Place at = source.lines->taken; const auto line = source.lines->after(at);
         source.lines->taken = at) {
        const std::string_view text = saved::unquoted(*line, storage);
        const bool isWrapped = UNLIKE_OUR_ROWS.in(text) && game.continuesList(text);
        if ((startsPuzzle(text) && !isWrapped) || saved::startsRules(text)) {
            source.isAsWritten = false;
            break;
        }
        game.add(*line, text, at.line, at.end - at.start == line->size());
    }
    SavedGame saved = game.finish(puzzle.board.givens(), source.listener.cancel);
    source.isAsWritten = source.isAsWritten && game.isAsWritten();
    puzzle.board = saved.game.board();
    puzzle.title = puzzle.title.empty() ? asTitle(saved.origin.title) : puzzle.title;
    source.findings.addWhole(std::move(puzzle));
    for (const ReadError& loss : saved.losses) {
        source.findings.tell(Note::Kind::Loss, loss.cause(), loss.line());
    }
    if (source.listener.onGame) {
        source.listener.onGame(std::move(saved));
    }
}

/// A line from the offered one on, which is looked at and not yet taken.
struct Ahead {
    explicit Ahead(LineSource& source) : lines(source), at(source.taken.before()) { next(); }
    Ahead(const Ahead&) = delete;
    Ahead& operator=(const Ahead&) = delete;

    void next() {
        line = lines.after(at);
        text = line ? saved::unquoted(*line, storage) : std::string_view();
    }

    bool isUnindented() const { return !text.empty() && line->starts_with(text); }

    /// Whether the input ends in the middle of `whole`.
    bool isCutFrom(std::string_view whole) const {
        return !text.empty() && at.end - at.start == line->size() && whole.starts_with(text);
    }

    LineSource& lines;
    Place at;
    std::optional<std::string_view> line; ///< Empty at the end
    std::string storage;
    std::string_view text; ///< Unquoted
};

/// After any fault in a variant's own lines, the rest is left unread: its givens would pass for a
/// classic puzzle.
Rules readRules(Source& source, Ahead& ahead) {
    saved::RuleLines rules(ahead.text, ahead.at.line);
    for (; ahead.line && !words::isRowOfGivens(ahead.text); ahead.next()) {
        source.isAsWritten = source.isAsWritten && ahead.isUnindented() && ahead.text[0] == '#';
        if (ahead.at.start != ahead.lines.taken.start && !rules.add(ahead.text)) {
            break;
        }
    }
    try {
        return rules.finish();
    } catch (const ReadError& error) {
        ahead.lines.giveUp(error.cause(), error.line());
    }
}

/// Reads up to nine rows and the empty lines after them, and says how many rows there were.
int readRows(Source& source, Ahead& ahead, Grid& givens) {
    int rows = 0;
    for (const std::uint64_t start = ahead.at.start; ahead.line; ahead.next()) {
        if (rows < 9 && words::isRowOfGivens(ahead.text)) {
            words::setRow(givens, rows++, ahead.text);
        } else if (!ahead.text.empty() || rows == 0 || ahead.at.start - start > GIVENS_BYTES) {
            break;
        }
        source.isAsWritten =
            source.isAsWritten && (ahead.text.empty() ? rows == 9 : ahead.isUnindented());
    }
    return rows;
}

/// Passes the line that says that there are rules above, if it is next, and empty ones after it.
bool passUnderRules(Source& source, Ahead& ahead) {
    if (ahead.text != saved::UNDER_RULES) {
        return false;
    }
    source.isAsWritten = source.isAsWritten && ahead.isUnindented();
    const std::uint64_t start = ahead.at.start;
    do {
        ahead.next();
    } while (ahead.line && ahead.text.empty() && ahead.at.start - start <= GIVENS_BYTES);
    return true;
}

/// Whether a game starts after lines that cannot be another puzzle, such as a note or a damaged
/// heading. After classic rows, the loose reader holds the puzzle back for that.
bool gameFollows(LineSource& lines, Place at) {
    std::string storage;
    for (const std::uint64_t start = at.start; at.start - start <= GIVENS_BYTES;) {
        const std::optional<std::string_view> line = lines.after(at);
        const std::string_view text = line ? saved::unquoted(*line, storage) : "";
        if (saved::startsGame(text)) {
            return true;
        }
        if (!line || saved::startsRules(text) || (!text.starts_with('#') && digitsIn(text) > 0)) {
            break;
        }
    }
    return false;
}

} // namespace

/// Ninefold's own format. Its nine rows are never a heading, a solution or padding.
bool readSavedGame(Source& source, std::string_view /*text*/) {
    LineSource& lines = *source.lines;
    if (!source.isAsWritten && !contains(lines.ahead(GIVENS_BYTES), "#")) {
        return false;
    }
    Ahead ahead(lines);
    const bool hasRules = saved::startsRules(ahead.text);
    Grid givens(hasRules ? readRules(source, ahead) : Rules());
    const int rows = readRows(source, ahead, givens);
    if (hasRules && rows < 9) {
        lines.giveUp(Message("these rules are not followed by nine rows of givens"));
    }
    const bool isUnderRules = rows % 9 == 0 && passUnderRules(source, ahead);
    const bool isCut = rows == 9 && (ahead.isCutFrom(words::HEADING) ||
                                     (hasRules && ahead.isCutFrom(saved::UNDER_RULES)));
    const bool hasGame = isCut || (hasRules ? gameFollows(lines, ahead.at.before())
                                            : rows % 9 == 0 && saved::startsGame(ahead.text));
    const bool isBare = rows == 9 && !ahead.line && source.isAsWritten && !isMask(givens);
    if (!hasRules && !isUnderRules && !hasGame && !isBare) {
        return false;
    }
    source.table.close();
    source.isAsWritten =
        source.isAsWritten && rows == 9 && isUnderRules == hasRules && (hasGame || !ahead.line);
    FoundGrid above{{Board(givens)}};
    auto puzzle = rows == 0 ? std::exchange(source.findings.held, {}) : source.table.headed(above);
    require(puzzle, "the saved game has no puzzle above this line");
    if (isUnderRules && puzzle->board.rules().isClassic()) {
        lines.giveUp(Message("this is a variant, and the rules that stood above its "
                             "givens are cut off or damaged"));
    }
    lines.taken = ahead.at.before();
    const FoundGrid whole{static_cast<const Puzzle&>(*puzzle)}; // No guess or shape is left open.
    if (hasGame) {
        readGame(source, whole);
    } else {
        source.findings.addWhole(whole);
    }
    return true;
}

} // namespace sudoku::read
