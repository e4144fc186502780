#include "colony/sim/perception/hearing.hpp"

#include "colony/sim/perception/awareness.hpp"
#include "colony/sim/raids/search.hpp"
#include "gloam/field/earshot.hpp"

namespace colony {
namespace {

void hear(World& world, const Envelope<Noise>& sent) {
    const Noise& noise = sent.message;
    const int radius = world.radius_of(noise.sound);
    note_noise(world, noise, radius);
    // Most noises have nobody near to hear them, and need not be traced.
    std::optional<Earshot> earshot;
    world.each_within<Creature>(Rect::around(noise.at, radius), [&](EntityId id, const Creature& hearer) {
        const bool friendly = hearer.side == noise.side;
        // The bell is for the garrison, whose alarm is the fort's business.
        if (noise.sound == Sound::bell) return;
        const bool matters =
            friendly ? noise.sound == Sound::call : world.side(hearer.side).is_hostile_to(noise.side);
        if (id == sent.sender || !matters) return;
        if (!world.entities.get<Eyes>(id).open && !wakes_sleepers(noise.sound)) return;
        if (!earshot) earshot.emplace(world.level.opacity(), noise.at, radius);
        if (!earshot->reaches(world.place_of(id))) return;
        rouse(world, id, friendly ? Alertness::searching : Alertness::suspicious,
              friendly ? noise.about : noise.at);
    });
}

void notice(World& world, const LampOut& out) {
    world.each_within<Creature>(Rect::around(out.at, View::near_radius),
                                [&](EntityId id, const Creature& creature) {
                                    if (!world.side(creature.side).is_hostile_to(out.side) ||
                                        !world.entities.get<Eyes>(id).view.contains(out.at))
                                        return;
                                    rouse(world, id, Alertness::suspicious, out.at);
                                });
}

} // namespace

void make_noise(World& world, EntityId maker, Sound sound, Tile at, std::optional<Tile> about) {
    world.bus.post(maker, Noise{sound, world.side_of(maker).id, at, about.value_or(at)}, Noise::lasts_ticks);
}

void hear_noises(World& world) {
    world.bus.read(world.noise_reader, [&](const Envelope<Noise>& sent) { hear(world, sent); });
    world.bus.read(world.lamp_out_reader,
                   [&](const Envelope<LampOut>& sent) { notice(world, sent.message); });
}

} // namespace colony
