#pragma once

#include "colony/sound/speaker.hpp"

namespace colony {

/// How things look to a side. It goes only by the enemies that it sees, and by a bell that it has heard.
enum class Danger : std::uint8_t { none, wary, hunted };

[[nodiscard]] Danger danger_to(const Vantage& vantage);

/// A phrase now and then while all is calm, a drone and a slow pulse in doubt, and drums in a chase. Over it,
/// a tone rises with the fullest meter of suspicion in sight.
class Music {
public:
    /// While the game is paused, the tone and the beat rest.
    void play(const Vantage& vantage, const Listener& listener, Speaker& speaker, float seconds, bool paused);

private:
    void play_phrase(bool is_night, Speaker& speaker, float seconds);
    void play_beat(Speaker& speaker, float seconds);

    Random random_{2};
    Danger danger_ = Danger::none;
    float danger_lasts_ = 0;
    float note_in_ = 3;
    int notes_left_ = 0;
    int degree_ = 0;
    float beat_in_ = 0;
    int beats_ = 0;
};

} // namespace colony
