#pragma once

#include <array>

#include "colony/terrain/landscape.hpp"

namespace colony {

enum class Terrain : std::uint8_t { river, patches, highlands, slopes };

inline constexpr std::array<std::string_view, 4> terrain_names{"river", "patches", "highlands", "slopes"};

inline constexpr int min_generated_side = 16;

struct TerrainRecipe {
    Terrain terrain = Terrain::river;
    Size size{128, 128};
    std::uint64_t seed = 1;

    friend bool operator==(const TerrainRecipe&, const TerrainRecipe&) = default;
};

/// A playable land ringed by boundary walls: open ground for the pod, from which water, food, wood, stone
/// and the far side can be walked to. The same recipe always gives the same land.
/// Throws Error for a size outside the limits.
[[nodiscard]] Landscape generate(const TerrainRecipe& recipe, const TileKinds& kinds);

} // namespace colony
