#include <gtest/gtest.h>

#include <map>
#include <optional>
#include <set>

#include "gloam/core/entity_id.hpp"
#include "gloam/core/tick.hpp"
#include "gloam/core/timings.hpp"
#include "hash_of.hpp"
#include "test_support.hpp"

namespace gloam {
namespace {

// Every seeded map and recorded hash depends on the exact numbers in these tests.

TEST(Random, IsSplitMix64) {
    Random random(0);
    EXPECT_EQ(random.next(), 0xE220A8397B1DCDAF);
    EXPECT_EQ(random.next(), 0x6E789E6AA1B965F4);
    EXPECT_EQ(random.next(), 0x06C45D188009454FU);
}

TEST(Random, GivesKnownValues) {
    Random random(42);
    EXPECT_EQ(random.next(), 0x989B3F130A063869);
    EXPECT_EQ(random.below(1000), 160);
    EXPECT_EQ(random.between(-5, 5), -4);
    EXPECT_EQ(random.tile_in({0, 0, 100, 100}), (Tile{4, 98}));
    EXPECT_EQ(tile_noise({3, 4}), 0xA696662E);
    EXPECT_EQ(tile_noise({-3, -4}, 7), 0x26FA03F4U);
}

TEST(Hasher, GivesKnownValues) {
    EXPECT_EQ(hash_of(1), 0x910A2DEC89025CC1);
    EXPECT_EQ(hash_of(-1), 0xE4D971771B652C20);
    EXPECT_EQ(hash_of(Tile{3, -4}), 0x9836D4CBEF5E8891);
    EXPECT_EQ(hash_of(std::vector<Tile>{{1, 2}, {3, 4}}), 0xE7292C01ED65B023);
}

TEST(Hasher, ReadsTextAlikeWhetherOrNotCharIsSigned) {
    EXPECT_EQ(hash_of(std::string("\xC3\xA9")), hash_of(2, 0xC3, 0xA9));
}

TEST(Hasher, TellsApartValuesThatFlattenAlike) {
    using Numbers = std::vector<int>;
    EXPECT_NE(hash_of(1, 2), hash_of(2, 1));
    EXPECT_NE(hash_of(0), hash_of(0, 0));
    EXPECT_NE(hash_of(Numbers{1}, Numbers{2, 3}), hash_of(Numbers{1, 2}, Numbers{3}));
    EXPECT_NE(hash_of(std::optional<int>(), std::optional(0)),
              hash_of(std::optional(0), std::optional<int>()));
    EXPECT_NE(hash_of(std::optional(1)), hash_of(std::optional(2)));
    EXPECT_NE(hash_of(Direction::east), hash_of(Direction::west));
    EXPECT_NE(hash_of(Random(1)), hash_of(Random(2)));
}

TEST(Random, CoversItsRangeEvenly) {
    Random random(1);
    std::map<int, int> tally;
    int one_in_four = 0;
    for (int i = 0; i < 70'000; ++i) {
        ++tally[random.between(-3, 3)];
        one_in_four += random.one_in(4);
    }
    EXPECT_EQ(tally.size(), 7U);
    for (int value = -3; value <= 3; ++value) EXPECT_NEAR(tally[value], 10'000, 400) << value;
    EXPECT_NEAR(one_in_four, 17'500, 500);
}

TEST(Random, PicksEveryTileOfAnAreaAndNoOther) {
    Random random(1);
    const Rect area{-2, 3, 1, 5};
    std::set<std::pair<int, int>> picked;
    for (int i = 0; i < 200; ++i) {
        const Tile tile = random.tile_in(area);
        ASSERT_TRUE(area.contains(tile)) << tile;
        picked.emplace(tile.x, tile.y);
    }
    EXPECT_EQ(picked.size(), area.size().area());
}

TEST(Colour, SaturatesRatherThanWraps) {
    EXPECT_EQ(clamped_rgb(-1, 255, 256), (Rgb{0, 255, 255}));
    EXPECT_EQ((Rgb{200, 1, 0} + Rgb{100, 2, 4}), (Rgb{255, 3, 4}));
    EXPECT_EQ(scaled({200, 100, 10}, 3, 2), (Rgb{255, 150, 15}));
}

TEST(Colour, BlendsAreExactAtTheirEnds) {
    const Rgb from{10, 200, 255};
    const Rgb to{250, 0, 55};
    EXPECT_EQ(mixed(from, to, 0, 7), from);
    EXPECT_EQ(mixed(from, to, 7, 7), to);
    EXPECT_EQ(mixed(from, to, 1, 4), (Rgb{70, 150, 205}));
    EXPECT_EQ(multiplied(from, white), from);
    EXPECT_EQ(multiplied(from, {0, 51, 85}), (Rgb{0, 40, 85}));
}

TEST(EntityId, KeepsItsLargestSlotAndGenerationApart) {
    EXPECT_EQ(EntityId(EntityId::slot_limit - 1, 1).generation(), 1U);
    EXPECT_EQ(EntityId(0, EntityId::generation_limit - 1).slot(), 0U);
    EXPECT_TRUE(EntityId(0, 1));
    EXPECT_FALSE(EntityId());
}

TEST(Tick, CountsPastThirtyTwoBits) {
    const Tick later = Tick{5} + 5'000'000'000;
    EXPECT_LT(Tick{5}, later);
    EXPECT_EQ(later - Tick{4}, 5'000'000'001);
}

TEST(Timings, SumByNameAndKeepTheirOrderOverARestart) {
    Timings timings;
    timings.add("sight", 1);
    timings.add("light", 2);
    timings.add("sight", 4);
    ASSERT_EQ(timings.entries().size(), 2U);
    EXPECT_EQ(timings.entries()[0].ms, 5);

    timings.restart();
    timings.add("light", 8);
    Stopwatch(&timings).lap("sweep");
    Stopwatch(nullptr).lap("unwatched");
    ASSERT_EQ(timings.entries().size(), 3U);
    EXPECT_EQ(timings.entries()[0].ms, 0);
    EXPECT_EQ(timings.entries()[1].ms, 8);
    EXPECT_EQ(timings.entries()[2].name, "sweep");
}

} // namespace
} // namespace gloam
