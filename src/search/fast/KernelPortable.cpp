#include "fast/Kernel.h"
#include "fast/Paths.h"

#ifdef NINEFOLD_VECTOR_TYPES
#include "fast/VectorLanes.h"
#else
#include "fast/PlainLanes.h"
#endif

namespace sudoku::fast {
namespace {

#ifdef NINEFOLD_VECTOR_TYPES
struct Portable;
using Lanes = VectorLanes<Portable, 8>; // SSE2 on x86-64, NEON on ARM
#else
using Lanes = PlainLanes;
#endif

} // namespace

void revisePortably(const Node* nodes, int count, Node* results) {
    revise<Lanes>(nodes, count, results);
}

} // namespace sudoku::fast
