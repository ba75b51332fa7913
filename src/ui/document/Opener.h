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

    /// Takes up the game last played that no other window has, or else calls `startAnother`.
    void resumeLast(const std::function<void()>& startAnother);
    void chooseUnfinished();

    /// Goes on with the library's game of this puzzle if it has one, or else starts it.
    void play(const Puzzle& puzzle, const Origin& origin);

    /// The collection last opened, or else the one that the game is from.
    bool hasCollection() const { return collection_ || isPlayingCollection(); }
    bool isPlayingCollection() const {
        return !document_.keeper().origin().collection.empty() || isFromLoaded();
    }

    /// Reads it again if need be. Null if there is none.
    std::shared_ptr<const Collection> collection();
    void chooseFromCollection();

    /// Whether there may be a puzzle `offset` places from the present one.
    bool hasNeighbour(int offset) const;
    void playNeighbour(int offset);

private:
    void follow(const Opening& opening, const std::string& name, const std::filesystem::path& file);
    bool isFromLoaded() const;
    void showList();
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
    std::filesystem::path collectionFile_; // Empty if it was pasted
    std::optional<std::size_t> chosen_;
};

} // namespace sudoku::ui
