#include "fast/Search.h"

#include "fast/DeadEnds.h"
#include "fast/Frontier.h"
#include "fast/Matching.h"

namespace sudoku::fast {
namespace {

/// How many nodes are revised together. It is the same on every path, so that all of them walk the
/// tree in the same order and meet the same solutions first.
constexpr int WIDTH = 16;

/// The first attempt trusts the kernel's guesses. Later ones take several times as long for each
/// node, to look harder for dead ends and to guess where the earlier ones were.
class LoneSearch {
public:
    LoneSearch(const Path& path, Limits limits) : kernel_(path.kernel), limits_(limits) {}

    /// Each attempt is more patient than the last, so one of them finishes.
    Findings run(const Node& root) {
        for (std::uint64_t patience = limits_.patience; !attempt(root, patience);
             patience += patience / 2) {
            hasStrayed_ = true;
        }
        return findings_;
    }

private:
    /// Returns false on losing patience.
    bool attempt(const Node& root, std::uint64_t patience) {
        findings_ = {.rounds = findings_.rounds};
        frontier_.clear();
        frontier_.push(root);
        std::uint64_t deadline = patience;
        for (std::uint64_t round = 0; frontier_.size() > 0 && wantsMore(); ++round) {
            findings_.outOfRounds = findings_.rounds == limits_.rounds;
            if (findings_.outOfRounds || round == deadline) {
                return findings_.outOfRounds;
            }
            const std::uint64_t countBefore = findings_.count;
            playRound();
            if (findings_.count > countBefore) {
                deadline =
                    2 * round + patience; // The more a restart would lose, the later it comes.
            }
        }
        return true;
    }

    void playRound() {
        ++findings_.rounds;
        for (const Node& result : frontier_.reviseTop(kernel_, WIDTH)) {
            const Outcome outcome = outcomeOf(result);
            if (outcome == Outcome::Dead || (hasStrayed_ && !everyHouseCanBeFilled(result))) {
                deadEnds_.note(result);
            } else if (outcome != Outcome::Solved) {
                frontier_.pushChildren(result, hasStrayed_ ? deadEnds_.worstCell(result)
                                                           : result.words[Node::BRANCH]);
            } else if (wantsMore()) {
                ++findings_.count;
                addSolution(findings_.solutions, result);
            }
        }
    }

    bool wantsMore() const { return findings_.count < limits_.solutions; }

    Kernel kernel_;
    Limits limits_;
    Findings findings_;
    DeadEnds deadEnds_;
    bool hasStrayed_ = false;
    Frontier frontier_;
};

} // namespace

Findings search(const Path& path, const Node& root, Limits limits) {
    return LoneSearch(path, limits).run(root);
}

} // namespace sudoku::fast
