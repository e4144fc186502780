#pragma once

#include "colony/sound/speaker.hpp"

namespace colony {

/// The sounds of what happens in a world: steps, doors, noises, emotes and news. Each is something that the
/// side hears by the rules, and that its picture shows.
class Cues {
public:
    /// Passes over all that has happened in it already.
    explicit Cues(const World& world);

    /// Plays what has happened since the last call.
    void play(const Vantage& vantage, const Listener& listener, Speaker& speaker);

private:
    struct Stage;

    void play_steps(const Stage& stage);
    void play_noises(const Stage& stage);
    void play_emotes(const Stage& stage);
    void play_events(const Stage& stage);
    void play_mission(const Stage& stage);

    std::map<EntityId, Tile> places_; // Of the creatures whose steps were in earshot.
    MessageNumber next_noise_{};
    MessageNumber next_emote_{};
    std::uint64_t events_heard_ = 0;
    Tick heard_until_;
};

} // namespace colony
