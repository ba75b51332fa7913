#include "fast/Paths.h"

namespace sudoku::fast {
namespace {

constexpr std::array PATHS{
    Path{"portable", revisePortably, 8},
#ifdef NINEFOLD_X86_PATHS
    Path{"avx2", reviseWithAvx2, 16},
    Path{"avx512", reviseWithAvx512, 32},
#endif
};

std::size_t countAvailable() {
#ifdef NINEFOLD_X86_PATHS
    // These also ask whether the operating system saves the wide registers.
    __builtin_cpu_init();
    if (__builtin_cpu_supports("avx2")) {
        return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") ? 3 : 2;
    }
#endif
    return 1;
}

} // namespace

std::span<const Path> availablePaths() {
    static const std::size_t count = countAvailable();
    return {PATHS.data(), count};
}

} // namespace sudoku::fast
