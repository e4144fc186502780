// How a fort's guards answer what a thief does.

#include "colony/sim/burglary.hpp"
#include "colony/sim/creatures/bodies.hpp"
#include "colony/sim/economy/job_steps.hpp"
#include "colony/sim/economy/objects.hpp"
#include "colony/sim/founding/camp_layout.hpp"
#include "colony/sim/movement/navigation.hpp"
#include "colony/sim/perception/awareness.hpp"

namespace colony {
namespace {

/// The keeper starts at the prize, with his back to his way in.
struct BehindTheKeeper : testing::Test, Burglary {
    BehindTheKeeper() { leave_only({Watch::keeper}); }

    EntityId keeper = station(Watch::keeper).holder;
    Stop stop = station(Watch::keeper).round.front();
    Tile back = stop.at - step_of(stop.facing);
};

TEST_F(BehindTheKeeper, ASneakIsUnseenAndOneWhoStandsUpIsNot) {
    const EntityId thief = add_thief(back);
    EXPECT_FALSE(until([&] { return is_glimpsed(thief); }, 20));
    carry_out(world, Perform{Deed::toggle_sneak});
    EXPECT_TRUE(is_glimpsed(thief));
    EXPECT_TRUE(until(
        [&] { return std::ranges::count(world.player().journal.log, EventKind::spotted, &Event::what) > 0; },
        20));
}

TEST_F(BehindTheKeeper, HeKeepsTrackOfARunnerOutOfSightButNotOfASneak) {
    const Tile outside = stop.at - step_of(stop.facing) * 4;
    const EntityId thief = add_thief(outside);
    const auto is_tracked = [&](bool sneaks) {
        if (world.entities.get<Settler>(thief).sneaking != sneaks)
            carry_out(world, Perform{Deed::toggle_sneak});
        world.entities.get<Awareness>(keeper) = {
            .level = Alertness::searching, .target = thief, .place = fort.prize, .since = world.clock.now};
        carry_out(world, Steer{turned(stop.facing, sneaks ? 2 : 6)});
        return until([&] { return world.entities.get<Awareness>(keeper).level == Alertness::alert; }, 6);
    };
    EXPECT_FALSE(is_tracked(true));
    EXPECT_TRUE(until([&] { return is_tracked(false); }, 2));
}

TEST_F(BehindTheKeeper, ATakedownIsSilentAndItsBodyCanBeHiddenInHay) {
    const EntityId thief = add_thief(back);
    ASSERT_EQ(usable_by(world, thief)->kind, UseKind::take_down);
    carry_out(world, Perform{Deed::use});
    ASSERT_TRUE(until([&] { return !world.entities.alive(keeper); }, 5));
    EXPECT_TRUE(world.bus.pending<Noise>().empty());
    EXPECT_EQ(world.player().journal.tally.taken_down, 1);

    const Tile hay = nearest(Piece::hiding_place, fort.prize);
    carry_out(world, Order{{thief}, Task::carry, stop.at, {}, true});
    ASSERT_TRUE(until([&] { return bool(world.entities.get<Settler>(thief).burden); }));
    carry_out(world, Order{{thief}, Task::put_down, hay, {}, true});
    ASSERT_TRUE(until([&] { return bool(body_at(world, hay)); }));
    remove_creature(world, std::exchange(world.player().controls.front().settler, {}));
    EXPECT_TRUE(until(
        [&] {
            return world.entities.alive(station(Watch::keeper).holder) &&
                   world.place_of(station(Watch::keeper).holder) == stop.at;
        },
        8 * ticks_per_hour))
        << "a relief walks in";
    run(world, ticks_per_hour);
    EXPECT_EQ(alarms(), 0);
}

TEST(Garrison, ABodyInTheLightIsFoundAndTheBellIsRung) {
    Burglary night;
    World& world = night.world;
    world.entities.get<Creature>(night.station(Watch::gate).holder).health = 0;
    const std::size_t before = night.guards();
    ASSERT_TRUE(night.until([&] { return night.alarms() == 1; }));
    EXPECT_TRUE(night.fort.is_in_alarm(world.clock.now));
    tick(world);
    const EntityId rover = night.station(Watch::round).holder;
    EXPECT_EQ(torch_of(world, rover).radius, world.content->settlers.torch_radius);

    run(world, world.clock.time().until(o_clock("20:00")));
    EXPECT_EQ(night.guards(), before + 2) << "the next night's guard is stronger";
    run(world, 2 * ticks_per_day);
    EXPECT_EQ(night.guards(), before) << "and quiet nights stand it down";
}

TEST(Garrison, WithItsBellBrokenItRaisesNoAlarm) {
    Burglary night;
    remove_object(night.world, night.fort.bell);
    night.world.entities.get<Creature>(night.station(Watch::gate).holder).health = 0;
    ASSERT_TRUE(
        night.until([&] { return std::ranges::any_of(night.world.entities.all<Body>(), &Body::found); }));
    EXPECT_FALSE(night.until([&] { return night.alarms() > 0; }));
}

TEST_F(BehindTheKeeper, AThrownFlaskDousesAFireAndHeLightsItAgain) {
    const EntityId thief = add_thief(back - step_of(stop.facing));
    const Tile fire = nearest(Piece::fire, back);
    const int lit = world.level.light_on(fire).level();
    carry_out(world, Throw{thief, Missile::flask, fire + step_of(direction_of(back - fire))});
    EXPECT_LT(world.level.light_on(fire).level(), lit);
    remove_creature(world, std::exchange(world.player().controls.front().settler, {}));
    EXPECT_FALSE(until([&] { return world.board.states[fire] != 0; }, world.tuning().garrison.relight_ticks));
    EXPECT_TRUE(until([&] { return world.board.states[fire] != 0; }));
    EXPECT_EQ(alarms(), 0);
}

TEST_F(BehindTheKeeper, HeShutsADoorThatWasLeftOpen) {
    const Tile door = nearest(Piece::door, fort.prize);
    set_object_state(world, door, 1);
    // He sees it once he turns to go.
    world.entities.get<Gaze>(keeper) = {direction_of(door - stop.at), direction_of(door - stop.at)};
    fort.stations[world.entities.get<Duty>(keeper).station].round.front().facing =
        direction_of(door - stop.at);
    EXPECT_TRUE(until([&] { return world.board.states[door] == 0; }));
    EXPECT_EQ(world.entities.get<Awareness>(keeper).level, Alertness::suspicious);
}

TEST(Garrison, ATowerSweepsOnlyWhileItsLookoutStandsThere) {
    Burglary night;
    const Station& station = night.station(Watch::lookout);
    const auto aim = [&] {
        return lamp_of(night.world, night.world.first_with<Machine>(*station.tower)).facing_degrees;
    };
    std::vector<bool> aimed(360);
    for (int i = 0; i < 400; ++i, tick(night.world)) aimed[aim()] = true;
    EXPECT_EQ(std::ranges::count(aimed, true), 121);
    remove_creature(night.world, station.holder);
    const int last = aim();
    EXPECT_FALSE(night.until([&] { return aim() != last; }, 100));
}

TEST(Garrison, ALanternIsSeenFromFarOffAndUnseenStepsAreHeard) {
    Burglary night;
    World& world = night.world;
    const EntityId thief = night.add_thief(night.nearest(Piece::hiding_place, night.fort.prize));
    bool heard = false;
    const auto watch = [&] {
        for (const EntityId guard : world.entities.owners<Duty>()) {
            const int away = steps_between(world.place_of(guard), world.place_of(thief));
            const bool seen = world.player().sees(world.entities.get<Creature>(guard));
            if (seen || !hears_footsteps(world, first_side, guard)) continue;
            heard = true;
            EXPECT_LE(away, world.tuning().senses.hearing_tiles);
        }
        return night.is_glimpsed(thief);
    };
    EXPECT_FALSE(night.until(watch)) << "hay hides whoever is in it";
    EXPECT_TRUE(heard);

    Burglary field;
    const Tile gate = field.fort.ways_in.front();
    const Tile outwards = step_of(field.station(Watch::gate).round.front().facing);
    for (const Tile tile : Rect::around(gate + outwards * 13, 9).clipped(field.world.board.size())) {
        if (field.world.board.objects[tile] != KindId::none && field.world.board.owners[tile] == SideId::none)
            remove_object(field.world, tile);
    }
    const std::vector<Tile> ground = ground_round(field.world, gate + outwards * 18, 3);
    ASSERT_FALSE(ground.empty());
    field.add_thief(ground.front());
    EXPECT_TRUE(field.until([&] {
        return std::ranges::any_of(field.world.entities.owners<Torch>(), [&](EntityId guard) {
            return field.world.player().sees(field.world.entities.get<Creature>(guard)) &&
                   steps_between(field.world.place_of(guard), ground.front()) > 12;
        });
    }));
}

TEST_F(BehindTheKeeper, ASearcherProdsHay) {
    const Tile hay = nearest(Piece::hiding_place, fort.prize);
    const EntityId thief = add_thief(hay);
    rouse(world, keeper, Alertness::searching, hay);
    EXPECT_TRUE(until([&] { return world.entities.get<Awareness>(keeper).target == thief; }, 100));
}

TEST(Garrison, WhatIsKilledOrRazedIsReplaced) {
    for (const Size size : {Size{128, 128}, Size{72, 72}}) {
        const auto world = contested({.size = size});
        const std::vector<Fixture> fixtures = world->side(raider_side).intelligence.fixtures;
        const std::size_t guards = world->entities.all<Duty>().size();
        ASSERT_FALSE(fixtures.empty());
        for (const Fixture& fixture : fixtures) remove_object(*world, fixture.at);
        while (!world->entities.all<Raider>().empty())
            remove_creature(*world, world->entities.owners<Raider>().back());
        run(*world, 2 * ticks_per_day + ticks_per_hour);
        const auto stands = [&](const Fixture& fixture) {
            return world->board.objects[fixture.at] == fixture.kind;
        };
        EXPECT_GE(std::ranges::count_if(fixtures, stands), std::ssize(fixtures) * 9 / 10);
        EXPECT_GE(world->entities.all<Duty>().size() + world->tuning().garrison.guards_for_crash, guards);
        EXPECT_TRUE(run_until(*world, 3 * ticks_per_day, [&] {
            return std::ranges::count(world->entities.all<Raider>(), Errand::raiding, &Raider::errand) > 0;
        }));
    }
}

TEST_F(BehindTheKeeper, ThePartGlowsSlowsItsBearerAndGoesBackIfDropped) {
    remove_creature(world, keeper);
    const EntityId thief = add_thief(back);
    carry_out(world, Order{{thief}, Task::gather, fort.prize, {}, true});
    ASSERT_TRUE(until([&] { return world.content->has_part(world.entities.get<Settler>(thief).carried); }));
    EXPECT_EQ(place_of_part(world, world.player()), world.place_of(thief));
    for (const Tile fire : pieces(Piece::fire))
        set_switch(world, world.first_with<Machine>(fire), false, first_side);
    carry_out(world, Steer{turned(stop.facing, 4)});
    tick(world);
    EXPECT_EQ(world.entities.get<Walker>(thief).stride_ticks, 12);
    EXPECT_EQ(world.level.light_on(world.place_of(thief)).band(), Band::dim);

    world.entities.get<Creature>(thief).health = 0;
    EXPECT_TRUE(until([&] { return world.rules_at(fort.prize).piece == Piece::prize; }, ticks_per_day));
}

TEST_F(BehindTheKeeper, HeHuntsForThePartOnceItIsGoneButRingsNoBell) {
    remove_object(world, fort.prize);
    EXPECT_TRUE(until([&] { return world.entities.get<Awareness>(keeper).level == Alertness::searching; }));
    run(world, 2 * ticks_per_hour);
    EXPECT_EQ(alarms(), 0);
}

TEST(Thief, CanDropThePartToRunAndDeliversItByReachingThePod) {
    Burglary night;
    World& world = night.world;
    night.leave_only({});
    const Stop stop = night.station(Watch::keeper).round.front();
    const EntityId thief = night.add_thief(stop.at);
    const auto has_part = [&] { return world.content->has_part(world.entities.get<Settler>(thief).carried); };
    EXPECT_TRUE(check(world, first_side, Order{{thief}, Task::put_down, stop.at}));
    carry_out(world, Order{{thief}, Task::gather, night.fort.prize});
    ASSERT_TRUE(night.until(has_part));
    const Tile at = world.place_of(thief);
    carry_out(world, Order{{thief}, Task::put_down, at});
    ASSERT_TRUE(night.until([&] { return !has_part(); }, 20));
    EXPECT_EQ(place_of_part(world, world.player()), at);

    pick_up(world, thief, at);
    carry_out(world, Order{{thief}, Task::move, world.player().home});
    EXPECT_TRUE(night.until([&] { return world.content->has_part(world.player().stores.stock); }));
}

TEST(Thief, ShowsNoSignThatCouldBeTakenForAGuards) {
    Burglary night;
    World& world = night.world;
    const EntityId thief = night.add_thief(world.player().home + Tile{0, 2});
    const auto signs = [&] {
        world.entities.get<Awareness>(thief) = {};
        const std::size_t before = world.bus.pending<Emote>().size();
        rouse(world, thief, Alertness::suspicious, world.player().home);
        return world.bus.pending<Emote>().size() - before;
    };
    EXPECT_EQ(signs(), 0U);
    carry_out(world, Perform{Deed::toggle_sneak});
    EXPECT_EQ(signs(), 1U);
}

TEST(Thief, SentToTheFarSideOfAFortGoesRoundIt) {
    for (int seed = 1; seed <= std::min(seed_count(6), 20); ++seed) {
        const Burglary night(seed);
        const Side& colony = night.world.player();
        for (const Tile way : night.fort.ways_in) {
            const Tile to = way + step_of(direction_of(way - night.fort.prize)) * 4;
            if (!night.world.board.size().contains(to) || !colony.map.passage.is_open(to)) continue;
            TollPathFinder finder;
            std::vector<Direction> steps;
            ASSERT_TRUE(route_for(night.world, colony, colony.home, to, finder, steps)) << "seed " << seed;
            Tile at = colony.home;
            for (const Direction step : steps) {
                at = at + step_of(step);
                ASSERT_GT(steps_between(
                              at, way == night.fort.ways_in[0] ? night.fort.prize : night.fort.ways_in[0]),
                          1)
                    << "seed " << seed << ", to " << to;
            }
        }
    }
}

TEST(Garrison, IsLargerAfterTheCrashAndIdleSettlersLeaveItAlone) {
    const auto world = contested({.seed = 13824});
    const std::size_t at_first = world->entities.all<Duty>().size();
    run(*world, 3 * ticks_per_day);
    EXPECT_EQ(world->entities.all<Duty>().size(), at_first - 2);
    EXPECT_EQ(world->player().journal.tally.alarms, 0);
}

} // namespace
} // namespace colony
