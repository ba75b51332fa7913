#pragma once

#include "document/DocumentManager.h"
#include "play/Stage.h"

namespace sudoku::ui {

/// The commands that bring in a game that exists already: from a file, the clipboard, a collection
/// or the library.
class Opener {
public:
    Opener(Stage& stage, DocumentManager& manager, wxWindow& window,
           std::filesystem::path statistics);

    bool open(const wxString& path);

    /// Whether `open` would show no dialog.
    static bool opensQuietly(const wxString& path);

    void chooseFile(const wxString& folder);
    void paste();
    void read(const wxString& text);

    /// Takes up the game last played that no other window has.
    bool resumeLast();
    void chooseUnfinished();

    /// Goes on with the library's game of this puzzle if it has one, or else starts it.
    void play(const Puzzle& puzzle, const Message& title);

    const std::shared_ptr<const Collection>& collection() const { return collection_; }
    void chooseFromCollection();

    /// Whether the collection has a puzzle `offset` places from the one last chosen.
    bool hasNeighbour(int offset) const;
    void playNeighbour(int offset);

    /// Whether the game on the board is the one last chosen from the collection.
    bool isPlayingCollection() const;

private:
    void follow(const Opening& opening, const std::string& name);
    void offerUnfinished();
    void resume(const std::filesystem::path& keptFile);
    void playFromCollection(std::size_t index);

    Stage& stage_;
    DocumentManager& manager_;
    SudokuDocument& document_;
    wxWindow& window_;
    std::filesystem::path statistics_;

    std::shared_ptr<const Collection> collection_;
    std::string collectionName_;
    std::size_t chosen_ = 0;
};

} // namespace sudoku::ui
