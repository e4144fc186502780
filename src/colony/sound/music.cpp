#include "colony/sound/music.hpp"

#include <cmath>

namespace colony {
namespace {

constexpr audio::Group music = audio::Group::music;

float pitch_of(int semitones) {
    return std::exp2(float(semitones) / 12);
}

/// Calls `visit(id, awareness)` for each enemy that the side sees.
void each_enemy(const Vantage& vantage, auto&& visit) {
    const Entities& entities = vantage.world.entities;
    entities.each<Creature>([&](EntityId id, const Creature& creature) {
        if (vantage.side.sees_enemy(creature)) visit(id, entities.get<Awareness>(id));
    });
}

audio::Voicing suspicion_of(const Vantage& vantage, const Listener& listener) {
    audio::Voicing tone{.gain = 0};
    int fullest = 0;
    each_enemy(vantage, [&](EntityId id, const Awareness& awareness) {
        // It sounds only while the meter fills.
        if (awareness.level == Alertness::alert || !awareness.glimpsed || awareness.suspicion <= fullest)
            return;
        fullest = awareness.suspicion;
        const float share = float(fullest) / Awareness::alert_at;
        tone = {.gain = 0.45F + 0.55F * share,
                .pan = voicing_at(vantage, listener, vantage.world.place_of(id), 100).pan,
                .pitch = std::exp2(share)};
    });
    return tone;
}

} // namespace

Danger danger_to(const Vantage& vantage) {
    const World& world = vantage.world;
    const Fort* fort = world.fort_of(vantage.side.id);
    Danger danger = fort && fort->is_in_alarm(world.clock.now) ? Danger::wary : Danger::none;
    each_enemy(vantage, [&](EntityId id, const Awareness& awareness) {
        const Raider* raider = world.entities.find<Raider>(id);
        if (awareness.level != Alertness::unaware) danger = std::max(danger, Danger::wary);
        if (awareness.level == Alertness::alert || (raider && raider->errand == Errand::raiding))
            danger = Danger::hunted;
    });
    return danger;
}

void Music::play(const Vantage& vantage, const Listener& listener, Speaker& speaker, float seconds,
                 bool paused) {
    // It rises at once, and comes down a step at a time.
    constexpr float lingers_seconds = 4;
    if (const Danger danger = danger_to(vantage); danger >= danger_) {
        danger_ = danger;
        danger_lasts_ = lingers_seconds;
    } else if ((danger_lasts_ -= seconds) <= 0) {
        danger_ = Danger(int(danger_) - 1);
        danger_lasts_ = lingers_seconds;
    }
    speaker.hold(Loop::suspicion, paused ? audio::Voicing{.gain = 0} : suspicion_of(vantage, listener));
    speaker.hold(Loop::drone, {.gain = (paused ? 0.2F : 0.5F) * float(danger_), .group = music});
    if (danger_ == Danger::none) return play_phrase(vantage.world.is_night(), speaker, seconds);
    notes_left_ = 0;
    note_in_ = 5;
    if (!paused) play_beat(speaker, seconds);
}

void Music::play_phrase(bool is_night, Speaker& speaker, float seconds) {
    constexpr std::array minor{-5, -2, 0, 3, 5, 7, 10, 12};
    constexpr std::array major{-5, -3, 0, 2, 4, 7, 9, 12};
    if ((note_in_ -= seconds) > 0) return;
    const std::array<int, 8>& scale = is_night ? minor : major;
    if (notes_left_ == 0) {
        notes_left_ = random_.between(3, 6);
        degree_ = random_.between(2, 6);
        const std::array roots{0, -5, is_night ? -2 : 5, is_night ? -4 : -3};
        speaker.play_in_tune("pad",
                             {.pitch = pitch_of(roots[std::size_t(random_.below(4))]), .group = music});
        note_in_ = 1.4F;
        return;
    }
    // A phrase wanders by small steps, and comes to rest on the keynote or its fifth.
    constexpr std::array steps{-2, -1, -1, 1, 1, 2};
    degree_ = --notes_left_ == 0 ? (degree_ < 4 ? 2 : 5)
                                 : std::clamp(degree_ + steps[std::size_t(random_.below(6))], 0, 7);
    speaker.play_in_tune("note", {.gain = float(random_.between(60, 100)) / 100,
                                  .pan = float(degree_ - 3) / 16,
                                  .pitch = pitch_of(scale[std::size_t(degree_)]),
                                  .group = music});
    note_in_ = notes_left_ == 0 ? float(random_.between(11, 22)) : 0.45F * float(random_.between(1, 3));
}

void Music::play_beat(Speaker& speaker, float seconds) {
    constexpr std::array heart{0.7F, 0.45F, 0.F, 0.F, 0.F, 0.F, 0.F, 0.F};
    constexpr std::array chase{1.F, 0.F, 0.45F, 0.8F, 0.F, 0.45F, 0.8F, 0.45F};
    if ((beat_in_ -= seconds) > 0) return;
    beat_in_ = std::max(0.F, beat_in_ + 0.2F);
    const float gain = (danger_ == Danger::hunted ? chase : heart)[std::size_t(beats_++ % 8)];
    speaker.play_in_tune("beat", {.gain = gain, .pitch = gain < 0.5F ? pitch_of(5) : 1, .group = music});
}

} // namespace colony
