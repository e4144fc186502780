#include "colony/sim/creatures/loose_lights.hpp"

#include "colony/sim/creatures/gear.hpp"
#include "colony/sim/economy/objects.hpp"

namespace colony {
namespace {

void trip(World& world, Tile at) {
    Side& owner = world.side(world.board.owners[at]);
    remove_object(world, at);
    light_flare(world, owner.id, at);
    // To its own side it is as good as a call.
    world.bus.post({}, Noise{Sound::call, owner.id, at, at}, Noise::lasts_ticks);
    owner.journal.record({world.clock.now, EventKind::flare_tripped, at});
}

} // namespace

void set_torch(World& world, EntityId id, bool lit) {
    if (lit == (world.entities.find<Torch>(id) != nullptr)) return;
    lit ? void(world.entities.add(id, Torch{})) : void(world.entities.remove<Torch>(id));
}

Lamp torch_of(const World& world, EntityId bearer) {
    const Content& content = *world.content;
    const Tile at = world.place_of(bearer);
    const Lamp torch{at, content.settlers.torch_light, content.settlers.torch_radius};
    if (const Duty* duty = world.entities.find<Duty>(bearer)) {
        const bool searches = world.entities.get<Creature>(bearer).is_searching ||
                              world.forts[duty->fort].is_in_alarm(world.clock.now);
        return searches ? torch
                        : Lamp{at, content.stealth.lantern_light, content.tuning.garrison.lantern_radius};
    }
    const Settler* settler = world.entities.find<Settler>(bearer);
    if (!settler || !gear_of(*settler, content).shutters) return torch;
    const Direction facing = world.entities.get<Gaze>(bearer).facing;
    const Tile ahead = at + step_of(facing);
    if (world.level.opacity()[ahead]) return {at, {}, 0};
    return {ahead, torch.colour, content.tuning.kit.shuttered_radius, degrees_of(facing),
            content.tuning.kit.shuttered_degrees};
}

void move_loose_lights(World& world) {
    std::vector<LampId>& ids = world.loose_lamps;
    std::size_t used = 0;
    each_loose_light(world, [&](EntityId, const Lamp& lamp) {
        used == ids.size() ? ids.push_back(world.level.lamps.add(lamp))
                           : world.level.lamps.change(ids[used], lamp);
        ++used;
    });
    for (; ids.size() > used; ids.pop_back()) world.level.lamps.remove(ids.back());
}

void light_flare(World& world, SideId side, Tile at) {
    const EntityId id = create_at(world, at);
    world.entities.add(id, Flare{side, world.clock.now + world.tuning().kit.flare_ticks});
    world.bus.post(id, Noise{Sound::flare, side, at, at}, Noise::lasts_ticks);
}

void tend_flares(World& world) {
    for (std::size_t i = world.entities.all<Flare>().size(); i-- > 0;) {
        if (world.entities.all<Flare>()[i].until <= world.clock.now)
            destroy(world, world.entities.owners<Flare>()[i]);
    }
    world.entities.each<Raider>([&](EntityId id, const Raider& raider) {
        // Only one that has just crossed onto a tile can have come near anything.
        const Walker& walker = world.entities.get<Walker>(id);
        if (raider.errand == Errand::waiting || walker.stride_ticks == 0 || walker.stepping()) return;
        for (const Tile tile :
             Rect::around(world.place_of(id), world.tuning().kit.trip_tiles).clipped(world.board.size())) {
            if (world.rules_at(tile).trips && world.side_of(id).is_hostile_to(world.board.owners[tile]))
                trip(world, tile);
        }
    });
}

} // namespace colony
