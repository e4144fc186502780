#pragma once

#include "colony/sim/world.hpp"

namespace colony {

// The lights that are no machine's: torches, lanterns, flares and the glow of the part.

/// Lights a creature's torch or lantern, or puts it out.
void set_torch(World& world, EntityId id, bool lit);

/// Of a creature with a Torch.
[[nodiscard]] Lamp torch_of(const World& world, EntityId bearer);

/// Calls `visit(source, lamp)` for each.
void each_loose_light(const World& world, auto&& visit) {
    const Content& content = *world.content;
    for (const EntityId id : world.entities.owners<Torch>()) visit(id, torch_of(world, id));
    for (const EntityId id : world.entities.owners<Flare>())
        visit(id, Lamp{world.place_of(id), content.stealth.flare_light, content.tuning.kit.flare_radius});
    const auto has_found_one = [&](const Side& colony) { return content.has_part(colony.stores.found); };
    if (std::ranges::none_of(world.colonies(), has_found_one)) return;
    const auto glow_from = [&](EntityId id, const Items& items) {
        if (content.has_part(items))
            visit(id, Lamp{world.place_of(id), content.stealth.part_light,
                           content.tuning.fort.part_light_radius});
    };
    world.entities.each<Settler>(
        [&](EntityId id, const Settler& settler) { glow_from(id, settler.carried); });
    world.entities.each<Pile>([&](EntityId id, const Pile& pile) { glow_from(id, pile.items); });
}

/// Brings the level's lamps into line with those.
void move_loose_lights(World& world);

/// A flare starts to burn, and draws its side's enemies.
void light_flare(World& world, SideId side, Tile at);
/// Sets off the trip flares that a raider has come near, and clears away those that have burnt out.
void tend_flares(World& world);

} // namespace colony
