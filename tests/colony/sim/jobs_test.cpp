#include "colony/kinds.hpp"
#include "colony/sim/creatures/creatures.hpp"
#include "colony/sim/scene.hpp"

namespace colony {
namespace {

using enum Direction;

class Jobs : public testing::Test {
protected:
    void order(Task task, Tile at) { carry_out(world, Order{{hand}, task, at}); }
    bool until_done() {
        return scene.until([&] { return !scene.has_job(hand); }, 8 * ticks_per_hour);
    }
    static const KindRules& rules_of(std::string_view name) {
        return standard_content()->rules_of(kind(name));
    }

    Scene scene{Size{24, 12}, "08:00"};
    World& world = scene.world;
    EntityId hand = scene.add(species_named("settler"), {10, 6});
};

TEST_F(Jobs, SeveralWhoAreMovedToOneTileSpreadOutAndWait) {
    const EntityId other = scene.add(species_named("settler"), {10, 7});
    carry_out(world, Order{{hand, other}, Task::move, {2, 2}});
    run(world, ticks_per_hour);
    EXPECT_EQ(scene.at(hand), (Tile{2, 2}));
    EXPECT_EQ(steps_between(scene.at(other), {2, 2}), 1);
}

TEST_F(Jobs, AGuardHoldsAFacingUntilDismissed) {
    carry_out(world, Order{{hand}, Task::guard, {3, 3}, south_east});
    run(world, 5 * ticks_per_second);
    const auto has_moved = [&] {
        return scene.at(hand) != Tile{3, 3} || scene.the<Gaze>(hand).facing != south_east;
    };
    EXPECT_FALSE(scene.until(has_moved));
    carry_out(world, Dismiss{{hand}});
    EXPECT_TRUE(scene.until(has_moved));
}

TEST_F(Jobs, AGuardBreaksOffToDrinkAndComesBack) {
    change_tile(world, {23, 0}, {kind("water")});
    carry_out(world, RevealMap{});
    order(Task::guard, {3, 3});
    ASSERT_TRUE(scene.until_at(hand, {3, 3}));
    scene.the<Settler>(hand).reserve(Need::water) = 10 * ticks_per_hour;
    EXPECT_TRUE(scene.until([&] { return scene.the<Settler>(hand).activity == Activity::consuming; }));
    EXPECT_TRUE(scene.until_at(hand, {3, 3}));
}

TEST_F(Jobs, APatrolGoesBackAndForth) {
    order(Task::patrol, {20, 2});
    for (const Tile end : {Tile{20, 2}, Tile{10, 6}, Tile{20, 2}, Tile{10, 6}})
        EXPECT_TRUE(scene.until_at(hand, end));
}

TEST_F(Jobs, WhatIsGatheredIsBroughtHome) {
    Items expected;
    for (const auto& [source, at] : {std::pair{"tree", Tile{2, 2}}, {"rock", {21, 2}}, {"wreck", {2, 10}}}) {
        scene.put(source, at);
        order(Task::gather, at);
        ASSERT_TRUE(until_done()) << source;
        EXPECT_EQ(world.player().stores.stock, expected += rules_of(source).yields);
        EXPECT_EQ(world.board.at(at).top(), rules_of(source).leaves);
        EXPECT_TRUE(check(world, first_side, Order{{hand}, Task::gather, at}));
    }
}

TEST_F(Jobs, HaulingTakesAsManyTripsAsThePileNeeds) {
    const Items heap = items({{item_named("wood"), 20}, {item_named("stone"), 10}});
    scene.pile({20, 6}, heap);
    order(Task::haul, {20, 6});
    ASSERT_TRUE(until_done());
    EXPECT_EQ(world.player().stores.stock, heap);
}

TEST_F(Jobs, AnIdleSettlerBuildsFromTheStockAndGathersWhatItLacks) {
    scene.put("rock", {22, 10});
    scene.stock(items({{item_named("scrap"), 2}}));
    carry_out(world, Build{{4, 4}, kind("searchlight"), north});
    ASSERT_TRUE(scene.until([&] { return scene.has("searchlight", {4, 4}); }));
    EXPECT_FALSE(scene.has("rock", {22, 10}));
    EXPECT_EQ(world.player().stores.spent, rules_of("searchlight").cost);
    EXPECT_EQ(scene.the<Machine>(world.first_with<Machine>({4, 4})).aim, north);
    EXPECT_TRUE(scene.logged(EventKind::built));
}

TEST_F(Jobs, ASiteWaitsForScrap) {
    scene.stock(items({{item_named("wood"), 2}}));
    carry_out(world, Build{{4, 4}, kind("lamp")});
    EXPECT_FALSE(scene.until([&] { return scene.has_job(hand); }));
    scene.stock(items({{item_named("scrap"), 1}}));
    EXPECT_TRUE(scene.until([&] { return scene.has("lamp", {4, 4}); }));
}

TEST_F(Jobs, CancellingASiteGivesBackWhatWasDelivered) {
    scene.stock(rules_of("battery").cost);
    carry_out(world, Build{{14, 6}, kind("battery")});
    order(Task::build, {14, 6});
    ASSERT_TRUE(scene.until([&] { return world.entities.all<BuildSite>().front().work > 0; }));
    carry_out(world, CancelSite{{14, 6}});
    EXPECT_TRUE(scene.until([&] { return world.player().stores.stock == rules_of("battery").cost; }));
    EXPECT_FALSE(scene.has("battery", {14, 6}));
}

TEST_F(Jobs, NobodyIsWalledIn) {
    scene.stock(items({{item_named("stone"), 1}}));
    scene.add_controlled({4, 4});
    carry_out(world, Build{{4, 4}, kind("wall")});
    EXPECT_FALSE(scene.until([&] { return scene.has("wall", {4, 4}); }));
    carry_out(world, Steer{north});
    EXPECT_TRUE(scene.until([&] { return scene.has("wall", {4, 4}); }));
}

TEST_F(Jobs, DismantlingGivesHalfBack) {
    scene.put("battery", {4, 4});
    order(Task::dismantle, {4, 4});
    ASSERT_TRUE(until_done());
    EXPECT_EQ(world.player().stores.stock, items({{item_named("stone"), 1}, {item_named("scrap"), 2}}));
    EXPECT_EQ(world.player().power.ledger.capacity, 0);
}

TEST_F(Jobs, ARaidersBuildingCanBeTornDown) {
    scene.put("den", {20, 6});
    order(Task::attack, {20, 6});
    ASSERT_TRUE(until_done());
    EXPECT_THAT(world.entities.all<Spawner>(), testing::SizeIs(0));
    EXPECT_GT(skill_of(world, hand, Skill::fighting), 0);
}

TEST_F(Jobs, AWalkThatIsWalledOffIsGivenUp) {
    order(Task::move, {23, 0});
    run(world, ticks_per_second);
    for (const Tile tile : {Tile{22, 0}, Tile{22, 1}, Tile{23, 1}}) scene.put("wall", tile);
    EXPECT_TRUE(until_done());
    EXPECT_NE(scene.at(hand), (Tile{23, 0}));
}

TEST_F(Jobs, PracticeMakesWorkFaster) {
    const auto ticks_to_strip_a_wreck = [&] {
        const Tile at = scene.at(hand) + Tile{0, 1};
        scene.put("wreck", at);
        const Tick began = world.clock.now;
        order(Task::gather, at);
        EXPECT_TRUE(scene.until([&] { return !scene.has("wreck", at); }));
        const std::int64_t ticks = world.clock.now - began;
        EXPECT_TRUE(until_done());
        return ticks;
    };
    const int talent = skill_of(world, hand, Skill::working);
    EXPECT_EQ(talent, 2) << "the first settler is an engineer";
    const std::int64_t as_a_novice = ticks_to_strip_a_wreck();
    EXPECT_EQ(skill_of(world, hand, Skill::working), talent + 1);
    EXPECT_LT(ticks_to_strip_a_wreck(), as_a_novice);
}

TEST_F(Jobs, PracticeMakesSneakingSafer) {
    carry_out(world, Order{{hand}, Task::patrol, {0, 0}, {}, true});
    const int as_a_novice = exposure_percent(world, hand);
    EXPECT_EQ(as_a_novice, world.content->stealth.sneak_percent);
    run(world, ticks_per_hour);
    EXPECT_LT(exposure_percent(world, hand), as_a_novice);
}

TEST_F(Jobs, AControlledSettlerStepsOnceForATapAndUsesWhatIsAhead) {
    scene.put("tree", {12, 6});
    carry_out(world, TakeControl{hand});
    EXPECT_TRUE(check(world, first_side, Perform{Deed::use}));
    carry_out(world, Steer{east});
    carry_out(world, Steer{});
    run(world, ticks_per_hour);
    EXPECT_EQ(scene.at(hand), (Tile{11, 6}));
    carry_out(world, Perform{Deed::use});
    ASSERT_TRUE(until_done());
    EXPECT_EQ(scene.the<Settler>(hand).carried, rules_of("tree").yields);
}

TEST(AnAttack, OnARaidersBuildingWithNoHealthIsRefused) {
    std::string source = standard_content()->source;
    source.insert(source.find("health", source.find("name = \"den\"")), "# ");
    const auto content = std::make_shared<const Content>(parse_content(source, "changed"));
    const auto world = new_world(content, land_of("@.."), {.empty = true});
    carry_out(*world, PlaceObject{{1, 0}, kind("den")});
    carry_out(*world, RevealMap{});
    const Order attack{{settlers_of(*world).front()}, Task::attack, {1, 0}};
    EXPECT_EQ(execute(*world, first_side, attack), "That cannot be broken.");
}

TEST(PowerCells, AreBurntOneAtATimeAndOnlyWhenTheBatteriesRunLow) {
    Scene scene(".....", "20:00");
    scene.put_full_battery({0, 0});
    scene.put("beacon", {4, 0});
    scene.stock(items({{item_named("power_cell"), 2}}));
    const Ledger& ledger = scene.world.player().power.ledger;
    ASSERT_TRUE(scene.until([&] { return scene.logged(EventKind::fuel_used); }, 6 * ticks_per_hour));
    EXPECT_LT(ledger.consumed, ledger.initial);
    EXPECT_GT(ledger.consumed, ledger.initial * 85 / 100);
    run(scene.world, ticks_per_second);
    EXPECT_EQ(scene.world.player().stores.stock[item_named("power_cell")], 1);
    EXPECT_EQ(ledger.generated, watt_hours(scene.world.content->camp.cell_watt_hours));
}

TEST(TheGame, IsWonByThreeNightsOfBeaconAndNoSooner) {
    Scene scene({12, 3}, "12:00");
    scene.add_controlled({0, 2});
    for (int x = 0; x < 10; ++x) scene.put_full_battery({x, 0});
    scene.put("beacon", {11, 2});
    run(scene.world, ticks_per_day);
    carry_out(scene.world, Switch{{11, 2}, false});
    run(scene.world, ticks_per_day);
    carry_out(scene.world, Switch{{11, 2}, true});
    ASSERT_TRUE(
        scene.until([&] { return scene.world.player().outcome != Outcome::running; }, 3 * ticks_per_day));
    EXPECT_EQ(scene.world.player().outcome, Outcome::won);
    EXPECT_EQ(scene.world.clock.day(), 5);
    EXPECT_EQ(to_string(scene.world.clock.time()), "05:59");
}

TEST(TheGame, IsLostAfterTwoHoursWithoutPowerForCordexButNotAfterTwoShortSpells) {
    Scene scene(".....", "20:00");
    scene.add_controlled({2, 0});
    scene.put("pod", {0, 0});
    run(scene.world, 2 * ticks_per_hour - 1);
    scene.put_full_battery({4, 0});
    tick(scene.world);
    carry_out(scene.world, RemoveObject{{4, 0}});
    run(scene.world, 2 * ticks_per_hour - 1);
    EXPECT_EQ(scene.world.player().outcome, Outcome::running);
    tick(scene.world);
    EXPECT_EQ(scene.world.player().outcome, Outcome::lost);
}

TEST(TheDawnReport, HoldsTheNightsPowerAndTheIntrudersTracks) {
    const auto world = contested({});
    run(*world, world->clock.time().until(o_clock("06:30")));
    const NightReport& report = world->player().journal.last_night.value();
    EXPECT_GT(report.at_dusk.stored, 2 * report.at_dawn.stored);
    ASSERT_THAT(report.tracks, testing::SizeIs(1));
    EXPECT_EQ(report.tracks[0].species, species_named("prowler"));
    for (const Tile tile : report.tracks[0].tiles) EXPECT_TRUE(world->player().map.fog.known()[tile]);
}

} // namespace
} // namespace colony
