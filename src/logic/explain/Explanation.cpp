#include "sudoku/logic/Explanation.h"

namespace sudoku {

Explanation explain(const Step& step, const CandidateGrid& /*before*/) {
    Explanation result;
    const Need need = std::get<pattern::Single>(step.pattern).need;
    const auto [cell, digit] = step.placements.front();
    const House house = need.isCell() ? House::boxOf(cell) : need.house();
    result.where = Message("Look at {0}.", as(Role::Base, house));
    result.whereToLook.add(HouseSet{house}, Role::Base);
    result.pattern = need.isCell() ? Message("Only one digit fits in {0}.", as(Role::Key, cell))
                                   : Message("In {0}, the {1} fits in only one cell.",
                                             as(Role::Base, house), as(Role::Key, digit));
    result.patternShown = result.whereToLook;
    result.reason = {result.pattern};
    result.conclusion = Message("Place {0} in {1}.", as(Role::Key, digit), as(Role::Key, cell));
    result.illustration = result.patternShown;
    result.illustration.add({cell}, digit, Role::Key);
    return result;
}

} // namespace sudoku
