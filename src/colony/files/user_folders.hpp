#pragma once

#include <filesystem>

namespace colony {

// The game's own folders among the user's XDG directories or, on Windows, in AppData. Each throws Error if
// there is no such place.

[[nodiscard]] std::filesystem::path data_folder();
[[nodiscard]] std::filesystem::path config_folder();

/// With its parents, for the user alone. Throws Error, naming the folder and the cause.
void create_folder(const std::filesystem::path& folder);

} // namespace colony
