// The picture never disagrees with the rules.

#include <glm/geometric.hpp>

#include "gloam/level/levels.hpp"
#include "gloam/render/studio.hpp"
#include "gloam/rules/level_core.hpp"

namespace gloam {
namespace {

constexpr Size map{26, 20};

SpriteSheet white_sheet() {
    return {Atlas::frozen({Image({16, 16}, {white}), {16, 16}}), {{"white", {.frames = {SpriteId{0}}}}}};
}

Camera camera_of(float zoom) {
    return {.viewport = {int(float(map.width) * zoom), int(float(map.height) * zoom)},
            .zoom = zoom,
            .centre = glm::vec2(map.width, map.height) / 2.F};
}

glm::vec2 point_of(Tile pixel, const Camera& camera) {
    return camera.to_ground(centre_of(pixel));
}

/// On the very edge of a shadow, a shader may round a float the other way. That is about one pixel in a
/// million.
void expect_light_is_drawn(const Level& level, const Camera& camera, const Image& picture) {
    std::vector<Tile> differing;
    for (const Tile pixel : picture.tiles()) {
        if (level.light_at(point_of(pixel, camera)).sum() != picture[pixel].rgb) differing.push_back(pixel);
    }
    EXPECT_LE(differing.size(), picture.size().area() / 20'000) << testing::PrintToString(differing);
}

TEST(LevelAgreement, LightAtAnyPointIsThePixelDrawnThere) {
    Studio studio;
    for (int seed = 0; seed < seed_count(8); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Level level = random_level(random, map,
                                   {.options = {.sprites = white_sheet(),
                                                .legend = {{'.', kinds::floor("white")}},
                                                .by_tile = seed % 4 == 3}});
        for (const LevelViewerId viewer : level.viewers()) level[viewer].cone.reset();
        const Camera camera = camera_of(seed % 8 == 1 ? 32 : 16);
        // Each edit must reach both the queries and the picture, through all their caches.
        for (int round = 0; round < 2; ++round) {
            level.advance(0.37F);
            const LevelView view{.mode = LightMode::exact, .light_only = seed % 2 == 0};
            const Scene& scene = level.scene(camera, view);
            expect_light_is_drawn(level, camera,
                                  view.light_only ? studio.draw_over(scene, white) : studio.draw(scene));
            level[level.lamps()[0]].at = random_point(random, map);
            level[level.lamps()[1]].facing += 40;
            level.set_kind(random.tile_in(Rect::of(map)), kinds::water("white"));
            LevelKind wall = kinds::wall();
            wall.ground = "white";
            level.set_kind(random.tile_in(Rect::of(map)), wall);
            level.set_hour(level.hour() + 0.4F);
        }
    }
}

enum class Paint : std::uint8_t { none, in_view, solid };

TEST(LevelAgreement, AConeIsSolidExactlyWhereItsViewerSees) {
    Studio studio;
    std::array<int, 3> compared{};
    for (int seed = 0; seed < seed_count(8); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Level level = random_level(random, map);
        const LevelViewerId viewer = level.viewers()[0];
        level.remove(level.viewers()[1]);
        level[viewer].colour = {};
        level[viewer].cone = ViewCone::Manner::faint;
        const LevelView view{.exposure_percent = seed % 2 == 0 ? 100 : 60,
                             .mode = seed % 4 < 2 ? LightMode::graded : LightMode::exact,
                             .light_only = true};
        const Camera camera = camera_of(16);
        Scene& scene = level.scene(camera, view);
        // The cone alone, in black on white: at this strength its rim is 16% opaque, its view 24% and its
        // solid part over 28%.
        std::get<CellLayer>(scene.layers[0]).opacity = 0;
        for (ViewCone& cone : scene.lights->cones) cone.strength = 16;
        const Image picture = studio.draw_over(scene, white);

        int slivers = 0;
        Grid<Paint> asked(picture.size());
        for (const Tile pixel : picture.tiles()) {
            const Detection detection = level.detect(viewer, point_of(pixel, camera), view.exposure_percent);
            asked[pixel] = detection.seen()      ? Paint::solid
                           : detection.in_view() ? Paint::in_view
                                                 : Paint::none;
        }
        for (const Tile pixel : picture.tiles().grown(-1)) {
            const int opacity = 100 - picture[pixel].rgb.r * 100 / 255;
            const Paint drawn = opacity > 26 ? Paint::solid : opacity > 20 ? Paint::in_view : Paint::none;
            // Edges are smoothed over a texel, and those of the bands over two levels. Centres are not.
            const int light = level.light_at(point_of(pixel, camera)).level();
            const Detection detection = level.detect(viewer, point_of(pixel, camera), view.exposure_percent);
            const bool on_range =
                detection.in_view() &&
                std::abs(detection.distance -
                         std::max(std::sqrt(float(detection.range * detection.range) + 0.5F), 1.5F)) <
                    1.F / 32;
            const bool on_edge = on_range || std::abs(light - 64) <= 2 || std::abs(light - 128) <= 2 ||
                                 std::ranges::any_of(neighbours, [&](Tile step) {
                                     return asked[pixel + step] != asked[pixel];
                                 });
            const bool ruled = pixel.x % 16 == 8 && pixel.y % 16 == 8 &&
                               level[viewer].at == centre_of(tile_under(level[viewer].at)) &&
                               !level.blocks_sight(tile_under(level[viewer].at)) &&
                               scene.lights->doors.empty();
            if (on_edge && !ruled) continue;
            // Sight can also slip through a gap that falls between texels.
            slivers += drawn != asked[pixel];
            ASSERT_TRUE(drawn == asked[pixel] || (!ruled && slivers <= 3))
                << pixel << " is " << opacity << "% opaque";
            ++compared[std::size_t(drawn)];
        }
    }
    EXPECT_THAT(compared, testing::Each(testing::Gt(5000)));
}

TEST(LevelAgreement, AtCentresItAnswersAsTheTileRulesDo) {
    int spotted = 0;
    for (int seed = 0; seed < seed_count(40); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const Size size{random.between(8, 45), random.between(8, 45)};
        const bool by_tile = seed % 2 == 1;
        Level level =
            random_level(random, size, {.on_centres = true, .roofs = false, .options = {.by_tile = by_tile}});
        const LevelViewerId id = level.viewers()[0];
        LevelViewer& viewer = level[id];
        const auto facing = Direction(random.below(8));
        viewer.facing = float(degrees_of(facing));
        viewer.senses_behind = true;

        LevelCore core(size, {int(viewer.arc), viewer.range, viewer.cover_percent});
        core.fill([&](Tile tile) {
            const LevelKind& kind = level.kind_at(tile);
            const Door door = !kind.door ? Door::none : level.door_at(tile) == 1 ? Door::open : Door::shut;
            return TileTraits{kind.blocks_movement, kind.blocks_sight, kind.cover, door, kind.solid};
        });
        const Scene& scene = level.scene(level.camera({64, 64}));
        core.daylight = {scene.lighting.sky, scene.lighting.sun, scene.lights->sun};
        for (const LevelLampId each : level.lamps()) {
            const LevelLamp& lamp = level[each];
            core.lamps.add(
                {tile_under(lamp.at), lamp.colour, lamp.radius, int(lamp.facing), int(lamp.arc), by_tile});
        }
        core.update_lamps();
        Sight sight{viewer.radius};
        core.look(sight, tile_under(viewer.at), facing);
        for (const Tile tile : Rect::of(size)) {
            const LevelLight light = level.light_at(centre_of(tile));
            ASSERT_EQ(light.lamps, core.light_on(tile).lamps) << tile;
            ASSERT_EQ(light.sum(), core.light_on(tile).sum()) << tile;
            for (const int exposure : {100, 55})
                ASSERT_EQ(level.sees(id, centre_of(tile), exposure), core.would_spot(sight, tile, exposure))
                    << tile;
            ASSERT_EQ(level.detect(id, centre_of(tile)).in_view(),
                      sight.view.contains(tile) && !core.opacity()[tile])
                << tile;
            spotted += core.would_spot(sight, tile);
        }
    }
    EXPECT_GT(spotted, 500);
}

TEST(LevelAgreement, GradedLightKeepsTheBandsInOrderAndFlickerMovesNone) {
    Studio studio;
    for (int seed = 0; seed < seed_count(4); ++seed) {
        Random random(seed);
        Level level =
            random_level(random, map,
                         {.roofs = false,
                          .options = {.sprites = white_sheet(), .legend = {{'.', kinds::floor("white")}}}});
        for (const LevelViewerId viewer : level.viewers()) level[viewer].cone.reset();
        level.set_hour(0);
        // No screen can show a pure blue as bright as its level says.
        for (const LevelLampId lamp : level.lamps())
            level[lamp].colour = mixed(level[lamp].colour, {200, 170, 140}, 1, 2);
        const Camera camera = camera_of(16);
        std::array<int, 3> least{999, 999, 999};
        std::array<int, 3> most{};
        for (int moment = 0; moment < 3; ++moment) {
            level.advance(0.23F);
            const Image picture = studio.draw(level.scene(camera));
            for (const Tile tile : Rect::of(map)) {
                const LevelLight light = level.light_at(centre_of(tile));
                if (level.blocks_sight(tile)) continue;
                const Rgb drawn = picture[tile * 16 + Tile{8, 8}].rgb;
                const int brightness = int(std::sqrt(
                    (54 * drawn.r * drawn.r + 183 * drawn.g * drawn.g + 19 * drawn.b * drawn.b) / 256));
                least[std::size_t(light.band())] = std::min(least[std::size_t(light.band())], brightness);
                most[std::size_t(light.band())] = std::max(most[std::size_t(light.band())], brightness);
            }
        }
        EXPECT_LT(most[0], least[1]) << seed;
        EXPECT_LT(most[1], least[2]) << seed;
    }
}

/// The player stands in a closed room, having seen the whole level.
Level level_with_a_cell(int seed, bool by_tile) {
    Random random(seed);
    Level level = random_level(random, map, {.options = {.by_tile = by_tile}});
    const LevelViewerId player = level.viewers()[1];
    level[player] = LevelViewer::player({2.3F, 2.6F});
    for (const Tile tile : Rect{0, 0, 5, 5})
        level.set_kind(tile, Rect{1, 1, 4, 4}.contains(tile) ? kinds::floor() : kinds::wall());
    level.set_roof({0, 0, 5, 5});
    for (const LevelLampId lamp : level.lamps()) level[lamp].on = level[lamp].at.x > 6;
    level[level.viewers()[0]].at = {20, 15};
    level.add_sprite({.at = {15.5F, 9.5F}, .glyph = '$', .scenery = true});
    level.reveal(LevelSide::player);
    return level;
}

TEST(LevelFog, NothingUnseenChangesASidesPicture) {
    Studio studio;
    for (int seed = 0; seed < seed_count(4); ++seed) {
        SCOPED_TRACE(seed);
        Level level = level_with_a_cell(seed, seed % 2 == 1);
        const Camera camera = camera_of(16);
        const Image before = studio.draw(level.scene(camera, players_view));
        const Image truth = studio.draw(level.scene(camera));
        const std::string described = level.describe({15.5F, 9.5F}, players_view);

        Random random(seed + 100);
        const Rect far{12, 0, map.width, map.height};
        for (int i = 0; i < 40; ++i) level.set_kind(random.tile_in(far), random_kind(random));
        level.set_kind({15, 9}, kinds::water());
        level.set_roof(Rect::around({18, 12}, 3));
        for (const LevelLampId lamp : level.lamps()) level[lamp].on = false;
        level.remove(level.sprites()[0]);
        const LevelViewerId guard = level.add_viewer({.at = {14.2F, 9.1F}});
        level.add_sprite({.carried_by = guard});
        level.add_lamp({.carried_by = guard});
        level.emote(guard, "Here I am");
        level.emote(glm::vec2(16, 4), "Clang");
        EXPECT_TRUE(same(studio.draw(level.scene(camera, players_view)), before, filter_slack));
        EXPECT_EQ(level.describe({15.5F, 9.5F}, players_view), described);
        EXPECT_FALSE(same(studio.draw(level.scene(camera)), truth, 40));
    }
}

TEST(LevelFog, GroundInSightIsLitAsItReallyIs) {
    Studio studio;
    int compared = 0;
    for (int seed = 0; seed < seed_count(6); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Level level = random_level(random, map);
        const LevelViewerId player = level.viewers()[1];
        level[level.viewers()[0]].cone.reset();
        const Camera camera = camera_of(16);
        for (int step = 0; step < 3; ++step) {
            level[player] = LevelViewer::player(random_point(random, map));
            level.set_kind(random.tile_in(Rect::of(map)), kinds::wall());
            const Image picture = studio.draw_over(
                level.scene(camera,
                            {.side = LevelSide::player, .mode = LightMode::exact, .light_only = true}),
                white);
            for (const Tile tile : Rect::of(map)) {
                const auto in_view = [&](Tile way) {
                    return level.detect(player, centre_of(tile) + glm::vec2(way.x, way.y) * 0.2F).in_view();
                };
                const Rgb drawn = picture[tile * 16 + Tile{8, 8}].rgb;
                if (level.knowledge(LevelSide::player, tile) == Knowledge::unknown)
                    ASSERT_EQ(drawn, Rgb{}) << tile;
                if (!in_view({}) || !std::ranges::all_of(neighbours, in_view)) continue;
                ASSERT_EQ(level.knowledge(LevelSide::player, tile), Knowledge::visible) << tile;
                ASSERT_EQ(drawn, level.light_at(centre_of(tile)).sum()) << tile;
                ++compared;
            }
        }
    }
    EXPECT_GT(compared, 1000);
}

TEST(LevelScene, KeptFromFrameToFrameItEqualsOnePaintedAfresh) {
    Studio studio;
    for (int seed = 0; seed < seed_count(3); ++seed) {
        Random random(seed);
        static constexpr Size large{70, 50};
        Level level = random_level(random, large);
        Level never_drawn = level;
        const auto edit = [](Level& edited, Random dice) {
            edited.set_kind(dice.tile_in(Rect::of(large)), random_kind(dice));
            edited.set_roof(Rect::around(dice.tile_in(Rect::of(large)), 2).clipped(large), dice.one_in(2));
            edited[edited.lamps()[0]].at = random_point(dice, large);
            edited[edited.viewers()[1]] = LevelViewer::player(random_point(dice, large));
            edited.set_hour(edited.hour() + 1.3F);
            (void)edited.knowledge(LevelSide::player, {});
        };
        Camera camera{.viewport = {320, 240}, .zoom = 8};
        const LevelView view = seed % 2 == 0 ? players_view : LevelView{};
        for (int step = 0; step < 12; ++step) {
            const Random dice(random.next());
            edit(level, dice);
            edit(never_drawn, dice);
            camera.centre = level[level.viewers()[1]].at;
            camera.projection = all_projections[(step + seed) % 3];
            studio.draw(level.scene(camera, view));
        }
        EXPECT_TRUE(same(studio.draw(level.scene(camera, view)),
                         studio.draw_afresh(never_drawn.scene(camera, view)), 2 * filter_slack))
            << seed;
    }
}

} // namespace
} // namespace gloam
