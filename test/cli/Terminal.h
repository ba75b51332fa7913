#pragma once

#include "Program.h"
#include "sudoku/core/Grid.h"
#include "support/TemporaryFolder.h"

#include <string>
#include <string_view>
#include <vector>

namespace sudoku::test {

/// A console whose three streams are files.
class Terminal {
public:
    explicit Terminal(std::string_view input = {});

    cli::Console console() const { return {in_.get(), out_.get(), error_.get()}; }
    std::string out() const;
    std::string error() const;

private:
    TemporaryFolder folder_;
    cli::File in_;
    cli::File out_;
    cli::File error_;
};

struct Run {
    int status = 0;
    std::string out;
    std::string error;
};

/// Runs `ninefold-cli NAME OPTIONS...` in this process, with `input` on standard input.
Run run(const cli::Command& command, std::vector<std::string> options, std::string_view input = {});

/// A path as it would be typed on the command line.
std::string argumentFor(const std::filesystem::path& path);

/// The puzzles, a line each.
std::string linesOf(const std::vector<Grid>& puzzles);

} // namespace sudoku::test
