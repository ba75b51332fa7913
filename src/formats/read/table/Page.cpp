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

const Pattern
    HIDES(R"(display\s*:\s*none|visibility\s*:\s*hidden|(?<![-a-z])color\s*:\s*transparent)");
const Pattern MARKS(R"( \.(cell[-_]+)?(notes?\b|pencil|candidat|marks\b))");
const Pattern CLUE(R"( \.([\w-]*(?<!not|non)[-_])?(given|clue|fixed|prefilled|initial) )");

/// A rule of a style sheet: its selectors and declarations. Those under a condition such as
/// `@media print` are passed over.
const Pattern STYLE(R"((?x) /\*.*?(?:\*/|$) | @[^{;@]*+ \{ (?:[^{}]|\{[^{}]*+\})*+ \}?
                         | (?<![^{};/]) ([^{};/@]*+) \{ ([^{}]*+) \})");

/// Whether a selector of tags, classes and ids, such as `#grid td.answer`, picks an element.
bool picks(std::string_view selector, std::string_view names, std::string_view ancestors) {
    const auto fits = [](std::string_view part, std::string_view among) {
        return std::ranges::all_of(R"([.#]?[^\s>.#]+)"_re.all(part), [&](const Match& name) {
            return contains(among, ' ' + std::string(name[0]) + ' ');
        });
    };
    const Match parts = R"(^(.*[\s>])?([^\s>]+)\s*$)"_re.find(selector);
    return parts && fits(parts[2], names) && fits(parts[1], ancestors);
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
    made.names.append(" ").append(tag).append(" #").append(attribute(from, "id")) += classes + ' ';
    made.address = attribute(from, tag == "a" ? "href" : "src");
    made.isCalledClue = CLUE.in(made.names);
    if (tag == "input") {
        const bool isLocked = has(from, "readonly") || has(from, "disabled");
        (isLocked ? made.printed : made.typed).append(" ").append(attribute(from, "value"));
    } else if (tag == "br" || (tag == "img" && Field(attribute(from, "alt")).isPlainCell())) {
        made.printed = tag == "br" ? "\n" : attribute(from, "alt");
    }
    return made;
}

bool isHidden(const GumboElement& element) {
    return "^(script|style|datalist)$"_re.in(gumbo_normalized_tagname(element.tag)) ||
           has(element, "hidden") || attribute(element, "type") == "hidden" ||
           HIDES.in(attribute(element, "style"));
}

Element elementOf(const GumboElement& from, const Words& hidden, std::string& ancestors,
                  int depth) {
    if (depth > MAX_DEPTH) {
        refuse(nestedDeeperThan(MAX_DEPTH));
    }
    Element made = bareElement(from);
    ancestors += made.names;
    for (const void* const pointer : std::span(from.children.data, from.children.length)) {
        const GumboNode& node = *static_cast<const GumboNode*>(pointer);
        if (node.type != GUMBO_NODE_ELEMENT) {
            made.hasOwnText = made.hasOwnText || node.type == GUMBO_NODE_TEXT;
            made.printed += node.type == GUMBO_NODE_COMMENT ? "" : node.v.text.text;
            continue;
        }
        const Element& child =
            made.children.emplace_back(elementOf(node.v.element, hidden, ancestors, depth + 1));
        made.isCalledClue = made.isCalledClue || child.isCalledClue;
        if (child.tag != "option") {
            (MARKS.in(child.names) ? made.marks : made.printed)
                .append(child.printed, 0, MOST_BYTES);
            made.typed.append(child.typed, 0, MOST_BYTES);
            made.marks.append(child.marks, 0, MOST_BYTES);
        } else if (made.children.size() == 1 || has(node.v.element, "selected")) {
            made.printed =
                child.printed; // A drop-down list shows the chosen one, or else the first.
        }
    }
    ancestors.resize(ancestors.size() - made.names.size());
    const auto picksIt = [&](std::string_view selector) {
        return picks(selector, made.names, ancestors);
    };
    if (isHidden(from) ||
        (digitsIn(made.printed + made.marks) > 0 && std::ranges::any_of(hidden, picksIt))) {
        made.printed = made.typed = made.marks = "";
    }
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
    Words hidden;
    for (const Match& sheet : "<style[^>]*+>(.*?)(?:</style|$)"_re.all(html)) {
        for (const Match& rule : STYLE.all(sheet[1])) {
            std::ranges::copy(HIDES.in(rule[2]) ? split(rule[1], ',') : Words(),
                              std::back_inserter(hidden));
        }
    }
    std::deque<std::vector<char>> memory; // Freeing the tree itself would recurse without limit.
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    options.userdata = &memory;
    options.allocator = [](void* pool, std::size_t size) -> void* {
        return static_cast<decltype(memory)*>(pool)->emplace_back(size).data();
    };
    options.deallocator = [](void* /*pool*/, void* /*block*/) {};
    const GumboOutput* const page = gumbo_parse_with_options(&options, html.data(), html.size());
    std::string ancestors;
    return elementOf(page->root->v.element, hidden, ancestors, 0);
}

} // namespace sudoku::read
