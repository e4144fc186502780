// The picture that players see, with all its decoration.

#include <map>
#include <set>

#include "colony/present/text/describe.hpp"
#include "colony/present/worlds.hpp"

namespace colony {
namespace {

/// The darkest and the brightest centre of each band, for each kind of ground and state of fog.
struct BandOrder {
    struct Extreme {
        int level;
        Tile tile;
    };
    struct Range {
        Extreme least{999};
        Extreme most{-1};
    };
    int pairs_compared = 0;

    testing::AssertionResult holds(Studio& studio, const World& world, const Camera& camera,
                                   const ViewOptions& options, float tick_fraction = 1) {
        Presenter presenter(world, art());
        Scene scene = presenter.present(camera, options, tick_fraction);
        const Image picture = studio.draw(scene);
        // Whatever covers a centre shows on black ground too.
        scene.lighting.mode = LightMode::unlit;
        scene.background = {};
        scene.atmosphere.reset();
        layer_named<CellLayer>(scene, "ground").cells.clear();
        layer_named<QuadLayer>(scene, "shadows").atlas = nullptr;
        const Image covers = studio.draw(scene);

        const Vantage vantage{world, options.reveal};
        std::map<std::pair<KindId, Knowledge>, std::array<Range, 3>> ranges;
        for (const Tile tile : world.board.tiles()) {
            if (!vantage.knows(tile) || vantage.opacity()[tile]) continue;
            const std::optional<Tile> pixel = shown_centre(presenter, camera, tile);
            if (!pixel) continue;
            // Out of focus, a sprite spreads a little.
            bool covered = false;
            for (const Tile near : Rect::around(*pixel, camera.projection == Projection::perspective ? 2 : 0)
                                       .clipped(covers.size()))
                covered = covered || covers[near].rgb != Rgb{};
            if (covered) continue;
            Range& range = ranges[{vantage.stack(tile).ground, vantage.knowledge(tile)}]
                                 [std::size_t(vantage.light(tile).band())];
            const int level = level_of(picture[*pixel].rgb);
            if (level < range.least.level) range.least = {level, tile};
            if (level > range.most.level) range.most = {level, tile};
        }
        for (const auto& [kind, bands] : ranges) {
            for (const auto& [lower, upper] : {std::pair{0, 1}, {1, 2}, {0, 2}}) {
                const Extreme below = bands[lower].most;
                const Extreme above = bands[upper].least;
                pairs_compared += below.level >= 0 && above.level < 999;
                if (below.level < above.level) continue;
                return testing::AssertionFailure()
                       << world.kinds()[kind.first].name << ": " << band_names[lower] << " " << below.tile
                       << " is drawn at " << below.level << ", and " << band_names[upper] << " " << above.tile
                       << " at " << above.level << ", " << camera << ", " << options << ", "
                       << to_string(world.clock.time());
            }
        }
        return testing::AssertionSuccess();
    }
};

constexpr const char* hours[] = {"23:00", "19:25", "05:20", "06:10", "18:50", "12:00"};

TEST(GradedPicture, KeepsTheBandsInOrderAmongWallsAndFires) {
    Studio studio;
    BandOrder order;
    for (int seed = 0; seed < std::min(seed_count(12), 96); ++seed) {
        Random random(seed);
        const auto world = world_on(random_map(random, {30, 22}), hours[seed % 6]);
        survey_all(*world);
        run_ticks(*world, seed % 3);
        const Camera camera =
            camera_on(*world, {15, 11}, all_projections[seed % 4 == 3], seed % 2 == 0 ? 16 : 33, {640, 480});
        for (const Effects effects : all_effects)
            ASSERT_TRUE(order.holds(studio, *world, camera,
                                    {.cones = ConeMode::off, .reveal = seed % 5 < 2, .effects = effects}));
    }
    EXPECT_GT(order.pairs_compared, 60);
}

TEST(GradedPicture, KeepsTheBandsInOrderRoundAColonyOnEveryTerrain) {
    Studio studio;
    BandOrder order;
    for (int seed = 0; seed < std::min(seed_count(12), 96); ++seed) {
        const auto world =
            colony_in({all_terrains[seed % 4], {64, 64}, std::uint64_t(seed + 1)}, hours[seed / 2 % 6]);
        place(*world, world->player().home + Tile{1, 7}, "searchlight");
        place(*world, world->player().home + Tile{-9, 0}, "beacon");
        run_ticks(*world, 1);
        const Camera camera =
            camera_on(*world, world->player().home, all_projections[seed % 3 == 2], 17, {700, 560});
        ASSERT_TRUE(order.holds(
            studio, *world, camera,
            {.cones = ConeMode::off, .reveal = seed % 2 == 0, .effects = all_effects[1 + seed % 2]}));
    }
    EXPECT_GT(order.pairs_compared, 30);
}

TEST(GradedPicture, KeepsTheBandsInOrderFromAnyAngle) {
    Studio studio;
    BandOrder order;
    for (int seed = 0; seed < std::min(seed_count(24), 192); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const char* hour = hours[random.below(6)];
        const auto world = seed % 3 == 0
                               ? world_on(random_map(random, {30, 22}), hour)
                               : colony_in({all_terrains[seed % 4], {64, 64}, std::uint64_t(seed + 1)}, hour);
        place(*world, world->player().home + Tile{1, 7}, "searchlight");
        if (seed % 2 == 0) survey_all(*world);
        run_ticks(*world, 1 + seed % 3);
        ASSERT_TRUE(order.holds(
            studio, *world, any_camera(random, *world, world->player().home, {700, 500}),
            {.cones = ConeMode::off, .reveal = seed % 5 < 2, .effects = all_effects[random.below(3)]}));
    }
    EXPECT_GT(order.pairs_compared, 80);
}

TEST(GradedPicture, KeepsTheBandsInOrderInCloudAndFog) {
    Studio studio;
    BandOrder order;
    for (int seed = 0; seed < std::min(seed_count(12), 96); ++seed) {
        Random random(seed);
        const auto world = world_on(random_map(random, {30, 22}), hours[seed % 6]);
        fix_weather(*world, seed % 4 == 3 ? Weather::cloud : Weather::fog);
        survey_all(*world);
        run_ticks(*world, random.below(40));
        const Camera camera = camera_on(*world, {15, 11}, all_projections[seed % 3], 20, {640, 480});
        ASSERT_TRUE(order.holds(studio, *world, camera, {.cones = ConeMode::off, .reveal = seed % 2 == 0}));
    }
    EXPECT_GT(order.pairs_compared, 20);
}

Rgb colour_on(Studio& studio, const World& world, Tile tile, const ViewOptions& options) {
    const Camera camera = camera_on(world, tile, Projection::top_down, 32);
    // A glyph lies on the centre, and its paper beside it.
    return picture_of(
               studio, world, camera,
               options)[centre_pixel(world, camera, tile) + Tile{options.style == Style::glyphs ? 10 : 0, 0}]
        .rgb;
}

std::unique_ptr<World> lawn(const char* hour) {
    auto world = world_on("...........\n...........\n..........~\n...........\n...........\n", hour);
    for (const Tile tile : Rect{0, 0, 10, 5}) change_tile(*world, tile, {world->kinds().named("grass")});
    return world;
}

TEST(GradedPicture, MoreAmberLampsMakeBrighterAmberAndNeverGreen) {
    Studio studio;
    for (const Style style : {Style::sprites, Style::glyphs}) {
        const auto world = lawn("23:00");
        int last_level = 0;
        for (const Tile fire : {Tile{1, 2}, {9, 2}, {1, 0}, {9, 4}}) {
            ASSERT_TRUE(place(*world, fire, "brazier"));
            const Rgb colour = colour_on(studio, *world, {5, 2}, {.style = style, .reveal = true});
            EXPECT_GT(colour.r, colour.g * 1.12) << colour;
            EXPECT_GT(colour.g, colour.b * 1.25) << colour;
            EXPECT_GT(level_of(colour), last_level) << colour;
            last_level = level_of(colour);
        }
    }
}

TEST(GradedPicture, NightGrassIsGreenWhereWaterIsBlue) {
    Studio studio;
    const auto world = lawn("01:00");
    const Rgb grass = colour_on(studio, *world, {3, 2}, {.reveal = true});
    const Rgb water = colour_on(studio, *world, {10, 2}, {.reveal = true});
    EXPECT_GT(grass.g, 0.75 * grass.b) << grass;
    EXPECT_LT(water.g, 0.55 * water.b) << water;
}

TEST(GradedPicture, AWallsFaceIsLitAndItsTopIsNot) {
    Studio studio;
    const auto dark = world_on(".....\n.###.\n.....\n.....\n.....\n", "23:00");
    const auto lit = world_on(".....\n.###.\n.....\n.....\n..*..\n", "23:00");
    const Camera camera = camera_on(*dark, {2, 2}, Projection::top_down, 32);
    const Image without = picture_of(studio, *dark, camera, {.reveal = true});
    const Image with = picture_of(studio, *lit, camera, {.reveal = true});
    const Tile face = tile_under(camera.to_screen({2.3F, 1.8F}));
    const Tile top = tile_under(camera.to_screen({2.3F, 1.0F}));
    EXPECT_GT(level_of(with[face].rgb), 2 * level_of(without[face].rgb));
    EXPECT_EQ(with[top].rgb, without[top].rgb);
}

TEST(GradedPicture, FlamesFlickerUnlessMotionIsReducedAndLampsNever) {
    Studio studio;
    for (const auto& [kind, motion, flickers] :
         {std::tuple{"brazier", true, true}, {"brazier", false, false}, {"lamp", true, false}}) {
        const auto world = world_on("B......\n.......\n.......\n", "23:00");
        ASSERT_TRUE(place(*world, {2, 1}, kind));
        std::set<int> levels;
        for (int i = 0; i < 8; ++i) {
            run_ticks(*world, 2);
            levels.insert(level_of(colour_on(studio, *world, {4, 1}, {.reveal = true, .motion = motion})));
        }
        EXPECT_EQ(levels.size() > 1, flickers) << kind;
    }
}

TEST(GradedPicture, WithHighEffectsALitRoomGlowsOutOfItsDoor) {
    Studio studio;
    const auto world = world_on(
        "#####.....\n#*..#.....\n#...#.....\n#...#.....\n#.........\n#####.....\n..........\n", "23:00");
    const auto gain_on = [&](Tile tile) {
        EXPECT_EQ(world->level.lamps.at(tile), Rgb{}) << tile;
        return colour_on(studio, *world, tile, {.reveal = true, .effects = Effects::high}).r -
               colour_on(studio, *world, tile, {.reveal = true}).r;
    };
    EXPECT_GT(gain_on({5, 4}), 6);
    EXPECT_GT(gain_on({5, 4}), gain_on({7, 4}));
    EXPECT_LE(gain_on({1, 6}), 0);
}

TEST(GradedPicture, GlyphWallsDoNotGlareAtNight) {
    Studio studio;
    const auto world = world_on(".....\n.*.#.\n.....\n", "23:00");
    const ViewOptions glyphs{.style = Style::glyphs, .reveal = true};
    EXPECT_LT(level_of(colour_on(studio, *world, {3, 1}, glyphs)),
              level_of(colour_on(studio, *world, {2, 1}, glyphs)));
}

} // namespace
} // namespace colony
