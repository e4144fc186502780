#include "gloam/rules/level_core.hpp"

#include <gtest/gtest.h>

#include "gloam/core/random.hpp"

namespace gloam {
namespace {

constexpr Size size{24, 18};

TileTraits any_traits(Random& random) {
    if (!random.one_in(5)) return {.cover = random.one_in(4)};
    return {random.one_in(2),
            !random.one_in(4),
            false,
            Door(random.below(3)),
            {std::uint8_t(random.below(9)), Solid::Form(random.below(3))}};
}

TEST(LevelCore, AfterAnyEditsItAnswersAsOneMadeAfreshWould) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Random random(seed);
        Grid<TileTraits> tiles(size);
        const Lamp lamp{random.tile_in(Rect::of(size))};
        const NaturalLight daylight{{20, 20, 40}, {60, 50, 20}, SkyRay{}};
        LevelCore edited(size, {});
        edited.daylight = daylight;
        edited.lamps.add(lamp);
        Sight sight{.radius = 12};
        const Tile at = random.tile_in(Rect::of(size));
        for (int round = 0; round < 8; ++round) {
            for (int edit = 0; edit < 40; ++edit) {
                const Tile tile = random.tile_in(Rect::of(size));
                edited.set_tile(tile, tiles[tile] = any_traits(random));
            }
            edited.update_lamps();
            edited.look(sight, at, Direction::east);
            edited.finish_looking();
        }

        LevelCore fresh(size, {});
        fresh.fill([&](Tile tile) { return tiles[tile]; });
        fresh.daylight = daylight;
        fresh.lamps.add(lamp);
        fresh.update_lamps();
        Sight fresh_sight{.radius = 12};
        fresh.look(fresh_sight, at, Direction::east);
        ASSERT_TRUE(edited.passage() == fresh.passage() && edited.opacity() == fresh.opacity());
        for (const Tile tile : Rect::of(size)) {
            ASSERT_EQ(edited.tile(tile).shadow_caster(), tiles[tile].shadow_caster());
            ASSERT_EQ(edited.light_on(tile).sum(), fresh.light_on(tile).sum());
            ASSERT_EQ(edited.would_spot(sight, tile), fresh.would_spot(fresh_sight, tile));
        }
    }
}

TEST(LevelCore, OpeningADoorLetsLightAndSightThrough) {
    LevelCore level({9, 1}, {});
    level.lamps.add({{3, 0}});
    Sight guard{.radius = 12};
    for (const Door door : {Door::shut, Door::open, Door::shut}) {
        level.set_tile({4, 0}, {.blocks_sight = true, .door = door});
        level.update_lamps();
        EXPECT_TRUE(level.look(guard, {0, 0}, Direction::east));
        level.finish_looking();
        EXPECT_FALSE(level.look(guard, {0, 0}, Direction::east));
        EXPECT_EQ(level.light_on({5, 0}).band() == Band::dark, door == Door::shut);
        EXPECT_EQ(level.would_spot(guard, {5, 0}), door == Door::open);
    }
}

TEST(LevelCore, LightCoverAndHidingEachShortenTheRange) {
    LevelCore level({3, 1}, {.spotting_range = {2, 8, 12}});
    level.set_tile({1, 0}, {.cover = true});
    EXPECT_EQ(level.spotting_range({0, 0}), 2);
    level.daylight.sky = white;
    EXPECT_EQ(level.spotting_range({0, 0}), 12);
    EXPECT_EQ(level.spotting_range({1, 0}), 6);
    EXPECT_EQ(level.spotting_range({1, 0}, 50), 3);
}

} // namespace
} // namespace gloam
