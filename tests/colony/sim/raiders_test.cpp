#include <set>

#include "colony/kinds.hpp"
#include "colony/sim/scene.hpp"

namespace colony {
namespace {

using enum Direction;

/// Two ways to the battery in the middle of the east side, of which the northern is the shorter.
constexpr std::string_view two_roads =
    "........................................\n"
    ".######################################.\n"
    ".######################################.\n"
    ".######################################.\n"
    ".######################################.\n"
    ".######################################.\n"
    "........................................\n";
constexpr Tile den{0, 1};
constexpr Tile battery{39, 2};
constexpr Tile north_lamp{24, 0};

/// Lets the raiders see a tile, through a sentry who is then taken away.
void let_raiders_see(Scene& scene, Tile from) {
    destroy(scene.world, scene.add(species_named("sentry"), from));
    settle(scene.world);
}

class TwoRoads : public testing::Test {
protected:
    TwoRoads() {
        scene.world.player().home = {39, 4};
        scene.put_full_battery(battery);
        let_raiders_see(scene, {39, 1});
    }

    /// One that has come for the batteries: they take turns at that by their ids.
    EntityId add_thief() {
        for (int attempt = 0; attempt < 3; ++attempt) {
            const EntityId id = scene.add(species_named("prowler"), den, north);
            run(scene.world, 2);
            if (scene.the<Walker>(id).goal == battery) return id;
            scene.the<Raider>(id).busy_until = Tick{ticks_per_day};
            scene.the<Walker>(id).route.clear();
        }
        throw std::logic_error("no prowler came for the battery");
    }

    bool plans_to_pass(EntityId id, Tile tile) {
        const Walker& walker = scene.the<Walker>(id);
        Tile at = scene.at(id) + (walker.past_halfway() ? Tile{} : step_of(walker.heading));
        bool passes = false;
        for (std::size_t i = walker.route.size(); i-- > 0;)
            passes |= (at = at + step_of(walker.route[i])) == tile;
        return passes;
    }

