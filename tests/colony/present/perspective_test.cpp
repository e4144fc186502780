// The 3D view, from any side, pitch and height.

#include "colony/kinds.hpp"
#include "colony/present/things/props.hpp"
#include "colony/present/worlds.hpp"
#include "gloam/scene/lens.hpp"

namespace colony {
namespace {

constexpr Size viewport{320, 220};

Tile any_tile(Random& random, const World& world) {
    return {random.below(world.board.size().width), random.below(world.board.size().height)};
}

/// Paints the ground in the colours of its tiles, with the piles of bridges and perhaps all that stands on
/// it.
Scene identified(Scene presented, bool with_standing) {
    Scene scene = with_identifying_colours(presented);
    auto atlas = std::make_shared<Atlas>(*art().sprites.atlas);
    for (Rgba& texel : atlas->image.values()) texel.rgb = white;
    const auto tint_of = [](Tile tile) { return Rgba{{std::uint8_t(tile.x), std::uint8_t(tile.y), 255}}; };
    QuadLayer things{.atlas = atlas, .depth_sorted = true};
    for (const Tile chunk : chunks_over(scene.bounds)) {
        for (Box box : layer_named<QuadLayer>(presented, "walls").still_boxes.at(chunk).data) {
            // The rock under the map's edge is not pointed at.
            const bool pile = box.low < 0 && box.low > -16;
            if (!pile) box.low = std::max(box.low, std::int8_t{0});
            if (box.high <= box.low || !(pile || with_standing)) continue;
            box.tint = tint_of(box.at);
            box.flags |= Quad::unlit;
            things.moving_boxes.push_back(box);
        }
        for (Quad quad : layer_named<QuadLayer>(presented, "sprites").still.at(chunk).data) {
            quad.tint = tint_of(tile_under(quad.at));
            quad.flags |= Quad::unlit;
            if (with_standing) things.moving.push_back(quad);
        }
    }
    scene.layers.emplace_back(std::move(things));
    return scene;
}

TEST(Perspective, TheTilePickedIsTheTileDrawn) {
    Studio studio;
    int on_water = 0;
    int off_map = 0;
    int behind_hills = 0;
    for (int seed = 0; seed < std::min(seed_count(8), 64); ++seed) {
        Random random(seed);
        const auto world = colony_in({all_terrains[seed % 4], {72, 60}, std::uint64_t(seed + 1)}, "12:00");
        Presenter presenter(*world, art());
        for (int round = 0; round < 8; ++round) {
            const Camera camera = any_camera(random, *world, any_tile(random, *world), viewport);
            const Scene& scene = presenter.present(camera, {.reveal = true});
            const Image picture = studio.draw(with_identifying_colours(scene));
            const Image with_piles = studio.draw(identified(scene, false));
            const auto tile_at = [&](glm::vec2 pixel) { return presenter.tile_at(camera, pixel); };
            for (std::uint32_t index = 0; index < picture.size().area(); index += 23) {
                const Tile pixel = picture.size().tile_at(index);
                const std::optional<Tile> drawn = tile_coloured(picture[pixel]);
                ASSERT_TRUE(picks(drawn, pixel, tile_at) ||
                            picks(tile_coloured(with_piles[pixel]), pixel, tile_at))
                    << "pixel " << pixel << " shows " << drawn.value_or(Tile{-1, -1}) << " and picks "
                    << tile_at(centre_of(pixel)).value_or(Tile{-1, -1}) << ", " << camera << ", seed "
                    << seed;
                off_map += !drawn;
                on_water += drawn && world->kinds()[world->board.ground[*drawn]].blocks_movement;
            }
            for (const Tile tile : world->board.tiles()) {
                const bool on_screen = picture.contains(centre_pixel(*world, camera, tile));
                behind_hills +=
                    on_screen && world->board.height_at(tile) != 0 && !shown_centre(presenter, camera, tile);
            }
        }
    }
    EXPECT_GT(on_water, 1000);
    EXPECT_GT(off_map, 1000);
    EXPECT_GT(behind_hills, 10);
}

TEST(Perspective, ThePointerFindsTheWallOrTreeThatIsDrawn) {
    Studio studio;
    int standing = 0;
    for (int seed = 0; seed < std::min(seed_count(12), 96); ++seed) {
        Random random(seed);
        const auto world =
            seed % 2 == 0 ? world_on(random_map(random, {30, 22}), "12:00")
                          : colony_in({all_terrains[seed / 2 % 4], {64, 64}, std::uint64_t(seed)}, "12:00");
        Presenter presenter(*world, art());
        Camera camera = any_camera(random, *world, any_tile(random, *world), viewport);
        // Smaller sprites blend with what is behind them.
        camera.zoom += 16;
        const Image picture = studio.draw(identified(
            presenter.present(camera, {.reveal = true, .effects = Effects::off, .motion = false}), true));
        for (std::uint32_t index = 0; index < picture.size().area(); index += 37) {
            const Tile pixel = picture.size().tile_at(index);
            // Edges are smoothed, so a pixel on one shows a blend of two tiles' colours.
            bool plain = Rect::of(viewport).grown(-1).contains(pixel);
            for (const Tile side : sides) plain = plain && picture[pixel + side] == picture[pixel];
            const std::optional<Tile> drawn = tile_coloured(picture[pixel]);
            if (!plain || !drawn) continue;
            // The mark that floats over a prize is not in this picture, and a click near it means the prize.
            const std::optional<Tile> picked = presenter.thing_at(camera, centre_of(pixel));
            if (picked && picked != drawn && has_prize_mark({*world, true}, *picked)) continue;
            standing += presenter.tile_at(camera, centre_of(pixel)) != drawn;
            ASSERT_TRUE(picks(
                drawn, pixel, [&](glm::vec2 at) { return presenter.thing_at(camera, at); }, 0.5F))
                << "pixel " << pixel << " shows " << *drawn << ", " << camera << ", seed " << seed;
        }
    }
    EXPECT_GT(standing, 1000);
}

TEST(Perspective, NothingThatIsHiddenShows) {
    Studio studio;
    int changes = 0;
    int revealing = 0;
    for (int seed = 0; seed < std::min(seed_count(12), 96); ++seed) {
        Random random(seed);
        const TerrainRecipe recipe{all_terrains[seed % 4], {64, 64}, std::uint64_t(seed + 1)};
        const char* hour = seed % 3 == 0 ? "07:30" : "23:00";
        const auto original = colony_in(recipe, hour, 2);
        const auto changed = colony_in(recipe, hour, 2);
        const Vantage vantage{*original};
        for (int edit = 0; edit < 400; ++edit) {
            const Tile at = original->player().home + Tile{random.between(-24, 24), random.between(-24, 24)};
            const auto unseen_within = [&](int reach) {
                bool unseen = vantage.on_map(at);
                for (const Tile near : Rect::around(at, reach).clipped(original->board.size()))
                    unseen = unseen && !vantage.sees(near);
                return unseen;
            };
            if (!unseen_within(1)) continue;
            constexpr const char* kinds[] = {"wall", "pine", "door"};
            if (edit % 4 == 0) {
                changes += place_creature(*changed, at, species_named("brute"), Direction::south);
            } else if (edit % 4 == 1 && changed->board.objects[at] == KindId::none) {
                change_tile(*changed, at, {changed->kinds().named("water")});
            } else if (unseen_within(7)) {
                // Any nearer, its shadow could fall on ground that is in sight, and rightly be seen there.
                changes += clear(*changed, at) || place(*changed, at, kinds[edit % 3]);
            }
        }
        settle(*changed);
        for (int round = 0; round < 3; ++round) {
            const Camera camera =
                any_camera(random, *original,
                           original->player().home + step_of(Direction(random.below(8))) * 11, {480, 320});
            ViewOptions options{.style = round == 2 ? Style::glyphs : Style::sprites,
                                .effects = all_effects[random.below(3)]};
            const auto alike = [&] {
                const Image before = picture_of(studio, *original, camera, options);
                // An unseen wall can change the order in which lamps are summed, and so the rounding.
                return same(before, picture_of(studio, *changed, camera, options), 1);
            };
            EXPECT_TRUE(alike()) << camera << ", " << options << ", seed " << seed;
            options.reveal = true;
            revealing += !alike();
        }
    }
    EXPECT_GT(changes, 500);
    EXPECT_GT(revealing, 20);
}

TEST(Perspective, AnOrbitDrawsWhatAFreshRendererWouldInAtMostFortyCalls) {
    Studio studio;
    for (const Terrain terrain : {Terrain::river, Terrain::highlands}) {
        const auto world = colony_in({terrain, {96, 96}, 4}, "18:50");
        Presenter presenter(*world, art());
        Camera camera = camera_on(*world, world->player().home, Projection::perspective, 20, {480, 270});
        ViewOptions options{.overlays = 1};
        for (int frame = 0; frame < 16; ++frame) {
            camera.yaw_degrees += 23;
            camera.pitch_degrees = 25 + float(frame * 4);
            options.effects = all_effects[frame / 6];
            options.reveal = frame % 8 > 4;
            run_ticks(*world, 7);
            const Image picture = studio.draw(presenter.present(camera, options));
            EXPECT_LE(studio.stats.draw_calls, 40) << camera << ", " << options;
            ASSERT_TRUE(same(picture, studio.draw_afresh(Presenter(*world, art()).present(camera, options)),
                             filter_slack))
                << camera << ", " << options;
        }
    }
}

TEST(Perspective, WhatHidesTheCursorsTileThinsOut) {
    Studio studio;
    const auto world = world_on(".....\n.###.\n.#.#.\n.###.\n.....\n", "12:00");
    const auto open = world_on(".....\n.....\n.....\n.....\n.....\n", "12:00");
    Camera camera = camera_on(*world, {2, 2}, Projection::perspective, 40);
    camera.pitch_degrees = 30;
    for (const float yaw : {0.F, 50.F, 170.F, 265.F}) {
        camera.yaw_degrees = yaw;
        const auto unlikeness = [&](std::optional<Tile> cursor) {
            ViewOptions options{.reveal = true, .unlit = true};
            options.kept_in_sight = cursor;
            const Image ground = picture_of(studio, *open, camera, options);
            const Image walled = picture_of(studio, *world, camera, options);
            int sum = 0;
            for (const Tile pixel : Rect::around(centre_pixel(*world, camera, {2, 2}), 4))
                sum += std::abs(level_of(ground[pixel].rgb) - level_of(walled[pixel].rgb));
            return sum;
        };
        EXPECT_LT(unlikeness(Tile{2, 2}), unlikeness(std::nullopt) * 0.6) << yaw;
    }
}

TEST(Perspective, APlannedWallHasDepthAndHidesNobody) {
    Studio studio;
    const auto world = world_on(".....\n.....\n..@..\n.....\n.....\n", "12:00");
    Camera camera = camera_on(*world, {2, 2}, Projection::perspective, 64);
    camera.yaw_degrees = 45;
    camera.pitch_degrees = 42;
    survey_all(*world);
    const ViewOptions options{.reveal = true, .unlit = true};
    const Image before = picture_of(studio, *world, camera, options);
    ASSERT_EQ(execute(*world, first_side, Build{{2, 2}, world->kinds().named("wall")}), Refusal());
    const Image after = picture_of(studio, *world, camera, options);
    const auto at = [&](glm::vec2 ground, float share) {
        return tile_under(camera.to_screen(ground, share * Lens::block_height / camera.rise));
    };
    // A corner of its top lies farther to the side than a flat sprite of one tile would reach.
    const Tile corner = at(camera.to_ground(camera.to_screen({2.5F, 2.5F}) + glm::vec2(38, 0)), 1);
    EXPECT_NE(after[corner], before[corner]);
    EXPECT_EQ(after[at({2.5F, 2.5F}, 0.5F)], before[at({2.5F, 2.5F}, 0.5F)]);
}

TEST(Perspective, SceneryDrawnBeforeTheGroundLooksTheSame) {
    Studio studio;
    const auto world = colony_in({Terrain::highlands, {96, 96}}, "17:00");
    for (const float yaw : {10.F, 130.F, 250.F}) {
        Camera camera = camera_on(*world, {48, 48}, Projection::perspective, 16, viewport);
        camera.yaw_degrees = yaw;
        Scene scene = Presenter(*world, art()).present(camera, {.reveal = true});
        const Image early = studio.draw(scene);
        // Nothing may be drawn ahead of a layer that ignores depth.
        const auto sprites = std::ranges::find_if(scene.layers, [](const Layer& layer) {
            return std::visit([](const auto& each) { return each.name == "sprites"; }, layer);
        });
        scene.layers.insert(sprites, QuadLayer{});
        EXPECT_TRUE(same_where(early, studio.draw(scene), [](Tile) { return true; })) << yaw;
    }
}

TEST(Perspective, MistAndWaterMoveUnlessMotionIsReduced) {
    Studio studio;
    const auto world = world_on("~~~~~\n~~~~~\n.....\n", "12:00");
    const Camera camera = camera_on(*world, {2, 1}, Projection::perspective, 40);
    for (const bool motion : {true, false}) {
        const ViewOptions options{.reveal = true, .motion = motion};
        const Image before = picture_of(studio, *world, camera, options);
        run_ticks(*world, 1);
        const Image after = picture_of(studio, *world, camera, options);
        for (const bool water : {true, false}) {
            const auto counts = [&](Tile pixel) {
                const Tile tile = tile_under(camera.to_ground(centre_of(pixel)));
                return water ? Rect{1, 0, 4, 1}.contains(tile) : !Rect{-2, -2, 7, 5}.contains(tile);
            };
            EXPECT_EQ(bool(same_where(before, after, counts)), !motion) << (water ? "water" : "mist");
        }
    }
}

TEST(Perspective, HazeAndBlurTouchOnlyTheDistanceAndOnlyWithEffects) {
    Studio studio;
    const auto world = colony_in({Terrain::patches, {96, 96}}, "12:00");
    Camera camera = camera_on(*world, {48, 48}, Projection::perspective, 32, {640, 480});
    camera.pitch_degrees = 30;
    for (const Effects effects : all_effects) {
        Scene scene = Presenter(*world, art()).present(camera, {.reveal = true, .effects = effects});
        const Image hazy = studio.draw(scene);
        scene.atmosphere->haze_strength = 0;
        const Image soft = studio.draw(scene);
        scene.atmosphere->blur = 0;
        const Image clear = studio.draw(scene);
        const auto far = [](Tile pixel) { return pixel.y < 40; };
        EXPECT_EQ(bool(same_where(hazy, soft, far)), effects == Effects::off);
        EXPECT_EQ(bool(same_where(soft, clear, far)), effects == Effects::off);
        EXPECT_TRUE(same_where(
            hazy, clear, [](Tile pixel) { return pixel.y > 265 && pixel.y < 275; }, filter_slack));
    }
}

} // namespace
} // namespace colony
