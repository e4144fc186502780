#include "gloam/scene/cone_outline.hpp"

#include <gtest/gtest.h>

#include "gloam/core/test_support.hpp"

namespace gloam {
namespace {

TEST(ConeOutline, EveryTileCentreShowsItsFillWhateverTheShape) {
    Random random(1);
    for (int seed = 0; seed < seed_count(50); ++seed) {
        const ConeShape shape{random.tile_in({-20, -20, 20, 20}), random.below(9), double(random.below(360)),
                              double(random.between(1, 400))};
        const auto fill = [&](Tile tile) { return ConeFill(tile_noise(tile, seed) % 3); };
        const auto expected = [&](Tile tile) {
            return distance_squared(tile, shape.apex) <= shape.radius * shape.radius ? fill(tile)
                                                                                     : ConeFill::none;
        };
        ConeLayer layer;
        add_cone(layer, shape, fill);

        std::map<std::pair<int, int>, int> patches_round;
        for (const ConePatch& patch : layer.patches) {
            for (int corner = 0; corner < 4; ++corner) {
                const Tile tile{patch.x + corner % 2, patch.y + corner / 2};
                ++patches_round[{tile.x, tile.y}];
                ASSERT_EQ(patch.reach[corner] >= 128, expected(tile) != ConeFill::none) << tile;
                ASSERT_EQ(patch.solid[corner] >= 128, expected(tile) == ConeFill::solid) << tile;
            }
        }
        for (const Tile tile : Rect::around(shape.apex, shape.radius)) {
            if (expected(tile) == ConeFill::none) continue;
            ASSERT_EQ((patches_round[{tile.x, tile.y}]), 4) << tile;
        }
    }
}

} // namespace
} // namespace gloam
