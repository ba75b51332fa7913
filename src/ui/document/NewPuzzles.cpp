#include "document/NewPuzzles.h"

#include "common/Text.h"
#include "sudoku/core/Random.h"
#include "sudoku/generate/Generator.h"

#include <wx/datetime.h>

namespace sudoku::ui {
namespace {

Origin generated(const Message& title) {
    return {.title = title.text(translator()), .replaceable = true};
}

Origin generated(Level level) {
    return generated(Message("{0} puzzle", infoOf(level).name));
}

/// Fills in the digits and candidates of a position, as one action.
void skipTo(SudokuModel& model, const Position& point, bool withCandidates) {
    Board board = model.board();
    for (const Cell cell : ~point.givens) {
        board[cell] = {.entry = point.candidates.digits()[cell],
                       .centre = withCandidates ? point.candidates.candidates(cell) : DigitSet(),
                       .colour = board[cell].colour};
    }
    model.countHint();
    model.apply(Edit::Kind::Hint, board);
}

} // namespace

void NewPuzzles::first() {
    document_.start(Puzzle{Board(sudoku::generate(Level::Easy, Symmetry::HalfTurn, freshSeed()))},
                    generated(Level::Easy));
}

void NewPuzzles::generate(Level level) {
    stage_.await(
        Message("Making a puzzle…"),
        [level, symmetry = stage_.preferences().symmetry()](const CancelFlag& cancel) {
            return sudoku::generate(level, symmetry, freshSeed(), cancel);
        },
        [this, level](const Grid& puzzle) {
            document_.start(Puzzle{Board(puzzle)}, generated(level));
        });
}

void NewPuzzles::daily() {
    const wxDateTime today = wxDateTime::Today();
    const std::chrono::year_month_day day(
        std::chrono::year(today.GetYear()),
        std::chrono::month(static_cast<unsigned>(today.GetMonth()) + 1),
        std::chrono::day(today.GetDay()));
    stage_.await(
        Message("Making a puzzle…"),
        [day](const CancelFlag& cancel) { return puzzleOfTheDay(day, cancel); },
        [this, date = today.FormatISODate().utf8_string()](const Grid& puzzle) {
            opener_.play({Board(puzzle)}, generated(Message("Puzzle of the day, {0}", date)));
        });
}

void NewPuzzles::practise(Technique technique) {
    const TechniqueInfo& info = infoOf(technique);
    const auto tried = std::make_shared<std::atomic<int>>(0);
    const auto begin = [this, &info](const Practice& practice) {
        if (!document_.start(Puzzle{Board(practice.puzzle)},
                             generated(Message("Practice: {0}", info.name)))) {
            return;
        }
        const auto skip = [this, &info, practice] {
            skipTo(stage_.model(), practice.point, info.family != Family::Singles);
            stage_.tell(Card::Tone::Plain, info.name,
                        practice.needed
                            ? Message("This is now the easiest step. Find it, or ask for a hint.")
                            : Message("It applies now, though there is an easier step too. Every "
                                      "Step Available shows both."));
        };
        stage_.show(
            {.title = Message("Practice: {0}", info.name),
             .paragraphs = {practice.needed
                                ? Message("This puzzle needs that technique. Play it from the "
                                          "start, or skip to where it is needed.")
                                : Message("Hardly any puzzle needs that technique, but it can be "
                                          "used in this one.")},
             .actions = {{Message("From the start"), [this] { stage_.dismiss(); }},
                         {Message("Skip to it"), skip, true}}});
    };
    stage_.await(
        Message("Looking for a puzzle that needs: {0}", info.name),
        [technique, tried, symmetry = stage_.preferences().symmetry()](const CancelFlag& cancel) {
            return generatePractice(technique, symmetry, freshSeed(), cancel, tried.get());
        },
        begin,
        [tried] {
            return Message::counted("{0} puzzle tried so far.", "{0} puzzles tried so far.",
                                    tried->load());
        });
}

void NewPuzzles::enter() {
    document_.start(Game{.mode = Mode::Entry}, {});
}

} // namespace sudoku::ui
