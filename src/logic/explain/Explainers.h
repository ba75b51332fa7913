#pragma once

#include "sudoku/logic/Explanation.h"

// One function for each shape of step. It writes the first two presses and the reason, and puts in
// `illustration` only what the third press adds to `patternShown`; `explain` does the rest.

namespace sudoku::logic {

Explanation describe(const pattern::Single& single, const Step& step, const CandidateGrid& grid);
Explanation describe(const pattern::Subset& subset, const Step& step, const CandidateGrid& grid);
Explanation describe(const pattern::Fish& fish, const Step& step, const CandidateGrid& grid);
Explanation describe(const pattern::Wing& wing, const Step& step, const CandidateGrid& grid);
Explanation describe(const pattern::Colouring& colouring, const Step& step,
                     const CandidateGrid& grid);
Explanation describe(const pattern::Rectangle& rectangle, const Step& step,
                     const CandidateGrid& grid);
Explanation describe(const pattern::Chain& chain, const Step& step, const CandidateGrid& grid);
Explanation describe(const pattern::SetPair& pair, const Step& step, const CandidateGrid& grid);
Explanation describe(const pattern::SueDeCoq& sets, const Step& step, const CandidateGrid& grid);
Explanation describe(const pattern::Blossom& blossom, const Step& step, const CandidateGrid& grid);
Explanation describe(const pattern::Net& net, const Step& step, const CandidateGrid& grid);

/// Says and shows why `digit` cannot go in `cells`, from the digits on the board where it can.
std::vector<Message> describeBlocks(const CandidateGrid& grid, Digit digit, CellSet cells,
                                    Illustration& illustration);

/// The same as the background to a pattern: one sentence for each digit, and no houses outlined, as
/// the pattern has its own. Empty if `cells` is.
Message summariseBlocks(const CandidateGrid& grid, DigitSet digits, CellSet cells,
                        Illustration& illustration);

} // namespace sudoku::logic
