#include "read/table/Xml.h"

namespace sudoku::read {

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
    text = text.substr(0, std::min(text.find('>', text.rfind("</" + root)), text.size()) + 1);
    const auto tree = std::make_shared<pugi::xml_document>();
    const auto result =
        tree->load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    const auto games =
        std::make_shared<pugi::xpath_node_set>(tree->select_nodes("descendant::game"));
    const auto offset = static_cast<std::size_t>(result.offset);
    source.table.close();
    // The text is taken up to each game in turn, so that its lines are counted once. Of a damaged
    // document, the last game that the parser reached may lack a part.
    source.more = [&source, &lines, readGame, tree, games, start = lines.taken.start,
                   end = text.size(), lacking = result ? 0U : 1U, next = std::size_t{0}]() mutable {
        if (next + lacking >= games->size()) {
            lines.take(start + end - lines.taken.start);
            return false;
        }
        const pugi::xml_node game = (*games)[next++].node();
        lines.take(start + game.offset_debug() - lines.taken.start);
        source.findings.line = lines.taken.line;
        source.findings.addWhole({readGame(game)});
        return true;
    };
    source.findings.line += result ? 0 : lineEndsIn(text.substr(0, offset));
    require(result || text.find('>', offset + 1) != NOWHERE,
            "the XML ends before its last element is complete");
    // Translators: {0} is the parser's own message, in English.
    require(result, "the XML is damaged ({0})", std::string(result.description()));
    // Translators: the name “game” stays English.
    require(!games->empty(),
            "the XML has no “game” element, which is where its format keeps puzzles");
    return true;
}

} // namespace sudoku::read
