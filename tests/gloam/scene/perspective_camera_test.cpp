#include <gtest/gtest.h>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "gloam/core/test_support.hpp"
#include "gloam/scene/camera.hpp"

namespace gloam {
namespace {

std::vector<Camera> tilted_cameras() {
    std::vector<Camera> all;
    for (int seed = 0; seed < seed_count(60); ++seed) {
        Random random(seed);
        all.push_back({.projection = Projection::perspective,
                       .viewport = {random.between(300, 1900), random.between(200, 1100)},
                       .zoom = float(random.between(8, 128)),
                       .centre = {random.between(-300, 300), random.between(-300, 300)},
                       .yaw_degrees = float(random.between(-400, 400)),
                       .pitch_degrees = float(random.between(25, 90)),
                       .height = float(random.between(-4, 4))});
    }
    return all;
}

std::vector<glm::vec2> pixels_of(const Camera& camera) {
    std::vector<glm::vec2> pixels;
    for (const Tile part : Rect{0, 0, 4, 4})
        pixels.push_back(glm::vec2(camera.viewport.width * part.x, camera.viewport.height * part.y) / 3.F);
    return pixels;
}

TEST(PerspectiveCamera, ScreenAndGroundRoundTripAndAllOfItIsAmongTheVisibleTiles) {
    for (const Camera& camera : tilted_cameras()) {
        for (const glm::vec2 pixel : pixels_of(camera)) {
            for (const float height : {-3.F, 0.F, 7.5F}) {
                const glm::vec2 ground = camera.to_ground(pixel, height);
                EXPECT_LT(glm::distance(camera.to_screen(ground, height), pixel), 0.05F);
                EXPECT_TRUE(camera.visible_tiles(-4, 8).contains(tile_under(ground)));
            }
        }
    }
}

TEST(PerspectiveCamera, LooksAlongItsYawAndWhatIsFartherIsSmaller) {
    for (const auto& [yaw, ahead] :
         {std::pair{0.F, glm::vec2{0, -1}}, {90.F, {-1, 0}}, {180.F, {0, 1}}, {-90.F, {1, 0}}}) {
        const Camera camera{
            .projection = Projection::perspective, .viewport = {800, 600}, .yaw_degrees = yaw};
        EXPECT_EQ(camera.to_screen({}), glm::vec2(400, 300));
        EXPECT_NEAR(camera.to_screen(ahead * 5.F).x, 400, 0.01);
        EXPECT_LT(camera.to_screen(ahead * 5.F).y, 300);
        EXPECT_NEAR(camera.to_screen({-ahead.y, ahead.x}).x, 400 + camera.zoom, 0.01);
        EXPECT_LT(camera.scale_at(ahead * 5.F), camera.zoom);
        EXPECT_GT(camera.scale_at(ahead * -5.F), camera.zoom);
    }
}

TEST(PerspectiveCamera, ZoomKeepsThePointUnderTheCursorAndADragMovesTheMiddle) {
    for (const Camera& before : tilted_cameras()) {
        for (const glm::vec2 pixel : pixels_of(before)) {
            Camera after = before;
            after.zoom_at(pixel, before.zoom * 1.5F, 3);
            EXPECT_LT(glm::distance(after.to_screen(before.to_ground(pixel, 3), 3), pixel), 0.1F);
        }
        Camera dragged = before;
        dragged.drag({4, -3});
        const auto middle = [&](const Camera& camera) {
            return camera.to_screen(before.centre, before.height);
        };
        EXPECT_LT(glm::distance(middle(dragged) - middle(before), {4, -3}), 0.1F);
    }
}

TEST(PerspectiveCamera, PickingFindsTheFirstGroundThatIsDrawn) {
    // A ridge runs from west to east, and hides the ground north of it.
    Relief relief{[](glm::vec2 at) { return std::max(0.F, 12 - std::abs(at.y) * 6); }, 0, 12};
    const Camera camera{.projection = Projection::perspective, .viewport = {800, 600}, .pitch_degrees = 30};
    const glm::vec2 hidden{0.5F, -3.5F};
    const glm::vec2 pixel = camera.to_screen(hidden);
    const glm::vec2 found = pick(camera, pixel, relief);
    EXPECT_GT(found.y, 0);
    EXPECT_LT(glm::distance(camera.to_screen(found, relief.height_at(found)), pixel), 0.05F);
    relief.is_drawn = [](Tile tile) { return tile.y < -2; };
    EXPECT_LT(glm::distance(pick(camera, pixel, relief), hidden), 0.01F);
}

} // namespace
} // namespace gloam
