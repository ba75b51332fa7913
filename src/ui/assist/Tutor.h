#pragma once

#include "assist/Lesson.h"
#include "sudoku/game/Hint.h"

#include <map>

namespace sudoku::ui {

/// The Hint command: a mistake first, or else a step in three presses.
class Tutor {
public:
    /// Shows the guide's page on a technique, and calls the function when that is closed.
    using OpenGuide = std::function<void(Technique, std::function<void()>)>;

    Tutor(Stage& stage, OpenGuide openGuide) : stage_(stage), openGuide_(std::move(openGuide)) {}

    /// Starts a hint, or gives more of the one that is showing.
    void hint();

    /// To be called after each change to the model.
    void follow(const Change& change);

    /// The player's position, with what hints have shown so far.
    Position position();

    /// Carries out a step that holds in `position()`.
    void apply(const Step& step);

private:
    enum class Depth : std::uint8_t { Where = 1, Pattern, Reason };
    using LessonPointer = std::shared_ptr<const Lesson>;

    void findHint();
    void present(const hint::NoSolution& hint);
    void present(const hint::Finished& hint);
    void present(const hint::Mistake& mistake);
    void present(const hint::Deduction& deduction);
    void present(const hint::Choice& choice);
    void teach(const LessonPointer& lesson, Depth depth);
    void showEarlierEliminations(Card& card, const Lesson& lesson) const;
    std::vector<Candidate> ruledOut() const;
    void count(const Message& subject);

    Stage& stage_;
    OpenGuide openGuide_;

    /// Eliminations that were shown in full. They hold whether or not the player marks them.
    std::map<Candidate, std::size_t> ruledOut_; // With the length of the history at the time
    std::string lastCounted_;
};

} // namespace sudoku::ui
