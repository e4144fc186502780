#pragma once

#include "colony/app/game/game_context.hpp"

namespace colony {

/// Saves the game being played, and finds the saves to load. It tells the player of any failure.
class SaveController {
public:
    explicit SaveController(GameContext& game) : game_(game), state_(game.state) {}

    /// Takes the save now. Unless the player is leaving, it is written while the game goes on.
    void save_in(SaveSlot slot);
    /// Tells of such a save if it has been written. Call it each frame.
    void follow();
    /// Waits for it first.
    void finish();
    /// Saves what the player would otherwise lose. If that fails it says so and returns false, unless it has
    /// only just said so: the player then means to go on regardless.
    [[nodiscard]] bool save_before_leaving();
    /// Saves that and writes the recording, as the program ends. Throws Error if either fails.
    void close();

    void list_saves_for_menu();
    /// One of UiState::saves.
    [[nodiscard]] std::optional<std::filesystem::path> listed_save(std::size_t index) const;
    /// This game's or, before play, any game's.
    [[nodiscard]] std::optional<std::filesystem::path> latest_save();

private:
    GameContext& game_;
    UiState& state_;
    std::vector<std::filesystem::path> save_files_;
    std::string failure_to_save_; ///< The notice of it. While that shows, the player may leave unsaved.
};

} // namespace colony
