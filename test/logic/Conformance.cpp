#include "Conformance.h"

#include "sudoku/logic/Checker.h"
#include "sudoku/logic/Tutor.h"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <numeric>
#include <sstream>

namespace sudoku::test {
namespace {

std::vector<std::string> split(std::istream&& stream, char separator) {
    std::vector<std::string> parts;
    for (std::string part; std::getline(stream, part, separator);) {
        parts.push_back(part);
    }
    return parts;
}

std::vector<std::string> linesOf(const std::filesystem::path& path) {
    std::vector<std::string> lines = split(std::ifstream(path), '\n');
    if (lines.empty()) {
        throw std::runtime_error("cannot read " + path.string());
    }
    return lines;
}

/// Triples of digit, row and column.
std::vector<Candidate> candidatesOf(const std::string& field) {
    std::vector<Candidate> candidates;
    for (const std::string& word : split(std::istringstream(field), ' ')) {
        candidates.push_back(
            {Cell(word.at(1) - '1', word.at(2) - '1'), Digit::fromIndex(word.at(0) - '1')});
    }
    return candidates;
}

Position positionOf(const std::string& cells, const std::string& removed) {
    std::string line;
    CellSet entries;
    for (const char symbol : cells) {
        if (symbol == '+') {
            entries.insert(Cell::fromIndex(static_cast<int>(line.size())));
        } else {
            line += symbol;
        }
    }
    Position position = Position::start(Grid::fromLine(line), true);
    position.givens -= entries;
    for (const Candidate candidate : candidatesOf(removed)) {
        position.candidates.eliminate(candidate);
    }
    return position;
}

/// Ranks, with 0 in the middle.
std::vector<double> centredRanks(const std::vector<double>& values) {
    std::vector<double> sorted = values;
    std::ranges::sort(sorted);
    std::vector<double> ranks;
    for (const double value : values) {
        const auto equal = std::ranges::equal_range(sorted, value);
        const auto lower = equal.begin() - sorted.begin();
        const auto higher = sorted.end() - equal.end();
        ranks.push_back(static_cast<double>(lower - higher));
    }
    return ranks;
}

} // namespace

std::optional<Family> LibraryCase::family() const {
    using enum Family;
    static const std::vector<std::pair<std::string_view, std::optional<Family>>> BY_PREFIX{
        {"00", Singles},   {"010", Intersections},
        {"011", Subsets},  {"02", Subsets},
        {"035", {}},       {"036", {}},
        {"03", Fish},      {"04", SingleDigit},
        {"05", Colouring}, {"06", Uniqueness},
        {"07", Chains},    {"08", Wings},
        {"09", Als},       {"11", Als},
    };
    for (const auto& [prefix, named] : BY_PREFIX) {
        if (code.starts_with(prefix)) {
            return named;
        }
    }
    return std::nullopt;
}

std::optional<Technique> LibraryCase::barred() const {
    if (!code.ends_with("-x")) {
        return std::nullopt;
    }
    if (code != "0606-x" && code != "0610-x") {
        throw std::runtime_error("no technique is known for " + code);
    }
    return code == "0606-x" ? Technique::HiddenRectangle : Technique::BugPlusOne;
}

bool LibraryCase::passes() const {
    if (const std::optional<Technique> technique = barred()) {
        return allSteps(position, *technique).empty();
    }
    const std::optional<Family> wanted = family();
    if (!wanted) {
        return false;
    }
    std::vector<Candidate> toRemove = eliminations;
    std::vector<Candidate> toPlace = placements;
    for (const Step& step : allSteps(position, *wanted)) {
        if (!check(step, position)) {
            throw std::logic_error("the checker refuses a step in " + line);
        }
        for (const Candidate candidate : step.eliminations) {
            std::erase(toRemove, candidate);
        }
        for (const Candidate candidate : step.placements) {
            std::erase(toPlace, candidate);
        }
    }
    return toRemove.empty() && toPlace.empty();
}

std::vector<LibraryCase> readLibrary(const std::filesystem::path& path) {
    std::vector<LibraryCase> cases;
    for (const std::string& line : linesOf(path)) {
        std::vector<std::string> fields = split(std::istringstream(line), ':');
        fields.resize(8);
        cases.push_back({line, fields[1], positionOf(fields[3], fields[4]), candidatesOf(fields[5]),
                         candidatesOf(fields[6])});
    }
    return cases;
}

std::vector<Measured> readMeasured(const std::filesystem::path& path) {
    std::vector<Measured> rows;
    for (const std::string& line : linesOf(path)) {
        if (line.size() > Cell::COUNT + 1) {
            rows.push_back({Grid::fromLine(line.substr(0, Cell::COUNT)),
                            std::stod(line.substr(line.find_last_of(" ,") + 1))});
        }
    }
    return rows;
}

double rankCorrelation(const std::vector<double>& first, const std::vector<double>& second) {
    const std::vector<double> left = centredRanks(first);
    const std::vector<double> right = centredRanks(second);
    const auto dot = [](const std::vector<double>& one, const std::vector<double>& other) {
        return std::inner_product(one.begin(), one.end(), other.begin(), 0.0);
    };
    return dot(left, right) / std::sqrt(dot(left, left) * dot(right, right));
}

bool solvesSoundly(const Grid& puzzle, const std::vector<Step>& path) {
    Position position = Position::start(puzzle, true);
    for (const Step& step : path) {
        if (!check(step, position)) {
            return false;
        }
        apply(step, position.candidates);
    }
    return position.candidates.digits().solves(puzzle);
}

} // namespace sudoku::test
