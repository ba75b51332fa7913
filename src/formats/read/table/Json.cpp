#include "read/table/Json.h"

#include <istream>

namespace sudoku::read {
namespace {

/// A value is a collection past this length, or with an object of more keys, which parses slowly.
constexpr std::size_t MAX_VALUE_BYTES = MAX_LINE_BYTES;
constexpr int MAX_KEYS = 10'000;
constexpr int MAX_NESTING = 64;
constexpr std::size_t WIDEST_BARE_GRID = 16; ///< `[[5,3,0,…],…]`, also of 16×16

/// What stands before the next part, and that part's first character: inside a collection, and
/// between objects on one line.
const Pattern GAP_INSIDE(R"(^([^][{}"]*+)(.?))");
const Pattern GAP_OUTSIDE(R"(^([, ]*+)(\{))");

/// The text ahead, for the parser, up to a length that can be cut short while it reads.
struct Ahead : std::streambuf {
    LineSource* lines = nullptr;
    std::size_t length = 0;
    std::size_t most = MAX_FILE_BYTES;
    std::string_view text;

    int_type uflow() override {
        text = length < text.size() ? text : lines->ahead(length + BLOCK_BYTES);
        return length < std::min(most, text.size()) ? traits_type::to_int_type(text[length++])
                                                    : traits_type::eof();
    }
};

struct Parsed {
    Json value; ///< Discarded if it is damaged; of a collection, only the keys that can be rules
    std::size_t length = 0;
    bool isCollection = false; ///< Whether it is so large that it is read a part at a time
};

/// The string, list or object that starts with the taken line.
Parsed parseAhead(LineSource& lines) {
    using Event = Json::parse_event_t;
    Ahead ahead;
    ahead.lines = &lines;
    std::array<int, MAX_NESTING + 1> keys{};
    bool isLarge = false;
    bool inRule = false;
    // This pass finds the value's end and keeps only its rules, wherever they stand in it.
    const auto watch = [&](int depth, Event event, const Json& part) {
        const bool opens = event == Event::object_start || event == Event::array_start;
        if (opens && depth >= MAX_NESTING) {
            lines.giveUp(nestedDeeperThan(MAX_NESTING),
                         lines.plus(lines.taken.line, lineEndsIn(lines.ahead(ahead.length))));
        }
        if (opens) {
            keys[depth + 1] = 0;
        } else if (event == Event::key) {
            isLarge = ++keys[depth] > MAX_KEYS || isLarge;
            inRule = depth == 1 ? mayBeRule(textOf(part)) : inRule;
        }
        if (depth == 0) { // No rule can follow a list, so a long one need not be held.
            const std::size_t most = event == Event::array_start ? MAX_VALUE_BYTES : MAX_FILE_BYTES;
            ahead.most = opens ? most : ahead.length;
        }
        return depth == 0 || inRule;
    };
    std::istream stream(&ahead);
    Json rules = Json::parse(stream, watch, false);
    const bool isLongList =
        rules.is_discarded() && ahead.length == ahead.most && ahead.most == MAX_VALUE_BYTES;
    if (isLongList || (rules.is_structured() && (isLarge || ahead.length > MAX_VALUE_BYTES))) {
        return {rules.is_object() ? std::move(rules) : Json::object(), ahead.length, true};
    }
    return {rules.is_discarded() ? std::move(rules)
                                 : Json::parse(lines.ahead(ahead.length), nullptr, false),
            ahead.length};
}

/// Whether a value is no more than a few short rows. Loose text reads those, since it can name the
/// line of a wrong cell.
bool isBareGrid(const Json& value) {
    return value.is_array() && value.size() <= WIDEST_BARE_GRID &&
           std::ranges::all_of(value, [](const Json& row) {
               return !row.is_object() && row.size() <= WIDEST_BARE_GRID &&
                      std::ranges::none_of(row, &Json::is_structured);
           });
}

/// Reads what comes next inside a collection, of which `open` brackets are open; or outside any,
/// another object on the same line. Says whether there was such a thing.
bool readNext(Source& source, int& open) {
    LineSource& lines = *source.lines;
    const Match gap = (open > 0 ? GAP_INSIDE : GAP_OUTSIDE).find(lines.ahead(BLOCK_BYTES));
    const char first = gap[2].empty() ? ' ' : gap[2][0];
    const bool isEnd = isAmong(first, "]}");
    lines.take(gap[isEnd ? 0 : 1].size());
    open -= isEnd ? 1 : 0;
    if (isEnd || first == ' ') {
        return !gap[0].empty();
    }
    source.findings.line = lines.taken.line;
    const Parsed part = parseAhead(lines);
    const std::size_t events = source.findings.events;
    if (part.value.is_discarded() && open == 0) {
        return false;
    }
    if (part.value.is_discarded()) {
        source.findings.fault(Message("a part of the JSON is damaged, and is left out"));
        open += first == '"' ? 0 : 1;
    } else if (isBareGrid(part.value) && !part.value.empty()) {
        source.readText(lines.ahead(part.length), lines.taken.line);
    } else {
        readValue(source, part.value);
    }
    const bool goesIn = part.isCollection && source.findings.events == events; // Or it has a rule.
    lines.take(goesIn ? 1 : part.length);
    open += goesIn ? 1 : 0;
    return true;
}

/// A line of a script that holds a whole object and no other puzzle: `window.game = {"grid": …};`.
bool readAssignment(Source& source, std::string_view text) {
    const Match object = contains(text, "{\"")
                             ? R"(^[^{#/]*=\s*+(\{".*\})[\s;]*+(</script>)?$)"_re.find(text)
                             : Match();
    if (!object || digitsIn(text.substr(0, text.find('{'))) >= FEWEST_CLUES) {
        return false;
    }
    const std::size_t events = source.findings.events;
    LineSource lines(object[1], 0, false);
    if (const Parsed parsed = parseAhead(lines);
        !parsed.isCollection && parsed.length == object[1].size()) {
        readValue(source, parsed.value);
    }
    return source.findings.events > events;
}

} // namespace

Json parseJson(std::string_view text) {
    LineSource lines(text, 0, false);
    Parsed parsed = parseAhead(lines);
    return parsed.isCollection ? Json() : std::move(parsed.value);
}

bool readJson(Source& source, std::string_view text) {
    const std::size_t indent = prefixWhile(source.original, isSpace).size();
    if (!isAmong(source.original[indent], "[{")) {
        return readAssignment(source, text);
    }
    const Parsed first = parseAhead(*source.lines);
    const bool isLong = first.value.is_discarded() && source.original.size() > MAX_LINE_BYTES;
    if (isLong && source.original[indent] == '{') {
        source.lines->giveUp(Message("the JSON is damaged or cut short"));
    }
    // Loose text reads the whole grids of a last line that ends inside an object, but not its end.
    if (Place next = source.lines->taken;
        first.value.is_discarded() && !isLong && contains(text, "\":") &&
        countOf(text, '{') > countOf(text, '}') && !source.peek(next)) {
        source.findings.fault(Message("the JSON is damaged or cut short"));
    }
    const std::size_t events = source.findings.events;
    if (!isBareGrid(first.value)) {
        readValue(source, first.value);
    }
    const bool isRead = source.findings.events > events;
    if (!isRead && !isLong && !first.isCollection) {
        return false;
    }
    // What follows is read a part at a time: after the value, or else inside its first bracket.
    source.lines->take(isRead ? first.length : indent + 1);
    source.more = [&source, open = isRead ? 0 : 1]() mutable { return readNext(source, open); };
    return true;
}

} // namespace sudoku::read
