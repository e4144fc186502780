#pragma once

#include "colony/sim/world.hpp"

namespace colony {

// How raiders find a colony: its light and noise bring their scout nearer, until it sees something.

/// How much a colony's lights show from afar now. Each gives its level times its radius squared.
[[nodiscard]] int glow_of(const World& world, const Side& colony);
/// The same as it would be tonight, with everything that is switched on.
[[nodiscard]] int glow_by_night(const World& world, const Side& colony);
/// The ground that a colony's glow on the sky narrows its camp down to, for a rival or the raiders' leader.
struct SkyGlow {
    Tile centre;
    int radius = 0;
};
/// The brighter, the tighter. There is none for a glow that is too faint to place.
[[nodiscard]] std::optional<SkyGlow> sky_glow_of(const World& world, const Side& colony, int glow);
/// What that glow adds to the search in one tick of the night.
[[nodiscard]] int search_pace(const World& world, const Side& colony, int glow);
/// From 0 to 100, when they know.
[[nodiscard]] int search_percent(const World& world, const Threat& threat);

/// Lets a tick of the night draw the raiders nearer.
void search_for(World& world, Side& colony);
/// So does a noise in a camp.
void note_noise(World& world, const Noise& noise, int radius);
void mark_found(const World& world, Side& colony, bool by_scout = false);

/// Of the ring that the scout walks, which closes on the colony.
[[nodiscard]] int search_radius(const World& world, const Side& colony);
/// Where it looks next.
[[nodiscard]] Tile next_lookout(const World& world, const Side& colony, Tile scout);
/// Whether it makes out anything that the colony has built, by the rule for creatures.
[[nodiscard]] bool sees_colony(const World& world, const Side& colony, EntityId scout);

} // namespace colony
