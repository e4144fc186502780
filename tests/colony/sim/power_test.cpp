#include <map>

#include "colony/sim/economy/forecast.hpp"
#include "colony/sim/world.hpp"
#include "colony/sim/worlds.hpp"

namespace colony {
namespace {

using testing::ElementsAre;

/// With one battery of three gone, the store runs out an hour or so before dawn.
std::unique_ptr<World> short_of_power() {
    std::unique_ptr<World> world = generated({.size = {64, 64}});
    carry_out(*world, RemoveObject{tiles_with(*world, "battery").at(0)});
    return world;
}

Supply supply_to(const World& world, std::string_view machine) {
    return world.player().power.supply_to(kind(machine));
}

int ticks_until(const World& world, std::string_view time) {
    return world.clock.time().until(o_clock(time));
}

std::vector<std::string> shed_before_dawn(World& world) {
    std::vector<std::string> shed;
    Reader<PowerShed> reader;
    while (world.clock.time() != o_clock("06:00")) {
        tick(world);
        world.bus.read(reader,
                       [&](const auto& sent) { shed.push_back(world.kinds()[sent.message.kind].name); });
    }
    return shed;
}

TEST(Power, TheLedgerBalancesAtEveryTickAsBatteriesAreRemoved) {
    for (int seed = 1; seed <= seed_count(2); ++seed) {
        const auto world = generated({.size = {48, 48}, .seed = std::uint64_t(seed)});
        const Ledger& ledger = world->player().power.ledger;
        Random random(seed);
        const auto run_audited = [&](int ticks) {
            return !run_until(*world, ticks, [&] { return !ledger_fault(*world, world->player()).empty(); });
        };
        ASSERT_TRUE(run_audited(ticks_per_day)) << ledger_fault(*world, world->player());
        EXPECT_GT(std::min({ledger.generated, ledger.consumed, ledger.spilled}), 0);
        EXPECT_EQ(ledger.lost, 0);
        for (const Tile battery : tiles_with(*world, "battery")) {
            const Ledger before = ledger;
            carry_out(*world, RemoveObject{battery});
            EXPECT_EQ(ledger.lost - before.lost,
                      before.stored * (before.capacity - ledger.capacity) / before.capacity);
            ASSERT_EQ(ledger_fault(*world, world->player()), "");
            ASSERT_TRUE(run_audited(random.between(1, 2 * ticks_per_hour)))
                << ledger_fault(*world, world->player());
        }
        ASSERT_TRUE(run_audited(ticks_per_day)) << ledger_fault(*world, world->player());
        EXPECT_GT(ledger.lost, 0);
        EXPECT_EQ(ledger.capacity, 0);
    }
}

TEST(Power, TheLowestPriorityIsShedFirst) {
    EXPECT_THAT(shed_before_dawn(*short_of_power()), ElementsAre("lamp", "replicator", "purifier", "pod"));
}

TEST(Power, ReorderingChangesWhatIsShedFirst) {
    const auto world = short_of_power();
    carry_out(*world, MovePriority{kind("lamp"), -3});
    carry_out(*world, MovePriority{kind("purifier"), 1});
    EXPECT_THAT(shed_before_dawn(*world), ElementsAre("purifier", "replicator", "lamp", "pod"));
}

TEST(Power, LampsBurnSteadilyThenStutterThenGoOut) {
    const auto world = short_of_power();
    const Tile lamp = tiles_with(*world, "lamp").at(0);
    const auto is_lit = [&] { return world->level.light_on(lamp).band() == Band::lit; };
    run(*world, ticks_until(*world, "21:00"));
    std::map<Supply, int> flickers;
    bool was_lit = true;
    while (supply_to(*world, "lamp") != Supply::shed) {
        ASSERT_NE(world->clock.time(), o_clock("05:00"));
        flickers[supply_to(*world, "lamp")] += std::exchange(was_lit, is_lit()) != is_lit() ? 1 : 0;
        tick(*world);
    }
    EXPECT_EQ(flickers[Supply::steady], 0);
    EXPECT_GT(flickers[Supply::failing], 4);
    EXPECT_FALSE(run_until(*world, ticks_until(*world, "05:30"), is_lit));
    EXPECT_EQ(world->level.lamps.at(lamp), Rgb{});
}

TEST(Power, ReturnsAtDawnHighestPriorityFirstAndStays) {
    const auto world = short_of_power();
    run(*world, ticks_until(*world, "06:00"));
    for (const char* machine : {"pod", "purifier", "replicator"}) {
        ASSERT_EQ(supply_to(*world, machine), Supply::shed) << machine;
        const auto is_served = [&] { return supply_to(*world, machine) != Supply::shed; };
        ASSERT_TRUE(run_until(*world, ticks_per_hour, is_served)) << machine;
        EXPECT_TRUE(
            world->entities.get<Machine>(world->first_with<Machine>(tiles_with(*world, machine).at(0)))
                .running);
    }
    EXPECT_FALSE(run_until(*world, ticks_until(*world, "12:00"),
                           [&] { return world->bus.counts<PowerShed>().live > 0; }));
    EXPECT_GT(world->player().power.ledger.percent(), 30);
}

TEST(Power, SolarFollowsTheSunAndIsNilAtNight) {
    const auto world = staged("...", "00:00");
    carry_out(*world, PlaceObject{{1, 0}, kind("solar_panel")});
    std::int64_t before = 0;
    for (int i = 1; i < ticks_per_day; ++i) {
        tick(*world);
        const TimeOfDay time = world->clock.time();
        const std::int64_t watts = world->player().power.now.generated_watts;
        SCOPED_TRACE(to_string(time));
        if (time < o_clock("06:00") || time >= o_clock("19:00")) ASSERT_EQ(watts, 0);
        if (time == o_clock("12:30"))
            ASSERT_EQ(watts, world->content->rules_of(kind("solar_panel")).machine->generates_watts);
        ASSERT_TRUE(time <= o_clock("12:30") ? watts >= before : watts <= before);
        before = watts;
    }
}

TEST(Forecast, TracksTheDayThatFollows) {
    const auto world = generated({.size = {64, 64}});
    const Forecast forecast =
        forecast_power(world->player().power, *world->content, world->clock.time(), world->prospects());
    EXPECT_FALSE(forecast.empty_at);
    const Ledger& ledger = world->player().power.ledger;
    for (const float percent : forecast.percent) {
        run(*world, PowerSample::every_ticks);
        ASSERT_NEAR(100.0 * double(ledger.stored) / double(ledger.capacity), percent, 1)
            << to_string(world->clock.time());
    }
    EXPECT_NEAR(100.0 * double(ledger.lowest) / double(ledger.capacity), forecast.lowest_percent + 0.5, 1);
}

TEST(Forecast, NamesTheTimeThatTheStoreRunsOut) {
    const auto world = short_of_power();
    const std::optional<TimeOfDay> empty_at =
        forecast_power(world->player().power, *world->content, world->clock.time(), world->prospects())
            .empty_at;
    ASSERT_TRUE(empty_at);
    ASSERT_TRUE(run_until(*world, ticks_per_day, [&] { return supply_to(*world, "lamp") == Supply::shed; }));
    // Shedding begins a little early, to keep a reserve for what matters more.
    EXPECT_LT(world->clock.time().until(*empty_at), 30 * ticks_per_minute);
}

constexpr Tile caster{7, 7};

/// Which of the tiles to the west, north, east and south of the caster lie in shadow.
std::string shadowed_sides(const Landscape& land, std::string_view time, int away) {
    const auto world = found(land, {.start = o_clock(time), .empty = true});
    std::string shadowed;
    for (const auto& [letter, side] :
         {std::pair{'W', Tile{-1, 0}}, {'N', {0, -1}}, {'E', {1, 0}}, {'S', {0, 1}}}) {
        if (world->level.is_shadowed(caster + side * away)) shadowed += letter;
    }
    return shadowed;
}

Landscape field_with(std::string_view what) {
    Landscape land = land_of(field({15, 15}));
    if (what == "hill") {
        for (const Tile corner : Rect{caster.x, caster.y, caster.x + 2, caster.y + 2})
            land.board.corner_heights[corner] = 6;
    } else {
        land.board.objects[caster] = kind(what);
    }
    return land;
}

TEST(SunShadows, FallFromHillsTreesAndWallsAndTurnThroughTheDay) {
    for (const char* what : {"hill", "tree", "wall"}) {
        SCOPED_TRACE(what);
        const Landscape land = field_with(what);
        EXPECT_EQ(shadowed_sides(land, "06:05", 1), "W");
        EXPECT_EQ(shadowed_sides(land, "12:30", 1), "N");
        EXPECT_EQ(shadowed_sides(land, "18:55", 1), "E");
        EXPECT_EQ(shadowed_sides(land, "23:00", 1), "");
    }
    EXPECT_EQ(shadowed_sides(field_with("rock"), "06:05", 1), "");
}

TEST(SunShadows, AreLongestWhenTheSunIsLow) {
    EXPECT_EQ(shadowed_sides(field_with("wall"), "06:05", 4), "W");
    EXPECT_EQ(shadowed_sides(field_with("wall"), "12:30", 4), "");
}

TEST(SunShadows, CountInTheLightThatTheRulesRead) {
    const auto world = found(field_with("wall"), {.start = o_clock("12:30"), .empty = true});
    const TileLight shaded = world->level.light_on(caster + Tile{0, -1});
    const TileLight sunny = world->level.light_on(caster + Tile{0, 1});
    EXPECT_EQ(shaded.sum(), world->level.daylight.sky);
    EXPECT_EQ(sunny.sum(), world->level.daylight.sky + world->level.daylight.sun);
    EXPECT_EQ(shaded.band(), Band::dim);
    EXPECT_EQ(sunny.band(), Band::lit);
}

} // namespace
} // namespace colony
