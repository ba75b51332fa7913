#include "read/Source.h"

namespace sudoku::read {
namespace {

const Pattern QUOTED_JSON(R"(^\s*+>[> ]*+(\{\s*+("|$)|\[\s*+(\{|$)))");
const Pattern QUOTED(R"(^\s*+>[> ]*+(.*))");

} // namespace

/// JSON in a mail's reply, which a parser can read only without the quoting.
bool readQuotedJson(Source& source, std::string_view text) {
    if (!contains(text, ">") || !QUOTED_JSON.in(text)) {
        return false;
    }
    std::string block;
    for (Place at = source.lines->taken.before(); block.size() < MAX_LINE_BYTES;
         source.lines->taken = at) {
        const Match line = QUOTED.find(source.lines->after(at).value_or(""));
        if (!line) {
            break;
        }
        block.append(line[1]) += '\n';
    }
    source.readText(block, source.findings.line);
    return true;
}

} // namespace sudoku::read
