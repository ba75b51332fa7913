#include "play/Stage.h"

namespace sudoku::ui {

Stage::Stage(SudokuModel& model, const Preferences& preferences, StageHost& host)
    : model_(model), preferences_(preferences), host_(host),
      assessment_(model, [this] { changed(); }), patience_([this] { showWait(); }) {
    Register();
}

int Stage::Enter(wxDialog* /*dialog*/) {
    if (isWaiting()) {
        dismiss();
    }
    return wxID_NONE;
}

void Stage::show(Card card) {
    stopWaiting();
    card_ = std::move(card);
    view_.paused = false;
    view_.typo = 0;
    changed();
}

void Stage::dismiss() {
    stopWaiting();
    card_.reset();
    changed();
}

void Stage::tell(Card::Tone tone, const Message& title, const Message& text) {
    show({.title = title, .paragraphs = {text}, .actions = {closeAction()}, .tone = tone});
}

Action Stage::commandAction(const Message& label, int command, bool primary) {
    return {label, [this, command] { host_.invoke(command); }, primary};
}

void Stage::remark(const Message& remark) {
    remark_ = remark;
    changed();
}

void Stage::stopWaiting() {
    job_.cancel();
    patience_.cancel();
    waitShown_ = false;
}

void Stage::showWait() {
    card_ = Card{.title = waitTitle_,
                 .actions = {{Message("Cancel"), [this] { dismiss(); }}},
                 .onHint = [] {},
                 .fleeting = std::exchange(waitShown_, true)};
    if (waitProgress_) {
        card_->paragraphs = {waitProgress_()};
        patience_.setIn(PATIENCE);
    }
    changed();
}

void Stage::follow(const Change& change) {
    if (change.cause == Change::Cause::Notes) {
        return;
    }
    stopWaiting();
    if (card_ && !(card_->survives && card_->survives(change))) {
        card_.reset();
    }
    remark_ = {};
    view_.typo = 0;
    view_.paused = false;
    if (change.cause == Change::Cause::NewGame) {
        view_ = {};
    } else if (change.cause != Change::Cause::Edit && change.focus) {
        view_.moveTo(*change.focus);
    } else if (model_.mode() == Mode::Entry) {
        view_.moveTo(view_.cursor);
    }
}

} // namespace sudoku::ui