    Scene scene{two_roads, "21:00"};
};

TEST_F(TwoRoads, AProwlerTakesTheShortOneWhenBothAreDarkStealsAndGoesHome) {
    const EntityId prowler = add_thief();
    ASSERT_TRUE(scene.until_at(prowler, north_lamp));
    EXPECT_EQ(scene.the<Creature>(prowler).gait, Gait::sneak);
    ASSERT_TRUE(scene.until_at(prowler, den));
    EXPECT_EQ(scene.world.player().power.ledger.lost,
              watt_hours(scene.world.content->factions[0].steals_watt_hours));
    EXPECT_TRUE(scene.logged(EventKind::draining));
}

TEST_F(TwoRoads, AProwlerTakesTheDarkWayRound) {
    scene.put("lamp", north_lamp);
    let_raiders_see(scene, north_lamp);
    const EntityId prowler = add_thief();
    EXPECT_FALSE(scene.until([&] { return scene.at(prowler).y == 0; }, ticks_per_hour));
    EXPECT_TRUE(scene.until([&] { return scene.logged(EventKind::draining); }));
    EXPECT_EQ(scene.at(prowler), (Tile{39, 3}));
}

TEST_F(TwoRoads, AProwlerChangesItsRouteOnceItHasSeenANewLampAndNotBefore) {
    scene.put("lamp", north_lamp);
    const EntityId prowler = add_thief();
    while (!scene.the<Eyes>(prowler).view.contains(north_lamp)) {
        ASSERT_TRUE(plans_to_pass(prowler, north_lamp)) << scene.at(prowler);
        ASSERT_LT(scene.world.clock.now.number, ticks_per_hour);
        tick(scene.world);
    }
    EXPECT_EQ(scene.at(prowler), north_lamp - (Tile{12, 0}));
    EXPECT_TRUE(scene.until([&] { return plans_to_pass(prowler, {24, 6}); }, ticks_per_second / 2));
    EXPECT_TRUE(scene.until([&] { return scene.logged(EventKind::draining); }));
    EXPECT_EQ(scene.at(prowler), (Tile{39, 3}));
}

TEST_F(TwoRoads, AProwlerThatIsSpottedFleesEmptyHanded) {
    const EntityId prowler = add_thief();
    scene.add_controlled({39, 1}, north);
    scene.add_guard({39, 3}, south);
    ASSERT_TRUE(scene.until([&] { return scene.the<Raider>(prowler).errand == Errand::fleeing; }));
    EXPECT_TRUE(scene.logged(EventKind::enemy_sighted));
    EXPECT_TRUE(scene.until_at(prowler, den));
    EXPECT_LT(scene.world.player().power.ledger.lost,
              watt_hours(scene.world.content->factions[0].steals_watt_hours) / 4);
}

constexpr std::string_view walled_yard =
    "..........#.....\n"
    "................\n"
    "..........#.....\n";
constexpr Tile gate{10, 1};

TEST(Doors, ThatTheColonyBuiltBarThoseWhoCannotClimbButNotSettlers) {
    for (const bool built : {true, false}) {
        Scene scene(walled_yard, "21:00");
        scene.world.player().home = {15, 1};
        place_object(scene.world, gate, kind("door"), built ? first_side : SideId::none);
        const EntityId sentry = scene.add(species_named("sentry"), {0, 1});
        scene.the<Raider>(sentry).post = {13, 2};
        EXPECT_EQ(scene.until([&] { return scene.at(sentry).x > gate.x; }), !built);
        destroy(scene.world, sentry);
        const EntityId settler = scene.add(species_named("settler"), {15, 0});
        carry_out(scene.world, Order{{settler}, Task::move, {5, 0}});
        EXPECT_TRUE(scene.until_at(settler, {5, 0}));
    }
}

TEST(Brutes, WaitForAPackAndThenSmashTheirWayToTheBatteries) {
    Scene scene(walled_yard, "20:00");
    scene.world.player().home = {15, 1};
    scene.put("wall", gate);
    scene.put_full_battery({15, 0});
    const EntityId first = scene.add(species_named("brute"), {0, 0});
    EXPECT_FALSE(scene.until([&] { return scene.at(first) != Tile{0, 0}; }, ticks_per_hour));
    scene.add(species_named("brute"), {0, 2});
    EXPECT_TRUE(scene.until([&] { return !scene.has("battery", {15, 0}); }));
    EXPECT_FALSE(scene.has("wall", gate));
    EXPECT_TRUE(scene.logged(EventKind::broken));
    EXPECT_EQ(scene.world.player().power.ledger.capacity, 0);
    EXPECT_TRUE(scene.until_at(first, {0, 0}));
}

TEST(Structures, MendOnceTheyAreLeftAlone) {
    Scene scene("...", "12:00");
    scene.put("wall", {1, 0});
    Structure& wall = scene.the<Structure>(scene.world.first_with<Structure>({1, 0}));
    const int whole = wall.health;
    wall = {first_side, whole - 5, scene.world.clock.now};
    run(scene.world, ticks_per_hour);
    EXPECT_EQ(wall.health, whole - 5);
    run(scene.world, ticks_per_hour);
    EXPECT_EQ(wall.health, whole);
}

TEST(TheCamp, StandsOnEveryTerrainAndItsSentriesPatrolIt) {
    for (int seed = 1; seed <= seed_count(4); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        // On so small a map, a settler might stroll into the sentry and start a fight.
        const auto world = contested({Terrain(seed % 4), {64, 64}, std::uint64_t(seed)}, {.settlers = 0});
        ASSERT_EQ(world->side(raider_side).intelligence.camps.size(), 1U);
        EXPECT_THAT(tiles_with(*world, "engine_wreck"), testing::SizeIs(3));
        const EntityId sentry = world->entities.owners<Raider>().front();
        ASSERT_EQ(world->entities.get<Creature>(sentry).species, species_named("sentry"));
        std::set<std::uint32_t> trodden;
        for (int i = 0; i < 4 * ticks_per_hour; ++i, tick(*world)) {
            ASSERT_LE(steps_between(world->place_of(sentry), world->side(raider_side).home), 20);
            trodden.insert(world->board.size().index_of(world->place_of(sentry)));
        }
        EXPECT_GE(trodden.size(), 20);
    }
}

TEST(TheCamp, SendsMoreRaidersToABrighterColony) {
    const auto raiders_after_two_nights = [](int lamps) {
        Scene scene({60, 40}, "19:00");
        scene.put("war_lodge", {2, 2});
        for (int x = 0; x < 14; ++x) scene.put_full_battery({40 + x, 39});
        for (int x = 0; x < lamps; ++x) scene.put("lamp", {35 + x, 37});
        // Walled in by water, they are only counted.
        for (const Tile tile : Rect{8, 0, 9, 40}) change_tile(scene.world, tile, {kind("water")});
        run(scene.world, 35 * ticks_per_hour);
        return scene.world.entities.all<Raider>().size();
    };
    EXPECT_GT(raiders_after_two_nights(20), raiders_after_two_nights(0));
}

TEST(Death, OfATargetEndsTheAttackOnIt) {
    Scene scene({12, 5}, "12:00");
    const EntityId sentry = scene.add(species_named("sentry"), {8, 2}, west);
    const std::vector party{scene.add(species_named("settler"), {1, 1}),
                            scene.add(species_named("settler"), {1, 2}),
                            scene.add(species_named("settler"), {1, 3})};
    carry_out(scene.world, Order{party, Task::attack, {8, 2}});
    ASSERT_TRUE(scene.until([&] { return !scene.world.entities.alive(sentry); }));
    // Its slot goes to someone else at once.
    const EntityId heir = scene.add(species_named("settler"), {11, 4});
    ASSERT_EQ(heir.slot(), sentry.slot());
    run(scene.world, 2 * ticks_per_second);
    EXPECT_TRUE(scene.logged(EventKind::enemy_killed));
    for (const EntityId id : party) {
        EXPECT_FALSE(scene.has_job(id));
        EXPECT_EQ(scene.alertness(id), Alertness::unaware);
    }
    EXPECT_EQ(scene.the<Creature>(heir).health,
              scene.world.content->rules_of(species_named("settler")).health);
}

TEST(Death, OfACarrierLeavesTheLoadAndPutsOutTheTorch) {
    Scene scene({12, 5}, "23:00");
    const EntityId carrier = scene.add_controlled({5, 2});
    const Items load = items({{item_named("scrap"), 7}});
    scene.pile({5, 2}, load);
    carry_out(scene.world, Perform{Deed::use});
    carry_out(scene.world, Perform{Deed::toggle_torch});
    ASSERT_EQ(scene.the<Settler>(carrier).carried, load);
    const EntityId brute = scene.add(species_named("brute"), {8, 2}, west);
    ASSERT_TRUE(scene.until([&] { return !scene.world.entities.alive(carrier); }));
    EXPECT_EQ(scene.the<Pile>(scene.world.first_with<Pile>({5, 2})).items, load);
    EXPECT_EQ(scene.world.level.lamps.at({5, 2}), Rgb{});
    EXPECT_FALSE(scene.world.control().settler);
    EXPECT_TRUE(scene.logged(EventKind::settler_down));
    EXPECT_TRUE(scene.until_at(brute, {8, 2}));
}

TEST(AStandoff, AcrossWaterDoesNotKeepAGuardFromDrinking) {
    Scene scene(".*...~...*", "12:00");
    const EntityId guard = scene.add_guard({2, 0}, east);
    scene.add(species_named("sentry"), {8, 0}, west);
    ASSERT_TRUE(scene.until([&] { return scene.alertness(guard) == Alertness::alert; }));
    scene.the<Settler>(guard).reserve(Need::water) = 4 * ticks_per_hour;
    run(scene.world, 5 * ticks_per_hour);
    EXPECT_TRUE(scene.world.entities.alive(guard));
}

} // namespace
} // namespace colony
