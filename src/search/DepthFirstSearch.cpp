#include "sudoku/search/DepthFirstSearch.h"

#include <utility>

namespace sudoku {

DepthFirstSearch::DepthFirstSearch(const SearchNode& root, Expander expander)
    : expander_(std::move(expander)), path_(1) {
    path_.front().siblings.push_back(root.clone());
}

const SearchNode* DepthFirstSearch::next() {
    if (current_ != nullptr) {
        path_.push_back({expander_(*current_)});
    }
    while (!path_.empty() && path_.back().taken == path_.back().siblings.size()) {
        path_.pop_back();
    }
    if (path_.empty()) {
        current_ = nullptr;
    } else {
        Level& level = path_.back();
        current_ = level.siblings[level.taken++].get();
        ++visited_;
    }
    return current_;
}

} // namespace sudoku
