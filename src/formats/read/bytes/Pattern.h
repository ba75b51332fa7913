#pragma once

#include "sudoku/core/Utf8.h"

#include <array>
#include <climits>
#include <mutex>

namespace sudoku::read {

using namespace utf8;

/// What a pattern has found, and then its first groups. They point into the text.
struct Match {
    std::array<std::string_view, 6> groups{};
    std::size_t start = 0; ///< Its place in the text
    std::size_t end = 0;

    explicit operator bool() const { return groups[0].data() != nullptr; }
    std::string_view operator[](int group) const { return groups[group]; }
    int number(int group) const { return numberUpTo(INT_MAX, groups[group]).value_or(-1); }
};

/// A regular expression of PCRE2's over bytes, compiled on first use. It takes either case unless
/// it says `(?-i)`. It has two more classes: `[:cell:]` is `isCellSymbol`, and `[:letter:]`
/// `isLetter`.
class Pattern {
public:
    constexpr Pattern(const char* source) : source_(source) {}

    bool in(std::string_view text) const { return static_cast<bool>(find(text)); }
    Match find(std::string_view text, std::size_t from = 0) const;
    std::vector<Match> all(std::string_view text, std::size_t most = NOWHERE) const;

    /// Replaces every match. In `replacement`, `$1` is the first group.
    std::string replace(std::string_view text, std::string_view replacement) const;

private:
    const void* compiled() const;

    const char* source_;
    mutable std::once_flag once_;
    mutable const void* code_ = nullptr;
};

/// A string literal as a template's argument, so that each has a `Pattern` of its own.
template <std::size_t Size>
struct Literal {
    constexpr Literal(const auto& text) { std::ranges::copy(text, characters.begin()); }
    std::array<char, Size> characters{};
};
template <typename Text>
Literal(const Text&) -> Literal<sizeof(Text)>;

/// A pattern that is too plain to need a name.
template <Literal Written>
const Pattern& operator""_re() {
    static const Pattern pattern(Written.characters.data());
    return pattern;
}

} // namespace sudoku::read
