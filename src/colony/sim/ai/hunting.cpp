#include "colony/sim/ai/hunting.hpp"

#include "colony/sim/movement/navigation.hpp"

namespace colony {

EntityId scent_prey(const World& world, EntityId hunter) {
    const Tile at = world.place_of(hunter);
    const Side& side = world.side_of(hunter);
    const bool shuns_light = world.kind_of(hunter).has(Trait::shuns_light);
    const auto rank = [&](EntityId id) { return std::pair(distance_squared(at, world.place_of(id)), id); };
    EntityId nearest;
    world.each_within<Creature>(
        Rect::around(at, world.tuning().raids.scent_tiles), [&](EntityId id, const Creature& creature) {
            if (!side.is_hostile_to(creature.side) || (nearest && rank(nearest) < rank(id))) return;
            const Tile there = world.place_of(id);
            if (!shuns_light || !is_lamplit(world, there) || within_reach(world, at, there)) nearest = id;
        });
    return nearest;
}

Tile hunting_ground(const World& world, EntityId hunter) {
    const Side& side = world.side_of(hunter);
    const Tile post = world.entities.get<Raider>(hunter).post;
    const auto away = [&](Tile camp) { return distance_squared(camp, post); };
    std::array<Tile, 1 + FactionRules::limit> grounds;
    std::size_t count = 0;
    if (const SideId colony = nearest_colony(world, post); side.is_hostile_to(colony))
        grounds[count++] = world.side(colony).home;
    for (const Side& faction : world.factions()) {
        if (side.is_hostile_to(faction.id) && !faction.intelligence.camps.empty())
            grounds[count++] = std::ranges::min(faction.intelligence.camps, {}, away);
    }
    // The first night is the colony's.
    return count == 0 ? post : grounds[std::size_t(world.clock.night() + int(count) - 1) % count];
}

} // namespace colony
