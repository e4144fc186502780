#include "gloam/scene/camera.hpp"

#include <gtest/gtest.h>

#include <glm/geometric.hpp>

#include "gloam/core/test_support.hpp"
#include "gloam/scene/slope.hpp"

namespace gloam {
namespace {

std::vector<Camera> cameras() {
    std::vector<Camera> all;
    for (const Projection projection : {Projection::top_down, Projection::isometric}) {
        for (const float zoom : {0.5F, 3.F, 16.F, 37.3F, 128.F}) {
            for (const glm::vec2 centre : {glm::vec2{0, 0}, {-7.3F, -2.6F}, {300.2F, 41.7F}}) {
                for (const float aspect : {1.F, 0.75F, 2.F})
                    all.push_back({projection, {801, 600}, zoom, centre, Camera{}.rise, aspect});
            }
        }
    }
    return all;
}

constexpr glm::vec2 some_pixels[] = {{0, 0}, {800.5F, 0.5F}, {13, 599}, {400, 300}, {801, 600}};

TEST(Camera, ScreenAndGroundRoundTripAtAnyHeight) {
    for (const Camera& camera : cameras()) {
        for (const glm::vec2 pixel : some_pixels) {
            for (const float height : {-3.F, 0.F, 7.5F}) {
                EXPECT_LT(glm::distance(camera.to_screen(camera.to_ground(pixel, height), height), pixel),
                          0.02F);
            }
        }
    }
}

TEST(Camera, IsometricXFollowsColumnLessRowAndYTheirSumLessHeight) {
    const Camera camera{Projection::isometric, {200, 100}, 16};
    EXPECT_EQ(camera.to_screen({0, 0}), glm::vec2(100, 50));
    EXPECT_EQ(camera.to_screen({1, 0}), glm::vec2(116, 58));
    EXPECT_EQ(camera.to_screen({0, 1}), glm::vec2(84, 58));
    EXPECT_EQ(camera.to_screen({0, 0}, 2), glm::vec2(100, 50 - 2 * 16 * camera.rise));
}

TEST(Camera, PicksTilesLeftOfAndAboveTheOrigin) {
    for (const Camera& camera : cameras()) {
        for (const Tile tile : Rect::around({0, 0}, 2)) {
            for (const glm::vec2 within : {glm::vec2{0.02F, 0.02F}, {0.5F, 0.5F}, {0.98F, 0.98F}}) {
                const glm::vec2 pixel = camera.to_screen(glm::vec2(tile.x, tile.y) + within);
                EXPECT_EQ(tile_under(pick(camera, pixel)), tile);
            }
        }
    }
}

TEST(Camera, PickingAllowsForHeight) {
    const Relief hill{[](glm::vec2 at) { return std::max(-2.F, 6 - glm::length(at) * 0.7F); }, -2, 6};
    const Camera camera{Projection::isometric, {800, 600}, 24};
    for (const Tile tile : Rect::around({0, 0}, 14)) {
        const glm::vec2 pixel = camera.to_screen(centre_of(tile), hill.height_at(centre_of(tile)));
        EXPECT_LT(glm::distance(pick(camera, pixel, hill), centre_of(tile)), 0.01F) << tile;
    }
}

TEST(Camera, ZoomAtTheCursorKeepsItsPoint) {
    for (const Camera& before : cameras()) {
        for (const glm::vec2 pixel : some_pixels) {
            for (const float factor : {0.5F, 1.5F}) {
                Camera after = before;
                after.zoom_at(pixel, before.zoom * factor);
                EXPECT_EQ(after.zoom, before.zoom * factor);
                // Each origin is rounded to a whole pixel, and the first error is zoomed too.
                const glm::vec2 drift = after.to_screen(before.to_ground(pixel, 4), 4) - pixel;
                EXPECT_LE(std::max(std::abs(drift.x), std::abs(drift.y)), 0.52F + 0.5F * factor);
            }
        }
    }
}

TEST(Camera, DraggingMovesThePictureByThatMuch) {
    for (const Camera& before : cameras()) {
        Camera after = before;
        after.drag({40, -25});
        EXPECT_LE(glm::distance(after.origin() - before.origin(), glm::vec2(40, -25)), 1.5F);
    }
}

TEST(Camera, VisibleTilesHoldAllThatIsOnScreen) {
    for (const Camera& camera : cameras()) {
        for (const glm::vec2 pixel : some_pixels) {
            for (const float height : {-2.F, 3.F, 8.F}) {
                EXPECT_TRUE(
                    camera.visible_tiles(-2, 8).contains(tile_under(camera.to_ground(pixel, height))));
            }
        }
    }
    EXPECT_EQ((Camera{.viewport = {60, 28}, .zoom = 16}.visible_tiles()), (Rect{-2, -1, 2, 1}));
    EXPECT_TRUE((Camera{.viewport = {800, 0}}.visible_tiles().empty()));
}

TEST(Slope, EveryShapeRunsStraightAlongItsEdges) {
    for (int shape = 0; shape < 16; ++shape) {
        const auto corner = [shape](int bit) { return std::int16_t((shape >> bit & 1) - 3); };
        const Slope slope{corner(0), corner(1), corner(2), corner(3)};
        for (const float along : {0.F, 0.25F, 0.75F, 1.F}) {
            const auto between = [along](float from, float to) { return from + (to - from) * along; };
            EXPECT_FLOAT_EQ(slope.height_at({along, 0}), between(slope.north_west, slope.north_east));
            EXPECT_FLOAT_EQ(slope.height_at({along, 1}), between(slope.south_west, slope.south_east));
            EXPECT_FLOAT_EQ(slope.height_at({0, along}), between(slope.north_west, slope.south_west));
            EXPECT_FLOAT_EQ(slope.height_at({1, along}), between(slope.north_east, slope.south_east));
        }
    }
}

} // namespace
} // namespace gloam
