#pragma once

#include <filesystem>

#include "colony/files/saves/save_format.hpp"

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

/// A save for `saves_folder` that has been taken but not written. Both steps throw Error, naming the cause.
class SlotSave {
public:
    /// The world must have its GameId.
    SlotSave(const World& world, SaveSlot slot, std::filesystem::path spared);

    /// On any thread. Returns the file. The oldest autosaves then go, except for `spared`.
    [[nodiscard]] std::filesystem::path write() const;

private:
    std::filesystem::path folder_;
    std::string name_;
    bool is_numbered_;
    std::filesystem::path spared_;
    Capture capture_;
};

/// The file of a mission's slot, which need not exist.
[[nodiscard]] std::filesystem::path slot_file(const Mission& mission, SaveSlot slot);

/// Such as "Quick save: seed 7, game 3fa2". For a file that the player named, it is that name.
[[nodiscard]] std::string title_of_save(const std::filesystem::path& file);

} // namespace colony
