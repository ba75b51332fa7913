#include "fast/Search.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <utility>

namespace sudoku::fast {
namespace {

/// How many nodes of a lone puzzle are revised together. It is the same on every path, so that all
/// of them walk the tree in the same order and meet the same solutions first.
constexpr int LONE_WIDTH = 16;

/// A node names its puzzle in one word.
constexpr std::size_t MAX_BATCH = std::size_t{1} << 16;

/// The nodes that wait to be revised. Taking several from the top at once keeps the search close
/// to depth first, and fills the lanes whether they come from one puzzle or from many.
class Frontier { // NOLINT(*-member-init): nodes are written before they are read
public:
    int size() const { return size_; }
    void push(const Node& node) { nodes_[size_++] = node; }

    /// Revises up to `width` nodes and takes them off. The results last until the next call.
    std::span<const Node> reviseTop(Kernel kernel, int width) {
        const int count = std::min({width, size_, std::max(ROOMY - size_, 1)});
        size_ -= count;
        kernel(&nodes_[size_], count, results_.data());
        return std::span(results_).first(count);
    }

    /// Puts back what follows from a result that is not a solution. Two children are written in
    /// any case, because the outcome is too irregular for the processor to predict.
    void pushChildren(const Node& result) {
        const int children = result.words[Node::OUTCOME];
        const int cell = result.words[Node::BRANCH];
        const Word digits = result.words[cell];
        const auto lowest = static_cast<Word>(digits & -digits);
        nodes_[size_] = result;
        nodes_[size_ + 1] = result;
        nodes_[size_].words[cell] = static_cast<Word>(digits - lowest * (children / 2));
        nodes_[size_ + 1].words[cell] = lowest;
        size_ += children;
    }

private:
    /// Past this size nodes are taken singly. The stack then grows by one for each guess on the
    /// way down, and each guess fills a cell.
    static constexpr int ROOMY = 400;

    std::array<Node, ROOMY + Cell::COUNT + 2> nodes_;
    std::array<Node, MAX_LANES> results_;
    int size_ = 0;
};

bool isSolved(const Node& node) {
    return node.words[Node::OUTCOME] == static_cast<Word>(Outcome::Solved);
}

Grid gridOf(const Node& solved) {
    Grid::Values values{};
    for (int cell = 0; cell < Cell::COUNT; ++cell) {
        values[cell] = static_cast<std::uint8_t>(std::countr_zero(solved.words[cell] * 2U));
    }
    return Grid(values);
}

void record(Solutions& solutions, const Node& solved) {
    const bool isFirst = solutions.count == Solutions::Count::None;
    (isFirst ? solutions.first : solutions.second) = gridOf(solved);
    solutions.count = isFirst ? Solutions::Count::One : Solutions::Count::Several;
}

constexpr auto ALWAYS = [] { return true; };

/// Hands each solution to `wantsMore` until that returns false, and asks `mayGoOn` before each
/// round. Returns false if that is what stopped it.
template <typename WantsMore, typename MayGoOn>
bool searchOne(const Path& path, const Node& root, WantsMore wantsMore, MayGoOn mayGoOn) {
    Frontier frontier;
    frontier.push(root);
    while (frontier.size() > 0) {
        if (!mayGoOn()) {
            return false;
        }
        for (const Node& result : frontier.reviseTop(path.kernel, LONE_WIDTH)) {
            if (!isSolved(result)) {
                frontier.pushChildren(result);
            } else if (!wantsMore(result)) {
                return true;
            }
        }
    }
    return true;
}

void searchBatch(const Path& path, std::span<const Grid> puzzles, std::span<Solutions> results) {
    Frontier frontier;
    for (std::size_t next = 0; next < puzzles.size() || frontier.size() > 0;) {
        for (; next < puzzles.size() && frontier.size() < path.lanes; ++next) {
            Node root = nodeOf(puzzles[next]);
            root.words[Node::PUZZLE] = static_cast<Word>(next);
            frontier.push(root);
            results[next] = {};
        }
        for (const Node& result : frontier.reviseTop(path.kernel, path.lanes)) {
            Solutions& solutions = results[result.words[Node::PUZZLE]];
            if (solutions.count == Solutions::Count::Several) {
                continue;
            }
            if (isSolved(result)) {
                record(solutions, result);
            } else {
                frontier.pushChildren(result);
            }
        }
    }
}

} // namespace

Node nodeOf(const Grid& puzzle) {
    static constexpr std::array<Word, 10> DIGITS{ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256};
    Node node{};
    for (int cell = 0; cell < Cell::COUNT; ++cell) {
        node.words[cell] = DIGITS[puzzle.values()[cell]];
    }
    return node;
}

Node nodeOf(const CandidateGrid& position) {
    Node node = nodeOf(position.digits());
    for (const Cell cell : position.blanks()) {
        node.words[cell.index()] = static_cast<Word>(position.candidates(cell).bits());
    }
    return node;
}

Solutions solve(const Path& path, const Node& root) {
    Solutions solutions;
    const auto wantsMore = [&](const Node& solved) {
        record(solutions, solved);
        return solutions.count != Solutions::Count::Several;
    };
    searchOne(path, root, wantsMore, ALWAYS);
    return solutions;
}

std::uint64_t countSolutions(const Path& path, const Node& root, std::uint64_t limit) {
    std::uint64_t count = 0;
    if (limit > 0) {
        searchOne(path, root, [&](const Node&) { return ++count < limit; }, ALWAYS);
    }
    return count;
}

void solveAll(const Path& path, std::span<const Grid> puzzles, std::span<Solutions> results) {
    assert(puzzles.size() == results.size());
    for (std::size_t first = 0; first < puzzles.size(); first += MAX_BATCH) {
        const std::size_t count = std::min(MAX_BATCH, puzzles.size() - first);
        searchBatch(path, puzzles.subspan(first, count), results.subspan(first, count));
    }
}

std::optional<Solutions::Count> countWithin(const Path& path, const Node& root, int& rounds) {
    int count = 0;
    const auto wantsMore = [&](const Node&) { return ++count < 2; };
    const auto takeRound = [&] { return std::exchange(rounds, std::max(rounds - 1, 0)) > 0; };
    if (!searchOne(path, root, wantsMore, takeRound)) {
        return std::nullopt;
    }
    return static_cast<Solutions::Count>(count);
}

} // namespace sudoku::fast
