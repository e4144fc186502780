#include <map>

#include "colony/sim/economy/forecast.hpp"
#include "colony/sim/perception/hearing.hpp"
#include "colony/sim/scene.hpp"

namespace colony {
namespace {

using enum Direction;

const WeatherRules& rules() {
    return standard_content()->weather;
}

Clock clock_at(std::int64_t ticks) {
    Clock clock;
    clock.start = standard_content()->day.start;
    clock.now = Tick{ticks};
    return clock;
}

Conditions changing(std::uint64_t seed, std::int64_t ticks) {
    return conditions_at(clock_at(ticks), seed, {}, rules());
}

void fix_weather(World& world, Weather weather) {
    world.fixed_weather = weather;
    settle(world);
}

TEST(Weather, BeginsClearAndThenComesByItsOdds) {
    const int spell_ticks = rules().spell_hours * ticks_per_hour;
    std::map<Weather, int> spells;
    for (std::uint64_t seed = 1; seed <= 100; ++seed) {
        for (int spell = 0; spell < rules().calm_spells; ++spell)
            EXPECT_EQ(changing(seed, spell * spell_ticks + 500).weather, Weather::clear);
        for (int spell = rules().calm_spells; spell < rules().calm_spells + 100; ++spell)
            ++spells[changing(seed, spell * spell_ticks + 500).weather];
    }
    int odds = 0;
    for (const WeatherRules::Spell& spell : rules().spells) odds += spell.odds;
    ASSERT_EQ(spells.size(), weather_names.size());
    for (const auto& [weather, count] : spells)
        EXPECT_NEAR(count, 10'000.0 * rules()[weather].odds / odds, 200);
}

TEST(Weather, SetsInByDegreesAndHoldsAsLongAsItSays) {
    for (std::uint64_t seed = 1; seed <= std::uint64_t(seed_count(3)); ++seed) {
        Conditions last = changing(seed, 0);
        for (int ticks = 1; ticks < 6 * ticks_per_day; ++ticks) {
            const Conditions now = changing(seed, ticks);
            ASSERT_LE(std::abs(now.now.sun_percent - last.now.sun_percent), 3) << ticks;
            ASSERT_LE(std::abs(now.now.sight_radius - last.now.sight_radius), 1) << ticks;
            if (last.holds_ticks > 1) {
                ASSERT_EQ(now.weather, last.weather) << ticks;
                ASSERT_EQ(now.holds_ticks, *last.holds_ticks - 1) << ticks;
            }
            last = now;
        }
    }
}

TEST(Weather, IsClearInAnEmptyOrAPeacefulWorldUnlessItIsChosen) {
    const auto weather_of = [](Founding founding) {
        return new_world(standard_content(), generate({.size = {64, 64}}, standard_content()->kinds),
                         founding)
            ->fixed_weather;
    };
    EXPECT_EQ(weather_of({}), std::nullopt);
    EXPECT_EQ(weather_of({.empty = true}), Weather::clear);
    EXPECT_EQ(weather_of({.peaceful = true}), Weather::clear);
    EXPECT_EQ(weather_of({.peaceful = true, .weather = Weather::fog}), Weather::fog);
}

TEST(Weather, LeavesEveryCacheSoundAsItChanges) {
    const auto world = contested({.size = {64, 64}, .seed = 3});
    std::map<int, int> limits;
    for (int hour = 0; hour < 5 * 24; ++hour) {
        run(*world, ticks_per_hour + 1);
        ++limits[world->level.sight_limit];
        ASSERT_TRUE(is_sound(*world));
    }
    EXPECT_GE(limits.size(), 3);
}

TEST(Fog, ShortensTheSightOfBothSides) {
    for (const auto& [weather, tiles] :
         {std::pair{Weather::clear, 12}, {Weather::rain, 10}, {Weather::fog, 6}}) {
        for (const int away : {tiles, tiles + 1}) {
            Scene scene({16, 1}, "12:00");
            const EntityId sentry = scene.add(species_named("sentry"), {0, 0}, east);
            const EntityId settler = scene.add(species_named("settler"), {away, 0}, west);
            fix_weather(scene.world, weather);
            EXPECT_EQ(scene.is_seen(sentry), away == tiles) << away;
            EXPECT_EQ(scene.is_seen(settler), away == tiles) << away;
            EXPECT_EQ((scene.world.player().map.fog.visible()[{0, 0}]), away == tiles) << away;
            EXPECT_TRUE(is_sound(scene.world));
        }
    }
}

TEST(Rain, DrownsANoiseThatCarriesOnAClearNight) {
    for (const auto& [weather, tiles] :
         {std::pair{Weather::clear, 7}, {Weather::rain, 5}, {Weather::storm, 3}}) {
        for (const int away : {tiles, tiles + 1}) {
            Scene scene({12, 1}, "23:00");
            fix_weather(scene.world, weather);
            const EntityId sentry = scene.add(species_named("sentry"), {away, 0}, east);
            make_noise(scene.world, scene.add_controlled({0, 0}), Sound::work, {0, 0});
            run(scene.world, 3);
            EXPECT_EQ(scene.alertness(sentry) == Alertness::suspicious, away == tiles) << away;
        }
    }
}

TEST(Lightning, ShowsEveryoneWhileItLastsAndPutsOutNoLamp) {
    Scene scene("....~....\n~~~~~~~~~\n.........\n" + field({9, 14}), "21:00");
    fix_weather(scene.world, Weather::storm);
    scene.put_full_battery({0, 16});
    scene.put("lamp", {8, 16});
    const EntityId one = scene.add_controlled({0, 0}, east);
    const EntityId other = scene.add(species_named("sentry"), {8, 0}, west);
    // The sentry would otherwise turn, and come over.
    scene.world.entities.remove<Raider>(other);
    int flashing = 0;
    for (int i = 0; i < 60 * ticks_per_second; ++i) {
        tick(scene.world);
        const bool flashes = scene.world.conditions.flashes;
        flashing += flashes ? 1 : 0;
        ASSERT_EQ(scene.world.level.light_on({4, 2}).band(), flashes ? Band::lit : Band::dark);
        ASSERT_EQ(scene.is_seen(one), flashes) << i;
        ASSERT_EQ(scene.is_seen(other), flashes) << i;
        ASSERT_NE(scene.world.level.lamps.at({7, 16}), Rgb{});
    }
    EXPECT_EQ(flashing, 60 / rules()[Weather::storm].lightning_seconds * rules().flash_ticks);
}

TEST(Lightning, NeverFlashesTwiceInASecond) {
    WeatherRules fastest = rules();
    fastest.flash_ticks = ticks_per_second;
    fastest.spells[std::size_t(Weather::storm)].lightning_seconds = 4;
    int dark_ticks = ticks_per_second;
    int flashes = 0;
    for (int ticks = 0; ticks < 4000 * ticks_per_second; ++ticks) {
        if (!conditions_at(clock_at(ticks), 1, Weather::storm, fastest).flashes) {
            ++dark_ticks;
        } else if (dark_ticks > 0) {
            ASSERT_GE(std::exchange(dark_ticks, 0), ticks_per_second) << ticks;
            ++flashes;
        }
    }
    EXPECT_EQ(flashes, 1000);
}

TEST(AStorm, LightsTheLampsByDayAndLeavesTheBeaconOff) {
    Scene scene({30, 3}, "12:00");
    scene.put_full_battery({0, 0});
    scene.put("lamp", {2, 1});
    scene.put("beacon", {26, 1});
    for (const Weather weather : {Weather::rain, Weather::storm}) {
        fix_weather(scene.world, weather);
        run(scene.world, 2);
        EXPECT_EQ(scene.world.level.lamps.at({3, 1}) != Rgb{}, weather == Weather::storm);
        EXPECT_EQ(scene.world.level.lamps.at({25, 1}), Rgb{});
    }
}

TEST(TheMoon, MakesAClearNightDimWhenFullAndCloudHidesIt) {
    const Content& content = *standard_content();
    const TimeOfDay midnight = o_clock("00:30");
    std::vector<int> dim_nights;
    for (int night = 1; night <= 2 * rules().moon_nights; ++night) {
        Conditions conditions = changing(1, (night - 1) * ticks_per_day + content.day.start.until(midnight));
        conditions.flashes = false;
        const auto sky_in = [&](Weather weather) {
            conditions.now = rules()[weather].kind;
            return daylight_in(conditions, midnight, content).sky;
        };
        if (night == 1) EXPECT_EQ(sky_in(Weather::clear), daylight_at(midnight, content.day).sky);
        if (band_of(level_of(sky_in(Weather::clear))) == Band::dim) dim_nights.push_back(night);
        EXPECT_EQ(band_of(level_of(sky_in(Weather::cloud))), Band::dark) << night;
    }
    EXPECT_THAT(dim_nights, testing::ElementsAre(7, 15));
}

TEST(Cloud, CutsSolarPowerByItsShare) {
    const auto generated_in = [](Weather weather) {
        const auto world = generated({.size = {48, 48}}, {.start = o_clock("08:00"), .weather = weather});
        run(*world, 8 * ticks_per_hour);
        return double(world->player().power.ledger.generated);
    };
    const double clear = generated_in(Weather::clear);
    for (const Weather weather : {Weather::cloud, Weather::rain, Weather::fog, Weather::storm})
        EXPECT_NEAR(100 * generated_in(weather) / clear, rules()[weather].kind.solar_percent, 0.5);
}

TEST(Forecast, IsARangeThatHoldsWhateverTheWeatherDoes) {
    float widest = 0;
    for (std::uint64_t seed = 1; seed <= std::uint64_t(seed_count(6)); ++seed) {
        const auto world = generated({.size = {48, 48}, .seed = seed}, {.start = o_clock("08:00")});
        world->fixed_weather.reset();
        run(*world, 22 * ticks_per_hour);
        const Forecast forecast =
            forecast_power(world->player().power, *world->content, world->clock.time(), world->prospects());
        const Ledger& ledger = world->player().power.ledger;
        // Once a circuit is shed, the colony does better than the forecast.
        for (std::size_t i = 0; i < Forecast::samples && forecast.worst.percent[i] > 15; ++i) {
            run(*world, PowerSample::every_ticks);
            const float percent = 100 * float(ledger.stored) / float(ledger.capacity);
            ASSERT_LE(percent, forecast.percent[i] + 3) << "seed " << seed << ", sample " << i;
            ASSERT_GE(percent, forecast.worst.percent[i] - 3) << "seed " << seed << ", sample " << i;
            widest = std::max(widest, forecast.percent[i] - forecast.worst.percent[i]);
        }
    }
    EXPECT_GT(widest, 15);
}

} // namespace
} // namespace colony
