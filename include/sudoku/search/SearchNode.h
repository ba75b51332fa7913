#pragma once

#include <memory>
#include <vector>

namespace sudoku {

/// A state in a search tree.
class SearchNode {
public:
    using Children = std::vector<std::unique_ptr<SearchNode>>;

    virtual ~SearchNode() = default;

    /// The number of steps from the root, which has depth 0.
    int depth() const { return depth_; }

    /// Null for the root. A node does not own its parent: whoever searches keeps the path alive.
    const SearchNode* parent() const { return parent_; }

    virtual bool isGoal() const = 0;

    /// The states one step on, in the order in which to try them.
    virtual Children expand() const = 0;

    /// A deep copy, with the same parent and depth.
    virtual std::unique_ptr<SearchNode> clone() const = 0;

    /// A clone whose parent is this node and whose depth is one more.
    std::unique_ptr<SearchNode> childClone() const;

protected:
    SearchNode() = default;
    SearchNode(const SearchNode&) = default;
    SearchNode& operator=(const SearchNode&) = default;

private:
    const SearchNode* parent_ = nullptr;
    int depth_ = 0;
};

} // namespace sudoku
