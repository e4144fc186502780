#pragma once

#include <filesystem>

#include "colony/ui/settings.hpp"

namespace colony {

/// Takes in a save, a settings file or a campaign's progress from another machine, and replaces no save and
/// no win. Returns a sentence for the player. Throws Error, with nothing changed, for a file that is none of
/// these.
std::string import_file(const std::filesystem::path& file, Settings& settings);

} // namespace colony
