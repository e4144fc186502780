#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "colony/app/input/key_names.hpp"
#include "colony/app/user_folders.hpp"
#include "colony/files/saves/save_file.hpp"
#include "colony/kinds.hpp"
#include "colony/present/worlds.hpp"

namespace colony {
namespace {

constexpr const char* meadow = R"(
............
.@..........
............
.@.....T....
............
............
..........@.
............
)";

class Playing : public testing::TestWithParam<Projection> {
protected:
    Playing() {
        survey_all(world);
        game.state.camera.zoom = 16;
    }

    glm::vec2 at(Tile tile) const { return game.state.camera.to_screen(centre_of(tile)); }
    void play_for(int ticks) {
        for (int i = 0; i < ticks; ++i) game.advance(1.0 / ticks_per_second);
    }
    bool selected(const std::vector<EntityId>& ids) const { return game.state.view.selection == ids; }
    const Job* job_of(EntityId id) const { return world.entities.find<Job>(id); }

    Game game = game_of(world_on(meadow, "12:00"), GetParam());
    World& world = game.playthrough().world();
    std::vector<EntityId> settlers = settlers_of(world);
};

INSTANTIATE_TEST_SUITE_P(EveryView, Playing, testing::ValuesIn(all_projections),
                         [](const auto& test) { return name_of(test.param); });

TEST_P(Playing, ClicksAndBoxesSelectAndShiftAdds) {
    game.orders.click(at({1, 1}));
    game.orders.click(at({10, 6}), true);
    EXPECT_TRUE(selected({settlers[0], settlers[2]}));
    game.orders.click(at({1, 1}), true);
    EXPECT_TRUE(selected({settlers[2]}));

    const glm::vec2 from = glm::max(at({1, 1}), at({1, 3})) + 5.F;
    const glm::vec2 to = glm::min(at({1, 1}), at({1, 3})) - 5.F;
    game.orders.sweep(from, to);
    EXPECT_TRUE(game.state.drag_box);
    game.orders.end_sweep(from, to, true);
    EXPECT_TRUE(selected({settlers[2], settlers[0], settlers[1]}));
    game.orders.end_sweep(from, to, false);
    EXPECT_TRUE(selected({settlers[0], settlers[1]}));
    EXPECT_FALSE(game.state.drag_box);
}

TEST_P(Playing, ARightClickGivesTheObviousOrder) {
    ASSERT_TRUE(place_creature(world, {2, 1}, species_named("sentry"), Direction::east));
    game.orders.click(at({1, 1}));
    for (const auto& [tile, task] :
         {std::pair{Tile{5, 5}, Task::move}, {{7, 3}, Task::gather}, {{2, 1}, Task::attack}}) {
        game.orders.right_click(at(tile), false, false);
        ASSERT_TRUE(job_of(settlers[0])) << game.state.notice;
        EXPECT_TRUE(job_of(settlers[0])->task == task) << tile;
        EXPECT_EQ(job_of(settlers[0])->at, tile);
        EXPECT_FALSE(game.state.context_menu);
    }
    EXPECT_FALSE(job_of(settlers[1]));
}

TEST_P(Playing, ARightClickKeepsASettlerSneakingUntilTheyAreToldToStandUp) {
    const auto sneaking = [&] { return world.entities.get<Settler>(settlers[0]).sneaking; };
    game.orders.click(at({1, 1}));
    for (int controlled = 0; controlled < 2; ++controlled) {
        game.act(Action::sneak);
        for (const Tile tile : {Tile{5, 5}, Tile{7, 3}}) {
            game.orders.right_click(at(tile), false, false);
            EXPECT_TRUE(sneaking() && job_of(settlers[0]) && job_of(settlers[0])->at == tile) << controlled;
        }
        game.act(Action::sneak);
        EXPECT_TRUE(!sneaking() && job_of(settlers[0])) << controlled;
        game.act(Action::control);
    }
}

TEST_P(Playing, WithCtrlOrNobodySelectedItOpensTheContextMenu) {
    const std::uint64_t before = hash_of(world);
    game.orders.right_click(at({7, 3}), false, false);
    EXPECT_EQ(game.state.context_menu, (Tile{7, 3}));
    game.orders.click(at({1, 1}));
    EXPECT_FALSE(game.state.context_menu);
    game.orders.click(at({1, 1}));
    ASSERT_TRUE(selected({settlers[0]}));
    game.orders.right_click(at({5, 5}), false, true);
    EXPECT_EQ(game.state.context_menu, (Tile{5, 5}));
    EXPECT_EQ(hash_of(world), before);
}

TEST_P(Playing, AGuardTakesOneClickForThePostAndOneForTheFacing) {
    game.orders.click(at({1, 1}));
    game.act(Action::guard);
    game.orders.click(at({5, 4}));
    EXPECT_FALSE(job_of(settlers[0]));
    game.orders.click(at({5, 1}));
    EXPECT_FALSE(game.state.tool);
    ASSERT_TRUE(job_of(settlers[0]));
    EXPECT_TRUE(job_of(settlers[0])->task == Task::guard);
    EXPECT_TRUE(job_of(settlers[0])->facing == Direction::north);
    play_for(100);
    EXPECT_EQ(world.place_of(settlers[0]), (Tile{5, 4}));
}

TEST_P(Playing, AClickMarksASiteAndADragARowOfWallsRoundWhatIsInTheWay) {
    game.state.tool = {.mode = Tool::Mode::build, .kind = world.kinds().named("wall")};
    game.orders.click(at({3, 6}));
    EXPECT_TRUE(world.first_with<BuildSite>({3, 6})) << game.state.notice;
    game.orders.sweep(at({4, 3}), at({9, 3}));
    EXPECT_EQ(world.entities.all<BuildSite>().size(), 1U);
    game.orders.end_sweep(at({4, 3}), at({9, 3}), false);
    for (int x = 4; x <= 9; ++x) EXPECT_EQ(bool(world.first_with<BuildSite>({x, 3})), x != 7) << x;
    EXPECT_EQ(world.entities.all<BuildSite>().size(), 6U);
    game.orders.right_click(at({0, 0}), false, false);
    EXPECT_FALSE(game.state.tool);
}

TEST_P(Playing, AControlledSettlerRunsTheWayTheKeysPointWithTheCameraOnThem) {
    const EntityId runner = settlers[2];
    game.orders.click(at({10, 6}));
    game.act(Action::control);
    ASSERT_TRUE(world.control().settler == runner);
    game.orders.steer(Direction::north);
    play_for(10);
    game.orders.steer(std::nullopt);
    play_for(20);
    const Tile stopped = world.place_of(runner);
    // Of the eight ways to run, the nearest is taken.
    EXPECT_LT(glm::normalize(at(stopped) - at({10, 6})).y,
              GetParam() == Projection::perspective ? -0.8F : -0.999F);
    EXPECT_NEAR(at(stopped).x, 200, 1);
    EXPECT_NEAR(at(stopped).y, 150, 1);
    play_for(40);
    EXPECT_EQ(world.place_of(runner), stopped);
    game.act(Action::control);
    EXPECT_FALSE(world.control().settler);
}

class Hosted : public testing::Test {
protected:
    static Game game_at(const char* time, bool peaceful = true, Menu menu = Menu::none) {
        const WorldArguments arguments{
            .founding = {.seed = 5, .start = parse_time(time), .peaceful = peaceful}};
        return Game(make_world(arguments), arguments, {.start = {.menu = menu}}, art(), {400, 300}, 1);
    }
    static void play_for(Game& game, int ticks) {
        for (int i = 0; i < ticks; ++i) game.advance(1.0 / ticks_per_second);
    }

