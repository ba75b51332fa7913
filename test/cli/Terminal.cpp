#include "Terminal.h"

#include "support/Corpus.h"

#include <boost/test/unit_test.hpp>

namespace sudoku::test {

Terminal::Terminal(std::string_view input)
    : out_(cli::openFile(folder_ / "out", "wb")), error_(cli::openFile(folder_ / "error", "wb")) {
    writeBytes(folder_ / "in", input);
    in_ = cli::openFile(folder_ / "in", "rb");
    BOOST_REQUIRE(in_ && out_ && error_);
}

std::string Terminal::out() const {
    return bytesOf(folder_ / "out");
}

std::string Terminal::error() const {
    BOOST_REQUIRE(std::fflush(error_.get()) == 0);
    return bytesOf(folder_ / "error");
}

Run run(const cli::Command& command, std::vector<std::string> options, std::string_view input) {
    const Terminal terminal(input);
    options.insert(options.begin(), command.name);
    const int status = cli::runProgram({&command, 1}, std::move(options), terminal.console());
    return {status, terminal.out(), terminal.error()};
}

std::string argumentFor(const std::filesystem::path& path) {
    const std::u8string utf8 = path.u8string();
    return {utf8.begin(), utf8.end()};
}

std::string linesOf(const std::vector<Grid>& puzzles) {
    std::string text;
    for (const Grid& puzzle : puzzles) {
        text += puzzle.toLine() + '\n';
    }
    return text;
}

} // namespace sudoku::test
