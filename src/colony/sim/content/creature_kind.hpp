#pragma once

#include <bitset>
#include <optional>
#include <string_view>

#include "colony/sim/content/items.hpp"

namespace colony {

/// Rows of the content's tables of creatures and of factions.
enum class Species : std::uint8_t {};
enum class FactionId : std::uint8_t {};

enum class Gait : std::uint8_t { walk, run, sneak };
inline constexpr std::array<std::string_view, 3> gait_names{"walk", "run", "sneak"};

/// What a faction's creature does. docs/content.md describes each.
enum class Trait : std::uint8_t {
    patrols,
    steals,
    besieges,
    hunts,
    musters,
    smashes,
    timid,
    quiet,
    stealthy,
    shuns_light,
    fords,
    climbs,
    sturdy
};
inline constexpr std::array<std::string_view, 13> trait_names{
    "patrols", "steals",   "besieges",    "hunts", "musters", "smashes", "timid",
    "quiet",   "stealthy", "shuns_light", "fords", "climbs",  "sturdy"};

/// A template for creatures. The content file fills these in.
struct CreatureKind {
    static constexpr std::size_t limit = 64;

    std::string name;
    std::string title;
    std::string plural;
    std::optional<FactionId> faction; ///< None for settlers, who belong to any colony.
    std::bitset<trait_names.size()> traits;
    int health = 1;
    int damage = 0;
    int blow_ticks = 1;
    std::array<int, 3> stride_ticks{}; ///< By Gait, for one tile straight.
    Items drops;

    char32_t glyph = U'?';
    std::string sprite;
    int height_percent = 100; ///< Of a tile, as it is drawn.

    [[nodiscard]] bool has(Trait trait) const { return traits[std::size_t(trait)]; }
    /// Whether it leaves its camp by night.
    [[nodiscard]] bool raids() const {
        return has(Trait::steals) || has(Trait::besieges) || has(Trait::hunts);
    }
};

} // namespace colony
