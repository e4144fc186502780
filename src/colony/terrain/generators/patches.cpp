#include "colony/terrain/generators/patches.hpp"

#include "colony/terrain/stages/clearing.hpp"
#include "colony/terrain/stages/landing_site.hpp"
#include "colony/terrain/stages/noise.hpp"
#include "colony/terrain/stages/ponds.hpp"
#include "colony/terrain/stages/scenery.hpp"

namespace colony {
namespace {

constexpr int tries_per_seed = 100;

bool take(Land& land, const Patch& patch, Tile at) {
    if (!land.has_room_on(patch.on, at)) return false;
    land.board.layer(land.kinds[patch.kind].layer)[at] = patch.kind;
    return true;
}

void scatter_and_grow(Land& land, const Patch& patch) {
    std::vector<Tile> tiles = scatter(land, patch);
    for (int round = 0; round < patch.rounds; ++round) grow(land, patch, tiles);
}

bool is_hemmed_in(const Land& land, Tile at) {
    const auto is_dirt = [&](Tile side) { return land.board.ground[at + side] == land.the.dirt; };
    return land.inside().contains(at) && !is_dirt({0, 0}) && std::ranges::count_if(sides, is_dirt) > 2;
}

} // namespace

std::array<Patch, 3> patches_of(const NaturalKinds& the) {
    return {{{.kind = the.dirt, .on = the.grass, .seeds = 200, .rounds = 3, .spread_percent = 62},
             {.kind = the.tree, .on = the.grass, .seeds = 100, .rounds = 2, .spread_percent = 55},
             {.kind = the.rock, .on = the.dirt, .seeds = 100, .rounds = 2, .spread_percent = 12}}};
}

std::vector<Tile> scatter(Land& land, const Patch& patch) {
    const int wanted = scaled_by_area(patch.seeds, land.board.size());
    // Seeds fall more thickly in some regions, so that patches merge there and leave meadows elsewhere.
    const Noise thickness(land.random, 16);
    std::vector<Tile> tiles;
    for (int tries = wanted * tries_per_seed; tries > 0 && int(tiles.size()) < wanted; --tries) {
        const Tile at = land.random.tile_in(land.inside());
        if (thickness(at) > land.random.between(100, 200) || land.random.one_in(20)) {
            if (take(land, patch, at)) tiles.push_back(at);
        }
    }
    return tiles;
}

void grow(Land& land, const Patch& patch, std::vector<Tile>& tiles) {
    const std::size_t before = tiles.size();
    for (std::size_t parent = 0; parent < before; ++parent) {
        for (const Tile side : sides) {
            const Tile at = tiles[parent] + side;
            if (land.random.below(100) < patch.spread_percent && take(land, patch, at)) tiles.push_back(at);
        }
    }
}

void fill_dirt(Land& land) {
    std::vector<Tile> suspects;
    for (const Tile start : land.inside()) {
        suspects.push_back(start);
        while (!suspects.empty()) {
            const Tile at = suspects.back();
            suspects.pop_back();
            if (!is_hemmed_in(land, at)) continue;
            land.board.ground[at] = land.the.dirt;
            for (const Tile side : sides) suspects.push_back(at + side);
        }
    }
}

void shape_patches(Land& land) {
    choose_landing_site(land, LandingEnd::either);
    clear_landing(land);
    dig_ponds(land, 4);
    const auto [dirt, trees, rocks] = patches_of(land.the);
    scatter_and_grow(land, dirt);
    fill_dirt(land);
    scatter_and_grow(land, trees);
    scatter_and_grow(land, rocks);
    strew_ground_cover(land);
}

} // namespace colony
