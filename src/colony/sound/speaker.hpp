#pragma once

#include "colony/present/vantage.hpp"
#include "gloam/audio/synth.hpp"

namespace colony {

/// Where the player listens from.
struct Listener {
    glm::vec2 at{};        ///< On the ground.
    glm::vec2 right{1, 0}; ///< The way along the ground that is rightwards on screen.
};

/// At the settler in hand, or else at the middle of the picture.
[[nodiscard]] Listener listener_for(const World& world, const Camera& camera);

/// How a sound at a tile reaches a listener, by the walls that the side knows of.
/// Within `near_tiles` it is at more than half its strength.
[[nodiscard]] audio::Voicing voicing_at(const Vantage& vantage, const Listener& listener, Tile source,
                                        float near_tiles);

/// The loops that the game keeps going.
enum class Loop : std::uint8_t { fire, hum, beacon, fizz, wind, rain, suspicion, drone };

/// Plays a bank's sounds by name, each time a little differently. Its dice are its own, and not the world's.
class Speaker {
public:
    Speaker(const audio::Bank& bank, audio::Mixer& mixer) : bank_(bank), mixer_(mixer) {}

    /// Lets real time pass. Of one sound, only a few may start in each tenth of a second.
    void advance(float seconds);

    [[nodiscard]] bool has(std::string_view name) const { return bank_.has(name); }
    /// Returns at once for what is too faint to hear.
    void play(std::string_view name, audio::Voicing voicing = {});
    /// With no change of pitch.
    void play_in_tune(std::string_view name, const audio::Voicing& voicing);
    void hold(Loop loop, const audio::Voicing& voicing);

private:
    const audio::Bank& bank_;
    audio::Mixer& mixer_;
    Random random_;
    std::vector<const audio::Clip*> started_; // The first variant of each.
    float seconds_ = 0;
};

} // namespace colony
