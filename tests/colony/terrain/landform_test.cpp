#include "colony/terrain/landform.hpp"

#include <gtest/gtest.h>

#include "colony/files/content/content_file.hpp"
#include "colony/terrain/generate.hpp"
#include "gloam/core/test_support.hpp"

namespace colony {
namespace {

/// The sum of the squares of the changes of slope along every row.
double roughness(Size corners, auto&& level_at) {
    double sum = 0;
    for (const Tile at : Rect{1, 0, corners.width - 1, corners.height}) {
        const double bend = level_at(at - Tile{1, 0}) - 2 * level_at(at) + level_at(at + Tile{1, 0});
        sum += bend * bend;
    }
    return sum;
}

TEST(Landform, SmoothsTheTerracesButKeepsNearThemAndLeavesWaterLevel) {
    const TileKinds& kinds = standard_content()->kinds;
    int wet_corners = 0;
    for (int seed = 1; seed <= seed_count(6); ++seed) {
        const Board board =
            generate({seed % 2 == 0 ? Terrain::slopes : Terrain::highlands, {70, 50}, std::uint64_t(seed)},
                     kinds)
                .board;
        const Landform land(board, kinds);
        const auto terraced = [&](Tile corner) { return double(board.corner_heights[corner]); };
        const auto worn = [&](Tile corner) {
            return double(land[corner]) / (land.steps_per_level() * land.divisions());
        };
        for (const Tile corner : board.corner_heights.tiles())
            ASSERT_LE(std::abs(worn(corner) - terraced(corner)), 1) << corner;
        for (const Tile tile : board.tiles()) {
            if (!kinds[board.ground[tile]].blocks_movement) continue;
            for (const Tile corner : Rect{tile.x, tile.y, tile.x + 2, tile.y + 2}) {
                ASSERT_EQ(worn(corner), terraced(corner)) << corner;
                ++wet_corners;
            }
        }
        EXPECT_LT(roughness(board.corner_heights.size(), worn),
                  roughness(board.corner_heights.size(), terraced) / 8);
    }
    EXPECT_GT(wet_corners, 100);
}

TEST(Landform, KeepsAPlateauExactAtAnyHeightAndNeedsNoStorageAtNought) {
    const TileKinds& kinds = standard_content()->kinds;
    Board board = generate({Terrain::river, {40, 40}}, kinds).board;
    EXPECT_TRUE(Landform(board, kinds).level());
    for (const int level : {-2000, -7, 1, 300, 8000}) {
        std::ranges::fill(board.corner_heights.values(), std::int16_t(level));
        const Landform land(board, kinds);
        for (const Tile corner : board.corner_heights.tiles())
            ASSERT_EQ(land[corner], level * land.steps_per_level() * land.divisions());
    }
}

} // namespace
} // namespace colony
