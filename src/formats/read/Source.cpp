#include "read/Source.h"

#include "read/grids/Runs.h"

#include <utility>

#define ENTRY(read) &(read),

namespace sudoku::read {
namespace {

constexpr std::array TABLE{FORMATS(ENTRY)};

/// What stands beside a word, from the first that may be a link or a puzzle.
const Pattern BESIDE(R"((?<!\S)\S*?(://|[[:cell:]]{44}|(\d[^\s\d]*+){17}).*)");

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
    if (table.headed(found).board == Board(found.board.givens())) {
        findings.add(found);
    } else {
        findings.addWhole(found);
    }
}

void Source::noticeRule(std::string_view name, bool isCertain) {
    table.close();
    (isCertain ? findings.rule : table.heading.variant) = name;
    whyNothing_ = isCertain ? ReadError(findings.line, variantCause(name)) : whyNothing_;
    if (const auto last = std::exchange(findings.held, std::nullopt)) {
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
    const std::vector<Match> matches = hasLetters(text) ? word.all(text) : std::vector<Match>();
    std::vector<std::pair<std::string_view, std::optional<Puzzle>>> parts; // Each after its text
    std::set<std::string> taken;
    const std::size_t events = findings.events;
    for (const Match& match : matches) {
        findings.attempt([&] {
            if (const auto puzzle = read(match)) {
                const bool isNew = taken.insert(puzzle->board.givens().toLine()).second;
                parts.emplace_back(text.substr(0, match[0].data() - text.data()),
                                   isNew ? puzzle : std::nullopt);
                text.remove_prefix(parts.back().first.size() + match[0].size());
            }
        });
    }
    const bool hasFault = findings.events > events; // A run beside it may be of that variant.
    if (!parts.empty()) {
        parts.emplace_back(text, std::nullopt);
    }
    for (const auto& [before, puzzle] : parts) {
        readText(hasFault || onlyRepeats(before, taken) ? "" : BESIDE.find(before)[0]);
        if (puzzle) {
            findings.attempt([this, found = *puzzle] { add({found}); });
        }
    }
    return hasFault || !parts.empty();
}

void Source::offer() {
    const std::string text = plainSpelling(original);
    notice(text);
    if (const std::string_view variant = variantNamedIn(text); !variant.empty()) {
        table.heading.variant = variant;
    }
    for (std::size_t row = 0; row < TABLE.size(); ++row, isAsWritten = false) {
        if (!busy_[row]) {
            busy_[row] = true;
            if (TABLE[row](*this, text)) {
                return;
            }
            busy_[row] = false;
        }
    }
}

/// Keeps the truest thing to say if the text ends without a puzzle.
void Source::notice(std::string_view text) {
    if (whyNothing_.line() == 0 && !trimmed(text).empty()) {
        digitsLine_ = digits_ == 0 ? findings.line : digitsLine_;
        digits_ += digitsIn(text);
        if (contains(text, "://")) {
            whyNothing_ = {findings.line, onlyNamed()};
        } else if (digits_ < FEWEST_CLUES) {
            whyNothing_ = {0, Message("there is no puzzle in this text")};
        } else {
            whyNothing_ = {digitsLine_,
                           Message("no puzzle could be read: the digits that start here "
                                   "are not nine rows of nine cells")};
        }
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
    ended_ = !step();
    if (ended_) {
        table.close();
        findings.release();
    }
    if (ended_ && findings.count == 0 && !findings.hasFaults) {
        const bool areAllRead = digits_ >= FEWEST_CLUES && findings.events > 0; // As a mask is
        findings.line = areAllRead ? 0 : whyNothing_.line();
        findings.fault(areAllRead ? Message("there is no puzzle in this text")
                                  : whyNothing_.cause());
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
    for (const std::size_t most = findings.ready.empty() ? grids.size() : 0; count < most;
         ++count) {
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
