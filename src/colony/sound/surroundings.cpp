#include "colony/sound/surroundings.hpp"

#include <cmath>

#include "colony/sim/economy/sly_jobs.hpp"

namespace colony {
namespace {

constexpr int farthest_tiles = 14;
constexpr float indoors_muffle = 0.7F;

/// Any number of like sources, as one loop.
class Chorus {
public:
    void add(const audio::Voicing& one) {
        const float power = one.gain * one.gain;
        power_ += power;
        pan_ += power * one.pan;
        pitch_ += power * one.pitch;
        muffle_ += power * one.muffle;
    }

    [[nodiscard]] audio::Voicing voicing() const {
        constexpr float loudest = 1.2F;
        if (power_ == 0) return {.gain = 0, .group = audio::Group::ambience};
        return {std::min(loudest, std::sqrt(power_)), pan_ / power_, pitch_ / power_, muffle_ / power_,
                audio::Group::ambience};
    }

private:
    float power_ = 0;
    float pan_ = 0;
    float pitch_ = 0;
    float muffle_ = 0;
};

} // namespace

void Surroundings::play(const Vantage& vantage, const Listener& listener, Speaker& speaker, float seconds) {
    const bool is_indoors =
        vantage.world.content->rules_of(vantage.stack(tile_under(listener.at)).ground).roofed;
    play_sources(vantage, listener, speaker);
    play_weather(vantage.world, is_indoors, speaker, seconds);
    play_wildlife(vantage.world, is_indoors, speaker, seconds);
}

void Surroundings::play_sources(const Vantage& vantage, const Listener& listener, Speaker& speaker) {
    const World& world = vantage.world;
    const Rect area = Rect::around(tile_under(listener.at), farthest_tiles);
    Chorus fires, machines, beacons, flares;
    std::map<EntityId, bool> running;
    world.each_within<Machine>(area, [&](EntityId id, const Machine& machine) {
        const Tile at = world.place_of(id);
        const KindRules& rules = world.content->rules_of(machine.kind);
        const bool is_ours = vantage.owns(world.board.owners[at]);
        const bool burns = is_fire(rules) && !rules.machine->beacon;
        if (vantage.stack(at).object != machine.kind || !(burns || rules.machine->beacon || is_ours)) return;
        if (is_ours && rules.machine->draws_watts == 0) return;
        // What is not ours sounds as it is drawn, which is as it was last seen.
        const bool runs = is_ours ? machine.running : vantage.stack(at).state != 0;
        const Supply supply = is_ours ? vantage.side.power.supply_to(machine.kind) : Supply::steady;
        audio::Voicing voicing = voicing_at(vantage, listener, at, rules.machine->beacon ? 7 : 3);
        // A lamp that stutters has not stopped yet.
        running[id] = runs || (supply == Supply::failing && machine.switched_on);
        if (const auto before = was_running_.find(id);
            before != was_running_.end() && before->second != running[id]) {
            speaker.play(burns         ? (runs ? "kindle" : "douse")
                         : running[id] ? "power.up"
                                       : "power.down",
                         voicing_at(vantage, listener, at, 8));
        }
        if (!runs) return;
        if (supply == Supply::failing) voicing.pitch = 0.82F;
        if (rules.machine->night_only && !rules.machine->beacon) voicing.gain *= 0.4F;
        (burns ? fires : rules.machine->beacon ? beacons : machines).add(voicing);
    });
    was_running_ = std::move(running);
    world.each_within<Flare>(area, [&](EntityId id, const Flare&) {
        if (vantage.sees(id)) flares.add(voicing_at(vantage, listener, world.place_of(id), 5));
    });
    if (const EntityId in_hand = world.control().settler; world.entities.find<Torch>(in_hand))
        fires.add({.gain = 0.35F});
    speaker.hold(Loop::fire, fires.voicing());
    speaker.hold(Loop::hum, machines.voicing());
    speaker.hold(Loop::beacon, beacons.voicing());
    speaker.hold(Loop::fizz, flares.voicing());
}

void Surroundings::play_weather(const World& world, bool is_indoors, Speaker& speaker, float seconds) {
    const float rain = float(world.conditions.now.rain_percent) / 100;
    const float fog = float(world.conditions.now.fog_percent) / 100;
    const auto voicing = [&](float gain) {
        return audio::Voicing{
            .gain = gain, .muffle = is_indoors ? indoors_muffle : 0, .group = audio::Group::ambience};
    };
    speaker.hold(Loop::wind, voicing(0.3F - 0.15F * fog + 0.7F * rain * rain));
    speaker.hold(Loop::rain, voicing(rain));
    if (!std::exchange(was_flashing_, world.conditions.flashes) && world.conditions.flashes)
        thunder_in_ = float(random_.between(15, 60)) / 100;
    if (!thunder_in_ || (*thunder_in_ -= seconds) > 0) return;
    thunder_in_.reset();
    audio::Voicing thunder = voicing(1);
    thunder.pan = float(random_.between(-40, 40)) / 100;
    speaker.play("thunder", thunder);
}

void Surroundings::play_wildlife(const World& world, bool is_indoors, Speaker& speaker, float seconds) {
    if ((wildlife_in_ -= seconds) > 0) return;
    const bool is_night = world.is_night();
    wildlife_in_ = float(is_night ? random_.between(9, 26) : random_.between(18, 60)) / 10;
    const float gain = float(random_.between(35, 100)) / 100;
    const float pan = float(random_.between(-70, 70)) / 100;
    const float pitch = float(random_.between(88, 112)) / 100;
    if (world.conditions.now.rain_percent > 0) return;
    speaker.play_in_tune(is_night ? "cricket" : "bird",
                         {gain, pan, pitch, is_indoors ? indoors_muffle : 0, audio::Group::ambience});
}

} // namespace colony
