#include "colony/app/display/offscreen.hpp"
#include "colony/app/user_folders.hpp"
#include "colony/kinds.hpp"
#include "colony/present/allocations.hpp"
#include "colony/present/worlds.hpp"

namespace colony {
namespace {

Offscreen offscreen(std::unique_ptr<World> world, Projection projection, Size size = {800, 500}) {
    return Offscreen(std::move(world), {},
                     {.start = {.camera = {.projection = projection, .yaw_degrees = 290}, .paused = true},
                      .resolution = size,
                      .zoom = 20});
}

Image checked_picture(Offscreen& screen) {
    Image picture = screen.picture();
    EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
    return picture;
}

/// The settler faces east, and so sees the ground at (6, 3) but, at night, nobody on it.
constexpr const char* dark_field = R"(
.........#....
.........#....
.........#....
.@.......#....
.........#....
.........#....
B........#....
)";
constexpr Tile in_the_dark{6, 3};
constexpr Tile behind_the_wall{11, 3};

/// Of the whole frame, in each state of the interface that could give a raider away.
std::vector<Image> pictures_of_field(Projection projection, bool with_raiders, bool reveal = false) {
    auto made = world_on(dark_field, "23:00");
    World& world = *made;
    face(world, settlers_of(world)[0], Direction::east);
    survey_all(world);
    for (const Tile tile : {in_the_dark, behind_the_wall}) {
        if (!with_raiders) continue;
        EXPECT_TRUE(place_creature(world, tile, species_named("sentry"), Direction::west));
        emote(world, world.first_with<Raider>(tile), Feeling::waking);
    }
    EXPECT_TRUE(Vantage{world}.sees(in_the_dark));
    Offscreen screen = offscreen(std::move(made), projection);
    Game& game = screen.game();
    UiState& state = game.state;
    state.view.reveal = reveal;
    game.shown().bubbles.age(0.5F);
    std::vector<Image> pictures{checked_picture(screen)};
    for (const Tile tile : {in_the_dark, behind_the_wall}) {
        const glm::vec2 pixel = state.camera.to_screen(centre_of(tile));
        for (const char* kind : {"", "lamp", "wall"}) {
            state.tool = *kind ? Tool{.mode = Tool::Mode::build, .kind = world.kinds().named(kind)} : Tool{};
            game.orders.point_at(pixel);
            pictures.push_back(checked_picture(screen));
        }
        state.tool = {};
        game.orders.right_click(pixel, false, true);
        pictures.push_back(checked_picture(screen));
        state.context_menu = state.hovered = std::nullopt;
    }
    for (std::size_t overlay = 0; overlay < overlay_names.size(); ++overlay) {
        state.view.overlays = Overlays().set(overlay);
        pictures.push_back(checked_picture(screen));
    }
    return pictures;
}

TEST(WholeFrame, AnUnseenRaiderChangesNoPixelOfItOrOfATooltip) {
    for (const Projection projection : all_projections) {
        const std::vector<Image> without = pictures_of_field(projection, false);
        const std::vector<Image> with = pictures_of_field(projection, true);
        for (std::size_t i = 0; i < with.size(); ++i)
            EXPECT_TRUE(same(with[i], without[i])) << "picture " << i;
        for (std::size_t i = 1; i < with.size(); ++i) EXPECT_FALSE(same(with[i], with[0])) << "picture " << i;
    }
    EXPECT_FALSE(same(pictures_of_field(Projection::top_down, true, true)[0],
                      pictures_of_field(Projection::top_down, false, true)[0]));
}

TEST(WholeFrame, EveryOverlayPanelAndMenuChangesItInEveryView) {
    const TemporaryUserFolder data("XDG_DATA_HOME");
    for (const Projection projection : all_projections) {
        auto made = colony_in({.size = {64, 64}}, "05:55");
        World& world = *made;
        run_ticks(world, 10 * ticks_per_minute);
        // A runner has a path, and makes a noise.
        const EntityId runner = settlers_of(world)[0];
        ASSERT_FALSE(
            execute(world, first_side,
                    Order{.settlers = {settlers_of(world)[1]}, .at = world.player().home + Tile{8, 8}}));
        run_ticks(world, 2);
        ASSERT_FALSE(execute(world, first_side, TakeControl{runner}));
        ASSERT_FALSE(execute(world, first_side, Perform{Deed::throw_stone}));
        ASSERT_FALSE(execute(world, first_side, TakeControl{}));
        Offscreen screen = offscreen(std::move(made), projection);
        UiState& state = screen.game().state;

        // With no HUD there is no legend, so only the overlay itself can make the difference.
        state.hud = false;
        const Image bare = checked_picture(screen);
        for (std::size_t overlay = 0; overlay < overlay_names.size(); ++overlay) {
            state.view.overlays = Overlays().set(overlay);
            EXPECT_FALSE(same(checked_picture(screen), bare)) << overlay_names[overlay];
        }
        state.view.overlays = {};
        state.hud = true;
        const Image plain = checked_picture(screen);
        for (std::size_t panel = 0; panel < panel_names.size(); ++panel) {
            state.panels[panel] = true;
            EXPECT_FALSE(same(checked_picture(screen), plain)) << panel_names[panel];
            state.panels[panel] = false;
        }
        for (std::size_t menu = 1; menu < menu_names.size(); ++menu) {
            state.menu = Menu(menu);
            EXPECT_FALSE(same(checked_picture(screen), plain)) << menu_names[menu];
        }
        state.menu = Menu::none;
        EXPECT_TRUE(same(checked_picture(screen), plain));
    }
}

TEST(WholeFrame, ASteadyOneAllocatesNothing) {
    for (const Projection projection : all_projections) {
        Offscreen screen = offscreen(make_world({.founding = {.start = parse_time("21:00")}}), projection);
        Game& game = screen.game();
        const auto allocations_in_a_frame = [&] {
            const std::int64_t before = allocations_so_far();
            screen.frame();
            return allocations_so_far() - before;
        };
        EXPECT_GT(allocations_in_a_frame(), 0) << "the first frame sets everything up";
        for (const bool paused : {true, false}) {
            game.state.paused = paused;
            for (int i = 0; i < 30; ++i) screen.frame();
            int frames_checked = 0;
            for (int i = 0; i < 60; ++i) {
                const Tick before = game.world().clock.now;
                const std::int64_t allocations = allocations_in_a_frame();
                if (game.world().clock.now.number != before.number) continue;
                EXPECT_EQ(allocations, 0) << (paused ? "paused" : "running") << ", frame " << i;
                ++frames_checked;
            }
            EXPECT_EQ(frames_checked, paused ? 60 : 40);
        }
    }
}

} // namespace
} // namespace colony
