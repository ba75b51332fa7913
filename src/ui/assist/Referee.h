#pragma once

#include "play/Stage.h"

#include <filesystem>

namespace sudoku::ui {

/// Notices a win, enters it in the statistics, and describes the game when no command has a card
/// up.
class Referee {
public:
    Referee(Stage& stage, std::filesystem::path statistics);

    /// To be called after each change to the model.
    void follow(const Change& change);

    Card restingCard();

private:
    void recordWin();
    void advanceWave();
    Card winCard();
    Card solvingCard();

    Stage& stage_;
    std::filesystem::path statistics_;
    Message record_; // What the win meant for the statistics
    int wave_ = 0;
    Alarm waveAlarm_;
};

} // namespace sudoku::ui
