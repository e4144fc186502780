#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// All that a settler wears, as one.
[[nodiscard]] Gear gear_of(const Settler& settler, const Content& content);
[[nodiscard]] int throw_range(const Settler& settler, const Content& content);
/// With a body or the part.
[[nodiscard]] inline bool is_burdened(const Settler& settler, const Content& content) {
    return settler.burden || content.has_part(settler.carried);
}
/// Whether the colony has what it takes to build a kind.
[[nodiscard]] inline bool is_unlocked(const KindRules& rules, const Side& colony) {
    return !rules.needs || colony.stores.stock[*rules.needs] > 0;
}
/// Tops up stones, flasks and flares, for a settler who is in the camp.
void restock(World& world, EntityId id);

} // namespace colony
