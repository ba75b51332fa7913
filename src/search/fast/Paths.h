#pragma once

#include "fast/Node.h"

#include <span>
#include <string_view>

namespace sudoku::fast {

/// The kernel as compiled for one instruction set.
struct Path {
    std::string_view name;
    Kernel kernel = nullptr;
    int lanes = 0;
};

/// The paths that this processor can run, slowest first. Never empty.
std::span<const Path> availablePaths();

inline const Path& fastestPath() {
    return availablePaths().back();
}

void revisePortably(const Node* nodes, int count, Node* results);
void reviseWithAvx2(const Node* nodes, int count, Node* results);
void reviseWithAvx512(const Node* nodes, int count, Node* results);

} // namespace sudoku::fast
