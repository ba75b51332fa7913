#pragma once

#include "sudoku/search/SearchNode.h"

#include <cstdint>
#include <functional>

namespace sudoku {

/// Walks a search tree depth first, one node for each call, so that the caller can watch, pause
/// or give up.
class DepthFirstSearch {
public:
    using Expander = std::function<SearchNode::Children(const SearchNode&)>;

    explicit DepthFirstSearch(const SearchNode& root, Expander expander = &SearchNode::expand);

    /// The next node, the root first; null once the tree is used up. The node and its ancestors
    /// stay valid until the next call.
    const SearchNode* next();

    /// How many nodes `next()` has returned.
    std::uint64_t visited() const { return visited_; }

private:
    struct Level {
        SearchNode::Children siblings;
        std::size_t taken = 0;
    };

    Expander expander_;
    std::vector<Level> path_;
    const SearchNode* current_ = nullptr;
    std::uint64_t visited_ = 0;
};

} // namespace sudoku
