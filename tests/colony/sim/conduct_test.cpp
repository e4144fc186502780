#include "colony/kinds.hpp"
#include "colony/sim/autopilot/autopilot.hpp"
#include "colony/sim/scene.hpp"

namespace colony {
namespace {

using enum Direction;

/// What settlers do of their own accord. Home is the middle of the map, at 32,6.
class Conduct : public testing::Test {
protected:
    Activity activity_of(EntityId id) { return scene.the<Settler>(id).activity; }
    void give_cells(EntityId id) {
        scene.the<Settler>(id).carried[item_named("power_cell")] = 2;
        world.player().stores.found[item_named("power_cell")] += 2;
    }

    Scene scene{Size{64, 12}, "12:00"};
    World& world = scene.world;
};

TEST_F(Conduct, AGuardGoesBackToThePostAfterAnAttack) {
    const EntityId guard = scene.add_guard({30, 3}, north),
                   patrol = scene.add(species_named("settler"), {30, 8});
    carry_out(world, Order{{patrol}, Task::patrol, {26, 8}});
    scene.put("den", {38, 6});
    for (int again = 0; again < 2; ++again) carry_out(world, Order{{guard, patrol}, Task::attack, {38, 6}});
    ASSERT_TRUE(scene.until([&] { return !scene.has("den", {38, 6}); }));
    EXPECT_TRUE(scene.until([&] {
        return scene.at(guard) == Tile{30, 3} && scene.the<Gaze>(guard).facing == north;
    }));
    for (const Tile end : {Tile{26, 8}, Tile{30, 8}, Tile{26, 8}}) EXPECT_TRUE(scene.until_at(patrol, end));
}

TEST_F(Conduct, ASquadSentFarAwayStandsAndFightsAndThenWaits) {
    const std::vector squad{scene.add(species_named("settler"), {4, 5}),
                            scene.add(species_named("settler"), {4, 6}),
                            scene.add(species_named("settler"), {4, 7})};
    carry_out(world, Order{squad, Task::move, {5, 6}});
    run(world, ticks_per_second);
    const EntityId sentry = scene.add(species_named("sentry"), {7, 6}, west);
    ASSERT_TRUE(scene.until([&] { return !world.entities.alive(sentry); }, ticks_per_hour));
    run(world, ticks_per_hour);
    for (const EntityId id : squad) EXPECT_LT(scene.at(id).x, 12);
}

TEST_F(Conduct, NobodyTakesTheStoresToBed) {
    const EntityId tired = scene.add(species_named("settler"), {36, 6});
    give_cells(tired);
    scene.the<Settler>(tired).reserve(Need::sleep) = 0;
    EXPECT_TRUE(scene.until([&] { return world.player().stores.stock[item_named("power_cell")] == 2; },
                            ticks_per_hour));
    EXPECT_TRUE(scene.until([&] { return activity_of(tired) == Activity::sleeping; }));
}

TEST_F(Conduct, ASleeperFarAwayWakesToBringPowerCellsWhenTheyAreNeeded) {
    scene.put_full_battery({32, 2});
    const EntityId sleeper = scene.add(species_named("settler"), {4, 6});
    give_cells(sleeper);
    scene.the<Settler>(sleeper).reserve(Need::sleep) = 0;
    run(world, ticks_per_hour);
    ASSERT_EQ(activity_of(sleeper), Activity::sleeping);
    world.player().power.ledger.lose(world.player().power.ledger.stored);
    EXPECT_TRUE(scene.until([&] { return scene.logged(EventKind::fuel_used); }, ticks_per_hour));
}

TEST_F(Conduct, TheLogWarnsLongBeforeAnyoneDiesOfWant) {
    for (const auto& [need, warning] :
         {std::pair{Need::water, EventKind::parched}, {Need::food, EventKind::starving}}) {
        const EntityId id = scene.add(species_named("settler"), {30, 6});
        scene.the<Settler>(id).reserve(need) = full_reserve(world.content->rules_of(need)) / 5;
        ASSERT_TRUE(scene.until([&, what = warning] { return scene.logged(what); }, ticks_per_day));
        EXPECT_GT(scene.the<Settler>(id).reserve(need), 2 * ticks_per_hour);
    }
}

TEST(AfterTheWin, TheAutopilotKeepsTheColonyAlive) {
    int commands_since = 0;
    for (const std::uint64_t seed : {2, 3, 5}) {
        const auto world = contested({.seed = seed});
        for (; world->clock.day() < 12; tick(*world)) {
            for (const Command& command : autopilot(*world, first_side)) {
                carry_out(*world, command);
                commands_since += world->player().outcome == Outcome::won ? 1 : 0;
            }
        }
        if (world->player().outcome == Outcome::won) EXPECT_GE(settlers_of(*world).size(), 3U) << seed;
    }
    EXPECT_GT(commands_since, 0);
}

} // namespace
} // namespace colony
