#pragma once

#include <filesystem>
#include <string_view>

namespace colony {

/// Replaces a file only once all the new bytes are safely on disk, and otherwise leaves it as it was.
/// A link is followed, and a device, a pipe or an open descriptor such as /dev/stdout is written through.
/// Throws Error, naming the file and the cause.
void write_file(const std::filesystem::path& file, std::string_view bytes);

/// Throws the Error that `write_file` would for a missing or closed folder, before any long work is done.
void require_writable(const std::filesystem::path& file);

/// Whether two paths lead to one file, which need not exist yet.
[[nodiscard]] bool is_same_file(const std::filesystem::path& one, const std::filesystem::path& other);

} // namespace colony
