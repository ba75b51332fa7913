#pragma once

#include "sudoku/core/Illustration.h"
#include "sudoku/logic/Step.h"

namespace sudoku {

/// One link of a chain or net.
struct Frame {
    Message text;
    Illustration illustration;
};

/// A step in words and pictures, for the three presses of a hint.
struct Explanation {
    Message where; ///< First press: where to look, giving nothing away
    Illustration whereToLook;

    Message pattern; ///< Second press: the pattern in these very cells
    Illustration patternShown;

    std::vector<Message> reason; ///< Third press: paragraphs that stand without `pattern`
    Message conclusion;
    Illustration illustration;

    std::vector<Frame> walk; ///< For chains and nets: the reason, link by link

    /// The candidates that the argument speaks of, for a player who keeps no marks.
    std::vector<Candidate> needed;
};

/// `before` is the position in which the step was found.
Explanation explain(const Step& step, const CandidateGrid& before);

} // namespace sudoku
