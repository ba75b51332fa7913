#include "support/TemporaryFolder.h"

#include <random>
#include <string>

namespace sudoku::test {

TemporaryFolder::TemporaryFolder() {
    std::random_device entropy;
    while (path_.empty() || !std::filesystem::create_directory(path_)) {
        path_ = std::filesystem::temp_directory_path() / ("ninefold-" + std::to_string(entropy()));
    }
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

} // namespace sudoku::test
