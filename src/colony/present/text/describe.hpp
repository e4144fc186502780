#pragma once

#include "colony/present/text/words.hpp"
#include "colony/present/vantage.hpp"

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
    bool ours = true;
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

    // On a remembered tile, these go by the remembered walls and lamps.
    std::optional<int> light;
    std::string lit_by;               ///< What gives it most of that light.
    std::vector<std::string> seen_by; ///< Who would see a creature here.

    /// Why those nearest would see a creature here, or would not.
    std::vector<Verdict> why;
};

/// Other sides are judged against a settler with that exposure; see `exposure_in_mind`.
[[nodiscard]] TileReport describe(const Vantage& vantage, Tile tile, int exposure_percent = 100);

} // namespace colony
