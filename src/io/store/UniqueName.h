#pragma once

#include <cstdint>
#include <random>
#include <string>

namespace sudoku::store {

/// A file name that no other process will pick.
inline std::string uniqueName() {
    std::random_device device;
    return std::to_string(std::uniform_int_distribution<std::uint64_t>()(device));
}

} // namespace sudoku::store
