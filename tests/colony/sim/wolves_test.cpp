#include "colony/wolves.hpp"

#include "colony/kinds.hpp"
#include "colony/sim/worlds.hpp"

namespace colony {
namespace {

class Wolves : public testing::Test {
protected:
    void begin(std::string_view time) {
        world = new_world(wolves(), parse_map(field({60, 21}), "map", wolves()->kinds),
                          {.start = o_clock(time), .empty = true});
        carry_out(*world, RevealMap{});
    }
    EntityId add(std::string_view species, Tile at) {
        carry_out(*world, PlaceCreature{at, species_named(species, *wolves()), Direction::east});
        return world->entities.owners<Creature>().back();
    }
    [[nodiscard]] bool is_bitten_within(EntityId prey, int ticks) {
        return run_until(*world, ticks,
                         [&] { return world->entities.get<Creature>(prey).hurt_by == SideId{3}; });
    }

    std::unique_ptr<World> world;
};

TEST_F(Wolves, HuntSettlersAndRaidersByNightButNotByDay) {
    for (const char* species : {"settler", "sentry"}) {
        for (const bool night : {true, false}) {
            begin(night ? "22:00" : "12:00");
            const EntityId prey = add(species, {34, 10});
            if (world->entities.find<Settler>(prey)) carry_out(*world, TakeControl{prey});
            add("wolf", {2, 10});
            EXPECT_EQ(is_bitten_within(prey, 400), night) << species;
        }
    }
}

TEST_F(Wolves, WaitAtTheEdgeOfTheLightUntilItGoesOut) {
    begin("22:00");
    carry_out(*world, PlaceObject{{30, 9}, kind("brazier")});
    const EntityId prey = add("settler", {30, 10});
    carry_out(*world, TakeControl{prey});
    const EntityId wolf = add("wolf", {2, 10});
    EXPECT_FALSE(run_until(
        *world, 500, [&] { return world->level.light_on(world->place_of(wolf)).band() != Band::dark; }));
    EXPECT_LT(steps_between(world->place_of(wolf), world->place_of(prey)), 10);
    carry_out(*world, RemoveObject{{30, 9}});
    EXPECT_TRUE(is_bitten_within(prey, 100));
}

TEST_F(Wolves, AreDrivenOffByATorch) {
    begin("22:00");
    const EntityId prey = add("settler", {30, 10});
    carry_out(*world, TakeControl{prey});
    const EntityId wolf = add("wolf", {2, 10});
    ASSERT_TRUE(is_bitten_within(prey, 400));
    carry_out(*world, Perform{Deed::toggle_torch});
    EXPECT_TRUE(run_until(*world, 200, [&] { return world->place_of(wolf) == Tile{2, 10}; }));
}

TEST_F(Wolves, DropPeltsAndTheGameIsWonOnlyWithThemAndTheBeacon) {
    begin("12:00");
    const EntityId hunter = add("settler", {29, 10});
    Side& colony = world->player();
    colony.journal.beacon_ticks = 3 * 11 * ticks_per_hour;
    for (int pelts = 1; pelts <= 3; ++pelts) {
        const EntityId wolf = add("wolf", {33, 10});
        world->entities.get<Creature>(wolf).health = 1;
        carry_out(*world, Order{{hunter}, Task::guard, {31, 10}, Direction::east});
        ASSERT_TRUE(run_until(*world, 200, [&] { return !world->entities.alive(wolf); }));
        EXPECT_EQ(colony.outcome, Outcome::running);
        carry_out(*world, Order{{hunter}, Task::haul, world->place_of(world->entities.owners<Pile>()[0])});
        ASSERT_TRUE(run_until(*world, 200,
                              [&] { return colony.stores.stock[item_named("pelt", *wolves())] == pelts; }));
    }
    EXPECT_EQ(colony.outcome, Outcome::won);
    EXPECT_TRUE(is_sound(*world));
}

} // namespace
} // namespace colony
