#include "colony/sim/detection.hpp"

#include "colony/sim/creatures.hpp"

namespace colony {
namespace {

constexpr int percent_hidden_per_level = 5;

void look_for(World& world, EntityId viewer, EntityId target) {
    const Eyes& eyes = world.entities.get<Eyes>(viewer);
    const Tile at = world.place_of(target);
    if (!eyes.view.contains(at) || !would_spot(world, eyes, at, exposure_percent(world, target))) return;
    world.entities.get<Creature>(target).seen = true;
    Awareness* awareness = world.entities.find<Awareness>(viewer);
    if (!awareness) return;
    const auto rank = [&](EntityId id) {
        return std::pair(distance_squared(eyes.basis.at, world.place_of(id)), id);
    };
    if (!awareness->glimpsed || rank(target) < rank(awareness->glimpsed)) awareness->glimpsed = target;
}

} // namespace

int exposure_percent(const World& world, EntityId id) {
    if (world.entities.get<Creature>(id).gait != Gait::sneak) return 100;
    return std::max(0, world.content->stealth.sneak_percent -
                           percent_hidden_per_level * skill_of(world, id, Skill::sneaking));
}

int spotting_range(const Content& content, Band band, bool in_cover, int exposure_percent) {
    const int cover_percent = in_cover ? content.stealth.cover_percent : 100;
    return content.settlers.spotting_range[std::size_t(band)] * cover_percent * exposure_percent /
           (100 * 100);
}

int spotting_range(const World& world, Tile tile, int exposure_percent) {
    const bool in_cover = world.content->rules_of(world.board.features[tile]).cover;
    return spotting_range(*world.content, light_on(world, tile).band(), in_cover, exposure_percent);
}

bool would_spot(const World& world, const Eyes& eyes, Tile tile, int exposure_percent) {
    if (!eyes.view.contains(tile) || world.opacity[tile]) return false;
    if (steps_between(eyes.basis.at, tile) <= 1) return true;
    const int range = spotting_range(world, tile, exposure_percent);
    return distance_squared(eyes.basis.at, tile) <= range * range;
}

void spot_creatures(World& world) {
    if (!world.raiders.exists()) return;
    for (Creature& creature : world.entities.all<Creature>()) creature.seen = false;
    for (Awareness& awareness : world.entities.all<Awareness>()) awareness.glimpsed = {};
    // Raiders are the few, so the search starts from them.
    for (const EntityId raider : world.entities.owners<Raider>()) {
        const Rect near = Rect::around(world.place_of(raider), world.content->settlers.sight_radius);
        world.each_within<Eyes>(near, [&](EntityId other, const Eyes& eyes) {
            if (eyes.team == Team::raiders) return;
            look_for(world, other, raider);
            if (world.entities.find<Creature>(other)) look_for(world, raider, other);
        });
    }
}

} // namespace colony
