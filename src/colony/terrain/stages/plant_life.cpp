#include "colony/terrain/stages/plant_life.hpp"

namespace colony {
namespace {

constexpr int tiles_per_windblown_seed = 2000;
constexpr int spread_percent = 38; // On the most fertile ground, beside one tree or more.

Grid<std::uint8_t> count_neighbouring_trees(const Grid<Plant>& plants) {
    Grid<std::uint8_t> counts(plants.size());
    for (const Tile at : plants.tiles()) {
        if (!is_tree(plants[at])) continue;
        for (const Tile near : Rect::around(at, 1).clipped(plants.size())) ++counts[near];
        --counts[at];
    }
    return counts;
}

Plant aged(Plant plant, int trees_beside, int height) {
    if (plant == Plant::dead) return Plant::none;
    const bool exposed = is_tree(plant) && trees_beside == 0 && height >= exposed_height;
    if (trees_beside >= crowd || exposed) return is_tree(plant) ? Plant::dead : Plant::none;
    return Plant(int(plant) + 1);
}

} // namespace

void pass_generation(Grid<Plant>& plants, const Grid<std::uint8_t>& heights, Random& random) {
    const Grid<std::uint8_t> trees_beside = count_neighbouring_trees(plants);
    const auto sow = [&](Tile at, int percent) {
        if (plants[at] != Plant::none || trees_beside[at] > shade) return;
        if (random.below(100 * 100) < percent * fertility[heights[at]]) plants[at] = Plant::sapling;
    };
    for (const Tile at : plants.tiles()) {
        if (plants[at] != Plant::none) {
            plants[at] = aged(plants[at], trees_beside[at], heights[at]);
        } else if (trees_beside[at] > 0) {
            sow(at, spread_percent);
        }
    }
    // The remainder is drawn, so that a small map gets its share.
    const int area = int(plants.size().area()) + random.below(tiles_per_windblown_seed);
    for (int seeds = area / tiles_per_windblown_seed; seeds > 0; --seeds)
        sow(random.tile_in(plants.tiles()), 100);
}

} // namespace colony
