#pragma once

#include <filesystem>

#include "colony/sim/world.hpp"

namespace colony {

/// Replaces the file only once the new save is safely on disk. Throws Error, naming the file and the cause.
void save_world(const std::filesystem::path& file, const World& world);

/// Opens a save, or the save that a recording starts from. Throws Error for a damaged or a newer one.
[[nodiscard]] std::unique_ptr<World> load_world(const std::filesystem::path& file);

/// It is in the user's folder for data, and this creates it. Throws Error if it cannot.
[[nodiscard]] std::filesystem::path saves_folder();

inline constexpr const char* save_extension = ".gloam";

struct SaveListing {
    std::filesystem::path file;
    std::string summary; ///< Such as "Day 3, 06:00, 5 settlers", or why it will not open.
};

/// The saves in `saves_folder`, newest first. Reads only the start of each.
[[nodiscard]] std::vector<SaveListing> list_saves();

} // namespace colony
