#pragma once

#include <filesystem>
#include <string_view>

namespace colony {

/// A file in memory that holds these bytes until the next call, for the readers that take a path.
[[nodiscard]] std::filesystem::path input_file(std::string_view bytes);

} // namespace colony
