#pragma once

#include "common/Alarm.h"
#include "common/Job.h"
#include "common/Preferences.h"
#include "play/Assessment.h"
#include "play/Card.h"
#include "play/ViewState.h"

#include <wx/modalhook.h>

namespace sudoku::ui {

/// What a `Stage` needs of the window.
class StageHost {
public:
    virtual ~StageHost() = default;

    /// Brings every control up to date.
    virtual void refresh() = 0;

    /// The card that describes the game.
    virtual Card restingCard() = 0;

    /// Runs a command as if it were chosen from the menu.
    virtual void invoke(int command) = 0;
};

/// The state that the window shows, without any of its controls: the game, the way the player is
/// looking at it, and the card in the side panel. Commands act on this.
class Stage : private wxModalDialogHook {
public:
    Stage(SudokuModel& model, const Preferences& preferences, StageHost& host);

    SudokuModel& model() const { return model_; }
    const Preferences& preferences() const { return preferences_; }

    /// A filter is about candidates, so it shows them for as long as it is on.
    MarkRules rules() const {
        return {preferences_.tidyMarks,
                preferences_.automaticCandidates || view_.filter || view_.filterPairs};
    }
    Assessment& assessment() { return assessment_; }

    /// Call `changed` after writing to it.
    ViewState& view() { return view_; }
    void changed() { host_.refresh(); }

    /// The card that a command has put up. Without one the panel describes the game.
    const std::optional<Card>& card() const { return card_; }
    Card shownCard() { return card_ ? *card_ : host_.restingCard(); }
    void show(Card card);
    void dismiss();

    /// A card of one paragraph.
    void tell(Card::Tone tone, const Message& title, const Message& text);

    Action closeAction() {
        return {Message("Close"), [this] { dismiss(); }};
    }
    Action commandAction(const Message& label, int command, bool primary = false);

    /// Runs `work(cancelFlag)` off the interface thread and gives its result to `done`, unless the
    /// game changes or the card is dismissed first. If it takes long, a card says so and offers to
    /// cancel; `progress`, if given, is asked now and then for that card's text.
    template <typename Work, typename Done>
    void await(const Message& title, Work work, const Done& done,
               std::function<Message()> progress = {}) {
        job_.start(std::move(work), [this, done, revision = model_.revision()](auto&& result) {
            patience_.cancel();
            if (std::exchange(waitShown_, false)) {
                dismiss();
            }
            if (revision == model_.revision()) {
                done(std::forward<decltype(result)>(result));
            }
        });
        waitTitle_ = title;
        waitProgress_ = std::move(progress);
        patience_.setIn(PATIENCE);
    }
    bool isWaiting() const { return job_.isRunning(); }

    /// A line for the status bar and the screen reader, until the player next does something.
    void remark(const Message& remark);
    const Message& currentRemark() const { return remark_; }
    void clearRemark() { remark_ = {}; }

    /// To be called first whenever the model has changed.
    void follow(const Change& change);

private:
    static constexpr std::chrono::milliseconds PATIENCE{200};

    /// An answer must not replace the game behind a dialog that is about it.
    int Enter(wxDialog* dialog) override;

    void stopWaiting();
    void showWait();

    SudokuModel& model_;
    const Preferences& preferences_;
    StageHost& host_;
    ViewState view_;
    Assessment assessment_;
    std::optional<Card> card_;
    Message remark_;

    Message waitTitle_;
    std::function<Message()> waitProgress_;
    bool waitShown_ = false;
    Alarm patience_;
    Job job_;
};

} // namespace sudoku::ui
