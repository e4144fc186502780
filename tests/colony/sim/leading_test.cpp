#include "colony/sim/founding/landing_spots.hpp"
#include "colony/sim/raids/search.hpp"
#include "colony/sim/worlds.hpp"

namespace colony {
namespace {

using testing::HasSubstr;
using testing::Optional;

/// A colony and its fort, with a player leading the raiders.
class Leading : public testing::Test {
protected:
    void begin_at(const char* time) {
        world =
            contested({Terrain::river, {128, 128}, 1}, {.start = o_clock(time), .weather = Weather::clear});
        raiders = world->factions().front().id;
    }
    EntityId scout() {
        EXPECT_TRUE(run_until(*world, ticks_per_hour, [&] {
            return std::ranges::count(world->entities.all<Raider>(), true, &Raider::visits) > 0;
        }));
        return world->entities.owners<Raider>().back();
    }
    /// One who has been put beside a tile of the camp, by night.
    EntityId raider_near(Trait trait, Tile tile) {
        for (const Tile place : Rect::around(tile, 2)) {
            if (!execute(
                    *world, first_side,
                    PlaceCreature{place, *world->content->raider_that(trait), direction_of(tile - place)}))
                break;
        }
        return world->entities.owners<Raider>().back();
    }

    std::unique_ptr<World> world;
    SideId raiders{};
};

TEST_F(Leading, AFewGuardsCanBePostedOnTheFortsGroundAndGoBackWhenDismissed) {
    begin_at("12:00");
    const std::vector<EntityId> guards(world->entities.owners<Duty>().begin(),
                                       world->entities.owners<Duty>().end());
    const Tile post = world->place_of(guards[5]);
    const Tile round = world->forts[0].stations[world->entities.get<Duty>(guards[0]).station].round[0].at;
    ASSERT_GT(steps_between(round, post), 4);
    EXPECT_THAT(execute(*world, raiders, Order{{guards[0]}, Task::move, world->player().home}),
                Optional(HasSubstr("stays by its fort")));
    EXPECT_THAT(execute(*world, raiders, Order{guards, Task::move, post}), Optional(HasSubstr("Only 3")));
    carry_out(*world, Order{{guards[0]}, Task::guard, post, Direction::west}, raiders);
    run(*world, ticks_per_hour);
    EXPECT_LE(steps_between(world->place_of(guards[0]), post), 1);
    EXPECT_EQ(world->entities.get<Gaze>(guards[0]).facing, Direction::west);
    carry_out(*world, Order{{guards[1], guards[2]}, Task::move, post}, raiders);
    EXPECT_THAT(execute(*world, raiders, Order{{guards[3]}, Task::move, post}),
                Optional(HasSubstr("Only 3")));
    carry_out(*world, letting_go(*world, raiders).value(), raiders);
    EXPECT_TRUE(run_until(*world, 2 * ticks_per_hour, [&] { return world->place_of(guards[0]) == round; }));
    EXPECT_TRUE(is_sound(*world));
}

TEST_F(Leading, NeitherSideCommandsTheOthers) {
    begin_at("22:00");
    const EntityId guard = world->entities.owners<Duty>().front();
    const EntityId settler = settlers_of(*world).front();
    const std::uint64_t before = hash_of(*world);
    EXPECT_TRUE(execute(*world, first_side, Order{{guard}, Task::move, world->place_of(guard)}));
    for (const Command& command :
         std::vector<Command>{Order{{settler}, Task::move, world->place_of(settler)}, Dismiss{{settler}},
                              TakeControl{guard}, Switch{world->player().home, false},
                              Order{{guard}, Task::gather, world->place_of(guard)}, RevealMap{}})
        EXPECT_TRUE(execute(*world, raiders, command)) << command.index();
    EXPECT_EQ(hash_of(*world), before);
    // What it has not seen is no target, or the answer would give it away.
    const EntityId visitor = scout();
    EXPECT_THAT(execute(*world, raiders, Order{{visitor}, Task::attack, world->place_of(settler)}),
                Optional(HasSubstr("No enemy is in sight")));
}

TEST_F(Leading, AScoutLedToTheCampTakesTheNewsHomeOnceDismissed) {
    begin_at("21:00");
    const EntityId id = scout();
    carry_out(*world, Order{.settlers = {id}, .at = world->player().home, .sneak = true}, raiders);
    ASSERT_TRUE(
        run_until(*world, 5 * ticks_per_hour, [&] { return world->entities.get<Raider>(id).has_news; }));
    EXPECT_FALSE(world->player().threat->found);
    carry_out(*world, Dismiss{{id}}, raiders);
    EXPECT_TRUE(
        run_until(*world, 3 * ticks_per_hour, [&] { return world->player().threat->found.has_value(); }));
}

TEST_F(Leading, DawnEndsAnOrder) {
    begin_at("23:00");
    const EntityId id = scout();
    const Tile far = world->place_of(id);
    carry_out(*world, Order{{id}, Task::move, far}, raiders);
    run(*world, ticks_per_hour);
    EXPECT_EQ(world->place_of(id), far);
    EXPECT_TRUE(run_until(*world, 6 * ticks_per_hour, [&] { return !world->entities.find<Led>(id); }));
    EXPECT_TRUE(execute(*world, raiders, Order{{id}, Task::move, far}));
}

TEST_F(Leading, AThiefDrainsTheBatteryThatItIsSentToAndABesiegerBreaksIt) {
    begin_at("22:00");
    for (const EntityId id : std::vector(settlers_of(*world).begin(), settlers_of(*world).end()))
        destroy(*world, id);
    const Tile battery = tiles_with(*world, "battery").front();
    const EntityId thief = raider_near(Trait::steals, battery);
    carry_out(*world, Order{{thief}, Task::attack, battery}, raiders);
    EXPECT_TRUE(run_until(*world, 200, [&] { return world->player().power.ledger.lost > 0; }));
    EXPECT_EQ(world->board.objects[battery], kind("battery"));
    carry_out(*world, Order{{raider_near(Trait::besieges, battery)}, Task::attack, battery}, raiders);
    EXPECT_TRUE(run_until(*world, 600, [&] { return world->board.objects[battery] != kind("battery"); }));
    EXPECT_TRUE(is_sound(*world));
}

TEST(Seats, BeckoningLeavesAnotherPlayersSettlerAloneAndAFallEmptiesOnlyItsOwnSeat) {
    const std::unique_ptr<World> world = staged("@.@.@\n");
    const std::span<const EntityId> ids = settlers_of(*world);
    carry_out(*world, TakeControl{ids[0]});
    carry_out(*world, TakeControl{ids[1]}, {first_side, Seat{5}});
    carry_out(*world, Perform{Deed::beckon});
    EXPECT_FALSE(world->entities.find<Job>(ids[1]));
    EXPECT_TRUE(world->entities.find<Job>(ids[2]));
    world->entities.get<Creature>(ids[1]).health = 0;
    run(*world, 1);
    EXPECT_FALSE(world->player().control(Seat{5}).settler);
    EXPECT_TRUE(world->control().settler);
}

TEST(RivalColonies, LandAcrossTheRiverAndShowMoreExactlyTheBrighterTheyAre) {
    for (int seed = 1; seed <= seed_count(3); ++seed) {
        const std::unique_ptr<World> world = generated({Terrain::river, {181, 181}, std::uint64_t(seed)},
                                                       {.start = o_clock("22:00"), .colonies = 2});
        const Side& rival = world->colonies()[1];
        BitGrid dry(world->board.size());
        for (const Tile tile : world->board.tiles())
            dry.set(tile, world->board.ground[tile] != kind("water"));
        EXPECT_THAT(reachable_from(Passage(dry), rival.home, world->board.tiles()),
                    testing::Not(testing::Contains(world->player().home)))
            << seed;

        int last_radius = 0;
        for (const Tile lamp : tiles_with(*world, "lamp")) {
            const std::optional<SkyGlow> glow = sky_glow_of(*world, rival, glow_of(*world, rival));
            if (world->board.owners[lamp] != rival.id || !glow) continue;
            EXPECT_LE(distance_squared(glow->centre, rival.home), glow->radius * glow->radius) << seed;
            EXPECT_GT(glow->radius, std::exchange(last_radius, glow->radius)) << seed;
            carry_out(*world, Switch{lamp, false}, rival.id);
        }
        EXPECT_GT(last_radius, 0);
        EXPECT_FALSE(sky_glow_of(*world, rival, glow_of(*world, rival))) << seed;
    }
}

} // namespace

} // namespace colony
