#pragma once

#include "colony/present/vantage.hpp"
#include "colony/present/words.hpp"

namespace colony {

inline constexpr std::array<std::string_view, 3> knowledge_names{"unknown", "remembered", "visible"};
inline constexpr std::array<std::string_view, 3> band_names{"dark", "dim", "lit"};

struct EntityReport {
    EntityId id; ///< None for a machine that is only remembered.
    std::string kind;
    std::string name;
    std::string doing;
    std::optional<int> health_percent;
};

struct Verdict {
    Team team{};
    bool sees = false;
    std::string sentence;
};

/// What the player may know of a tile. The tooltip, the look key and `gloam look` all show this.
struct TileReport {
    Tile at;
    Knowledge known = Knowledge::unknown;

    // Unless the tile is unknown.
    Stack stack;
    Climate climate;
    int height = 0;
    std::vector<EntityReport> entities;

    // While it is in sight.
    std::optional<int> light;
    std::string lit_by;               ///< What gives it most of that light.
    std::vector<std::string> seen_by; ///< Who would see a creature here.

    /// Why those nearest would see a creature here, or would not.
    std::vector<Verdict> why;
};

[[nodiscard]] TileReport describe(const Vantage& vantage, Tile tile);

} // namespace colony
