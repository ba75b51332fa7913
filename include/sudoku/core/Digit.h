#pragma once

#include <cassert>
#include <compare>
#include <cstdint>
#include <optional>

namespace sudoku {

/// One of 1 to 9. A blank is an empty `std::optional<Digit>`.
class Digit {
public:
    static constexpr int COUNT = 9;

    constexpr Digit() = default;
    constexpr explicit Digit(int value) : value_(static_cast<std::uint8_t>(value)) {
        assert(value >= 1 && value <= COUNT);
    }

    static constexpr Digit fromIndex(int index) { return Digit(index + 1); }

    /// The digit that a character stands for, if it is one of '1' to '9'.
    static constexpr std::optional<Digit> fromSymbol(char32_t symbol) {
        if (symbol < U'1' || symbol > U'9') {
            return std::nullopt;
        }
        return Digit(static_cast<int>(symbol - U'0'));
    }

    constexpr int value() const { return value_; }
    constexpr int index() const { return value_ - 1; }
    constexpr char symbol() const { return static_cast<char>('0' + value_); }

    friend constexpr auto operator<=>(Digit, Digit) = default;

private:
    std::uint8_t value_ = 1;
};

} // namespace sudoku
