#include <gmock/gmock.h>

#include "colony/app/cli/link_options.hpp"
#include "colony/app/display/offscreen.hpp"
#include "colony/app/user_folders.hpp"
#include "colony/files/saves/save_file.hpp"
#include "colony/ui/map/orders.hpp"
#include "gloam/core/test_support.hpp"

namespace colony {
namespace {

using testing::HasSubstr;

/// The drawn game, as one player among others on a real server.
class SharedScreen : public testing::Test {
protected:
    Game& open(UiState start = {}) {
        screen.emplace(make_world(world), world,
                       ViewArguments{.start = std::move(start), .resolution = Size{640, 400}});
        screen->game().start_interactive(Effects::off);
        return screen->game();
    }

    Game& join_as(net::Role role, net::Mode mode = net::Mode::coop) {
        host.emplace(
            make_world(world),
            net::Hosting{.listen = {.port = 0}, .mode = mode, .server = {.players = 0}, .is_fresh = true});
        Game& game = open(read_link({"join=" + host->address().url(), "name=Ann",
                                     "role=" + std::string(net::role_names[int(role)])})
                              .view.start);
        EXPECT_TRUE(until([&] { return game.playthrough().client() != nullptr; }))
            << game.state.together.status;
        return game;
    }

    [[nodiscard]] bool until(auto&& done) {
        for (const double give_up_ms = wall_clock_ms() + 60'000; !done(); screen->frame()) {
            if (wall_clock_ms() > give_up_ms) return false;
        }
        return true;
    }

    TemporaryUserFolder data{"XDG_DATA_HOME"};
    TemporaryUserFolder config{"XDG_CONFIG_HOME"};
    WorldArguments world{.founding = {.start = parse_time("21:00")}};
    std::optional<net::BackgroundHost> host;
    std::optional<Offscreen> screen;
};

TEST_F(SharedScreen, TheMenuHostsTheGameBeingPlayedAndLeavingKeepsItAndEndsTheServer) {
    world.ticks = 50;
    Game& game = open();
    const std::uint64_t hash = hash_of(game.world());
    game.state.together = {.name = "Ann", .port = 0, .lets_others_in = true};
    game.act(Action::together_menu);
    game.act(Action::host);
    EXPECT_THAT(game.state.together.status, HasSubstr("needs a password"));
    EXPECT_EQ(hash_of(game.world()), hash);
    game.state.together.lets_others_in = false;
    game.act(Action::host);
    ASSERT_TRUE(until([&] { return game.playthrough().client() && game.world().control().settler; }));
    EXPECT_EQ(game.world().clock.now.number, 50);

    net::Client guest({net::parse_address(game.state.together.hosted_at), "Bo"});
    const auto with_guest = [&](auto&& done) {
        return until([&] {
            guest.poll(wall_clock_ms() / 1000);
            return done();
        });
    };
    ASSERT_TRUE(with_guest([&] {
        return game.world().clock.now.number > 55 && game.world().player().control(Seat{1}).settler;
    }));
    const EntityId theirs = game.world().player().control(Seat{1}).settler;
    EXPECT_THAT(own_creatures(game.world()), testing::Not(testing::Contains(theirs)));
    game.act(Action::pause);
    EXPECT_TRUE(with_guest([&] { return game.state.paused && guest.room().pace.is_paused; }));

    game.act(Action::leave);
    EXPECT_TRUE(game.playthrough().has_unsaved_progress());
    ASSERT_TRUE(with_guest([&] { return !guest.fault().empty(); }));
    EXPECT_THAT(guest.fault(), HasSubstr("host has closed"));
    game.act(Action::step);
    EXPECT_FALSE(game.world().player().has_in_hand(theirs));
    EXPECT_THAT(list_saves(), testing::Contains(testing::Truly([](const SaveListing& save) {
                    return title_of_save(save.file).starts_with("Co-op");
                })));
}

TEST_F(SharedScreen, AnOrderShowsBeforeTheServerHasAnswered) {
    Game& game = join_as(net::Role::player);
    ASSERT_TRUE(until([&] { return bool(game.world().control().settler); }));
    game.act(Action::pause);
    ASSERT_TRUE(until([&] { return game.state.paused; }));
    // With no server there can be no answer.
    host.reset();
    const EntityId id = game.world().control().settler;
    ASSERT_EQ(game.playthrough().execute(Order{{id}, Task::move, game.world().place_of(id) + Tile{1, 1}}),
              Refusal());
    ASSERT_EQ(game.playthrough().client()->unanswered().size(), 1U);
    game.state.hud = false;
    const Image with_order = screen->picture();
    ASSERT_FALSE(game.world().entities.find<Job>(id));
    game.playthrough().go_on_alone();
    const Image without = screen->picture();
    EXPECT_FALSE(with_order == without);
    EXPECT_TRUE(screen->picture() == without);
}

TEST_F(SharedScreen, ARivalCannotLiftTheFog) {
    world.founding.colonies = 2;
    Game& game = join_as(net::Role::player, net::Mode::rivals);
    game.state.view.reveal = true;
    for (const Action action : {Action::entities_panel, Action::bus_panel, Action::profiler_panel})
        game.act(action);
    screen->frame();
    EXPECT_FALSE(game.state.view.reveal || game.state.shows(Panel::entities) || game.state.shows(Panel::bus));
    EXPECT_TRUE(game.state.shows(Panel::profiler));
}

TEST_F(SharedScreen, ASpectatorOpensEveryPanelAndSeesAsEachSideInTurn) {
    world.founding.colonies = 2;
    Game& game = join_as(net::Role::spectator, net::Mode::rivals);
    for (const Action action : {Action::entities_panel, Action::bus_panel, Action::profiler_panel,
                                Action::overlays_panel, Action::power_panel})
        game.act(action);
    std::vector<int> seen_as;
    for (int i = 0; i < 5; ++i) {
        const Tick before = game.world().clock.now;
        ASSERT_TRUE(until([&] { return game.world().clock.now > before; }));
        seen_as.push_back(game.state.view.reveal ? 0 : int(game.world().origin.player));
        game.act(Action::next_side);
    }
    EXPECT_THAT(seen_as, testing::ElementsAre(0, 1, 2, 3, 0));
    EXPECT_EQ(std::ranges::count(game.state.panels, true), 5);
    EXPECT_EQ(game.playthrough().client()->desyncs(), 0);
}

TEST_F(SharedScreen, AnyKeysAndClicksInAnyRoleKeepTheGameInStep) {
    for (const net::Role role : {net::Role::player, net::Role::raiders, net::Role::spectator}) {
        screen.reset();
        Game& game = join_as(role);
        Random random(int(role) + 1);
        for (int i = 0; i < (seed_count(1) > 1 ? 1000 : 120); ++i) {
            const glm::vec2 pixel(random.below(640), random.below(400));
            if (random.one_in(3))
                game.act(Action(random.between(int(Action::go_home), int(Action::log_panel))));
            if (random.one_in(8)) game.orders.end_sweep(pixel, {320, 200}, false);
            if (random.one_in(8)) game.orders.select_settler(1);
            game.orders.point_at(pixel);
            random.one_in(2)   ? game.orders.right_click(pixel, random.one_in(2), random.one_in(4))
            : random.one_in(3) ? game.orders.tap(pixel)
                               : void();
            game.state.menu = Menu::none;
            screen->frame();
        }
        EXPECT_EQ(game.playthrough().client()->state(), net::Client::State::playing)
            << game.playthrough().client()->fault();
        EXPECT_EQ(game.playthrough().client()->desyncs(), 0);
    }
}

} // namespace

} // namespace colony
