#include "document/Opener.h"

#include "common/Text.h"
#include "dialogs/CollectionDialog.h"
#include "dialogs/ContinueDialog.h"
#include "sudoku/io/Reader.h"
#include "sudoku/io/WinLog.h"

#include <wx/clipbrd.h>
#include <wx/filedlg.h>

#include <algorithm>

namespace sudoku::ui {
namespace {

std::optional<Unfinished> unfinishedGameOf(const Grid& givens, const GameKeeper& keeper) {
    for (Unfinished& game : keeper.unfinished()) {
        if (!game.kept.damage && game.kept.game.board.givens() == givens) {
            return std::move(game);
        }
    }
    return std::nullopt;
}

} // namespace

Opener::Opener(Stage& stage, DocumentManager& manager, wxWindow& window,
               std::filesystem::path statistics)
    : stage_(stage), manager_(manager), document_(manager.document()), window_(window),
      statistics_(std::move(statistics)) {}

bool Opener::open(const wxString& path) {
    if (manager_.CreateDocument(path, wxDOC_SILENT) == nullptr) {
        return false;
    }
    follow(document_.takeOpening(), nameOf(toPath(path)));
    return true;
}

bool Opener::opensQuietly(const wxString& path) {
    constexpr std::uintmax_t QUICK_TO_READ_TWICE = 1 << 20;
    std::error_code notPlain;
    if (std::filesystem::file_size(toPath(path), notPlain) > QUICK_TO_READ_TWICE || notPlain) {
        return false;
    }
    try {
        return Collection(readFile(toPath(path))).size() == 1;
    } catch (const ReadError&) {
        return false;
    }
}

void Opener::chooseFile(const wxString& folder) {
    // Formats are known by content, so no file is hidden for its name.
    wxFileDialog dialog(&window_, tr("Open a Puzzle"), folder, "",
                        tr("All files") + '|' + wxFileSelectorDefaultWildcardStr,
                        wxFD_OPEN | wxFD_FILE_MUST_EXIST);
    if (dialog.ShowModal() == wxID_OK) {
        open(dialog.GetPath());
    }
}

void Opener::paste() {
    wxTextDataObject text;
    wxFileDataObject files;
    if (const wxClipboardLocker locker; !!locker) {
        if (wxTheClipboard->IsSupported(wxDF_FILENAME)) {
            wxTheClipboard->GetData(files);
        }
        wxTheClipboard->GetData(text);
    }
    if (!files.GetFilenames().empty()) {
        open(files.GetFilenames().front());
    } else if (text.GetText().empty()) {
        stage_.tell(Card::Tone::Trouble, Message("Nothing to paste"),
                    Message("The clipboard holds no text. Copy a puzzle first."));
    } else {
        read(text.GetText());
    }
}

void Opener::read(const wxString& text) {
    const std::string name = tr("Pasted text").utf8_string();
    try {
        if (document_.load(text.utf8_string(), {})) {
            follow(document_.takeOpening(), name);
        }
    } catch (const ReadError& error) {
        stage_.tell(Card::Tone::Trouble, Message("That could not be read as a puzzle"),
                    error.describe(name));
    }
}

void Opener::follow(const Opening& opening, const std::string& name) {
    if (opening.collection) {
        collection_ = opening.collection;
        collectionName_ = name;
        chosen_ = 0;
        chooseFromCollection();
    } else if (opening.damage) {
        stage_.tell(Card::Tone::Trouble, Message("Only the puzzle could be opened"),
                    Message("{0}. The puzzle is here, untitled, and that file stays as it is.",
                            opening.damage->describe(name)));
    } else {
        offerUnfinished();
    }
}

void Opener::offerUnfinished() {
    const Board& board = stage_.model().board();
    const std::optional<Unfinished> other = unfinishedGameOf(board.givens(), document_.keeper());
    if (!other || other->kept.game.board == board) {
        return;
    }
    const Game& game = other->kept.game;
    stage_.show({.title = Message("You have begun this puzzle"),
                 .paragraphs = {Message::counted(
                     "You left it after {1} with {0} cell to go. That game is kept either way.",
                     "You left it after {1} with {0} cells to go. That game is kept either way.",
                     (~game.board.digits().filled()).size(), clockText(game.elapsed))},
                 .actions = {stage_.closeAction(),
                             {Message("Continue it"), [this, file = other->file] { resume(file); },
                              true}}});
}

void Opener::resume(const std::filesystem::path& keptFile) {
    if (!document_.resume(keptFile)) {
        stage_.tell(Card::Tone::Trouble, Message("That game was not opened"),
                    Message("Another window may have taken it up."));
    } else if (const Opening opening = document_.takeOpening(); opening.damage) {
        follow(opening, nameOf(keptFile));
    }
}

bool Opener::resumeLast() {
    for (const std::filesystem::path& file : document_.keeper().library().files()) {
        if (document_.resume(file)) {
            if (const Opening opening = document_.takeOpening(); opening.damage) {
                follow(opening, nameOf(file));
            }
            return true;
        }
    }
    return false;
}

void Opener::chooseUnfinished() {
    std::vector<Unfinished> games = document_.keeper().unfinished();
    if (games.empty()) {
        stage_.tell(Card::Tone::Plain, Message("No other games"),
                    Message("When you start another puzzle, the unfinished one waits here."));
        return;
    }
    ContinueDialog dialog(&window_, std::move(games));
    if (dialog.ShowModal() == wxID_OK) {
        resume(dialog.chosenFile());
    }
}

void Opener::play(const Puzzle& puzzle, const Message& title) {
    const Grid givens = puzzle.board.givens();
    if (givens == stage_.model().board().givens() && !stage_.model().isSolved()) {
        stage_.dismiss();
    } else if (const std::optional<Unfinished> other =
                   unfinishedGameOf(givens, document_.keeper())) {
        resume(other->file);
    } else {
        document_.start(puzzle, {.title = title.text(translator()), .replaceable = true});
    }
}

void Opener::chooseFromCollection() {
    PlayedPuzzles played;
    for (const Unfinished& game : document_.keeper().unfinished()) {
        played[game.kept.game.board.givens().values()] = Played::Begun;
    }
    if (document_.keeper().isWorthKeeping()) {
        played[stage_.model().board().givens().values()] = Played::Begun;
    }
    for (const Win& win : readWins(statistics_)) {
        played[win.givens.values()] = Played::Solved;
    }
    CollectionDialog dialog(&window_, collectionName_, collection_, std::move(played), chosen_);
    if (dialog.ShowModal() == wxID_OK) {
        playFromCollection(dialog.chosen());
    }
    stage_.changed();
}

bool Opener::hasNeighbour(int offset) const {
    return collection_ && chosen_ + offset < collection_->size();
}

void Opener::playNeighbour(int offset) {
    playFromCollection(chosen_ + offset);
}

bool Opener::isPlayingCollection() const {
    return collection_ && collection_->givens(chosen_) == stage_.model().board().givens();
}

void Opener::playFromCollection(std::size_t index) {
    chosen_ = index;
    play(collection_->puzzle(index),
         Message("{0}, {1} of {2}", collectionName_, index + 1, collection_->size()));
}

} // namespace sudoku::ui
