#pragma once

#include "colony/sim/movement/navigation.hpp"

namespace colony {

/// Whether a settler who sneaked up behind it would knock it out.
[[nodiscard]] bool is_open_to_takedown(const World& world, EntityId id);
/// Whether a blow from where the attacker stands would be that silent takedown.
[[nodiscard]] bool can_take_down(const World& world, EntityId attacker, EntityId target);

/// Whether a settler has too little health to close with an enemy.
[[nodiscard]] bool is_too_hurt_to_fight(const World& world, EntityId id);

/// Lands a blow on a creature or a structure within reach, if the attacker's last is long enough ago.
void strike(World& world, EntityId attacker, EntityId target);

/// Closes on where a creature or structure is believed to be, and strikes once it is within reach.
/// Arrives only if it gets there and the target is not.
MoveResult pursue(World& world, EntityId id, EntityId target, Tile believed_at);

/// Goes to where it last saw or heard something, if `may_leave`, and looks about.
void investigate(World& world, EntityId id, bool may_leave);

} // namespace colony
