#include "assist/Verdicts.h"

#include "assist/ClueReport.h"
#include "common/CommandIds.h"
#include "sudoku/search/NodeSolver.h"

namespace sudoku::ui {
namespace {

Message wrongDigitsIn(CellSet cells) {
    constexpr int MOST_NAMED = 6;
    if (cells.size() > MOST_NAMED) {
        return Message::counted("{0} digit is wrong: the one in a dashed ring.",
                                "{0} digits are wrong: those in a dashed ring.", cells.size());
    }
    return Message::counted("The digit in {1} is wrong.", "The digits in {1} are wrong.",
                            cells.size(), as(Role::Wrong, cells));
}

Card wrongEntriesCard(Stage& stage, CellSet wrong) {
    Card card{.title = Message("Your entries are wrong"),
              .paragraphs = {wrongDigitsIn(wrong)},
              .actions = {stage.closeAction()},
              .tone = Card::Tone::Trouble};
    card.illustration.add(wrong, Role::Wrong);
    return card;
}

/// The searches of the Solve command.
struct Search {
    Solutions ofBoard; ///< Givens and entries together
    Solutions::Count ofClues = Solutions::Count::None;
};

Search search(const Board& board, const CancelFlag& cancel) {
    const Solutions ofClues = solveWithNodes(board.givens(), cancel);
    const bool same = board.entries().empty() || ofClues.count == Solutions::Count::None;
    return {same ? ofClues : solveWithNodes(board.digits(), cancel), ofClues.count};
}

void fillIn(Stage& stage, const Grid& solution, Solutions::Count count) {
    SudokuModel& model = stage.model();
    model.countHint();
    fillSolution(model, solution);
    const bool several = count == Solutions::Count::Several;
    stage.show({.title = several ? Message("There are several solutions") : Message("The solution"),
                .paragraphs = {several ? Message("Here is one of them. Undo takes it back.")
                                       : Message("This is the only one. Undo takes it back.")},
                .actions = {{Message("Undo"), [&model] { model.undo(); }},
                            stage.commandAction(Message("Next puzzle"), command::AnotherPuzzle)}});
}

void report(Stage& stage, const Search& found) {
    if (found.ofClues == Solutions::Count::None) {
        stage.show(noSolutionCard(stage));
    } else if (found.ofBoard.count != Solutions::Count::None) {
        fillIn(stage, found.ofBoard.first, found.ofClues);
    } else {
        const Review review = stage.assessment().review();
        Card card = wrongEntriesCard(stage, review.wrongDigits);
        card.paragraphs.push_back(
            Message("The clues can be solved, but not with these entries as they stand."));
        card.actions.push_back(
            {Message("Replace and solve"),
             [&stage, review] { fillIn(stage, review.solution, review.solutions); }, true});
        stage.show(std::move(card));
    }
}

} // namespace

void check(Stage& stage) {
    const SudokuModel& model = stage.model();
    const Review& review = stage.assessment().review();
    if (review.solutions == Solutions::Count::None) {
        stage.show(noSolutionCard(stage));
    } else if (model.mode() == Mode::Entry && review.solutions == Solutions::Count::Several) {
        stage.show(severalSolutionsCard(stage));
    } else if (model.mode() == Mode::Entry) {
        stage.tell(Card::Tone::Good, Message("A proper puzzle"),
                   Message("These clues have exactly one solution."));
    } else if (model.isSolved()) {
        stage.tell(Card::Tone::Good, Message("Solved"),
                   Message("Every row, column and box holds the digits 1 to 9."));
    } else if (!review.wrongDigits.empty()) {
        stage.model().countHint();
        Card card = wrongEntriesCard(stage, review.wrongDigits);
        card.actions.push_back(
            {Message("Erase"),
             [&stage, wrong = review.wrongDigits] { erase(stage.model(), wrong, stage.rules()); },
             true});
        stage.show(std::move(card));
    } else {
        const int left = (~model.board().digits().filled()).size();
        Card card{
            .title = Message("Right so far"),
            .paragraphs = {Message::counted("No digit is wrong, and {0} cell is left.",
                                            "No digit is wrong, and {0} cells are left.", left)},
            .actions = {stage.closeAction()},
            .tone = Card::Tone::Good};
        if (!review.wrongMarks.empty()) {
            card.paragraphs.push_back(Message("The centre marks in {0} leave out the right digit.",
                                              as(Role::Wrong, review.wrongMarks)));
            card.illustration.add(review.wrongMarks, Role::Wrong);
        }
        stage.show(std::move(card));
    }
}

void solveBoard(Stage& stage) {
    stage.await(
        Message("Solving…"),
        [board = stage.model().board()](const CancelFlag& cancel) { return search(board, cancel); },
        [&stage](const Search& found) { report(stage, found); });
}

void revealCell(Stage& stage) {
    SudokuModel& model = stage.model();
    const Cell cell = stage.view().cursor;
    const std::optional<Digit> digit = stage.assessment().review().solution[cell];
    if (stage.assessment().review().solutions == Solutions::Count::None || !digit) {
        stage.show(noSolutionCard(stage));
    } else if (model.board()[cell].given) {
        stage.remark(Message("That is a clue. Choose another cell to reveal."));
    } else {
        model.countHint();
        applyHint(model, std::array{Candidate{cell, *digit}}, {}, stage.rules());
        stage.remark(Message("{0} is {1}.", cell, *digit));
    }
}

} // namespace sudoku::ui
