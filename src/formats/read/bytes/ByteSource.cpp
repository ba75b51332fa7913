#include "read/bytes/LineSource.h"
#include "sudoku/formats/Reader.h"

#include <fstream>

namespace sudoku::read {

ByteSource bytesOfText(std::string_view text) {
    checkFileSize(text.size());
    return [text](std::span<char> buffer) mutable {
        const std::size_t count = text.copy(buffer.data(), buffer.size());
        text.remove_prefix(count);
        return count;
    };
}

ByteSource bytesOf(std::FILE* file) {
    return [file](std::span<char> buffer) {
        const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), file);
        require(std::ferror(file) == 0, "the file cannot be read");
        return count;
    };
}

ByteSource bytesOfFile(const std::filesystem::path& path) {
    std::error_code error;
    const auto type = std::filesystem::status(path, error).type();
    require(type != std::filesystem::file_type::not_found, "there is no such file");
    require(type != std::filesystem::file_type::directory, "this is a folder, not a file");
    const auto size = std::filesystem::file_size(path, error);
    checkFileSize(error ? 0 : size);
    // A pipe has no size to ask for, and a file may grow while it is read.
    return [file = std::make_shared<std::ifstream>(path, std::ios::binary),
            total = std::size_t{0}](std::span<char> buffer) mutable {
        file->read(buffer.data(), std::ssize(buffer));
        require(!file->bad() && (!file->fail() || file->eof()), "the file cannot be read");
        checkFileSize(total += file->gcount());
        return static_cast<std::size_t>(file->gcount());
    };
}

} // namespace sudoku::read

std::string sudoku::readFile(const std::filesystem::path& path) {
    const read::ByteSource source = read::bytesOfFile(path);
    std::string bytes;
    std::string block(read::BLOCK_BYTES, '\0');
    while (const std::size_t count = source(block)) {
        bytes.append(block, 0, count);
    }
    return bytes;
}
