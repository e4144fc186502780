#include "colony/sim/perception/hearing.hpp"

#include "colony/sim/parallel.hpp"
#include "colony/sim/perception/awareness.hpp"
#include "colony/sim/raids/search.hpp"
#include "gloam/field/earshot.hpp"

namespace colony {
namespace {

bool heeds(const Side& side, const Noise& noise) {
    // The bell is for the garrison, whose alarm is the fort's business.
    if (noise.sound == Sound::bell || !side.map.exists()) return false;
    return side.id == noise.side ? noise.sound == Sound::call : side.is_hostile_to(noise.side);
}

/// Whoever is alert already has nothing to learn from a noise.
void find_hearers(World& world) {
    Scratch& scratch = world.scratch;
    SideSet heeding;
    for (const Side& side : world.sides) {
        if (std::ranges::any_of(scratch.noises,
                                [&](const Envelope<Noise>& sent) { return heeds(side, sent.message); }))
            heeding.insert(side.id);
    }
    const auto consider = [&](std::size_t i, std::vector<Hearer>& found) {
        const EntityId id = world.entities.owners<Creature>()[i];
        const SideId side = world.entities.all<Creature>()[i].side;
        if (heeding.contains(side) && world.entities.get<Awareness>(id).level != Alertness::alert)
            found.push_back(
                {world.place_of(id), id, side, world.entities.get<Eyes>(id).open, std::uint32_t(i)});
    };
    scratch.hearers.fill(
        world.board.size(), world.sides.size(),
        gather(world, world.entities.all<Creature>().size(), 1024, scratch.hearer_lists, consider));
}

void trace(World& world, std::size_t number, std::vector<Hearing>& found) {
    const Envelope<Noise>& sent = world.scratch.noises[number];
    const Noise& noise = sent.message;
    const int radius = world.radius_of(noise.sound);
    const Rect area = Rect::around(noise.at, radius).clipped(world.board.size());
    const auto first = std::ssize(found);
    for (const Side& side : world.sides) {
        if (!heeds(side, noise)) continue;
        world.scratch.hearers.each_about(side.id, area, [&](const Hearer& hearer) {
            if (area.contains(hearer.at) && hearer.id != sent.sender &&
                (hearer.awake || wakes_sleepers(noise.sound)) &&
                is_within_earshot(world.level.opacity(), noise.at, radius, hearer.at))
                found.push_back({std::uint32_t(number), hearer});
        });
    }
    // They react in the order that `each_within` would give.
    const bool by_list = world.is_quicker_by_list<Creature>(area);
    std::ranges::sort(found.begin() + first, found.end(), {}, [&](const Hearing& heard) {
        const Hearer& hearer = heard.hearer;
        return std::pair(by_list ? hearer.number : world.board.size().index_of(hearer.at), hearer.id);
    });
}

void rouse_hearers(World& world) {
    Scratch& scratch = world.scratch;
    if (scratch.noises.empty()) return;
    find_hearers(world);
    const auto trace_one = [&](std::size_t i, std::vector<Hearing>& found) { trace(world, i, found); };
    for (const std::vector<Hearing>& list :
         gather(world, scratch.noises.size(), 32, scratch.hearings, trace_one)) {
        for (const auto& [number, hearer] : list) {
            const Noise& noise = scratch.noises[number].message;
            const bool friendly = hearer.side == noise.side;
            rouse(world, hearer.id, friendly ? Alertness::searching : Alertness::suspicious,
                  friendly ? noise.about : noise.at);
        }
    }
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
    world.scratch.noises.clear();
    world.bus.read(world.noise_reader, [&](const Envelope<Noise>& sent) {
        note_noise(world, sent.message, world.radius_of(sent.message.sound));
        if (std::ranges::any_of(world.sides, [&](const Side& side) { return heeds(side, sent.message); }))
            world.scratch.noises.push_back(sent);
    });
    rouse_hearers(world);
    world.bus.read(world.lamp_out_reader,
                   [&](const Envelope<LampOut>& sent) { notice(world, sent.message); });
}

} // namespace colony
