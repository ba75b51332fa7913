#include "StepReport.h"

#include "sudoku/logic/Explanation.h"
#include "sudoku/logic/Rating.h"

#include <iomanip>
#include <sstream>

namespace sudoku::cli {
namespace {

/// Only our own sentences come here, and they have no control characters.
std::string jsonString(std::string_view text) {
    std::ostringstream stream;
    stream << std::quoted(text);
    return stream.str();
}

std::string jsonList(const std::vector<Candidate>& candidates) {
    std::string list;
    for (const auto [cell, digit] : candidates) {
        list += list.empty() ? "" : ", ";
        list += R"({"row": )" + std::to_string(cell.row() + 1) + R"(, "column": )" +
                std::to_string(cell.column() + 1) + R"(, "digit": )" + digit.symbol() + '}';
    }
    return '[' + list + ']';
}

std::string wordsFor(const Step& step, const CandidateGrid& before) {
    const Explanation explanation = explain(step, before);
    std::string words;
    for (const Message& paragraph : explanation.reason) {
        words += paragraph.text() + ' ';
    }
    return words + explanation.conclusion.text();
}

} // namespace

StepReport::StepReport(const Grid& puzzle, bool json)
    : json_(json), text_(json ? R"({"puzzle": ")" + puzzle.toLine() + R"(", "steps": [)"
                              : puzzle.toLine() + '\n') {}

void StepReport::add(const Step& step, const CandidateGrid& before) {
    const TechniqueInfo& info = infoOf(step.technique);
    ++count_;
    if (!json_) {
        text_ += std::to_string(count_) + ". " + info.name.text() + " (" + ratingText(step.rating) +
                 "): " + wordsFor(step, before) + '\n';
        return;
    }
    text_ += count_ > 1 ? ", " : "";
    text_ += R"({"technique": )" + jsonString(info.name.text()) + R"(, "id": )" +
             jsonString(info.id) + R"(, "family": )" + jsonString(infoOf(info.family).id) +
             R"(, "rating": )" + ratingText(step.rating) + R"(, "place": )" +
             jsonList(step.placements) + R"(, "eliminate": )" + jsonList(step.eliminations) +
             R"(, "text": )" + jsonString(wordsFor(step, before)) + '}';
}

std::string StepReport::finish(std::string_view status, const std::string& closing) const {
    if (json_) {
        return text_ + R"(], "status": )" + jsonString(status) + "}\n";
    }
    return text_ + closing + (closing.empty() ? "\n" : "\n\n");
}

} // namespace sudoku::cli
