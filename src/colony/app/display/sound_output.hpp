#pragma once

#include "colony/app/game/game.hpp"
#include "colony/sound/soundscape.hpp"
#include "gloam/audio/device.hpp"

namespace colony {

/// Plays whatever world a game shows through the audio device. With no device it does nothing.
class SoundOutput {
public:
    SoundOutput();

    /// Call it in each frame.
    void play(Game& game, const Settings& settings, double seconds);

private:
    std::optional<audio::Bank> bank_;
    audio::Mixer mixer_;
    audio::Device device_{mixer_};
    std::optional<Soundscape> soundscape_;
    std::uint64_t session_ = 0;
    std::uint64_t calls_ = 0; // From other players, as last heard.
};

/// What the player would hear, at the default volumes, as the game runs on for so long.
/// The listener stays put, unless a settler is in hand.
[[nodiscard]] std::vector<std::int16_t> listen_to(Playthrough& playthrough, Listener listener,
                                                  double seconds);

} // namespace colony
