#include "read/table/Page.h"

#include "read/bytes/Refusal.h"
#include "read/grids/Row.h"

#include <gumbo.h>

#include <deque>
#include <span>

namespace sudoku::read {
namespace {

constexpr int MAX_DEPTH = 512;           ///< As in browsers
constexpr std::size_t MOST_BYTES = 4096; ///< Of an element's text: a Killer's line, and its name

/// Declarations that hide text: `display: none`, but not `background-color: transparent`.
const Pattern HIDES(R"((?x) display \s*:\s* none | visibility \s*:\s* hidden
  | (?<![-a-z]) (?: color \s*:\s* transparent | opacity \s*:\s* 0 (?![.\d]) ))");

const Pattern
    INK(R"((?<![-a-z])(color|font-[a-z]+)\s*:[^;]*)"); ///< `color: blue`, `font-size: 8px`

/// The classes that hide in Bootstrap and Tailwind, whose style sheets are not in the page; but not
/// where a wider screen shows it: `hidden md:block`, `d-none d-md-block`.
const Pattern HIDDEN(R"(^(?!.*(:| \.d-\w+-)).* \.(hidden|invisible|d-none) )");

/// Classes among an element's names: `.cell-notes`, `.user-input`, and `.Cell_isGiven__x1`; but not
/// `.user-select-none`, `.not-given`, `.unlocked` or `.fixed-width`.
const Pattern MARKS(R"( \.(cell[-_]+)?(notes?\b|pencil|candidat|marks\b))");
const Pattern ENTRY(R"( \.(cell[-_]+)?(entry|editable|user([-_]?(input|entered|value))?) )");
const Pattern CLUE(R"((?x) [ ]\. ([\w-]*(?<!not|non)[-_])? (is)?
  ( (given|clue) (?-i:(?![a-z])) | (fixed|pre-?filled|initial|original|locked) [ ] ))");

const Pattern STYLE_SHEET("<style[^<>]*+>(.*?)(?:</style|$)");
const Pattern STYLE_RULE(R"((?x)
    /\* .*? (?:\*/|$)                                # A comment, passed over
  | @[^{;@]*+ \{ (?: [^{}] | \{[^{}]*+\} )*+ \}?     # `@media print { … }`, passed over
  | (?<![^{};/]) ([^{};/@]*+) \{ ([^{}]*+) \}        # Selectors, and their declarations
)");

/// `#grid td.answer` has a step for an ancestor and one for the element. Each is the names that it
/// asks for, with spaces around them as in `Element::names`.
using Step = std::vector<std::string>;
using Selector = std::vector<Step>;

Selector selectorOf(std::string_view text) {
    Selector selector;
    for (const Match& step : R"([^\s>]+)"_re.all(text)) {
        selector.emplace_back();
        for (const Match& name : "[.#]?[^.#]+|."_re.all(step[0])) {
            selector.back().push_back(' ' + std::string(name[0]) + ' ');
        }
    }
    return selector;
}

/// The selectors that a page's own styles hide.
std::vector<Selector> hiddenIn(std::string_view html) {
    std::vector<Selector> hidden;
    for (const Match& sheet : STYLE_SHEET.all(html)) {
        for (const Match& rule : STYLE_RULE.all(sheet[1])) {
            if (HIDES.in(rule[2])) {
                std::ranges::transform(split(rule[1], ','), std::back_inserter(hidden), selectorOf);
            }
        }
    }
    return hidden;
}

/// `path` has the names of each element, from the root down to the one in question.
bool picks(const Selector& selector, const Words& path) {
    const auto fits = [](const Step& step, std::string_view names) {
        return std::ranges::all_of(step, [&](const auto& name) { return contains(names, name); });
    };
    if (selector.empty() || !fits(selector.back(), path.back())) {
        return false;
    }
    auto step = selector.rbegin();
    for (auto names = path.rbegin(); names != path.rend() && step != selector.rend(); ++names) {
        step += fits(*step, *names) ? 1 : 0;
    }
    return step == selector.rend();
}

bool has(const GumboElement& element, const char* name) {
    return gumbo_get_attribute(&element.attributes, name) != nullptr;
}

std::string_view attribute(const GumboElement& element, const char* name) {
    return has(element, name) ? gumbo_get_attribute(&element.attributes, name)->value : "";
}

/// An element without its children, and what it shows by itself.
Element bareElement(const GumboElement& from) {
    const std::string_view tag = gumbo_normalized_tagname(from.tag);
    const std::string classes = R"(^|\s+)"_re.replace(attribute(from, "class"), " .");
    Element made{tag, from.start_pos.offset, from.end_pos.offset + from.original_end_tag.length};
    made.names = ' ' + std::string(tag) + " #" + std::string(attribute(from, "id")) + classes + ' ';
    made.looks = made.names + (has(from, "disabled") ? "disabled " : "");
    for (const Match& style : INK.all(attribute(from, "style"))) {
        made.looks += R"(\s+)"_re.replace(style[0], "") + ' ';
    }
    made.address = attribute(from, tag == "a" ? "href" : "src");
    made.isCalledClue = CLUE.in(made.names) || attribute(from, "data-given") == "true" ||
                        attribute(from, "aria-readonly") == "true";
    made.isCalledEntry = ENTRY.in(made.names) || attribute(from, "contenteditable") == "true";
    if (tag == "input") {
        const bool isLocked = has(from, "readonly") || has(from, "disabled");
        (isLocked ? made.printed : made.typed).append(" ").append(attribute(from, "value"));
    } else if (tag == "img" && Field(attribute(from, "alt")).isPlainCell()) {
        made.printed = attribute(from, "alt");
    } else if (tag == "br") {
        made.printed += '\n';
    }
    return made;
}

bool isHidden(const GumboElement& element) {
    return "^(script|style|datalist)$"_re.in(gumbo_normalized_tagname(element.tag)) ||
           has(element, "hidden") || attribute(element, "type") == "hidden" ||
           HIDES.in(attribute(element, "style"));
}

Element elementOf(const GumboElement& from, const std::vector<Selector>& hidden, Words& path) {
    if (std::ssize(path) > MAX_DEPTH) {
        refuse(nestedDeeperThan(MAX_DEPTH));
    }
    Element made = bareElement(from);
    path.push_back(made.names);
    for (const void* const pointer : std::span(from.children.data, from.children.length)) {
        const GumboNode& node = *static_cast<const GumboNode*>(pointer);
        if (node.type != GUMBO_NODE_ELEMENT) {
            made.hasOwnText = made.hasOwnText || node.type == GUMBO_NODE_TEXT;
            made.printed += node.type == GUMBO_NODE_COMMENT ? "" : node.v.text.text;
            continue;
        }
        const Element& child = made.children.emplace_back(elementOf(node.v.element, hidden, path));
        made.isCalledClue = made.isCalledClue || child.isCalledClue;
        made.isCalledEntry = made.isCalledEntry || child.isCalledEntry;
        if (child.tag != "option") {
            std::string& layer = MARKS.in(child.names) ? made.marks : made.printed;
            layer.append(child.printed, 0, MOST_BYTES);
            made.looks.append(child.looks, 0, MOST_BYTES);
            made.typed.append(child.typed, 0, MOST_BYTES);
            made.marks.append(child.marks, 0, MOST_BYTES);
        } else if (made.children.size() == 1 || has(node.v.element, "selected")) {
            made.printed = child.printed; // A drop-down list shows the chosen one, or the first.
        }
    }
    const auto picksIt = [&](const Selector& selector) { return picks(selector, path); };
    const bool hasDigits = digitsIn(made.printed + made.typed + made.marks) > 0;
    if (isHidden(from) || HIDDEN.in(made.names) ||
        (hasDigits && std::ranges::any_of(hidden, picksIt))) {
        made.printed = made.typed = made.marks = "";
    }
    path.pop_back();
    return made;
}

} // namespace

std::vector<const Element*> Element::find(const Pattern& tags) const {
    std::vector<const Element*> found;
    for (const Element& child : children) {
        std::ranges::copy(tags.in(child.tag) ? std::vector{&child} : child.find(tags),
                          std::back_inserter(found));
    }
    return found;
}

Element parsePage(std::string_view html) {
    std::deque<std::vector<char>> memory; // Freeing the tree itself would recurse without limit.
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    options.userdata = &memory;
    options.allocator = [](void* pool, std::size_t size) -> void* {
        return static_cast<decltype(memory)*>(pool)->emplace_back(size).data();
    };
    options.deallocator = [](void* /*pool*/, void* /*block*/) {};
    const GumboOutput* const page = gumbo_parse_with_options(&options, html.data(), html.size());
    Words path;
    return elementOf(page->root->v.element, hiddenIn(html), path);
}

} // namespace sudoku::read
