#pragma once

#include <filesystem>

#include "colony/sim/world.hpp"

namespace colony {

/// Why the game is saved. Each game has files of its own for each, and each mission one.
enum class SaveSlot : std::uint8_t {
    quick, ///< The player asked.
    dawn,
    left, ///< The player quit it, or opened another.
    checkpoint,
};

/// Of each kind of automatic save, a game keeps this many.
inline constexpr std::size_t autosaves_kept = 3;

[[nodiscard]] GameId new_game_id();

/// Saves a world, which must have its GameId, in `saves_folder`, and returns the file. The oldest autosaves
/// then go, except for `spared`. Throws Error, naming the file and the cause.
std::filesystem::path save_in_slot(const World& world, SaveSlot slot, const std::filesystem::path& spared);

/// The file of a mission's slot, which need not exist.
[[nodiscard]] std::filesystem::path slot_file(const Mission& mission, SaveSlot slot);

/// Such as "Quick save: seed 7, game 3fa2". For a file that the player named, it is that name.
[[nodiscard]] std::string title_of_save(const std::filesystem::path& file);

} // namespace colony
