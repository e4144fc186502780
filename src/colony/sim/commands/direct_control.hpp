#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// Starts a settler who is in hand on a step, if a key asks for one. Returns whether one does.
bool follow_steering(World& world, EntityId settler);

enum class UseKind : std::uint8_t {
    attack,
    pick_up,
    build,
    gather,
    consume,
    unload,
    flip_switch,
    sleep,
    take_down,
    douse,
    lift,
    put_down,
    peek
};

struct Usable {
    UseKind kind;
    Tile at;
    EntityId target;
};

/// The last enemy on a tile that a side sees, if any.
[[nodiscard]] EntityId enemy_in_sight(const World& world, const Side& side, Tile tile);

/// A body on a tile that a side knows of: its own always, and any other while the tile is in sight.
[[nodiscard]] EntityId known_body_at(const World& world, const Side& side, Tile tile);
/// Whether a remembered object is an enemy's.
[[nodiscard]] inline bool is_enemy_building(const World& world, const Side& side, Stack stack) {
    return side.is_hostile_to(owner_of(world, stack));
}

/// What the use key would do: the first thing within reach, starting with what is straight ahead.
[[nodiscard]] std::optional<Usable> usable_by(const World& world, EntityId settler);
void use(World& world, EntityId settler, const Usable& usable);

} // namespace colony
