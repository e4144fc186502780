#include "gloam/field/day.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "gloam/core/grid.hpp"
#include "gloam/core/test_support.hpp"

namespace gloam {
namespace {

constexpr DayKey keys[] = {
    {1000, {20, 30, 80}, {}}, {3600, {110, 120, 150}, {140, 130, 90}}, {6200, {20, 30, 80}, {}}};
constexpr Day day{7200, 1800, 5700, keys, 5};

TEST(Day, TheSunAndTheMoonTakeTurnsAndTurnSmoothlyFromEastToWest) {
    std::optional<SkyRay> last;
    for (int tick = 0; tick < day.length_ticks; ++tick) {
        const int time = (day.sunrise_ticks + tick) % day.length_ticks;
        const NaturalLight light = natural_light(day, time);
        ASSERT_NE(light.sun_ray.has_value(), light.moon_ray.has_value());
        ASSERT_EQ(light.sun_ray.has_value(), time >= day.sunrise_ticks && time < day.sunset_ticks);
        const SkyRay ray = light.sun_ray ? *light.sun_ray : *light.moon_ray;
        ASSERT_NEAR(std::hypot(ray.towards.x, ray.towards.y), SkyRay::unit, 3);
        if (time == day.sunrise_ticks || time == day.sunset_ticks) {
            ASSERT_EQ(ray.towards, (Tile{SkyRay::unit, 0}));
        } else {
            ASSERT_LE(ray.towards.x, last->towards.x);
            ASSERT_LE(steps_between(ray.towards, last->towards), light.sun_ray ? 4 : 9);
        }
        last = ray;
    }
    EXPECT_LT(last->towards.x, -250);
}

TEST(Day, ItsColoursHoldStillBetweenSteps) {
    std::set<int> reds;
    for (int time = 2000; time < 3000; ++time) {
        ASSERT_EQ(natural_light(day, time).sky, natural_light(day, time - time % 5).sky);
        reds.insert(natural_light(day, time).sky.r);
    }
    EXPECT_GT(reds.size(), 30U);
}

TEST(Sun, TheWalkAlongTheRayMissesNoSolid) {
    constexpr Size map{17, 15};
    int shadowed = 0;
    for (int seed = 0; seed < seed_count(60); ++seed) {
        Random random(seed);
        Grid<Solid> solids(map);
        for (Solid& solid : solids.values()) {
            if (random.one_in(12)) solid = {std::uint8_t(random.between(1, 8)), Solid::Form(random.below(3))};
        }
        const SkyRay ray =
            *natural_light(day, random.between(day.sunrise_ticks, day.sunset_ticks - 1)).sun_ray;
        for (const Tile tile : Rect::of(map)) {
            bool expected = false;
            for (const Tile other : Rect::of(map))
                expected |= other != tile && shades(ray, solids[other], (other - tile) * SkyRay::unit,
                                                    -solids[tile].height * SkyRay::unit);
            ASSERT_EQ(in_shadow(
                          ray, map, tile, [](Tile) { return 0; }, [&](Tile at) { return solids[at]; }),
                      expected)
                << tile << ", seed " << seed;
            shadowed += expected;
        }
    }
    EXPECT_GT(shadowed, 1000);
}

TEST(Sun, ABlockCastsABarAnOakABallAndAFirAPoint) {
    constexpr SkyRay from_the_east{{SkyRay::unit, 0}, SkyRay::unit};
    const auto half_width = [&](Solid::Form form, double tiles_away) {
        int width = 0;
        while (shades(from_the_east, {4, form}, {int(tiles_away * SkyRay::unit), width}, 0)) ++width;
        return double(width) / SkyRay::unit;
    };
    for (const double away : {0.6, 2.0, 4.4}) EXPECT_EQ(half_width(Solid::Form::block, away), 0.5);
    EXPECT_EQ(half_width(Solid::Form::block, 4.6), 0);
    for (const Solid::Form tree : {Solid::Form::round, Solid::Form::cone}) {
        EXPECT_NEAR(half_width(tree, 0.3), 0.1, 0.02);
        EXPECT_EQ(half_width(tree, 4.1), 0);
    }
    EXPECT_GT(half_width(Solid::Form::round, 2.5), half_width(Solid::Form::round, 1.1));
    EXPECT_LT(half_width(Solid::Form::cone, 2.5), half_width(Solid::Form::cone, 1.1));
}

} // namespace
} // namespace gloam
