#include "colony/terrain/generators/highlands.hpp"

#include "colony/terrain/stages/blob.hpp"
#include "colony/terrain/stages/chamfer.hpp"
#include "colony/terrain/stages/clearing.hpp"
#include "colony/terrain/stages/diamond_square.hpp"
#include "colony/terrain/stages/landing_site.hpp"
#include "colony/terrain/stages/plant_life.hpp"
#include "colony/terrain/stages/scenery.hpp"

namespace colony {
namespace {

constexpr int flooded_percent = 17;
constexpr int relief_per_step = 165;
constexpr int generations = 16;

// In quarter steps, as the sum of a tile's corners is.
constexpr int pine_line = 4 * 4;
constexpr int scree_line = 7 * 4;

int steps_to_edge(Tile at, Size size) {
    return std::min({at.x, at.y, size.width - 1 - at.x, size.height - 1 - at.y});
}

/// Low land rises toward the ring, so that lakes end in shores of their own.
void raise_edges(Grid<std::int16_t>& relief, int to) {
    const int reach = std::min(12, std::min(relief.size().width, relief.size().height) / 4);
    for (const Tile at : relief.tiles()) {
        const int nearness = reach - steps_to_edge(at, relief.size());
        if (nearness <= 0 || relief[at] >= to) continue;
        relief[at] = std::int16_t(relief[at] + (to - relief[at]) * eased(256 * nearness / reach) / 256);
    }
}

/// Chosen by share and not by value, so that no seed is all lake or all land.
int water_level(const Grid<std::int16_t>& relief) {
    constexpr int bound = 4096;
    std::vector<int> counts(2 * bound);
    for (const int value : relief.values()) ++counts[value + bound];
    int level = -bound;
    for (int left = int(relief.size().area() * flooded_percent / 100); left > 0; ++level)
        left -= counts[level + bound];
    return level;
}

void flood(Land& land, const Rect& area) {
    for (const Tile at : area)
        land.board.ground[at] = land.board.corner_sum(at) == 0 ? land.the.water : land.the.grass;
}

/// Makes a dry shelf for the camp, and banks round it no steeper than the rest of the land.
void level_landing(Land& land) {
    Grid<std::int16_t>& corners = land.board.corner_heights;
    const int level = std::max<int>(corners[land.landing], 1);
    const Size radii = clearing_radii(land.board.size());
    const Rect area = Rect::around(land.landing, 2 * radii.width + highland_summit).clipped(corners.size());
    const Tile origin{area.left, area.top};
    Grid<std::uint8_t> steps_to_shelf(area.size(), highland_summit);
    Blob(land.random, land.landing, radii, 18).each_tile(land.board.tiles(), [&](Tile at) {
        for (const Tile corner : Rect{at.x, at.y, at.x + 2, at.y + 2}) steps_to_shelf[corner - origin] = 0;
    });
    chamfer(steps_to_shelf, 1, 1);
    for (const Tile at : area) {
        const int steps = steps_to_shelf[at - origin];
        corners[at] = std::int16_t(std::clamp<int>(corners[at], level - steps, level + steps));
    }
    flood(land, area.clipped(land.board.size()));
}

void lay_sand_and_scree(Land& land) {
    const Noise bareness(land.random, 6);
    for (const Tile at : land.board.tiles()) {
        const int height = land.board.corner_sum(at);
        if (height == 0) continue;
        if (land.board.height_at(at) == 0) {
            land.board.ground[at] = land.the.sand;
        } else if (height > scree_line - 8 && height + (bareness(at) - 128) / 16 >= scree_line) {
            land.board.ground[at] = land.the.scree;
            if (land.has_room(at) && land.random.one_in(22)) land.board.objects[at] = land.the.rock;
        }
    }
}

void grow_woods(Land& land) {
    Grid<std::uint8_t> heights(land.board.size());
    for (const Tile at : land.inside()) {
        if (land.has_room_on(land.the.grass, at)) heights[at] = std::uint8_t(land.board.height_at(at));
    }
    Grid<Plant> plants(land.board.size());
    for (int generation = 0; generation < generations; ++generation)
        pass_generation(plants, heights, land.random);
    // Most saplings are too small to see yet, and most dead trees have fallen.
    for (const Tile at : land.inside()) {
        if (is_tree(plants[at])) {
            const bool is_pine = land.board.corner_sum(at) + land.random.between(-4, 4) > pine_line;
            land.board.objects[at] = is_pine ? land.the.pine : land.the.tree;
        } else if (plants[at] == Plant::sapling && land.random.one_in(4)) {
            land.board.features[at] = land.the.sapling;
        } else if (plants[at] == Plant::dead && land.random.one_in(8)) {
            land.board.objects[at] = land.the.dead_tree;
        }
    }
}

} // namespace

Grid<std::int16_t> highland_heights(Size corners, Random& random) {
    Grid<std::int16_t> heights = diamond_square(corners, random);
    const int sea = water_level(heights);
    raise_edges(heights, sea + relief_per_step);
    for (const Tile at : heights.tiles()) {
        const int steps = (heights[at] - sea + relief_per_step) / relief_per_step;
        heights[at] =
            std::int16_t(std::clamp(steps, steps_to_edge(at, corners) <= 1 ? 1 : 0, highland_summit));
    }
    chamfer(heights, 1, 1);
    return heights;
}

void shape_highlands(Land& land) {
    land.board.corner_heights = highland_heights(land.board.corner_heights.size(), land.random);
    flood(land, land.board.tiles());
    choose_landing_site(land, LandingEnd::either);
    level_landing(land);
    clear_landing(land);
    lay_sand_and_scree(land);
    lay_outcrops(land);
    grow_woods(land);
    strew_ground_cover(land);
}

} // namespace colony
