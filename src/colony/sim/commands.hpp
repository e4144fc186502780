#pragma once

#include <variant>

#include "colony/sim/world.hpp"

namespace colony {

/// Moves a circuit up the order of priority or, with a positive number, down it.
struct MovePriority {
    KindId kind = KindId::none;
    int by = 0;
};

/// Edits for debugging: they cost nothing and take no time.
struct PlaceObject {
    Tile at;
    KindId kind = KindId::none;
};
struct RemoveObject {
    Tile at;
};

using Command = std::variant<MovePriority, PlaceObject, RemoveObject>;

/// Why a command was not carried out, in words for the player.
using Refusal = std::optional<std::string>;

[[nodiscard]] Refusal check(const World& world, const Command& command);

/// Carries out a command between ticks, so that it shows at once even while paused.
/// A refused command changes nothing.
Refusal execute(World& world, const Command& command);

} // namespace colony
