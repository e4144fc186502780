#include "gloam/import/read_file.hpp"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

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

    const auto close = [](std::FILE* open) { std::fclose(open); };
    const std::unique_ptr<std::FILE, decltype(close)> stream(std::fopen(file.c_str(), "rb"));
    if (!stream) throw fault(fmt::format("cannot be opened: {}", std::strerror(errno)));

    std::string bytes;
    if (!unknown) bytes.reserve(size);
    std::array<char, 65536> block;
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), stream.get())) {
        if (count > max_bytes - bytes.size()) throw too_large();
        bytes.append(block.data(), count);
    }
    if (std::ferror(stream.get())) throw fault(fmt::format("cannot be read: {}", std::strerror(errno)));
    return bytes;
}

} // namespace gloam
