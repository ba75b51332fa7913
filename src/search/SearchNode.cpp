#include "sudoku/search/SearchNode.h"

namespace sudoku {

std::unique_ptr<SearchNode> SearchNode::childClone() const {
    std::unique_ptr<SearchNode> child = clone();
    child->parent_ = this;
    child->depth_ = depth_ + 1;
    return child;
}

} // namespace sudoku
