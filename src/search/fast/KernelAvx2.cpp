#include "fast/Kernel.h"
#include "fast/Paths.h"
#include "fast/VectorLanes.h"

namespace sudoku::fast {
namespace {

struct Avx2;

} // namespace

[[gnu::flatten]] void reviseWithAvx2(const Node* nodes, int count, Node* results) {
    revise<VectorLanes<Avx2, 16>>(nodes, count, results);
}

} // namespace sudoku::fast
