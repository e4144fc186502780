#pragma once

#include <filesystem>
#include <string_view>

namespace colony {

/// Replaces a file only once all the new bytes are safely on disk, and otherwise leaves it as it was.
/// Throws Error, naming the file and the cause.
void write_file(const std::filesystem::path& file, std::string_view bytes);

/// Throws the Error that `write_file` would for a missing or closed folder, before any long work is done.
void require_writable(const std::filesystem::path& file);

} // namespace colony
