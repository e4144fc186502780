#pragma once

#include <filesystem>

#include "colony/ui/settings.hpp"

namespace colony {

/// Throws Error, as "origin:line: cause".
[[nodiscard]] Settings parse_settings(std::string text, std::string_view origin);
/// Holds only what differs from the defaults.
[[nodiscard]] std::string compose_settings(const Settings& settings);

/// With no such file, the defaults.
[[nodiscard]] Settings load_settings(const std::filesystem::path& file);
void save_settings(const std::filesystem::path& file, const Settings& settings);

} // namespace colony
