#include "document/GameKeeper.h"

#include "common/Text.h"

#include <algorithm>

namespace sudoku::ui {
namespace {

using namespace std::chrono_literals;

/// Long enough to gather a burst of keys into one write.
constexpr std::chrono::milliseconds AFTER_ACTION = 150ms;

/// For the clock alone, and for trying again after a failure.
constexpr std::chrono::milliseconds NOW_AND_THEN = 5s;

/// A puzzle that has been thought about for this long is the player's, even without a move.
constexpr std::chrono::milliseconds LONG_LOOK = 30s;

bool worthKeeping(const Game& game, const Origin& origin) {
    // The time on a saved game's clock is in its file already.
    const bool looked = game.elapsed >= LONG_LOOK && game.history.empty();
    if (game.board == Board() || (origin.replaceable && !looked)) {
        return false;
    }
    if (game.mode == Mode::Entry || !game.board.digits().solves(Grid())) {
        return true;
    }
    // Undo still leads back from a look at the solution to the player's own work.
    return game.filledBySolver() && std::ranges::any_of(game.history, [](const Edit& edit) {
               return edit.kind != Edit::Kind::Solve && edit.kind != Edit::Kind::SwitchMode;
           });
}

std::optional<KeptGame> readIfAble(const std::filesystem::path& file) {
    try {
        return GameLibrary::read(file);
    } catch (const ReadError&) {
        return std::nullopt;
    }
}

/// Returns the cause of a failure.
std::string tryWriting(GameSlot& slot, const Game& game, const Origin& origin) {
    try {
        slot.write(game, origin);
        return {};
    } catch (const std::system_error& error) {
        return causeOf(error);
    }
}

} // namespace

GameKeeper::GameKeeper(SudokuModel& model, GameLibrary library, std::function<void()> troubled)
    : model_(model), library_(std::move(library)), troubled_(std::move(troubled)),
      subscription_(model.subscribe(*this)), alarm_([this] { writeInBackground(); }) {}

void GameKeeper::setOrigin(Origin origin) {
    origin_ = std::move(origin);
    writeSoon();
}

void GameKeeper::begin(Game game, Origin origin, std::optional<GameSlot> slot) {
    writer_.cancel();
    if (isWorthKeeping()) {
        flush();
    } else if (slot_) {
        slot_->discard();
    }
    slot_ = slot ? std::move(slot) : library_.newSlot();
    origin_ = std::move(origin);
    model_.replace(std::move(game));
}

bool GameKeeper::flush() {
    writer_.cancel();
    if (slot_) {
        dirty_ = false;
        writtenTime_ = model_.elapsed();
        setTrouble(tryWriting(*slot_, model_.snapshot(), origin_));
        alarm_.setIn(NOW_AND_THEN);
    }
    return trouble_.empty();
}

bool GameKeeper::isWorthKeeping() const {
    return worthKeeping(model_.snapshot(), origin_);
}

std::vector<Unfinished> GameKeeper::unfinished() {
    library_.sweep();
    std::vector<Unfinished> games;
    for (const std::filesystem::path& file : library_.files()) {
        std::optional<GameSlot> slot = GameLibrary::claim(file);
        std::optional<KeptGame> kept = slot ? readIfAble(file) : std::nullopt;
        if (kept && (kept->damage || worthKeeping(kept->game, kept->origin))) {
            games.push_back({file, std::move(*kept)});
        } else if (kept) {
            slot->discard();
        }
    }
    return games;
}

void GameKeeper::modelChanged(const Change& change) {
    origin_.replaceable &= change.cause == Change::Cause::NewGame;
    writeSoon();
}

void GameKeeper::writeSoon() {
    // The alarm is not put off, or steady typing would never be written.
    if (!std::exchange(dirty_, true)) {
        alarm_.setIn(AFTER_ACTION);
    }
}

void GameKeeper::writeInBackground() {
    if (writer_.isRunning()) {
        alarm_.setIn(AFTER_ACTION);
        return;
    }
    alarm_.setIn(NOW_AND_THEN);
    if (!slot_ || (!dirty_ && trouble_.empty() && model_.elapsed() == writtenTime_)) {
        return;
    }
    dirty_ = false;
    writtenTime_ = model_.elapsed();
    writer_.start([slot = &*slot_, game = model_.snapshot(),
                   origin = origin_](const CancelFlag&) { return tryWriting(*slot, game, origin); },
                  [this](std::string trouble) { setTrouble(std::move(trouble)); });
}

void GameKeeper::setTrouble(std::string trouble) {
    if (trouble != trouble_) {
        trouble_ = std::move(trouble);
        troubled_();
    }
}

} // namespace sudoku::ui
