#include "colony/sim/perception/detection.hpp"

#include "colony/sim/creatures/creatures.hpp"

namespace colony {
namespace {

void look_for(World& world, EntityId viewer, const Eyes& eyes, EntityId target) {
    const Tile at = world.place_of(target);
    if (!eyes.view.contains(at) || !world.level.would_spot(eyes, at, exposure_percent(world, target))) return;
    Creature& seen = world.entities.get<Creature>(target);
    seen.seen_by.insert(eyes.side);
    Awareness* awareness = world.entities.find<Awareness>(viewer);
    if (!awareness || !world.side(eyes.side).is_hostile_to(seen.side)) return;
    const auto rank = [&](EntityId id) {
        return std::pair(distance_squared(eyes.basis.at, world.place_of(id)), id);
    };
    if (!awareness->glimpsed || rank(target) < rank(awareness->glimpsed)) awareness->glimpsed = target;
}

} // namespace

int exposure_percent(const World& world, EntityId id) {
    if (world.entities.get<Creature>(id).gait != Gait::sneak) return 100;
    return std::max(0, world.content->stealth.sneak_percent - world.tuning().skills.percent_hidden_per_level *
                                                                  skill_of(world, id, Skill::sneaking));
}

void spot_creatures(World& world) {
    if (!world.has_strangers()) return;
    for (Awareness& awareness : world.entities.all<Awareness>()) awareness.glimpsed = {};
    world.entities.each<Creature>([&](EntityId target, Creature& creature) {
        creature.seen_by = {};
        // Most stand where no other side is looking, which one bit of each side's fog tells.
        const Tile at = world.place_of(target);
        const auto looks_there = [&](const Side& side) {
            return side.id != creature.side && side.map.exists() && side.map.fog.visible()[at];
        };
        if (std::ranges::none_of(world.sides, looks_there)) return;
        world.each_within<Eyes>(Rect::around(at, world.content->settlers.sight_radius),
                                [&](EntityId viewer, const Eyes& eyes) {
                                    if (eyes.side != creature.side) look_for(world, viewer, eyes, target);
                                });
    });
}

} // namespace colony
