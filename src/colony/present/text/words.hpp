#pragma once

#include "colony/sim/world.hpp"

namespace colony {

// The world as players read it.

/// Such as "Mara" or "Lamp 3".
[[nodiscard]] std::string name_of(const World& world, EntityId id);
[[nodiscard]] std::string state_of(const World& world, const Machine& machine);
[[nodiscard]] std::string state_of(const World& world, EntityId id, const Body& body);
/// What a creature is doing, in a few words.
[[nodiscard]] std::string_view activity_of(const World& world, EntityId id);
[[nodiscard]] int health_percent(const World& world, const Creature& creature);
/// Such as "2 wood, 1 scrap".
[[nodiscard]] std::string in_words(const Content& content, const Items& items);
[[nodiscard]] std::string in_words(const World& world, const Event& event);
/// Such as "3 Brutes from the north".
[[nodiscard]] std::string in_words(const World& world, const Side& colony, const Raid& raid);
/// Such as "Mild and damp".
[[nodiscard]] std::string in_words(Climate climate);

/// It went the colony's way.
[[nodiscard]] bool is_good_news(const World& world, const Event& event);

} // namespace colony
