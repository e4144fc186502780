#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// Leaves a creature's body where it stands. A settler's keeps them, with all but what they carried.
void leave_body(World& world, EntityId creature);
/// A body that can join a colony gets up, wounded, if there is room to stand.
void stand_up(World& world, EntityId body, Side& colony);
/// Someone from the ship, who joins whichever colony brings them home.
void add_survivor(World& world, Tile at);

/// The first on a tile that nobody carries.
[[nodiscard]] EntityId body_at(const World& world, Tile at);
void lift_body(World& world, EntityId settler, EntityId body);
/// Does nothing for a settler who carries none.
void put_body_down(World& world, EntityId settler, Tile at);

/// The colony beside whose pod a body lies, if that colony can bring it back to its feet.
[[nodiscard]] std::optional<SideId> tended_by(const World& world, EntityId body);
/// The pace at which a colony's downed and wounded mend.
[[nodiscard]] int care_percent(const World& world, SideId colony);
/// Whether it has someone down who will stand again with no more help.
[[nodiscard]] bool has_patient(const World& world, SideId colony);

/// Moves bodies with their carriers, and lets the downed bleed or mend.
void tend_bodies(World& world);

} // namespace colony
