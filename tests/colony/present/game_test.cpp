#include <glm/geometric.hpp>

#include "colony/app/input/framing.hpp"
#include "colony/app/input/keymap.hpp"
#include "colony/present/worlds.hpp"

namespace colony {
namespace {

Game hill_game(Projection projection = Projection::top_down) {
    return game_of(colony_in({Terrain::highlands, {64, 64}}, "18:30"), projection);
}

bool on_screen(const Game& game, Tile tile) {
    return game.state.camera.viewport.contains(centre_pixel(game.world(), game.state.camera, tile));
}

TEST(Session, ReachesTheSameStateAtAnyFrameRate) {
    constexpr int seconds = 30;
    const auto unpaced = colony_in({.size = {64, 64}}, "18:30");
    run_ticks(*unpaced, seconds * ticks_per_second);
    for (const int frames_a_second : {30, 60, 144}) {
        Session session(colony_in({.size = {64, 64}}, "18:30"), art());
        for (int frame = 0; frame < seconds * frames_a_second; ++frame) {
            session.advance(1.0 / frames_a_second, nullptr);
            ASSERT_GT(session.tick_fraction(), 0);
            ASSERT_LT(session.tick_fraction(), 1.001F);
        }
        EXPECT_EQ(hash_of(*session.world), hash_of(*unpaced)) << frames_a_second;
    }
}

TEST(Game, TimeStopsWhilePausedOrInTheMenuAndRunsAtTheChosenSpeed) {
    Game game = hill_game();
    const auto ticks_in_a_second = [&] {
        const std::int64_t before = game.world().clock.now.number;
        for (int frame = 0; frame < 200; ++frame) game.advance(1.0 / 200);
        return game.world().clock.now.number - before;
    };
    EXPECT_EQ(ticks_in_a_second(), ticks_per_second);
    game.act(Action::pause);
    EXPECT_EQ(ticks_in_a_second(), 0);
    game.act(Action::speed_3);
    EXPECT_EQ(ticks_in_a_second(), ticks_per_second * speed_factors[2]);
    game.act(Action::back);
    EXPECT_EQ(ticks_in_a_second(), 0);
}

TEST(Game, APausedStillSceneUploadsNothing) {
    Studio studio;
    for (const Projection projection : all_projections) {
        Game game = hill_game(projection);
        game.state.view.overlays.set();
        for (int style = 0; style < 2; ++style) {
            game.act(Action::style);
            for (int i = 0; i < 20; ++i) game.act(Action::step);
            const Image first = studio.draw(game.present());
            EXPECT_GT(studio.stats.uploaded_bytes, 0);
            game.advance(1);
            EXPECT_TRUE(same(studio.draw(game.present()), first));
            EXPECT_EQ(studio.stats.uploaded_bytes, 0);
        }
    }
}

TEST(Game, ComesBackFromBeingMinimised) {
    Studio studio;
    Game game = hill_game(Projection::isometric);
    const Image before = studio.draw(game.present());
    for (const Size size : {Size{0, 0}, {800, 0}}) {
        game.resize(size);
        game.orders.point_at(glm::vec2(0, 0));
        game.camera.drag({0, 0});
        studio.draw(game.present());
        game.resize(before.size());
        game.orders.point_at(std::nullopt);
        EXPECT_TRUE(same(studio.draw(game.present()), before));
    }
}

TEST(Game, ThePointerFindsTheDrawnTileAtEveryContentScale) {
    Studio studio;
    for (const Projection projection : all_projections) {
        for (const float scale : {1.F, 1.5F, 2.F}) {
            // With no settlers, since the pointer takes their sprites before the ground behind them.
            Game game = game_of(colony_in({Terrain::highlands, {64, 64}}, "18:30", 0), projection, scale);
            EXPECT_EQ(game.state.camera.zoom,
                      stepped_zoom((projection == Projection::perspective ? 48 : 32) * scale, 0));
            // With a tool in hand, it also passes through walls and trees.
            game.state.tool = {.mode = Tool::Mode::build, .kind = game.world().kinds().named("wall")};
            const auto hovered_at = [&](glm::vec2 pixel) {
                game.orders.point_at(pixel);
                return game.state.hovered;
            };
            // After the long drags, the pointer also goes left of and above the map.
            for (const glm::vec2 drag : {glm::vec2{13, -7}, {0, 9999}, {9999, 0}}) {
                game.camera.drag(drag);
                const Image picture = studio.draw(with_identifying_colours(game.present()));
                for (std::uint32_t index = 0; index < picture.size().area(); index += 61) {
                    const Tile pixel = picture.size().tile_at(index);
                    ASSERT_TRUE(picks(tile_coloured(picture[pixel]), pixel, hovered_at))
                        << "pixel " << pixel << ", " << game.state.camera;
                }
            }
        }
    }
}

TEST(Game, ClickingASettlerSelectsThemAndBareGroundNobody) {
    for (const Projection projection : all_projections) {
        Game game = game_of(world_on(".....\n.....\n.@...\n.....\n", "12:00"), projection, 1.5F);
        const auto click = [&](Tile tile, float tiles_up) {
            const Camera& camera = game.state.camera;
            game.orders.click(camera.to_screen(centre_of(tile)) - glm::vec2(0, tiles_up * camera.zoom));
            return game.state.view.selection;
        };
        const EntityId settler = settlers_of(game.world())[0];
        EXPECT_TRUE(click({1, 2}, 0) == std::vector{settler});
        EXPECT_TRUE(click({4, 1}, 0).empty());
        EXPECT_TRUE(click({1, 2}, 0.8F) == std::vector{settler}) << "their head";
    }
}

TEST(Game, TheWheelKeepsTheTileUnderThePointer) {
    for (const Projection projection : all_projections) {
        Game game = hill_game(projection);
        const Tile tile = game.world().player().home + Tile{2, -1};
        const glm::vec2 pointer = centre_of(centre_pixel(game.world(), game.state.camera, tile));
        for (const int notches : {1, 2, -1, -3, -1}) {
            const float before = game.state.camera.zoom;
            game.camera.zoom_at(pointer, notches);
            EXPECT_EQ(game.state.camera.zoom > before, notches > 0);
            game.orders.point_at(pointer);
            EXPECT_EQ(game.state.hovered, tile);
        }
    }
}

TEST(Game, TheLookCursorMovesTheWayTheKeyPointsOnScreen) {
    for (const Projection projection : parallel_projections) {
        Game game = game_of(colony_in({.size = {64, 64}}, "12:00"), projection);
        game.act(Action::look_east);
        EXPECT_FALSE(game.state.look_cursor);
        game.act(Action::look);
        ASSERT_EQ(game.state.look_cursor, game.world().player().home);
        for (int way = 0; way < 8; ++way) {
            const Tile from = *game.state.look_cursor;
            game.act(Action(int(Action::look_east) + way));
            const Camera& camera = game.state.camera;
            const glm::vec2 moved =
                camera.to_screen(centre_of(*game.state.look_cursor)) - camera.to_screen(centre_of(from));
            EXPECT_EQ(tile_under(glm::sign(moved)), step_of(Direction(way)));
            EXPECT_EQ(steps_between(from, *game.state.look_cursor), 1);
        }
        game.act(Action::look);
        EXPECT_FALSE(game.state.look_cursor);
    }
}

TEST(Game, TheViewTurnsWithEasingUnlessMotionIsReducedAndKeepsItsCentre) {
    for (const bool eases : {true, false}) {
        Game game = hill_game(Projection::perspective);
        game.state.eases = eases;
        const Camera& camera = game.state.camera;
        const Camera before = camera;
        game.act(Action::turn_left);
        for (int i = 0; i < 20; ++i) game.act(Action::tilt_down);
        game.advance(0.03);
        EXPECT_GT(camera.yaw_degrees, before.yaw_degrees);
        EXPECT_EQ(camera.yaw_degrees < before.yaw_degrees + 45, eases);
        for (int i = 0; i < 60; ++i) game.advance(0.03);
        EXPECT_EQ(camera.yaw_degrees, before.yaw_degrees + 45);
        EXPECT_EQ(camera.pitch_degrees, Camera::lowest_pitch);
        EXPECT_EQ(camera.centre, before.centre);
    }
}

TEST(Game, KeysAndDragsFollowTheCameraAsItTurns) {
    Game game = game_of(colony_in({.size = {64, 64}}, "12:00"), Projection::perspective);
    const Camera& camera = game.state.camera;
    for (int turn = 0; turn < 16; ++turn) {
        game.camera.orbit({-47, 0});
        game.act(Action::go_home);
        const glm::vec2 held = camera.to_ground({60, 40});
        game.camera.drag({90, 130}, glm::vec2{150, 170});
        EXPECT_LT(glm::distance(camera.to_screen(held), {150, 170}), 0.1F) << camera;

        game.act(Action::look);
        const Tile from = *game.state.look_cursor;
        game.act(Action::look_north);
        const glm::vec2 moved =
            camera.to_screen(centre_of(*game.state.look_cursor)) - camera.to_screen(centre_of(from));
        EXPECT_LT(glm::normalize(moved).y, -0.8F) << camera;
        game.act(Action::look);
    }
}

TEST(Game, TheLookCursorStaysOnTheMapAndOnScreen) {
    for (const Projection projection : all_projections) {
        Game game = hill_game(projection);
        game.act(Action::look);
        for (const Action way : {Action::look_north_west, Action::look_east, Action::look_south}) {
            for (int i = 0; i < 80; ++i) {
                game.act(way);
                ASSERT_TRUE(game.world().board.size().contains(*game.state.look_cursor));
                ASSERT_TRUE(on_screen(game, *game.state.look_cursor));
            }
        }
        // The 3D view looks south.
        EXPECT_EQ(game.state.look_cursor,
                  (projection == Projection::perspective ? Tile{0, 0} : Tile{63, 63}));
        game.act(Action::go_home);
        EXPECT_TRUE(on_screen(game, game.world().player().home));
    }
}

TEST(Game, TabVisitsEverySettlerAndWrapsRound) {
    Game game = hill_game();
    game.act(Action::look);
    for (int lap = 0; lap < 2; ++lap) {
        for (const EntityId id : settlers_of(game.world())) {
            game.act(Action::look_next);
            ASSERT_EQ(game.state.look_cursor, game.world().place_of(id));
            EXPECT_TRUE(on_screen(game, *game.state.look_cursor));
        }
    }
}

TEST(Game, EscapeBacksOutOneLevelAtATimeAndThenOnlyTogglesTheMenu) {
    Game game = hill_game();
    UiState& state = game.state;
    for (const Action action : {Action::next_settler, Action::power_panel, Action::look, Action::help}) {
        game.act(action);
    }
    const auto levels = [&] {
        return std::string(state.view.selection.empty() ? "" : "selected ") +
               (state.shows(Panel::power) ? "panel " : "") + (state.look_cursor ? "look " : "") +
               (state.shows(Panel::help) ? "help " : "") + (state.menu == Menu::pause ? "menu " : "");
    };
    for (const char* expected : {"selected panel look help ", "selected panel look ", "selected panel ",
                                 "selected ", "", "menu ", "", "menu "}) {
        EXPECT_EQ(levels(), expected);
        game.act(Action::back);
    }
}

TEST(Game, TheNewGameScreenPreviewsALandAndLeavesTheGameAloneUntilItIsChosen) {
    Studio studio;
    Game game = hill_game();
    game.act(Action::next_settler);
    game.act(Action::pause);
    const std::uint64_t playing = hash_of(game.world());
    const auto picture = [&] {
        game.advance(0.01);
        return studio.draw(game.present());
    };
    const Image played = picture();

    game.act(Action::new_game);
    const Image first = picture();
    EXPECT_FALSE(same(first, played));
    game.state.recipe.terrain = Terrain::slopes;
    EXPECT_FALSE(same(picture(), first));
    game.act(Action::back);
    EXPECT_TRUE(game.state.menu == Menu::pause);
    EXPECT_TRUE(same(picture(), played));
    EXPECT_EQ(hash_of(game.world()), playing);

    game.act(Action::new_game);
    const TerrainRecipe chosen{Terrain::patches, {80, 48}, 77};
    game.state.recipe = chosen;
    picture();
    game.act(Action::begin);
    EXPECT_EQ(hash_of(game.world()), hash_of(*colony_in(chosen, to_string(game.world().content->day.start))));
    EXPECT_TRUE(game.state.menu == Menu::none);
    EXPECT_FALSE(game.state.paused);
    EXPECT_TRUE(game.state.view.selection.empty());
    EXPECT_TRUE(on_screen(game, game.world().player().home));
}

TEST(Keys, AreLabelledAsTheKeyboardPrintsThem) {
    const KeyLabels french = Keymap().labels([](int key) -> const char* {
        return key == 'W' ? "z" : key == 'Q' ? "a" : key == ';' ? "m" : key == '2' ? "é" : nullptr;
    });
    EXPECT_EQ(french[Action::pan_north], "Z");
    EXPECT_EQ(french[Action::quit], "A");
    EXPECT_EQ(french[Action::speed_2], "é");
    EXPECT_EQ(french.all[std::size_t(Action::look)], "X or M");
    EXPECT_EQ(Keymap().labels()[Action::pan_north], "W");
}

} // namespace
} // namespace colony
