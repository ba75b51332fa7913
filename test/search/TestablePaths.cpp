#include "TestablePaths.h"

#include "fast/Kernel.h"
#include "fast/PlainLanes.h"

#ifdef NINEFOLD_VECTOR_TYPES
#include "fast/VectorLanes.h"
#endif

namespace sudoku::test {
namespace {

struct Emulated;

} // namespace

std::vector<fast::Path> testablePaths() {
    const auto available = fast::availablePaths();
    std::vector<fast::Path> paths(available.begin(), available.end());
    paths.push_back({"standard C++", fast::revise<fast::PlainLanes>, fast::PlainLanes::COUNT});
#ifdef NINEFOLD_VECTOR_TYPES
    paths.push_back(
        {"32 lanes without AVX-512", fast::revise<fast::VectorLanes<Emulated, 32>>, 32});
#endif
    return paths;
}

} // namespace sudoku::test
