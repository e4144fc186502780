#pragma once

#include <filesystem>
#include <string>

namespace gloam {

/// A file's bytes. Throws Error, naming the file, if it cannot be read or holds more than `max_bytes`.
/// A file that is too large is refused unread, and a pipe as soon as it passes the limit.
[[nodiscard]] std::string read_file(const std::filesystem::path& file, std::size_t max_bytes);

} // namespace gloam
