#include "sudoku/search/SudokuNode.h"

#include "support/Puzzles.h"

#include <boost/test/unit_test.hpp>

#include <sstream>

using namespace sudoku;
using namespace sudoku::test;

namespace {

constexpr const char* CLASSIC_ROWS = ".6.1.4.5.\n..83.56..\n2.......1\n8..4.7..6\n..6...3..\n"
                                     "7..9.1..4\n5.......2\n..72.69..\n.4.5.8.7.\n";

const SudokuNode& sudokuOf(const std::unique_ptr<SearchNode>& node) {
    return dynamic_cast<const SudokuNode&>(*node);
}

SudokuNode nodeFrom(const std::string& text) {
    std::istringstream stream(text);
    return SudokuNode(stream);
}

} // namespace

BOOST_AUTO_TEST_SUITE(SudokuNodes)

BOOST_AUTO_TEST_CASE(constants) {
    BOOST_TEST(SudokuNode::SIZE == 9);
    BOOST_TEST(SudokuNode::UNKNOWN == 0);
}

BOOST_AUTO_TEST_CASE(keepsItsOwnCopyOfAnArray) {
    Matrix cells = CLASSIC.toMatrix();
    const SudokuNode node(cells);
    cells[0][1] = 9;
    BOOST_TEST(node.getCell(0, 1) == 6);
    cells[0][1] = -1;
    BOOST_CHECK_THROW(SudokuNode{cells}, std::invalid_argument);
}

BOOST_AUTO_TEST_CASE(readsNineLinesFromAStream) {
    const std::string rows = CLASSIC_ROWS;
    BOOST_TEST(nodeFrom(rows).grid() == CLASSIC);
    BOOST_TEST(nodeFrom(".6.1.4.5.\r" + rows.substr(9)).grid() == CLASSIC);
    BOOST_CHECK_THROW(nodeFrom(rows.substr(10)), std::invalid_argument);
    BOOST_CHECK_THROW(nodeFrom(rows.substr(1)), std::invalid_argument);
    BOOST_CHECK_THROW(nodeFrom("x6.1.4.5.\n" + rows.substr(10)), std::invalid_argument);
}

BOOST_AUTO_TEST_CASE(getCell) {
    const SudokuNode node(CLASSIC);
    BOOST_TEST(node.getCell(0, 0) == SudokuNode::UNKNOWN);
    BOOST_TEST(node.getCell(8, 7) == 7);
    BOOST_CHECK_THROW(node.getCell(9, 0), std::out_of_range);
    BOOST_CHECK_THROW(node.getCell(0, -1), std::out_of_range);
}

BOOST_AUTO_TEST_CASE(toString) {
    BOOST_TEST(SudokuNode(CLASSIC).toString() == CLASSIC_ROWS);
}

BOOST_AUTO_TEST_CASE(isGoalAsksOnlyWhetherTheGridIsFull) {
    BOOST_TEST(!SudokuNode(CLASSIC).isGoal());
    BOOST_TEST(SudokuNode(CLASSIC_SOLUTION).isGoal());
    BOOST_TEST(SudokuNode(Grid::fromLine(std::string(81, '1'))).isGoal());
}

BOOST_AUTO_TEST_CASE(expandTriesTheLegalDigitsOfTheFirstBlankAscending) {
    const SudokuNode node(CLASSIC);
    const auto children = node.expand();
    BOOST_REQUIRE(children.size() == 2);
    BOOST_TEST(sudokuOf(children[0]).getCell(0, 0) == 3);
    BOOST_TEST(sudokuOf(children[1]).getCell(0, 0) == 9);
    for (const auto& child : children) {
        BOOST_CHECK(sudokuOf(child).grid().differences(CLASSIC) == CellSet{rc(1, 1)});
        BOOST_TEST(child->parent() == &node);
        BOOST_TEST(child->depth() == 1);
    }
    BOOST_TEST(node.grid() == CLASSIC);
}

BOOST_AUTO_TEST_CASE(aFullGridOrADeadEndHasNoChildren) {
    BOOST_TEST(SudokuNode(CLASSIC_SOLUTION).expand().empty());
    BOOST_TEST(SudokuNode(CLASSIC_SOLUTION).expandFewest().empty());
    const SudokuNode deadEnd(Grid::fromLine(".123456789" + std::string(71, '.')));
    BOOST_TEST(deadEnd.expand().empty());
    BOOST_TEST(deadEnd.expandFewest().empty());
}

BOOST_AUTO_TEST_CASE(aRootHasNoParentAndDepthZero) {
    const SudokuNode root(CLASSIC);
    BOOST_TEST(root.parent() == nullptr);
    BOOST_TEST(root.depth() == 0);
}

BOOST_AUTO_TEST_CASE(cloneIsDeepAndKeepsItsPlaceInTheTree) {
    const SudokuNode root(CLASSIC);
    auto child = root.childClone();
    const auto copy = child->clone();
    child.reset();
    BOOST_TEST(sudokuOf(copy).grid() == CLASSIC);
    BOOST_TEST(copy->parent() == &root);
    BOOST_TEST(copy->depth() == 1);
}

BOOST_AUTO_TEST_CASE(childCloneIsOneDeeper) {
    const SudokuNode root(CLASSIC);
    const auto child = root.childClone();
    const auto grandchild = child->childClone();
    BOOST_TEST(grandchild->parent() == child.get());
    BOOST_TEST(grandchild->depth() == 2);
    BOOST_TEST(sudokuOf(grandchild).grid() == CLASSIC);
}

BOOST_AUTO_TEST_SUITE_END()
