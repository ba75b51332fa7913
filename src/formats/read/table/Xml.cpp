#include "read/table/Xml.h"

namespace sudoku::read {
namespace {

struct Document {
    pugi::xml_document tree;
    std::deque<pugi::xml_node> games; ///< Those still to be read
};

} // namespace

bool readXml(Source& source, std::string_view text, const std::string& root,
             Puzzle (*readGame)(pugi::xml_node)) {
    LineSource& lines = *source.lines;
    if (!trimmed(text).starts_with('<') || !contains(lines.ahead(PROLOGUE_BYTES), '<' + root)) {
        return false;
    }
    text = lines.ahead(MAX_FILE_BYTES + 1);
    if (text.size() > MAX_FILE_BYTES) {
        lines.giveUp(Message("the file is larger than {0} MiB", MAX_FILE_BYTES / MEBIBYTE));
    }
    const std::size_t last = text.find('>', text.rfind("</" + root));
    text = text.substr(0, last == NOWHERE ? NOWHERE : last + 1);
    const auto xml = std::make_shared<Document>();
    const auto result =
        xml->tree.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    for (const pugi::xpath_node& game : xml->tree.select_nodes("descendant::game")) {
        xml->games.push_back(game.node());
    }
    // The last game that the parser reached may lack a part, unless it is one tag that has ended.
    if (!result && !xml->games.empty() &&
        (result.status != pugi::status_end_element_mismatch ||
         !xml->games.back().first_child().empty())) {
        xml->games.pop_back();
    }
    source.table.close();
    // The text is taken up to each game in turn, so that its lines are counted once.
    source.more = [&source, &lines, readGame, xml, start = lines.taken.start, size = text.size()] {
        if (xml->games.empty()) {
            lines.take(start + size - lines.taken.start);
            return false;
        }
        const pugi::xml_node game = xml->games.front();
        xml->games.pop_front();
        lines.take(start + game.offset_debug() - lines.taken.start);
        source.findings.line = lines.taken.line;
        source.findings.addWhole({readGame(game)});
        return true;
    };
    const auto offset = static_cast<std::size_t>(result.offset);
    source.findings.line += result ? 0 : lineEndsIn(text.substr(0, offset));
    require(result || text.find('>', offset + 1) != NOWHERE,
            "the XML ends before its last element is complete");
    // Translators: {0} is the parser's own message, in English.
    require(result, "the XML is damaged ({0})", std::string(result.description()));
    // Translators: the name “game” stays English.
    require(!xml->games.empty(),
            "the XML has no “game” element, which is where its format keeps puzzles");
    return true;
}

} // namespace sudoku::read
