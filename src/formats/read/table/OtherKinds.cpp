#include "read/table/Xml.h"

namespace sudoku::read {

/// After a line of another kind of file, nothing is read.
bool refuseOtherKinds(Source& source, std::string_view text) {
    if (text.starts_with("<?xml") && !contains(source.lines->ahead(PROLOGUE_BYTES), "<html")) {
        source.lines->giveUp(Message("this XML is not from OpenSudoku or KSudoku"));
    }
    if (source.original.size() > MAX_LINE_BYTES) {
        source.lines->giveUp(Message("the line is longer than {0} MiB", MAX_LINE_BYTES / MEBIBYTE));
    }
    if (R"([\0-\x08\n-\x1F])"_re.in(text)) {
        source.lines->giveUp(Message("this is not text: it has control characters"));
    }
    return false;
}

} // namespace sudoku::read
