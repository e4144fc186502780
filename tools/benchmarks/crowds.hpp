#pragma once

#include "colony/sim/world.hpp"

namespace bench {

using namespace gloam;

inline constexpr int crowd = 10'000;
inline constexpr int lamps_wanted = 2000;

/// At 21:00, with no fort and no raiders.
[[nodiscard]] std::unique_ptr<colony::World> colony_at_night(
    int settlers, int side, const std::shared_ptr<const colony::Content>& content);

[[nodiscard]] std::int64_t lamps_lit(const colony::World& world);
/// The camps bring most of them.
void add_missing_lamps(colony::World& world);

/// Sends sentries and brutes with lights at the camps, until there are that many.
void keep_raid_going(colony::World& world, int raiders, Random& random);

template <class C>
[[nodiscard]] std::vector<Tile> places_of(const colony::World& world) {
    std::vector<Tile> places;
    for (const EntityId id : world.entities.owners<C>()) places.push_back(world.place_of(id));
    return places;
}

} // namespace bench
