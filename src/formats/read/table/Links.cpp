#include "read/table/Links.h"

#include "read/grids/Runs.h"

namespace sudoku::read {
namespace {

constexpr std::string_view BASE_60 = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

/// An address whose page names a variant: `example.org/killer.htm?p=…`.
const Pattern VARIANT(R"((?x) (?<![\w.%~/-]) (?= // | [\w.-]*\.(?:org|com)/ )  # Its start
  [\w.%~/-]*? (killer|jigsaw|sudokux|diagonal|windoku) \S*+)");

/// An address that stands for a puzzle, and is too short to hold one: `sudokupad.app/Ab3dE`.
const Pattern NAME(R"((?x) (?<!\S) (?!\S{81}) \S*?
  (?: (?:sudokupad\.app|crackingthecryptic\.com)/\w | f-puzzles\.com/\?id= | sudoku\.coach/\w+/s/
    | tinyurl\.com/ | bit\.ly/ ) \S*)");

/// A name and its value: `bd=53..7`. Full stops at its end are a sentence's, unless a run needs
/// them as blanks.
const Pattern PARAMETER(R"((?x) (?:^|&(?:amp;)?) (\w+) =
  (?| ([1-9.]{81}) \.? (?![\w.,]) | ([\w.,]*\w)? ))");

/// A run, or base 60: the units are a cell, and the tens the blanks that follow it.
std::optional<Puzzle> readSudokuExchange(const Match& link) {
    const auto cells = contains(link[1], "sudokuexchange.") ? parameterOf(link, "s") : std::nullopt;
    if (!cells) {
        return std::nullopt;
    }
    std::string run;
    for (const char symbol : *cells) {
        const std::size_t code = cells->size() < Cell::COUNT ? BASE_60.find(symbol) : NOWHERE;
        run += code == NOWHERE ? std::string(1, symbol)
                               : BASE_60[code % 10] + std::string(code / 10, '0');
    }
    checkLink(run.size() == Cell::COUNT && isCellRun(run));
    return Puzzle{Board(gridOfRun(run))};
}

/// A run in a `VARIANT` lacks its rules.
std::optional<Puzzle> refuseRuns(const Match& link) {
    require(findRuns(link[0]).grids.empty(), variantCause(link[1]));
    return std::nullopt;
}

/// Tells of a link that only names its puzzle. Alone on a line of a list, it is a puzzle that is
/// lost; elsewhere it may be the source of the one beside it.
void noticeName(Source& source, bool isAlone) {
    Findings& findings = source.findings;
    const bool isAfterGrid =
        !source.table.empty() || (findings.held && findings.held->shape != Shape::Line);
    Place next = source.lines->taken;
    if (isAlone && !isAfterGrid &&
        (findings.count > 0 || contains(source.peek(next).value_or(""), "://"))) {
        findings.fault(onlyNamed());
    } else if (isAfterGrid || findings.count > 0) {
        findings.remark(onlyNamed());
    }
}

} // namespace

std::optional<std::string> parameterOf(const Match& link, std::string_view name) {
    const std::string query = unescaped(link[2]);
    for (const Match& pair : PARAMETER.all(query)) {
        if (pair[1] == name) {
            return std::string(pair[2]);
        }
    }
    return std::nullopt;
}

/// Any other address that holds a run is read like a line of text.
bool readLinks(Source& source, std::string_view text) {
    if (!contains(text, "/")) {
        return false;
    }
    if (const Match name = NAME.find(text)) {
        noticeName(source, name[0] == trimmed(text));
    }
    return source.readWords(text, VARIANT, refuseRuns) ||
           source.readWords(text, LINK, readSudokuExchange);
}

} // namespace sudoku::read
