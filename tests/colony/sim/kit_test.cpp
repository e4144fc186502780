// A settler's tools and gear, wounds and rescue, and room to stand.

#include "colony/sim/commands/direct_control.hpp"
#include "colony/sim/creatures/bodies.hpp"
#include "colony/sim/creatures/creatures.hpp"
#include "colony/sim/creatures/gear.hpp"
#include "colony/sim/scene.hpp"

namespace colony {
namespace {

const Species settler = species_named("settler");

void wear(Scene& scene, EntityId id, std::string_view gear) {
    scene.stock(items({{item_named(gear), 1}}));
    scene.the<Settler>(id).home = scene.at(id);
    carry_out(scene.world, Equip{id, item_named(gear)});
}

TEST(Gear, SoftBootsAreQuickAndSilent) {
    for (const bool booted : {false, true}) {
        Scene scene({40, 3}, "23:00");
        const EntityId id = scene.add_controlled({1, 1});
        if (booted) wear(scene, id, "soft_boots");
        carry_out(scene.world, Steer{Direction::east});
        EXPECT_NE(scene.until([&] { return !scene.world.bus.pending<Noise>().empty(); }, 80), booted);
        carry_out(scene.world, Perform{Deed::toggle_sneak});
        run(scene.world, 10);
        EXPECT_EQ(scene.the<Walker>(id).stride_ticks, booted ? 6 : 8);
    }
}

TEST(Gear, ASlingThrowsFartherAndAShutteredLanternLeavesItsBearerDark) {
    Scene scene({30, 9}, "23:00");
    const EntityId id = scene.add_controlled({2, 4});
    const auto reach = [&] {
        return landing_of(scene.world, scene.world.level.opacity(), Throw{id, Missile::stone, Tile{29, 4}})
                   .x -
               2;
    };
    EXPECT_EQ(reach(), 8);
    wear(scene, id, "sling");
    EXPECT_EQ(reach(), 12);

    carry_out(scene.world, Perform{Deed::toggle_torch});
    EXPECT_EQ(scene.world.level.light_on({2, 4}).band(), Band::lit);
    wear(scene, id, "shuttered_lantern");
    EXPECT_EQ(scene.world.level.light_on({2, 4}).band(), Band::dark);
    EXPECT_EQ(scene.world.level.light_on({6, 4}).band(), Band::lit);
    carry_out(scene.world, Equip{id, item_named("sling"), false});
    EXPECT_EQ(scene.world.player().stores.stock[item_named("sling")], 1);
    EXPECT_TRUE(is_sound(scene.world));
}

TEST(Salvage, UnlocksFlaresAndBuildings) {
    Scene scene({30, 15}, "23:00");
    const EntityId id = scene.add_controlled({2, 7});
    scene.the<Settler>(id).home = {2, 7};
    EXPECT_TRUE(check(scene.world, first_side, Build{{9, 9}, kind("trip_flare")}));
    EXPECT_TRUE(check(scene.world, first_side, Throw{id, Missile::flare}));
    scene.stock(items({{item_named("flare_kit"), 1}}));
    EXPECT_FALSE(check(scene.world, first_side, Build{{9, 9}, kind("trip_flare")}));
    carry_out(scene.world, TakeControl{id});
    const EntityId sentry = scene.add(species_named("sentry"), {20, 7}, Direction::north);
    carry_out(scene.world, Throw{id, Missile::flare, Tile{10, 7}});
    EXPECT_EQ(scene.world.level.light_on({12, 7}).band(), Band::lit);
    tick(scene.world);
    EXPECT_EQ(scene.alertness(sentry), Alertness::suspicious);
    remove_creature(scene.world, sentry);
    EXPECT_TRUE(scene.until([&] { return scene.world.level.light_on({12, 7}).band() == Band::dark; }, 300));
}

TEST(Salvage, ATripFlareShowsARaiderAndWakesTheCamp) {
    Scene scene({30, 7}, "23:00");
    scene.put("pod", {1, 3});
    scene.put("trip_flare", {14, 3});
    scene.world.player().home = {1, 3};
    const EntityId guard = scene.add(settler, {4, 3}, Direction::west);
    scene.add(species_named("prowler"), {28, 3}, Direction::west);
    ASSERT_TRUE(scene.until([&] { return scene.logged(EventKind::flare_tripped); }));
    EXPECT_FALSE(scene.has("trip_flare", {14, 3}));
    EXPECT_GE(scene.alertness(guard), Alertness::searching);
}

TEST(Doors, APeekSeesThroughAShutOneAndOnlyASneakShutsTheFortsBehindThem) {
    for (const bool sneaks : {true, false}) {
        Scene scene("...#...\n.......\n...#...\n", "12:00");
        scene.put("fort_door", {3, 1});
        const EntityId id = scene.add_controlled({2, 1});
        const SideMap& map = scene.world.player().map;
        EXPECT_FALSE((map.fog.visible()[{5, 1}]));
        ASSERT_EQ(usable_by(scene.world, id)->kind, UseKind::peek);
        carry_out(scene.world, Perform{Deed::use});
        tick(scene.world);
        EXPECT_TRUE((map.fog.visible()[{5, 1}] && scene.world.level.opacity()[{3, 1}]));
        carry_out(scene.world, Order{{id}, Task::move, {6, 1}, {}, sneaks});
        ASSERT_TRUE(scene.until_at(id, {6, 1}));
        EXPECT_EQ((scene.world.level.opacity()[{3, 1}]), sneaks);
    }
}

struct Downed : testing::Test, Scene {
    Downed() : Scene({60, 5}, "08:00") {
        world.player().home = {1, 2};
        the<Settler>(hurt).home = the<Settler>(helper).home = {1, 2};
        for (const Need need : {Need::sleep, Need::food, Need::water})
            the<Settler>(hurt).reserve(need) = full_reserve(world.content->rules_of(need));
        the<Creature>(hurt).health = 0;
        tick(world);
    }

