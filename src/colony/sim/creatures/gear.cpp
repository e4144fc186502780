#include "colony/sim/creatures/gear.hpp"

namespace colony {

Gear gear_of(const Settler& settler, const Content& content) {
    Gear all;
    if (settler.gear == 0) return all;
    content.each_item([&](Item item) {
        const std::optional<Gear>& gear = content.rules_of(item).gear;
        if (!gear || !settler.wears(item)) return;
        all.sneak_ticks_percent = std::min(all.sneak_ticks_percent, gear->sneak_ticks_percent);
        all.soft |= gear->soft;
        all.throws_farther = std::max(all.throws_farther, gear->throws_farther);
        all.shutters |= gear->shutters;
    });
    return all;
}

int throw_range(const Settler& settler, const Content& content) {
    return content.settlers.throw_range + gear_of(settler, content).throws_farther;
}

void restock(World& world, EntityId id) {
    Settler& settler = world.entities.get<Settler>(id);
    const Content& content = *world.content;
    if (!world.has_camps() ||
        steps_between(world.place_of(id), settler.home) > content.tuning.wounds.tended_tiles)
        return;
    const auto is_flare = [&](const KindRules& rules) {
        return rules.trips && is_unlocked(rules, world.side_of(id));
    };
    settler.pebbles = content.settlers.pebbles;
    settler.flasks = content.tuning.kit.flasks;
    if (std::ranges::any_of(content.rules, is_flare)) settler.flares = content.tuning.kit.flares;
}

} // namespace colony
