// Rain and fog, as they are drawn.

#include "colony/present/worlds.hpp"

namespace colony {
namespace {

/// The same frame with its rain and fog, and without.
struct Shower {
    Image wet;
    Image dry;

    Shower(Studio& studio, const World& world, const Camera& camera, const ViewOptions& options) {
        Scene scene = Presenter(world, art()).present(camera, options);
        // The haze that comes with rain would swamp its drops.
        if (world.conditions.weather == Weather::rain) scene.lights->fog = 0;
        wet = studio.draw(scene);
        scene.lights->rain = scene.lights->fog = 0;
        dry = studio.draw(scene);
    }

    /// How much it adds to the pixels of some tiles, seen from above.
    [[nodiscard]] int gain_over(const Camera& camera, const Rect& tiles) const {
        int gain = 0;
        for (const Tile pixel : Rect::of(wet.size())) {
            if (tiles.contains(tile_under(camera.to_ground(centre_of(pixel)))))
                gain += std::abs(level_of(wet[pixel].rgb) - level_of(dry[pixel].rgb));
        }
        return gain;
    }
};

std::unique_ptr<World> yard(Weather weather) {
    std::string map;
    for (int y = 0; y < 9; ++y) map += y == 4 ? "..@.*...................\n" : "........................\n";
    auto world = world_on(map, "23:00");
    fix_weather(*world, weather);
    return world;
}

TEST(DrawnRain, ShinesInLamplightAndIsFaintInTheDark) {
    Studio studio;
    const auto world = yard(Weather::rain);
    const Camera camera = camera_on(*world, {12, 4}, Projection::top_down, 32, {800, 300});
    const Shower shower(studio, *world, camera, {.reveal = true});
    const int in_the_dark = shower.gain_over(camera, Rect::around({20, 4}, 2));
    EXPECT_GT(in_the_dark, 0);
    EXPECT_GT(shower.gain_over(camera, Rect::around({4, 4}, 2)), 2 * in_the_dark);
}

TEST(DrawnWeather, LeavesUnknownGroundAlone) {
    Studio studio;
    for (const Weather weather : {Weather::rain, Weather::fog, Weather::storm}) {
        const auto world = yard(weather);
        const Camera camera = camera_on(*world, {12, 4}, Projection::top_down, 32, {800, 300});
        const Rect unknown = Rect::around({21, 4}, 2);
        for (const Tile tile : unknown.grown(2).clipped(world->board.size()))
            ASSERT_FALSE(world->player().map.fog.known()[tile]) << tile;
        const Shower shower(studio, *world, camera, {});
        EXPECT_GT(shower.gain_over(camera, Rect::around({3, 4}, 1)), 0);
        EXPECT_EQ(shower.gain_over(camera, unknown), 0);
    }
}

TEST(DrawnWeather, MovesUnlessMotionIsReduced) {
    Studio studio;
    for (const Weather weather : {Weather::rain, Weather::fog}) {
        for (const bool motion : {true, false}) {
            const auto world = world_on("..........\n..........\n..........\n", "12:00");
            fix_weather(*world, weather);
            const Camera camera = camera_on(*world, {5, 1}, Projection::top_down, 32);
            Scene scene = Presenter(*world, art()).present(camera, {.reveal = true, .motion = motion});
            const Image before = studio.draw(scene);
            run_ticks(*world, 30);
            // The sun moves either way, so only the time is taken from the later frame.
            scene.lights->seconds =
                Presenter(*world, art()).present(camera, {.reveal = true, .motion = motion}).lights->seconds;
            EXPECT_EQ(studio.draw(scene) != before, motion);
        }
    }
}

} // namespace
} // namespace colony
