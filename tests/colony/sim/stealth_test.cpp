#include "colony/kinds.hpp"
#include "colony/sim/perception/hearing.hpp"
#include "colony/sim/scene.hpp"

namespace colony {
namespace {

using enum Direction;
using testing::ElementsAre;

/// Walks a settler past a sentry, five tiles off. Returns whether the sentry ever sees them.
bool walk_is_seen(bool lamp, Direction sentry_faces) {
    Scene scene({25, 14}, "23:00");
    scene.put_full_battery({0, 13});
    if (lamp) scene.put("lamp", {12, 8});
    const EntityId sentry = scene.add(species_named("sentry"), {12, 2}, sentry_faces);
    const EntityId walker = scene.add(species_named("settler"), {1, 7});
    constexpr Tile end{23, 7};
    carry_out(scene.world, Order{{walker}, Task::move, end});
    EXPECT_TRUE(scene.until([&] { return scene.is_seen(walker) || scene.at(walker) == end; }));
    if (!scene.is_seen(walker)) EXPECT_EQ(scene.alertness(sentry), Alertness::unaware);
    return scene.is_seen(walker);
}

TEST(TheSameWalk, GoesUnseenInTheDark) {
    EXPECT_FALSE(walk_is_seen(false, south));
}

TEST(TheSameWalk, IsSeenUnderALamp) {
    EXPECT_TRUE(walk_is_seen(true, south));
}

TEST(TheSameWalk, GoesUnseenUnderTheLampWhenTheSentryFacesAway) {
    EXPECT_FALSE(walk_is_seen(true, north));
}

struct Situation {
    const char* time;
    char ground = '.';
    Gait gait = Gait::walk;
    Direction viewer_faces = east;
};

/// The farthest that one creature sees another from, along a row.
int farthest_sighting(Species viewer, Species target, const Situation& conditions) {
    int farthest = 0;
    for (int away = 1; away <= 14; ++away) {
        Scene scene(std::string(16, conditions.ground), conditions.time);
        scene.add(viewer, {0, 0}, conditions.viewer_faces);
        const EntityId id = scene.add(target, {away, 0});
        scene.the<Creature>(id).gait = conditions.gait;
        settle(scene.world);
        if (scene.is_seen(id)) EXPECT_EQ(++farthest, away);
    }
    return farthest;
}

TEST(Detection, FollowsOneRuleForBothSides) {
    const std::pair<Situation, int> cases[] = {
        {{"12:00"}, 12},
        {{"19:00"}, 7},
        {{"23:00"}, 2},
        {{"12:00", '"'}, 6},
        {{"12:00", '.', Gait::sneak}, 7},
        {{"12:00", '"', Gait::sneak}, 3},
        {{"23:00", '"', Gait::sneak}, 1},
        {{"12:00", '.', Gait::walk, west}, 1},
    };
    for (const auto& [conditions, tiles] : cases) {
        EXPECT_EQ(farthest_sighting(species_named("sentry"), species_named("settler"), conditions), tiles)
            << conditions.time;
        EXPECT_EQ(farthest_sighting(species_named("settler"), species_named("prowler"), conditions), tiles)
            << conditions.time;
    }
}

TEST(Detection, BlindingTheColonyChangesNoRaidersView) {
    Scene scene({20, 12}, "12:00");
    scene.put("wall", {6, 4});
    const EntityId settler = scene.add(species_named("settler"), {10, 6}, west);
    const EntityId sentry = scene.add(species_named("sentry"), {2, 6}, east);
    const std::vector<Tile> view = tiles_in(scene.the<Eyes>(sentry).view);
    ASSERT_TRUE(scene.is_seen(sentry));

    scene.the<Eyes>(settler).open = false;
    settle(scene.world);
    EXPECT_EQ(scene.world.player().map.fog.visible(), BitGrid(scene.world.board.size()));
    EXPECT_FALSE(scene.is_seen(sentry));
    EXPECT_EQ(tiles_in(scene.the<Eyes>(sentry).view), view);
    EXPECT_TRUE(scene.is_seen(settler));
    EXPECT_TRUE(is_sound(scene.world));
}

TEST(Suspicion, RisesToAlertAndFallsThroughSearching) {
    Scene scene("......~.....", "12:00");
    const EntityId sentry = scene.add(species_named("sentry"), {0, 0});
    scene.add_controlled({11, 0});
    std::vector<Alertness> levels{Alertness::unaware};
    const auto reaches = [&](Alertness level) {
        return scene.until([&] {
            if (levels.back() != scene.alertness(sentry)) levels.push_back(scene.alertness(sentry));
            return levels.back() == level;
        });
    };
    ASSERT_TRUE(reaches(Alertness::alert));
    scene.put("wall", {10, 0});
    ASSERT_TRUE(reaches(Alertness::unaware));
    EXPECT_THAT(levels, ElementsAre(Alertness::unaware, Alertness::suspicious, Alertness::alert,
                                    Alertness::searching, Alertness::unaware));
}

TEST(Suspicion, FillsFasterAtCloseQuarters) {
    const auto ticks_to_alert = [](int away) {
        Scene scene(".~..........", "12:00");
        const EntityId sentry = scene.add(species_named("sentry"), {0, 0});
        scene.add_controlled({away, 0});
        EXPECT_TRUE(scene.until([&] { return scene.alertness(sentry) == Alertness::alert; }));
        return scene.world.clock.now.number;
    };
    EXPECT_LT(2 * ticks_to_alert(2), ticks_to_alert(11));
}

TEST(Suspicion, AnAlertSentryCallsOthersToThePlace) {
    Scene scene({24, 5}, "12:00");
    const EntityId behind = scene.add(species_named("sentry"), {1, 2}, west);
    scene.add(species_named("sentry"), {8, 2}, east);
    scene.add_controlled({19, 2});
    ASSERT_TRUE(scene.until([&] { return scene.alertness(behind) != Alertness::unaware; }));
    EXPECT_EQ(scene.alertness(behind), Alertness::searching);
    EXPECT_EQ(scene.the<Awareness>(behind).place, (Tile{19, 2}));
}

TEST(Noise, GoesRoundAWallButNotThroughItAndTurnsHeads) {
    for (const bool gap : {true, false}) {
        Scene scene(std::string("..#..\n..#..\n") + (gap ? ".....\n" : "..#..\n"), "23:00");
        const EntityId sentry = scene.add(species_named("sentry"), {4, 0}, east);
        make_noise(scene.world, scene.add_controlled({0, 0}), Sound::work, {0, 0});
        const bool turned_round =
            scene.until([&] { return scene.the<Gaze>(sentry).facing == west; }, ticks_per_second);
        EXPECT_EQ(turned_round, gap);
        EXPECT_EQ(scene.alertness(sentry), gap ? Alertness::suspicious : Alertness::unaware);
    }
}

TEST(Noise, RunningIsHeardAndSneakingIsNot) {
    for (const bool sneak : {true, false}) {
        Scene scene({21, 4}, "23:00");
        const EntityId sentry = scene.add(species_named("sentry"), {10, 0}, north);
        const EntityId walker = scene.add(species_named("settler"), {0, 2});
        carry_out(scene.world, Order{{walker}, Task::move, {20, 2}, {}, sneak});
        ASSERT_TRUE(scene.until(
            [&] { return scene.alertness(sentry) != Alertness::unaware || scene.at(walker).x == 20; }));
        EXPECT_EQ(scene.alertness(sentry) == Alertness::unaware, sneak);
    }
}

TEST(Noise, AThrownStoneDrawsASentryFromItsPost) {
    Scene scene({20, 12}, "23:00");
    const EntityId sentry = scene.add(species_named("sentry"), {12, 2}, north);
    const EntityId thrower = scene.add_controlled({2, 8});
    constexpr Tile landing{10, 8};
    carry_out(scene.world, Perform{Deed::throw_stone, Tile{19, 8}});
    EXPECT_EQ(scene.the<Settler>(thrower).pebbles, scene.world.content->settlers.pebbles - 1);
    EXPECT_TRUE(scene.until([&] { return steps_between(scene.at(sentry), landing) <= 1; }));
    EXPECT_TRUE(scene.until_at(sentry, {12, 2}));
    EXPECT_FALSE(scene.is_seen(thrower));

    while (scene.the<Settler>(thrower).pebbles > 0) carry_out(scene.world, Perform{Deed::throw_stone});
    EXPECT_TRUE(check(scene.world, first_side, Perform{Deed::throw_stone}));
}

TEST(ALampGoingOut, IsNoticedByTheEnemyWhoFacesIt) {
    Scene scene({20, 5}, "23:00");
    scene.put_full_battery({0, 0});
    scene.put("lamp", {10, 2});
    const EntityId facing = scene.add(species_named("sentry"), {2, 2}, east);
    const EntityId turned_away = scene.add(species_named("sentry"), {18, 2}, east);
    carry_out(scene.world, Switch{{10, 2}, false});
    tick(scene.world);
    EXPECT_EQ(scene.world.level.lamps.at({10, 2}), Rgb{});
    EXPECT_EQ(scene.alertness(facing), Alertness::suspicious);
    EXPECT_EQ(scene.the<Awareness>(facing).place, (Tile{10, 2}));
    EXPECT_EQ(scene.alertness(turned_away), Alertness::unaware);
}

TEST(Searchlights, ShineWhereTheyAreAimedAndLeaveAClosedRoomDark) {
    Scene scene(
        ".................\n"
        "............###..\n"
        "............#.#..\n"
        "............###..\n",
        "23:00");
    scene.put_full_battery({0, 0});
    scene.put("searchlight", {6, 2});
    const auto is_lit = [&](int x) { return scene.world.level.light_on({x, 2}).band() == Band::lit; };
    carry_out(scene.world, Aim{{6, 2}, west});
    EXPECT_TRUE(is_lit(1) && !is_lit(11));
    carry_out(scene.world, Aim{{6, 2}, east});
    EXPECT_TRUE(!is_lit(1) && is_lit(11));
    EXPECT_EQ(scene.world.level.lamps.at({13, 2}), Rgb{});
    EXPECT_TRUE(check(scene.world, first_side, Aim{{0, 0}, east}));
}

TEST(Torches, FollowTheirBearerAndGiveThemAway) {
    Scene scene({24, 1}, "23:00");
    scene.add(species_named("sentry"), {0, 0});
    const EntityId bearer = scene.add_controlled({8, 0});
    EXPECT_FALSE(scene.is_seen(bearer));
    carry_out(scene.world, Perform{Deed::toggle_torch});
    EXPECT_TRUE(scene.is_seen(bearer));
    carry_out(scene.world, Steer{east});
    ASSERT_TRUE(scene.until_at(bearer, {20, 0}));
    EXPECT_EQ(scene.world.level.lamps.at({8, 0}), Rgb{});
    EXPECT_NE(scene.world.level.lamps.at({20, 0}), Rgb{});
    carry_out(scene.world, TakeControl{});
    EXPECT_EQ(scene.world.level.lamps.at({20, 0}), Rgb{});
}

} // namespace
} // namespace colony
