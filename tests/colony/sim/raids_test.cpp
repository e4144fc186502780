// How raiders find a colony that has a fort, and what they then send.

#include "colony/sim/raids/raids.hpp"
#include "colony/sim/creatures/bodies.hpp"
#include "colony/sim/creatures/combat.hpp"
#include "colony/sim/economy/costs.hpp"
#include "colony/sim/economy/objects.hpp"
#include "colony/sim/founding/camp_layout.hpp"
#include "colony/sim/mission/objectives.hpp"
#include "colony/sim/mission/score.hpp"
#include "colony/sim/raids/hours.hpp"
#include "colony/sim/raids/search.hpp"
#include "colony/sim/worlds.hpp"

namespace colony {
namespace {

void black_out(World& world) {
    for (const Tile lamp : tiles_with(world, "lamp")) carry_out(world, Switch{lamp, false});
}

void blaze(World& world) {
    for (int count = 0; const Tile tile : ground_round(world, world.player().home, 8)) {
        if (tile_noise(tile) % 16 == 0 && count < 4 &&
            !execute(world, first_side, PlaceObject{tile, kind("lamp")}))
            ++count;
    }
}

int night_found(std::uint64_t seed, void (*light)(World&), Difficulty difficulty = Difficulty::normal) {
    const auto world = contested({.seed = seed}, {.difficulty = difficulty});
    light(*world);
    EXPECT_TRUE(
        run_until(*world, 20 * ticks_per_day, [&] { return world->player().threat->found.has_value(); }));
    return world->clock.night();
}

TEST(Search, AColonyThatBlacksOutIsFoundNightsLaterThanOneThatBlazes) {
    const int seeds = std::min(seed_count(4), 20);
    int dark = 0;
    int bright = 0;
    for (int seed = 1; seed <= seeds; ++seed) {
        const int blacked_out = night_found(seed, black_out);
        const int blazing = night_found(seed, blaze);
        EXPECT_GE(blacked_out, blazing + 3) << "seed " << seed;
        dark += blacked_out;
        bright += blazing;
    }
    RecordProperty("mean_night_blacked_out", std::to_string(double(dark) / seeds));
    RecordProperty("mean_night_blazing", std::to_string(double(bright) / seeds));
    EXPECT_GT(night_found(1, black_out, Difficulty::easy), night_found(1, black_out, Difficulty::hard));
}

TEST(Search, ABlackoutIsPaidForInANightsWork) {
    const auto work_by_midnight = [](bool dark) {
        const auto world = contested({}, {.start = o_clock("21:00")});
        if (dark) black_out(*world);
        const Tile site = tiles_with(*world, "lamp").back() + Tile{0, 1};
        carry_out(*world, Build{site, kind("beacon")});
        BuildSite& marked = world->entities.get<BuildSite>(world->site_at(first_side, site));
        marked.delivered = cost_of(*world, world->player(), kind("beacon"));
        run(*world, 3 * ticks_per_hour);
        return world->entities.get<BuildSite>(world->site_at(first_side, site)).work;
    };
    EXPECT_GT(work_by_midnight(true), 0);
    EXPECT_LT(work_by_midnight(true), work_by_midnight(false) * 6 / 10);
}

TEST(Search, NoiseAndFogCountToo) {
    const auto points = [](Weather weather, bool noisy) {
        const auto world = contested({}, {.start = o_clock("23:00"), .weather = weather});
        if (noisy) carry_out(*world, Throw{settlers_of(*world)[0]});
        run(*world, 5);
        return world->player().threat->search_points;
    };
    EXPECT_GT(points(Weather::clear, true), points(Weather::clear, false));
    EXPECT_LT(points(Weather::fog, false), points(Weather::clear, false));
}

int besiegers_abroad(const World& world) {
    return int(std::ranges::count_if(world.entities.owners<Raider>(), [&](EntityId id) {
        return world.entities.get<Raider>(id).visits && world.kind_of(id).has(Trait::besieges);
    }));
}

TEST(Raids, EachIsAnnouncedComesAsToldAndGrows) {
    const auto world = contested({});
    black_out(*world);
    Side& colony = world->player();
    EXPECT_FALSE(run_until(*world, 2 * ticks_per_day, [&] {
        return colony.threat->raid || besiegers_abroad(*world) > 0;
    })) << "not until it is found";
    mark_found(*world, colony);
    std::vector<int> sizes;
    for (int count = 1; count <= 5; ++count) {
        ASSERT_TRUE(run_until(*world, 3 * ticks_per_day, [&] { return colony.threat->raids == count; }));
        EXPECT_EQ(world->clock.time(), o_clock("12:00"));
        const Raid raid = *colony.threat->raid;
        ASSERT_TRUE(run_until(*world, 9 * ticks_per_hour, [&] { return besiegers_abroad(*world) > 0; }));
        EXPECT_EQ(besiegers_abroad(*world), raid.besiegers);
        sizes.push_back(raid.besiegers);
        for (const EntityId id : world->entities.owners<Raider>()) {
            if (!world->entities.get<Raider>(id).visits) continue;
            if (world->kind_of(id).has(Trait::besieges))
                EXPECT_LE(steps_between(world->place_of(id), raid.from[0]), 6);
            world->entities.get<Creature>(id).health = 0;
        }
    }
    EXPECT_TRUE(std::ranges::is_sorted(sizes));
    EXPECT_GT(sizes.back(), sizes.front());
}

TEST(Raids, TheLastComesFromTwoSidesOnTheNightThatTheBeaconWouldFinish) {
    const auto world = contested({}, {.start = o_clock("11:00")});
    Side& colony = world->player();
    carry_out(*world, PlaceObject{colony.home + Tile{0, 2}, kind("beacon")});
    colony.journal.beacon_ticks = beacon_goal_ticks(*world->content) * 3 / 4;
    mark_found(*world, colony);
    run(*world, ticks_per_hour);
    ASSERT_TRUE(colony.threat->raid);
    EXPECT_TRUE(colony.threat->raid->is_last);
    EXPECT_EQ(colony.threat->raid->night, coming_night(*world));
    EXPECT_EQ(colony.threat->raid->from.size(), 2U);
}

TEST(Beacon, NeedsThePartOnlyWhereThereIsAFortAndGivesItBackWhenBroken) {
    const auto world = contested({});
    const auto camp = contested({.size = {72, 72}});
    EXPECT_TRUE(world->content->has_part(cost_of(*world, world->player(), kind("beacon"))));
    EXPECT_FALSE(camp->content->has_part(cost_of(*camp, camp->player(), kind("beacon"))));

    const Tile at = world->player().home + Tile{0, 2};
    carry_out(*world, PlaceObject{at, kind("beacon")});
    world->entities.get<Structure>(world->first_with<Structure>(at)).health = 1;
    strike(*world, world->entities.owners<Raider>()[0], world->first_with<Structure>(at));
    ASSERT_TRUE(world->first_with<Pile>(at));
    EXPECT_TRUE(world->content->has_part(world->entities.get<Pile>(world->first_with<Pile>(at)).items));
}

TEST(Ruins, CordexHasABearingOnOneMoreEachDawn) {
    const auto world = contested({});
    for (int day = 1; day <= 2; ++day, run(*world, ticks_per_day))
        EXPECT_EQ(std::ranges::count(world->player().ruins, true, &Ruin::has_lead), day);
    for (const Ruin& ruin : world->player().ruins) EXPECT_LE(steps_between(ruin.at, ruin.lead), 8);
}

TEST(Ruins, AreUnknownUntilScoutedAndTheirSurvivorJoinsOnceCarriedHome) {
    const auto world = contested({}, {.start = o_clock("08:00")});
    const Side& colony = world->player();
    ASSERT_EQ(colony.ruins.size(), 4U);
    ASSERT_EQ(world->entities.all<Body>().size(), 1U);
    const Tile survivor = world->place_of(world->entities.owners<Body>()[0]);
    const EntityId scout = settlers_of(*world)[0];
    EXPECT_TRUE(check(*world, first_side, Order{{scout}, Task::carry, survivor}));
    const int score = score_of(*world, colony);
    carry_out(*world, Order{{scout}, Task::move, survivor});
    ASSERT_TRUE(run_until(*world, 3 * ticks_per_hour, [&] {
        return !check(*world, first_side, Order{{scout}, Task::carry, survivor});
    }));
    carry_out(*world, Order{{scout}, Task::carry, survivor});
    EXPECT_TRUE(
        run_until(*world, 8 * ticks_per_hour, [&] { return count_settlers(*world, first_side) == 7; }));
    EXPECT_GT(score_of(*world, colony), score + world->tuning().score.per_settler);
    EXPECT_TRUE(is_sound(*world));
}

TEST(Search, GoesFasterOnceThePartIsHomeButABlackoutStillHides) {
    const auto percent_after_a_day = [](bool robbed) {
        const auto world = contested({});
        black_out(*world);
        if (robbed) world->player().journal.tally.part_home = world->clock.now;
        run(*world, ticks_per_day);
        return search_percent(*world, *world->player().threat);
    };
    EXPECT_GT(percent_after_a_day(true), 2 * percent_after_a_day(false));
    EXPECT_LT(percent_after_a_day(true), 50);
}

TEST(Raids, ComeEveryNightOnceTheBeaconHasBeenLitAndEachIsKnownToBeOver) {
    const auto world = contested({}, {.start = o_clock("11:00")});
    Side& colony = world->player();
    colony.journal.beacon_ticks = 1;
    mark_found(*world, colony);
    ASSERT_TRUE(run_until(*world, ticks_per_day, [&] { return besiegers_abroad(*world) > 0; }));
    EXPECT_FALSE(is_raid_over(*world, colony));
    for (const EntityId id : world->entities.owners<Raider>()) {
        if (world->entities.get<Raider>(id).visits) world->entities.get<Creature>(id).health = 0;
    }
    run(*world, 1);
    EXPECT_TRUE(is_raid_over(*world, colony));
    run(*world, 18 * ticks_per_hour);
    EXPECT_EQ(colony.threat->raids, 2);
    EXPECT_FALSE(is_raid_over(*world, colony));
}

TEST(Beacon, IsFittedByAnotherWhileItsBuilderSleeps) {
    const auto world = contested({}, {.start = o_clock("09:00")});
    const Tile site = tiles_with(*world, "lamp").back() + Tile{0, 1};
    carry_out(*world, Build{site, kind("beacon")});
    BuildSite& marked = world->entities.get<BuildSite>(world->site_at(first_side, site));
    marked.delivered = cost_of(*world, world->player(), kind("beacon"));
    ASSERT_TRUE(run_until(*world, ticks_per_hour, [&] { return marked.work > 0; }));
    const EntityId first = marked.builder;
    world->entities.get<Settler>(first).reserve(Need::sleep) = 1;
    EXPECT_TRUE(run_until(*world, ticks_per_hour, [&] { return marked.builder != first; }));
}

TEST(Beacon, ABlowOnItCallsEveryoneEvenFromBehindWalls) {
    const auto world = contested({}, {.start = o_clock("23:00")});
    const Tile at = world->player().home + Tile{0, 2};
    carry_out(*world, PlaceObject{at, kind("beacon")});
    // The raider is far off, so nobody can have seen or heard it.
    strike(*world, world->entities.owners<Raider>()[0], world->first_with<Structure>(at));
    for (const EntityId id : settlers_of(*world)) {
        EXPECT_EQ(world->entities.get<Awareness>(id).level, Alertness::searching);
        EXPECT_EQ(world->entities.get<Awareness>(id).place, at);
    }
}

TEST(Beacon, IsFittedByOneSettlerHoweverManyAreSent) {
    const auto work_by = [](std::size_t count) {
        const auto world = contested({}, {.start = o_clock("09:00")});
        const Tile site = tiles_with(*world, "lamp").back() + Tile{0, 1};
        carry_out(*world, Build{site, kind("beacon")});
        const EntityId id = world->site_at(first_side, site);
        world->entities.get<BuildSite>(id).delivered = cost_of(*world, world->player(), kind("beacon"));
        const std::span<const EntityId> sent = settlers_of(*world).last(count);
        carry_out(*world, Order{{sent.begin(), sent.end()}, Task::build, site});
        run(*world, ticks_per_hour);
        return world->entities.get<BuildSite>(id).work;
    };
    EXPECT_GT(work_by(6), 0);
    EXPECT_LT(work_by(6), work_by(1) * 3 / 2);
}

TEST(Raids, TakedownsAtTheFortWeakenTheNextAndOnlyThat) {
    const auto sizes = [](int taken_down) {
        const auto world = contested({}, {.start = o_clock("11:00")});
        Side& colony = world->player();
        mark_found(*world, colony);
        colony.threat->raids = 4;
        colony.journal.tally.taken_down = taken_down;
        run(*world, ticks_per_hour);
        const int first = std::exchange(colony.threat->raid, std::nullopt).value().besiegers;
        carry_out(*world, SetTime{o_clock("11:00")});
        run(*world, ticks_per_hour);
        return std::pair(first, colony.threat->raid.value().besiegers);
    };
    EXPECT_EQ(sizes(4), std::pair(sizes(0).first - 2, sizes(0).second));
}

TEST(Raids, ASecondWaveIsNewsOnceTheFirstIsDead) {
    const auto world = contested({}, {.start = o_clock("21:00")});
    const Side& colony = world->player();
    for (int wave = 1; wave <= 2; ++wave) {
        const EntityId brute =
            enter_map(*world, species_named("brute"), colony.home + Tile{0, 2}, colony.home);
        world->entities.get<Raider>(brute).errand = Errand::raiding;
        run(*world, 10);
        EXPECT_EQ(std::ranges::count(colony.journal.log, EventKind::assault, &Event::what), wave);
        world->entities.get<Creature>(brute).health = 0;
        run(*world, 3);
    }
}

TEST(Ruins, TheSoftBootsAreNeverInTheNearestTwo) {
    for (int seed = 1; seed <= seed_count(8); ++seed) {
        const auto world = contested({.seed = std::uint64_t(seed)});
        const std::vector<Ruin>& ruins = world->player().ruins;
        const Tile boots = tiles_with(*world, "cache_boots").at(0);
        EXPECT_GE(std::ranges::find(ruins, boots, &Ruin::at) - ruins.begin(), std::ssize(ruins) / 2) << seed;
    }
}

TEST(Ruins, AScoutWhoWasSentAlongABearingStripsWhatIsThere) {
    const auto world = contested({.seed = 4}, {.start = o_clock("08:00")});
    const Ruin& ruin = world->player().ruins.front();
    ASSERT_FALSE(body_at(*world, ruin.at + Tile{1, 1}));
    carry_out(*world, Order{{settlers_of(*world)[0]}, Task::move, ruin.lead});
    EXPECT_TRUE(
        run_until(*world, 8 * ticks_per_hour, [&] { return !world->rules_at(ruin.at).yields.any(); }));
}

} // namespace
} // namespace colony
