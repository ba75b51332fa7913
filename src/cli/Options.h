#pragma once

#include "sudoku/core/Message.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace CLI { // NOLINT(readability-identifier-naming): CLI11's name
class App;
} // namespace CLI

namespace sudoku::cli {

/// Declares the options of one command, and spares its file the compiling of CLI11.
class Options {
public:
    /// Holds an option's value once the command line has been parsed.
    template <typename Type>
    using Value = std::shared_ptr<const Type>;

    explicit Options(CLI::App& command) : command_(&command) {}

    /// The FILE argument, for `Input`.
    Value<std::optional<std::string>> file();

    /// `--threads N`; one for each core unless given.
    Value<int> threads();

    Value<bool> flag(const std::string& name, const Message& help);
    Value<std::optional<std::string>> text(const std::string& name, const Message& help);
    Value<std::optional<std::string>> path(const std::string& name, const Message& help);

    /// A whole decimal number from `least` to `most`.
    Value<std::optional<std::uint64_t>> number(const std::string& name, const Message& help,
                                               std::uint64_t least, std::uint64_t most);

    /// One of `choices`.
    Value<std::optional<std::string>> choice(const std::string& name, const Message& help,
                                             const std::vector<std::string>& choices);

    /// Makes a call without that option a wrong one, so that its value is never empty.
    void require(const std::string& name);

private:
    CLI::App* command_;
};

/// The `id` of each row of a table, as choices.
template <typename Table>
std::vector<std::string> idsOf(const Table& table) {
    std::vector<std::string> ids;
    ids.reserve(table.size());
    for (const auto& row : table) {
        ids.emplace_back(row.id);
    }
    return ids;
}

} // namespace sudoku::cli