    EntityId hurt = add(settler, {50, 2});
    EntityId helper = add_guard({3, 2}, Direction::west);
};

TEST_F(Downed, ASettlerWhoIsLeftDiesInTenHours) {
    EXPECT_TRUE(logged(EventKind::settler_down));
    EXPECT_FALSE(until([&] { return logged(EventKind::settler_died); }, 10 * ticks_per_hour - 5));
    EXPECT_TRUE(until([&] { return logged(EventKind::settler_died); }, 10));
    EXPECT_TRUE(world.entities.all<Body>().empty());
}

TEST_F(Downed, OneWhoIsCarriedHomeStandsAgainWithAWoundThatLastsDays) {
    carry_out(world, Order{{helper}, Task::carry, {50, 2}});
    ASSERT_TRUE(until([&] { return logged(EventKind::settler_saved); }, 8 * ticks_per_hour));
    const EntityId risen = settlers_of(world).back();
    EXPECT_EQ(the<Settler>(risen).number, 0U);
    for (const Need need : {Need::sleep, Need::food, Need::water})
        the<Settler>(risen).reserve(need) = 100 * ticks_per_day;
    run(world, ticks_per_day);
    EXPECT_EQ(the<Creature>(risen).health, 60);
    run(world, ticks_per_day + 4 * ticks_per_hour);
    EXPECT_EQ(the<Creature>(risen).health, 100);
}

TEST_F(Downed, AMedicAndAnInfirmaryEachSpeedTheMending) {
    EXPECT_EQ(care_percent(world, first_side), 100);
    add(settler, {5, 2});
    EXPECT_EQ(care_percent(world, first_side), 200);
    put("infirmary", {8, 1});
    EXPECT_EQ(care_percent(world, first_side), 300);
}

TEST(Work, GoesAtHalfPaceInTheDark) {
    const auto ticks_to_fell = [](bool lit) {
        Scene scene("T....\n.....\n", "23:00");
        if (lit) scene.put("brazier", {2, 1});
        carry_out(scene.world, Order{{scene.add(settler, {1, 0})}, Task::gather, {0, 0}});
        EXPECT_TRUE(scene.until([&] { return !scene.has("tree", {0, 0}); }));
        return scene.world.clock.now.number;
    };
    EXPECT_NEAR(ticks_to_fell(false), 2 * ticks_to_fell(true), 2);
}

TEST(Crowds, InAFightNoTwoStandOnOneTile) {
    for (int seed = 1; seed <= seed_count(6); ++seed) {
        Scene scene({24, 24}, "12:00");
        Random random(seed);
        std::vector<EntityId> squad;
        for (int i = 0; i < 7; ++i) squad.push_back(scene.add(settler, {2, 4 + 2 * i}));
        const EntityId brute = scene.add(species_named("brute"), random.tile_in({9, 6, 12, 14}));
        carry_out(scene.world, Order{squad, Task::attack, scene.at(brute)});
        EXPECT_TRUE(scene.until([&] {
            std::vector<Tile> taken;
            for (const EntityId id : scene.world.entities.owners<Creature>()) {
                if (scene.the<Walker>(id).stride_ticks > 0) continue;
                EXPECT_EQ(std::ranges::count(taken, scene.at(id)), 0)
                    << "seed " << seed << ", tick " << scene.world.clock.now.number;
                taken.push_back(scene.at(id));
            }
            return !scene.world.entities.alive(brute);
        }));
    }
}

TEST(Crowds, AGuardHoldsThePostAndNoEnemyWalksThroughThem) {
    Scene scene("############\n............\n############\n", "12:00");
    const EntityId guard = scene.add_guard({2, 1}, Direction::east);
    const EntityId sentry = scene.add(species_named("brute"), {10, 1}, Direction::west);
    scene.the<Raider>(sentry).post = {0, 1};
    EXPECT_FALSE(scene.until(
        [&] {
            EXPECT_TRUE(scene.at(guard).x == 2 || scene.at(sentry).x <= 7);
            return scene.at(sentry).x <= scene.at(guard).x;
        },
        110));
}

TEST(Raiders, FordWaterAndProwlersClimbWhatAColonyBuilt) {
    for (const char* name : {"brute", "prowler", "sentry"}) {
        Scene scene("..~~....\n..~~....\n", "12:00");
        for (const int y : {0, 1}) scene.put("wall", {5, y});
        const EntityId id = scene.add(species_named(name), {0, 0});
        survey(scene.world, raider_side, {5, 0}, 2);
        scene.the<Raider>(id).post = {7, 0};
        EXPECT_EQ(scene.until_at(id, {7, 0}), name != std::string("sentry")) << name;
        EXPECT_EQ(scene.has("wall", {5, 0}) && scene.has("wall", {5, 1}), name != std::string("brute"))
            << name;
    }
}

TEST(Crowds, AGuardLeavesThePostForAFriendWhoIsBeingStruck) {
    Scene scene(field({16, 7}), "12:00");
    const EntityId guard = scene.add_guard({2, 3}, Direction::east);
    scene.add_guard({9, 3}, Direction::east);
    scene.add(species_named("brute"), {10, 3}, Direction::west);
    EXPECT_TRUE(scene.until([&] { return scene.at(guard).x >= 8; }, 120));
}

} // namespace
} // namespace colony