    TemporaryUserFolder data{"XDG_DATA_HOME"};
};

TEST_F(Hosted, OnlyTheFirstRaiderSightedPausesTheGame) {
    Game game = game_of(world_on(meadow, "12:00"));
    game.start_interactive();
    World& world = game.playthrough().world();
    const auto sightings = [&] {
        return std::ranges::count(world.player().journal.log, EventKind::enemy_sighted, &Event::what);
    };
    game.act(Action::speed_2);
    ASSERT_TRUE(place_creature(world, {2, 1}, species_named("sentry"), Direction::east));
    play_for(game, 30);
    EXPECT_EQ(sightings(), 1);
    EXPECT_TRUE(game.state.paused);
    EXPECT_EQ(game.state.speed, 0U);

    game.act(Action::pause);
    ASSERT_TRUE(place_creature(world, world.place_of(settlers_of(world)[2]) + Tile{0, -1},
                               species_named("brute"), Direction::east));
    play_for(game, 30);
    EXPECT_EQ(sightings(), 2);
    EXPECT_FALSE(game.state.paused);
}

TEST_F(Hosted, TheFirstAttackByBrutesPausesItToo) {
    Game game = game_of(world_on(meadow, "21:00"));
    game.start_interactive();
    World& world = game.playthrough().world();
    world.player().journal.first_sighting = Tick{-5};
    for (const bool first : {true, false}) {
        const Tile beside = world.place_of(settlers_of(world)[2]) + Tile{0, -1};
        ASSERT_TRUE(place_creature(world, beside, species_named("brute"), Direction::east));
        world.entities.all<Raider>().back().errand = Errand::raiding;
        play_for(game, 3);
        EXPECT_EQ(std::exchange(game.state.paused, false), first);
    }
}

TEST_F(Hosted, AGameSavedUnderDirectControlLoadsWithThatSettlerSelected) {
    Game game = game_at("12:00");
    game.act(Action::next_settler);
    game.act(Action::control);
    const std::vector<EntityId> in_hand = game.state.view.selection;
    game.act(Action::save);
    game.act(Action::load);
    EXPECT_TRUE(game.worlds_opened() == 1 && game.state.view.selection == in_hand);
    EXPECT_TRUE(game_of(load_world(list_saves().at(0).file)).state.view.selection == in_hand);
}

TEST_F(Hosted, ADeathLeavesTheOthersInTheirOrder) {
    Game game = game_at("12:00");
    World& world = game.playthrough().world();
    world.entities.get<Creature>(settlers_of(world)[1]).health = 0;
    play_for(game, 1);
    for (const std::uint32_t number : {0, 2, 3, 4, 5, 0}) {
        game.act(Action::next_settler);
        EXPECT_EQ(world.entities.get<Settler>(game.state.view.selection.at(0)).number, number);
    }
}

TEST_F(Hosted, DawnBringsTheReportAndASave) {
    Game game = game_at("05:50");
    game.start_interactive();
    play_for(game, 5 * ticks_per_minute);
    EXPECT_FALSE(game.state.shows(Panel::report));
    EXPECT_TRUE(list_saves().empty());
    play_for(game, 10 * ticks_per_minute);
    EXPECT_TRUE(game.state.shows(Panel::report));
    game.saves.finish();
    ASSERT_EQ(list_saves().size(), 1U);
    game.act(Action::load);
    EXPECT_EQ(to_string(game.world().clock.time()), "06:00");
}

TEST_F(Hosted, LoadingReturnsToTheSaveUnlessItIsDamaged) {
    Game game = game_at("12:00");
    game.act(Action::save);
    const std::uint64_t saved = hash_of(game.world());
    play_for(game, 20);
    ASSERT_NE(hash_of(game.world()), saved);
    game.act(Action::load);
    EXPECT_EQ(hash_of(game.world()), saved);
    EXPECT_TRUE(game.state.paused);

    game.act(Action::pause);
    game.act(Action::next_settler);
    play_for(game, 20);
    const std::uint64_t running = hash_of(game.world());
    const std::filesystem::path file = list_saves().at(0).file;
    resize_file(file, file_size(file) / 2);
    game.act(Action::load);
    EXPECT_EQ(hash_of(game.world()), running);
    EXPECT_FALSE(game.state.paused);
    EXPECT_EQ(game.state.view.selection.size(), 1U);
    EXPECT_NE(game.state.notice.find(file.string()), std::string::npos) << game.state.notice;
}

TEST_F(Hosted, TheTitleShowsALivingColonyAndKeepsTheGameWaiting) {
    Game game = game_at("16:00", false, Menu::title);
    game.start_interactive();
    const std::uint64_t waiting = hash_of(game.world());
    const Tick shown_at = game.shown().world->clock.now;
    play_for(game, 20);
    EXPECT_GT(game.shown().world->clock.now.number, shown_at.number);
    EXPECT_FALSE(game.shown().world->is_night());
    play_for(game, 200);
    EXPECT_TRUE(game.shown().world->is_night());
    for (const Action action : {Action::new_game, Action::load_menu, Action::settings_menu, Action::play_on,
                                Action::save, Action::step}) {
        game.act(action);
        game.act(Action::back);
        EXPECT_TRUE(game.state.menu == Menu::title);
    }
    EXPECT_TRUE(list_saves().empty());
    game.act(Action::colony_game);
    EXPECT_EQ(hash_of(*game.shown().world), waiting);

    play_for(game, 20);
    game.act(Action::save);
    game.saves.finish();
    Game next = game_at("16:00", false, Menu::title);
    next.act(Action::play_on);
    EXPECT_TRUE(next.state.menu == Menu::none);
    EXPECT_EQ(hash_of(*next.shown().world), hash_of(game.world()));
    EXPECT_NE(hash_of(game.world()), waiting);
}

TEST_F(Hosted, TheDriversUsualEffectsHoldOnlyUntilThePlayerChooses) {
    Game on_a_gpu = game_of(colony_in({.size = {64, 64}}, "12:00"));
    EXPECT_EQ(on_a_gpu.state.view.effects, Effects::on);
    on_a_gpu.start_interactive(Effects::high);
    EXPECT_EQ(on_a_gpu.state.view.effects, Effects::high);
    on_a_gpu.state.settings.effects = Effects::on;
    on_a_gpu.advance(0);
    EXPECT_EQ(on_a_gpu.state.view.effects, Effects::on);
}

TEST_F(Hosted, SettingsTakeEffectAtOnce) {
    Game game = game_at("16:00", false);
    UiState& state = game.state;
    game.start_interactive();
    EXPECT_TRUE(state.eases && state.view.motion && state.view.effects == Effects::on &&
                !state.view.high_contrast);
    state.settings = {.effects = Effects::off, .reduced_motion = true, .high_contrast = true};
    play_for(game, 2);
    EXPECT_FALSE(state.eases || state.view.motion || state.view.effects != Effects::off ||
                 !state.view.high_contrast);

    state.rebinding = Action::pause;
    game.settings.bind_key(*key_named("Esc"));
    EXPECT_TRUE(!state.rebinding && state.settings.keys.empty());
    state.rebinding = Action::pause;
    game.settings.bind_key('K');
    EXPECT_TRUE(state.settings.keys == (KeyChoices{{Action::pause, {'K'}}}));
    play_for(game, 1);
    EXPECT_TRUE(game.settings.keymap().action_for('K', KeyMode::any) == Action::pause);
    state.settings = {};
    play_for(game, 1);
    EXPECT_FALSE(game.settings.keymap().action_for('K', KeyMode::any));
}

} // namespace
} // namespace colony
