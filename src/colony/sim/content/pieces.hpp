#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace colony {

/// What the builders of forts and ruins use a kind of tile for. docs/content.md describes each.
enum class Piece : std::uint8_t {
    yard,
    path,
    floor,
    grass,
    rubble,
    palisade,
    door,
    gatepost,
    fire,
    tower,
    bell,
    prize,
    loot,
    bunk,
    hiding_place,
    clutter,
    ruin_wall,
    cache
};
inline constexpr std::array<std::string_view, 18> piece_names{
    "yard",  "path", "floor", "grass", "rubble", "palisade",     "door",    "gatepost",  "fire",
    "tower", "bell", "prize", "loot",  "bunk",   "hiding_place", "clutter", "ruin_wall", "cache"};

} // namespace colony
