#include "support/Corpus.h"

#include <fstream>
#include <sstream>
#include <stdexcept>

namespace sudoku::test {

std::filesystem::path corpusPath(std::string_view relative) {
    return std::filesystem::path(NINEFOLD_CORPUS) / relative;
}

std::filesystem::path sourcePath(std::string_view relative) {
    return std::filesystem::path(NINEFOLD_SOURCE) / relative;
}

std::string bytesOf(const std::filesystem::path& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw std::runtime_error("cannot read " + path.string());
    }
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

void writeBytes(const std::filesystem::path& path, std::string_view bytes) {
    if (!(std::ofstream(path, std::ios::binary) << bytes << std::flush)) {
        throw std::runtime_error("cannot write " + path.string());
    }
}

std::vector<Grid> puzzleLines(const std::filesystem::path& path) {
    std::istringstream text(bytesOf(path));
    std::vector<Grid> puzzles;
    for (std::string line; std::getline(text, line);) {
        puzzles.push_back(Grid::fromLine(line.substr(0, Cell::COUNT)));
    }
    return puzzles;
}

} // namespace sudoku::test
