#include "fast/Frontier.h"
#include "fast/Search.h"

#include <cassert>

namespace sudoku::fast {
namespace {

constexpr std::size_t MAX_BATCH = 1024;

/// A puzzle that takes more nodes may have gone astray, and is left to a search of its own.
constexpr Word NODES_FOR_EACH = 3000;

/// The puzzles share one frontier, and a new one joins whenever a lane would be idle.
void searchBatch(const Path& path, std::span<const Grid> puzzles, std::span<Solutions> results) {
    Frontier frontier;
    std::array<Word, MAX_BATCH> nodesLeft{}; // 0 once a puzzle has its answer
    for (Word next = 0; next < puzzles.size() || frontier.size() > 0;) {
        for (; next < puzzles.size() && frontier.size() < path.lanes; ++next) {
            Node root = nodeOf(puzzles[next]);
            root.words[Node::PUZZLE] = next;
            frontier.push(root);
            results[next] = {};
            nodesLeft[next] = NODES_FOR_EACH;
        }
        for (const Node& result : frontier.reviseTop(path.kernel, path.lanes)) {
            const Word puzzle = result.words[Node::PUZZLE];
            if (nodesLeft[puzzle] == 0) {
                continue;
            }
            if (--nodesLeft[puzzle] == 0) {
                results[puzzle] = search(path, nodeOf(puzzles[puzzle])).solutions;
            } else if (outcomeOf(result) != Outcome::Solved) {
                frontier.pushChildren(result, result.words[Node::BRANCH]);
            } else {
                addSolution(results[puzzle], result);
                if (results[puzzle].count == Solutions::Count::Several) {
                    nodesLeft[puzzle] = 0;
                }
            }
        }
    }
}

} // namespace

void solveAll(const Path& path, std::span<const Grid> puzzles, std::span<Solutions> results) {
    assert(puzzles.size() == results.size());
    for (std::size_t first = 0; first < puzzles.size(); first += MAX_BATCH) {
        const std::size_t count = std::min(MAX_BATCH, puzzles.size() - first);
        searchBatch(path, puzzles.subspan(first, count), results.subspan(first, count));
    }
}

} // namespace sudoku::fast
