#include "fast/Kernel.h"
#include "fast/Paths.h"
#include "fast/VectorLanes.h"

namespace sudoku::fast {
namespace {

struct Avx512;

} // namespace

[[gnu::flatten]] void reviseWithAvx512(const Node* nodes, int count, Node* results) {
    // One puzzle fills no more than 16 lanes, and many processors run half-width vectors faster.
    if (count <= 16) {
        revise<VectorLanes<Avx512, 16>>(nodes, count, results);
    } else {
        revise<VectorLanes<Avx512, 32>>(nodes, count, results);
    }
}

} // namespace sudoku::fast
