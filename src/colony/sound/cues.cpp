#include "colony/sound/cues.hpp"

#include "colony/sim/creatures/gear.hpp"
#include "colony/sim/perception/detection.hpp"

namespace colony {

struct Cues::Stage {
    const Vantage& vantage;
    const Listener& listener;
    Speaker& speaker;
    const World& world = vantage.world;

    void play(std::string_view name, Tile at, float near_tiles, float gain = 1, float pitch = 1) const {
        audio::Voicing voicing = voicing_at(vantage, listener, at, near_tiles);
        voicing.gain *= gain;
        voicing.pitch = pitch;
        speaker.play(name, voicing);
    }

    /// The sound that is named for the topmost kind on a tile that has one, or else the plain one.
    [[nodiscard]] std::string sound_for(const std::string& plain, Tile at) const {
        const Stack stack = vantage.stack(at);
        for (const KindId kind : {stack.object, stack.feature, stack.ground}) {
            if (std::string name = plain + "." + world.kinds()[kind].name; speaker.has(name)) return name;
        }
        return plain;
    }

    [[nodiscard]] bool is_door(Tile at) const { return world.kinds()[vantage.stack(at).object].opens; }
};

namespace {

float loudness_of_steps(const World& world, EntityId id, Gait gait) {
    const Settler* settler = world.entities.find<Settler>(id);
    if (!settler) return gait == Gait::run ? 1.2F : 0.9F;
    const bool soft = gear_of(*settler, *world.content).soft;
    return gait == Gait::sneak ? 0.22F : gait == Gait::run && !soft ? 1 : 0.4F;
}

} // namespace

Cues::Cues(const World& world)
    : next_noise_{world.bus.counts<Noise>().posted},
      next_emote_{world.bus.counts<Emote>().posted},
      events_heard_(world.player().journal.events),
      heard_until_(world.clock.now) {}

void Cues::play(const Vantage& vantage, const Listener& listener, Speaker& speaker) {
    const Stage stage{vantage, listener, speaker};
    play_noises(stage);
    play_emotes(stage);
    play_events(stage);
    play_mission(stage);
    if (std::exchange(heard_until_, vantage.world.clock.now) != vantage.world.clock.now) play_steps(stage);
}

void Cues::play_steps(const Stage& stage) {
    constexpr int farthest_tiles = 16;
    const World& world = stage.world;
    std::map<EntityId, Tile> places;
    world.each_within<Creature>(
        Rect::around(tile_under(stage.listener.at), farthest_tiles),
        [&](EntityId id, const Creature& creature) {
            if (!stage.vantage.owns(creature.side) && !hears_footsteps(world, stage.vantage.side.id, id))
                return;
            const Tile at = places[id] = world.place_of(id);
            const auto before = places_.find(id);
            if (before == places_.end() || before->second == at) return;
            // The taller tread heavier.
            const float pitch = std::clamp(127.F / float(world.kind_of(id).height_percent), 0.6F, 1.4F);
            stage.play(stage.sound_for("step", at), at, 6, loudness_of_steps(world, id, creature.gait),
                       pitch);
            const float care = creature.gait == Gait::sneak ? 0.4F : 1;
            if (stage.is_door(at)) stage.play("door.open", at, 6, care);
            if (stage.is_door(before->second) && stage.vantage.stack(before->second).state == 0)
                stage.play("door.shut", before->second, 6, care);
        });
    places_ = std::move(places);
}

void Cues::play_noises(const Stage& stage) {
    const World& world = stage.world;
    for (const Envelope<Noise>& sent : world.bus.pending<Noise>()) {
        if (sent.number < next_noise_ || !stage.vantage.hears(sent.message)) continue;
        const Noise& noise = sent.message;
        const float near_tiles = float(std::max(6, world.radius_of(noise.sound)));
        const Job* job = stage.vantage.owns(noise.side) ? world.entities.find<Job>(sent.sender) : nullptr;
        const Walker* walker = world.entities.find<Walker>(sent.sender);
        if (noise.sound == Sound::work || noise.sound == Sound::footsteps) {
            // Steps are played as they fall. The same noise from one who stands is stealthy work.
            if (noise.sound == Sound::footsteps && walker && walker->stride_ticks > 0) continue;
            stage.play(stage.sound_for("work", job ? job->other.value_or(job->at) : noise.at), noise.at,
                       near_tiles, noise.sound == Sound::work ? 1 : 0.35F);
        } else {
            const bool is_our_call = noise.sound == Sound::call && stage.vantage.owns(noise.side);
            stage.play(sound_names[std::size_t(noise.sound)], noise.at, near_tiles, 1,
                       is_our_call ? 1.3F : 1);
        }
    }
    next_noise_ = MessageNumber{world.bus.counts<Noise>().posted};
}

void Cues::play_emotes(const Stage& stage) {
    for (const Envelope<Emote>& sent : stage.world.bus.pending<Emote>()) {
        const Emote& emote = sent.message;
        if (sent.number < next_emote_ || stage.vantage.owns(emote.side) || !stage.vantage.sees(sent.sender))
            continue;
        switch (emote.feeling) {
            case Feeling::curious:
            case Feeling::cold_fire:
            case Feeling::open_door: stage.play("curious", emote.at, 10); break;
            case Feeling::alarmed: stage.play("alarmed", emote.at, 14); break;
            case Feeling::calmed: stage.play("calmed", emote.at, 10); break;
            default: break;
        }
    }
    next_emote_ = MessageNumber{stage.world.bus.counts<Emote>().posted};
}

void Cues::play_events(const Stage& stage) {
    const Journal& journal = stage.vantage.side.journal;
    const auto fresh = std::size_t(std::min<std::uint64_t>(
        journal.events - std::exchange(events_heard_, journal.events), journal.log.size()));
    for (const Event& event : std::span(journal.log).last(fresh)) {
        using enum EventKind;
        switch (event.what) {
            case settler_down:
            case enemy_killed:
            case taken_down: stage.play("fall", event.at, 8); break;
            case broken: stage.play("collapse", event.at, 12); break;
            case raid_coming:
            case last_assault_coming: stage.speaker.play("drums"); break;
            case built:
            case ruin_found:
            case part_home:
            case settler_saved:
            case survivor_joined: stage.speaker.play_in_tune("done", {.gain = 0.6F}); break;
            case won: stage.speaker.play_in_tune("won", {.group = audio::Group::music}); break;
            case lost: stage.speaker.play_in_tune("lost", {.group = audio::Group::music}); break;
            default: break;
        }
    }
}

void Cues::play_mission(const Stage& stage) {
    if (!stage.world.mission || stage.vantage.side.outcome != Outcome::running) return;
    bool speaks = false;
    bool achieves = false;
    for (const Step& step : stage.world.mission->steps) {
        if (!step.done || *step.done <= heard_until_) continue;
        speaks |= !step.lines.empty();
        achieves |= step.is_objective();
    }
    if (achieves || speaks) stage.speaker.play_in_tune(achieves ? "done" : "line", {});
}

} // namespace colony
