#pragma once

#include "colony/sim/commands/commands.hpp"

namespace colony {

// Each command is checked by its `refusal`, and only then carried out by its `apply`.

inline constexpr const char* off_the_map = "That is off the map.";

/// Whether a value from outside is one of an enumeration's.
[[nodiscard]] bool is_among(auto value, const auto& names) {
    return std::size_t(value) < std::size(names);
}

// orders.cpp
/// A tile each, as near as they can get.
std::vector<Tile> places_round(const World& world, const Side& issuer, Tile at, std::size_t count);
Refusal refusal(const World& world, const Side& issuer, const Order& command);
void apply(World& world, Side& issuer, const Order& command);
Refusal refusal(const World& world, const Side& issuer, const Dismiss& command);
void apply(World& world, Side& issuer, const Dismiss& command);
Refusal refusal(const World& world, const Side& issuer, const StandUp& command);
void apply(World& world, Side& issuer, const StandUp& command);

// leading.cpp, for a faction
Refusal refusal_to_lead(const World& world, const Side& issuer, const Order& command);
void lead(World& world, Side& issuer, const Order& command);
Refusal refusal_to_lead(const World& world, const Side& issuer, const Dismiss& command);
void lead(World& world, Side& issuer, const Dismiss& command);

// building.cpp
Refusal refusal(const World& world, const Side& issuer, const Build& command);
void apply(World& world, Side& issuer, const Build& command);
Refusal refusal(const World& world, const Side& issuer, const CancelSite& command);
void apply(World& world, Side& issuer, const CancelSite& command);
Refusal refusal(const World& world, const Side& issuer, const Switch& command);
void apply(World& world, Side& issuer, const Switch& command);
Refusal refusal(const World& world, const Side& issuer, const Aim& command);
void apply(World& world, Side& issuer, const Aim& command);
Refusal refusal(const World& world, const Side& issuer, const MovePriority& command);
void apply(World& world, Side& issuer, const MovePriority& command);

// kit.cpp
Refusal refusal(const World& world, const Side& issuer, const Throw& command);
void apply(World& world, Side& issuer, const Throw& command);
Refusal refusal(const World& world, const Side& issuer, const Equip& command);
void apply(World& world, Side& issuer, const Equip& command);

// control.cpp
Refusal refusal(const World& world, const Side& issuer, Seat seat, const TakeControl& command);
void apply(World& world, Side& issuer, Seat seat, const TakeControl& command);
Refusal refusal(const World& world, const Side& issuer, Seat seat, const Steer& command);
void apply(World& world, Side& issuer, Seat seat, const Steer& command);
Refusal refusal(const World& world, const Side& issuer, Seat seat, const Perform& command);
void apply(World& world, Side& issuer, Seat seat, const Perform& command);

// debugging.cpp
Refusal refusal(const World& world, const Side& issuer, const PlaceObject& command);
void apply(World& world, Side& issuer, const PlaceObject& command);
Refusal refusal(const World& world, const Side& issuer, const RemoveObject& command);
void apply(World& world, Side& issuer, const RemoveObject& command);
Refusal refusal(const World& world, const Side& issuer, const PlaceCreature& command);
void apply(World& world, Side& issuer, const PlaceCreature& command);
Refusal refusal(const World& world, const Side& issuer, const SetTime& command);
void apply(World& world, Side& issuer, const SetTime& command);
Refusal refusal(const World& world, const Side& issuer, const RevealMap& command);
void apply(World& world, Side& issuer, const RevealMap& command);

} // namespace colony
