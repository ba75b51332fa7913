#include "play/SceneOf.h"

namespace sudoku::ui {
namespace {

void highlightAroundCursor(Scene& scene, Stage& stage) {
    const ViewState& view = stage.view();
    const Preferences& preferences = stage.preferences();
    const Grid digits = scene.board.digits();
    if (preferences.highlightHouses && view.selection.isSingle()) {
        scene.litHouses = peersOf(view.cursor).with(view.cursor);
    }
    if (preferences.digitFirst && view.armedDigit) {
        scene.litMark = view.armedDigit;
    } else if (preferences.highlightDigit && view.selection.isSingle()) {
        scene.litMark = digits[view.cursor];
    }
    scene.litCells = scene.litMark ? digits.cellsWith(*scene.litMark) : CellSet();
}

/// Lights the blanks that pass the filters.
void applyFilters(Scene& scene, const ViewState& view) {
    const CandidateGrid position = candidatesOf(scene.board);
    scene.litHouses = {};
    scene.litMark = view.filter;
    scene.litCells = position.blanks() & CellSet::where([&](Cell cell) {
                         const DigitSet digits = position.candidates(cell);
                         return (!view.filter || digits.contains(*view.filter)) &&
                                (!view.filterPairs || digits.size() == 2);
                     });
}

void showArgument(Scene& scene, const Card& card) {
    scene.illustration = card.illustration;
    scene.marksInGrid |=
        !card.needed.empty() || !card.struck.empty() || !card.illustration.candidates.empty();
    if (card.position) {
        for (const Cell cell : card.position->blanks()) {
            scene.board[cell].centre &= card.position->candidates(cell);
        }
    }
    scene.struck = card.struck;
    for (const std::vector<Candidate>* const shown : {&card.needed, &card.struck}) {
        for (const auto [cell, digit] : *shown) {
            scene.board[cell].corner = {};
            scene.board[cell].centre.insert(digit);
        }
    }
}

} // namespace

Scene sceneOf(Stage& stage, const Card& card) {
    const SudokuModel& model = stage.model();
    const ViewState& view = stage.view();
    if (view.paused) {
        return {};
    }
    if (card.preview) {
        Scene scene{.board = *card.preview, .marksInGrid = true};
        showArgument(scene, card);
        return scene;
    }

    Scene scene{.board = model.board(),
                .mode = model.mode(),
                .marksInGrid = stage.preferences().marksInGrid,
                .cursor = view.cursor,
                .selection = view.selection,
                .typo = view.typo};
    for (const Cell cell : CellSet::all()) {
        scene.board[cell].centre = shownCentreMarks(model, cell, stage.rules());
    }
    if (const std::optional<Board>& bookmark = model.bookmark(); bookmark && !model.isSolved()) {
        scene.tentative =
            model.board().entries() & model.board().digits().differences(bookmark->digits());
    }
    if (model.mode() == Mode::Solve && stage.preferences().showMistakes) {
        scene.mistakes = stage.assessment().review().wrongDigits;
    }
    // An explanation has the board's colours to itself, and a finished board needs no help.
    if (model.mode() == Mode::Solve && card.illustration.empty() && !model.isSolved()) {
        highlightAroundCursor(scene, stage);
        if (view.filter || view.filterPairs) {
            applyFilters(scene, view);
        }
    }
    showArgument(scene, card);
    scene.illustration.add(view.glowing, Role::Key);
    return scene;
}

} // namespace sudoku::ui
