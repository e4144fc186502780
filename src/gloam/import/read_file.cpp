#include "gloam/import/read_file.hpp"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>

#include "gloam/core/error.hpp"

namespace gloam {

std::string read_file(const std::filesystem::path& file, std::size_t max_bytes) {
    const auto fault = [&](std::string_view cause) {
        return Error(fmt::format("{}: {}", file.string(), cause));
    };
    const auto too_large = [&] { return fault(fmt::format("larger than the limit of {} bytes", max_bytes)); };

    std::error_code unknown; // Whatever it is, opening the file will say so.
    if (std::filesystem::is_directory(file, unknown)) throw fault("is a directory, not a file");
    const std::uintmax_t size = std::filesystem::file_size(file, unknown);
    if (!unknown && size > max_bytes) throw too_large();

    std::ifstream stream(file, std::ios::binary);
    if (!stream) throw fault(fmt::format("cannot be opened: {}", std::strerror(errno)));

    std::string bytes;
    if (!unknown) bytes.reserve(std::size_t(size));
    std::array<char, 65536> block;
    while (const std::size_t count = std::size_t(stream.read(block.data(), block.size()).gcount())) {
        if (count > max_bytes - bytes.size()) throw too_large();
        bytes.append(block.data(), count);
    }
    if (stream.bad()) throw fault(fmt::format("cannot be read: {}", std::strerror(errno)));
    return bytes;
}

} // namespace gloam
