#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// A creature makes a sound at a tile. `about` is where hearers go to look, if not there.
void make_noise(World& world, EntityId maker, Sound sound, Tile at, std::optional<Tile> about = {});

[[nodiscard]] inline bool wakes_sleepers(Sound sound) {
    return sound == Sound::call || sound == Sound::fight;
}

/// Lets creatures react to this tick's noises, and to lights that have gone out.
void hear_noises(World& world);

} // namespace colony
