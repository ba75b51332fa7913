#pragma once

#include "fast/Node.h"

#include <algorithm>
#include <span>

namespace sudoku::fast {

/// The nodes that wait to be revised. Taking several from the top at once keeps the search close
/// to depth first, and fills the lanes whether they come from one puzzle or from many.
class Frontier {
public:
    int size() const { return size_; }
    void clear() { size_ = 0; }
    void push(const Node& node) { nodes_[size_++] = node; }

    /// Revises up to `width` nodes and takes them off. The results last until the next call.
    std::span<const Node> reviseTop(Kernel kernel, int width) {
        const int count = std::min({width, size_, std::max(ROOMY - size_, 1)});
        size_ -= count;
        kernel(&nodes_[size_], count, results_.data());
        return std::span(results_).first(count);
    }

    /// Puts back what follows from a result that is not a solution. If it is stuck, that is `cell`
    /// with its lowest digit, on top of `cell` without it. Two children are written in any case,
    /// because the outcome is too irregular for the processor to predict.
    void pushChildren(const Node& result, int cell) {
        const int children = result.words[Node::OUTCOME];
        const Word digits = result.words[cell];
        const auto lowest = static_cast<Word>(digits & -digits);
        nodes_[size_] = result;
        nodes_[size_ + 1] = result;
        nodes_[size_].words[cell] = static_cast<Word>(digits - lowest * (children / 2));
        nodes_[size_ + 1].words[cell] = lowest;
        const Word guess = children == 2 ? static_cast<Word>(cell) : result.words[Node::GUESS];
        nodes_[size_].words[Node::GUESS] = guess;
        nodes_[size_ + 1].words[Node::GUESS] = guess;
        size_ += children;
    }

private:
    /// Past this size nodes are taken singly. The stack then grows by one for each guess on the
    /// way down, and each guess fills a cell.
    static constexpr int ROOMY = 400;

    // Left uninitialised: clearing them would take longer than an easy puzzle.
    std::array<Node, ROOMY + Cell::COUNT + 2> nodes_;
    std::array<Node, MAX_LANES> results_;
    int size_ = 0;
};

} // namespace sudoku::fast
