#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// The tile must be walkable.
EntityId add_settler(World& world, SideId colony, Tile at, Tile home);

[[nodiscard]] std::string name_of(const Settler& settler, const Content& content);
[[nodiscard]] const std::string& profession_of(const Settler& settler, const Content& content);

[[nodiscard]] inline int full_reserve(const NeedRules& rules) {
    return rules.lasts_hours * ticks_per_hour;
}
/// From 0, with nothing left, to 100.
[[nodiscard]] inline int percent_met(const Settler& settler, Need need, const Content& content) {
    return settler.reserve(need) * 100 / full_reserve(content.rules_of(need));
}
[[nodiscard]] inline bool is_urgent(const Settler& settler, Need need, const Content& content) {
    const NeedRules& rules = content.rules_of(need);
    return settler.reserve(need) * 100 < full_reserve(rules) * rules.urgent_percent;
}

/// Makes every need a tick more pressing. A settler with no food or water left loses all health.
void age_needs(World& world);

} // namespace colony
