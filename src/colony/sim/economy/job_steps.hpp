#pragma once

#include "colony/sim/movement/navigation.hpp"

namespace colony {

// The pieces that jobs are made of. Each is called again and again until it arrives.

/// Work goes slower there.
[[nodiscard]] bool is_too_dark_to_work(const World& world, EntityId id);

/// A tick's work on the tile beside a settler, added to `progress`. Returns whether that finishes it.
bool work_on(World& world, EntityId id, Tile at, int& progress, int minutes);

/// Walks to a tree, rock or wreck and takes it apart. What the settler cannot carry is left in a pile.
MoveResult harvest(World& world, EntityId id, Tile at, int& progress);

/// Walks home and adds everything carried to the stock.
MoveResult unload(World& world, EntityId id);

/// Takes what the settler has room for from the pile on a tile.
void pick_up(World& world, EntityId id, Tile at);

/// Whether a settler could reach a site, and finish it without shutting anyone in. If not, the site is put
/// off.
[[nodiscard]] bool survey_site(World& world, EntityId id, EntityId site);

/// Fetches or gathers what a site lacks, and then builds it.
MoveResult build(World& world, EntityId id, Job& job);

} // namespace colony
