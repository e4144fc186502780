#include "colony/terrain/generate.hpp"

#include <fmt/core.h>

#include "colony/terrain/generators/highlands.hpp"
#include "colony/terrain/generators/patches.hpp"
#include "colony/terrain/generators/river.hpp"
#include "colony/terrain/generators/slopes.hpp"
#include "colony/terrain/stages/climate.hpp"
#include "colony/terrain/stages/playable.hpp"
#include "gloam/core/error.hpp"

namespace colony {
namespace {

/// A land that cannot be made playable is drawn again. Only content that blocks the way runs out of attempts.
constexpr int max_attempts = 64;

void check_size(Size size) {
    if (std::min(size.width, size.height) < min_generated_side) {
        throw Error(fmt::format("a size of {}x{} is too small for a colony: each side must be at least {}",
                                size.width, size.height, min_generated_side));
    }
    if (std::max(size.width, size.height) > max_map_side) {
        throw Error(fmt::format("a size of {}x{} is too large: each side must be at most {}", size.width,
                                size.height, max_map_side));
    }
}

void shape(Land& land, Terrain terrain) {
    switch (terrain) {
        case Terrain::river: return shape_river(land);
        case Terrain::patches: return shape_patches(land);
        case Terrain::highlands: return shape_highlands(land);
        case Terrain::slopes: return shape_slopes(land);
    }
}

} // namespace

Landscape generate(const TerrainRecipe& recipe, const TileKinds& kinds) {
    check_size(recipe.size);
    // A river's own bridges are its choke points, so it gets no others.
    const Bridging bridging = recipe.terrain == Terrain::river ? Bridging::forbidden : Bridging::allowed;
    Random seeds(recipe.seed);
    for (int attempt = 0; attempt < max_attempts; ++attempt) {
        Land land(recipe.size, seeds.next(), kinds);
        shape(land, recipe.terrain);
        if (!make_playable(land, bridging)) continue;
        derive_climate(land.board, kinds);
        return {.board = std::move(land.board), .landing = land.landing, .far_bank = land.far_bank};
    }
    throw Error(fmt::format("the content's kinds of tile make no playable {} terrain",
                            terrain_names[std::size_t(recipe.terrain)]));
}

} // namespace colony
