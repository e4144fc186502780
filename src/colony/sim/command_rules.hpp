#pragma once

#include "colony/sim/commands.hpp"

namespace colony {

// Each command is checked by its `refusal`, and only then carried out by its `apply`.

inline constexpr const char* off_the_map = "That is off the map.";

/// Whether a value from outside is one of an enumeration's.
[[nodiscard]] bool is_among(auto value, const auto& names) {
    return std::size_t(value) < std::size(names);
}

// command_orders.cpp
Refusal refusal(const World& world, const Order& command);
void apply(World& world, const Order& command);
Refusal refusal(const World& world, const Dismiss& command);
void apply(World& world, const Dismiss& command);
Refusal refusal(const World& world, const StandUp& command);
void apply(World& world, const StandUp& command);

// command_building.cpp
Refusal refusal(const World& world, const Build& command);
void apply(World& world, const Build& command);
Refusal refusal(const World& world, const CancelSite& command);
void apply(World& world, const CancelSite& command);
Refusal refusal(const World& world, const Switch& command);
void apply(World& world, const Switch& command);
Refusal refusal(const World& world, const Aim& command);
void apply(World& world, const Aim& command);
Refusal refusal(const World& world, const MovePriority& command);
void apply(World& world, const MovePriority& command);

// command_control.cpp
Refusal refusal(const World& world, const TakeControl& command);
void apply(World& world, const TakeControl& command);
Refusal refusal(const World& world, const Steer& command);
void apply(World& world, const Steer& command);
Refusal refusal(const World& world, const Perform& command);
void apply(World& world, const Perform& command);

// command_debugging.cpp
Refusal refusal(const World& world, const PlaceObject& command);
void apply(World& world, const PlaceObject& command);
Refusal refusal(const World& world, const RemoveObject& command);
void apply(World& world, const RemoveObject& command);
Refusal refusal(const World& world, const PlaceCreature& command);
void apply(World& world, const PlaceCreature& command);
Refusal refusal(const World& world, const SetTime& command);
void apply(World& world, const SetTime& command);
Refusal refusal(const World& world, const RevealMap& command);
void apply(World& world, const RevealMap& command);

} // namespace colony
