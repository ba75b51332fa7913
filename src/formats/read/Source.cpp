#include "read/Source.h"

#include "read/grids/Runs.h"

#include <utility>

namespace sudoku::read {
namespace {

/// The rest of a text from its first word that may be a puzzle: one that has a link's `://`, over
/// half of 81 cells in a run, or the digits of 17 clues.
const Pattern MAY_BE_PUZZLE(R"((?<!\S)\S*?(://|[[:cell:]]{44}|(\d[^\s\d]*+){17}).*)");

Message noPuzzle() {
    return Message("there is no puzzle in this text");
}

/// Whether a text only repeats some of these puzzles, or their digits, as a link's text often does.
bool onlyRepeats(std::string_view text, const std::set<std::string>& lines) try {
    const std::vector<Grid> grids = findRuns(text).grids;
    return !grids.empty() && std::ranges::all_of(grids, [&](const Grid& grid) {
        const auto like = lines.lower_bound(grid.toLine());
        return like != lines.end() && like->starts_with(grid.toLine());
    });
} catch (const ReadError&) {
    return false; // It may be of another format. If not, reading it tells of the fault.
}

} // namespace

std::optional<std::string> Source::peek(Place& place) const {
    const auto line = lines->after(place);
    return line ? std::optional(plainSpelling(*line)) : std::nullopt;
}

Match Source::take(const Pattern& pattern) {
    Place at = lines->taken;
    const std::optional<std::string> line = peek(at);
    const Match match = line ? pattern.find(taken_ = *line) : Match();
    lines->taken = match ? at : lines->taken;
    return match;
}

void Source::add(FoundGrid found) {
    table.headed(found);
    if (found.board == Board(found.board.givens())) {
        findings.add(found);
    } else {
        findings.addWhole(found);
    }
}

void Source::noticeRule(std::string_view name, bool isCertain) {
    table.close();
    if (isCertain) {
        findings.rule = name;
        whyNothing_ = {findings.line, variantCause(name)};
    } else {
        table.heading.variant = name;
    }
    if (const auto last = std::exchange(findings.held, std::nullopt)) { // A refusal drops it.
        checkNamedRules({last->board}, name, isCertain);
        findings.held = last;
    }
}

void Source::readText(std::string_view text, int line) {
    LineSource inner(text, line == 0 ? findings.line : line, line != 0 && lines->counts);
    auto outer = std::tuple(std::exchange(lines, &inner), std::move(original), findings.line);
    while (step()) {
    }
    std::tie(lines, original, findings.line) = std::move(outer);
}

bool Source::readWords(std::string_view text, const Pattern& word,
                       std::optional<Puzzle> (*read)(const Match&)) {
    struct Word {
        Match match;
        std::optional<Puzzle> puzzle; ///< Empty if an earlier word has the same
    };
    std::vector<Word> words;
    std::set<std::string> seen;
    const std::size_t events = findings.events;
    for (const Match& match : hasLetters(text) ? word.all(text) : std::vector<Match>()) {
        findings.attempt([&] {
            if (const auto puzzle = read(match)) {
                const bool isNew = seen.insert(puzzle->board.givens().toLine()).second;
                words.push_back({match, isNew ? puzzle : std::nullopt});
            }
        });
    }
    const bool hasFault = findings.events > events; // A run beside it may be of that variant.
    const auto readBeside = [&](std::string_view part) {
        if (!hasFault && !words.empty() && !onlyRepeats(part, seen)) {
            readText(MAY_BE_PUZZLE.find(part)[0]);
        }
    };
    std::size_t end = 0;
    for (const Word& one : words) {
        readBeside(text.substr(end, one.match.start - end));
        if (one.puzzle) {
            findings.attempt([&] { add({*one.puzzle}); });
        }
        end = one.match.end;
    }
    readBeside(text.substr(end));
    return hasFault || !words.empty();
}

void Source::offer() {
    const std::string text = plainSpelling(original);
    explainNothing(text);
    // A link in a page's menu is no title.
    if (const auto variant = variantNamedIn(text); !variant.empty() && !contains(original, "<a ")) {
        table.heading.variant = variant;
    }
    for (std::size_t row = 0; row < TABLE.size(); ++row) {
        if (!busy_[row]) {
            busy_[row] = true;
            if (TABLE[row](*this, text)) {
                return;
            }
            busy_[row] = false;
        }
        isAsWritten = false; // The first row is the saved game.
    }
}

/// Keeps the truest thing to say if the text ends without a puzzle.
void Source::explainNothing(std::string_view text) {
    if (whyNothing_.line() != 0 || trimmed(original).empty()) {
        return;
    }
    digitsLine_ = digits_ == 0 ? findings.line : digitsLine_;
    digits_ += digitsIn(text);
    if (contains(text, "://")) {
        whyNothing_ = {findings.line, onlyNamed()};
    } else if (digits_ < FEWEST_CLUES) {
        whyNothing_ = {0, noPuzzle()};
    } else {
        whyNothing_ = {digitsLine_, Message("no puzzle could be read: the digits that start here "
                                            "are not nine rows of nine cells")};
    }
}

/// Reads a line, or what a format has left to read, and says whether there was any.
bool Source::step() {
    if (auto reading = std::exchange(more, nullptr)) { // Inner text may set its own.
        bool hasMore = true;
        findings.attempt([&] { hasMore = reading(); });
        more = hasMore ? std::move(reading) : nullptr;
        return true;
    }
    bool hasLine = false; // It stays false if the bytes cannot be read.
    const auto busy = busy_;
    findings.attempt([&] {
        if (const auto line = lines->after(lines->taken)) {
            hasLine = true;
            original = *line;
            findings.line = lines->taken.line;
            offer();
        }
    });
    busy_ = busy;
    return hasLine;
}

void Source::advance() {
    if (step()) {
        return;
    }
    ended_ = true;
    table.close();
    findings.release();
    if (findings.count == 0 && !findings.hasFaults) {
        const bool areAllRead = digits_ >= FEWEST_CLUES && findings.events > 0; // As a mask is
        findings.line = areAllRead ? 0 : whyNothing_.line();
        findings.fault(areAllRead ? noPuzzle() : whyNothing_.cause());
    }
}

std::optional<Puzzle> Source::next() {
    while (findings.ready.empty() && !ended_) {
        advance();
    }
    if (findings.ready.empty()) {
        return std::nullopt;
    }
    std::optional<Puzzle> puzzle = std::move(findings.ready.front());
    findings.ready.pop_front();
    return puzzle;
}

/// A plain line is a puzzle and no more only if another follows it, so the last one in sight is
/// left to the table.
std::size_t Source::takePlainLines(std::span<Grid> grids) {
    const std::string_view text = input_.inSight(input_.taken.end);
    Grid grid;
    std::size_t length = readPlainLine(text, grid);
    if (length == 0 || more || !table.empty() || !table.heading.empty() || !findings.isSettled()) {
        return 0;
    }
    findings.release();
    std::size_t count = 0;
    std::size_t taken = 0;
    for (; findings.ready.empty() && count < grids.size(); ++count) { // What is ready comes first.
        grids[count] = grid;
        const std::size_t nextLength = readPlainLine(text.substr(taken + length), grid);
        if (nextLength == 0) {
            break;
        }
        taken += std::exchange(length, nextLength);
    }
    const std::uint64_t end = input_.taken.end + taken;
    input_.taken = {end, end, input_.plus(input_.taken.nextLine, static_cast<int>(count))};
    return count;
}

std::size_t Source::nextGivens(std::span<Grid> grids) {
    std::deque<Puzzle>& ready = findings.ready;
    std::size_t count = 0;
    while (count < grids.size() && !(ended_ && ready.empty())) {
        if (!ready.empty()) {
            grids[count++] = ready.front().board.givens();
            ready.pop_front();
        } else if (const std::size_t taken = takePlainLines(grids.subspan(count)); taken > 0) {
            count += taken;
        } else if (ready.empty()) {
            advance();
        }
    }
    return count;
}

} // namespace sudoku::read
