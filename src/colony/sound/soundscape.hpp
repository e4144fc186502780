#pragma once

#include "colony/sound/cues.hpp"
#include "colony/sound/music.hpp"
#include "colony/sound/surroundings.hpp"

namespace colony {

/// What the player hears of one world. It only reads the world, and never through `reveal`.
class Soundscape {
public:
    /// All three must outlive it.
    Soundscape(const World& world, const audio::Bank& bank, audio::Mixer& mixer)
        : world_(world), speaker_(bank, mixer), cues_(world) {}

    /// Call it in each frame, with the real time that has passed.
    void play(const Listener& listener, float seconds, bool paused = false) {
        const Vantage vantage{world_};
        speaker_.advance(seconds);
        cues_.play(vantage, listener, speaker_);
        surroundings_.play(vantage, listener, speaker_, seconds);
        music_.play(vantage, listener, speaker_, seconds, paused);
    }
    /// For a word or a mark from another player.
    void chime() { speaker_.play("line"); }

private:
    const World& world_;
    Speaker speaker_;
    Cues cues_;
    Surroundings surroundings_;
    Music music_;
};

} // namespace colony
