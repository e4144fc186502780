// What holds for finished lands, over many seeds and sizes.

#include "colony/terrain/generate.hpp"

#include <gmock/gmock.h>

#include <cstdlib>
#include <set>

#include "colony/files/content/content_file.hpp"
#include "colony/terrain/generators/slopes.hpp"
#include "gloam/core/error.hpp"

namespace colony {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

const TileKinds& kinds() {
    static const TileKinds& standard = standard_content()->kinds;
    return standard;
}

const NaturalKinds& the() {
    static const NaturalKinds natural(kinds());
    return natural;
}

/// Stops at the first land that fails, and names it.
void for_many_lands(Terrain terrain, const std::function<void(const Board&, Tile landing)>& check) {
    const std::size_t tiles_per_size = std::getenv("GLOAM_LONG_TESTS") ? 1'500'000 : 20'000;
    for (const Size size :
         {Size{16, 16}, {17, 23}, {33, 19}, {65, 47}, {128, 128}, {16, 300}, {701, 16}, {250, 40}}) {
        for (std::uint64_t seed = 1; seed <= 2 + tiles_per_size / size.area(); ++seed) {
            SCOPED_TRACE(testing::Message() << size.width << "x" << size.height << ", seed " << seed);
            const Landscape land = generate({terrain, size, seed}, kinds());
            ASSERT_EQ(land.board.size(), size);
            ASSERT_TRUE(land.landing);
            check(land.board, *land.landing);
            if (testing::Test::HasFailure()) return;
        }
    }
}

bool is_walkable(const Board& board, Tile at) {
    return footing_of(board.at(at), kinds()) == Footing::walkable;
}

/// Where settlers can get to once the pod stands on the landing.
std::vector<Tile> walk_from(const Board& board, Tile landing) {
    const auto open = [&](Tile at) { return at != landing && is_walkable(board, at); };
    Grid<std::uint8_t> seen(board.size());
    std::vector<Tile> reached{landing + Tile{0, 1}};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const Tile from = reached[next];
        for (const Tile step : neighbours) {
            const Tile to = from + step;
            if (seen[to] || !open(to) || !open({to.x, from.y}) || !open({from.x, to.y})) continue;
            seen[to] = 1;
            reached.push_back(to);
        }
    }
    return reached;
}

std::array<int, 4> corners_of(const Board& board, Tile at) {
    const Grid<std::int16_t>& heights = board.corner_heights;
    return {heights[at], heights[at + Tile{1, 0}], heights[at + Tile{0, 1}], heights[at + Tile{1, 1}]};
}

int count_of(const Grid<KindId>& layer, KindId kind) {
    return int(std::ranges::count(layer.values(), kind));
}

class EveryTerrain : public testing::TestWithParam<Terrain> {};

INSTANTIATE_TEST_SUITE_P(Generate, EveryTerrain,
                         testing::Values(Terrain::river, Terrain::patches, Terrain::highlands,
                                         Terrain::slopes),
                         [](const auto& each) {
                             return std::string(terrain_names[std::size_t(each.param)]);
                         });

TEST_P(EveryTerrain, IsRingedAndSoundlyStacked) {
    for_many_lands(GetParam(), [](const Board& board, Tile) {
        for (const Tile at : board.tiles()) {
            const Stack stack = board.at(at);
            const bool inside = board.tiles().grown(-1).contains(at);
            ASSERT_EQ(stack.object == the().cliff, !inside);
            ASSERT_NE(stack.ground, KindId::none);
            if (stack.ground == the().water && inside) {
                ASSERT_THAT(stack.top(), testing::AnyOf(the().water, the().bridge));
            } else {
                ASSERT_NE(stack.feature, the().bridge);
            }
        }
    });
}

TEST_P(EveryTerrain, LandsOnOpenGroundAwayFromTheCentre) {
    for_many_lands(GetParam(), [](const Board& board, Tile landing) {
        const auto [width, height] = board.size();
        const bool roomy = std::min(width, height) >= 40;
        const Tile reach = roomy ? Tile{4, 2} : Tile{1, 1};
        for (const Tile offset : Rect{-reach.x, -reach.y, reach.x + 1, reach.y + 1}) {
            const Stack stack = board.at(landing + offset);
            ASSERT_EQ(stack.object, KindId::none);
            ASSERT_NE(stack.ground, the().water);
            ASSERT_NE(stack.feature, the().tall_grass);
            ASSERT_LE(std::abs(board.height_at(landing + offset) - board.height_at(landing)), 2);
        }
        if (GetParam() == Terrain::river) return; // There the river parts the two camps.
        EXPECT_GE(std::max(std::abs(2 * landing.x + 1 - width), std::abs(2 * landing.y + 1 - height)),
                  std::max(width, height) / 4);
    });
}

TEST_P(EveryTerrain, SuppliesAndTheFarSideCanBeWalkedTo) {
    for_many_lands(GetParam(), [](const Board& board, Tile landing) {
        const auto [width, height] = board.size();
        std::set<KindId> beside;
        bool far_across = false;
        bool far_down = false;
        for (const Tile at : walk_from(board, landing)) {
            for (const Tile side : sides) beside.insert(board.at(at + side).top());
            far_across |= at.x == (landing.x < width / 2 ? width - 2 : 1);
            far_down |= at.y == (landing.y < height / 2 || GetParam() == Terrain::river ? height - 2 : 1);
        }
        EXPECT_TRUE(beside.contains(the().tree) || beside.contains(the().pine));
        EXPECT_THAT(beside, testing::IsSupersetOf({the().rock, the().berry_bush, the().water}));
        if (GetParam() == Terrain::river || height > width) far_across = false;
        if (GetParam() != Terrain::river && width > height) far_down = false;
        EXPECT_TRUE(far_across || far_down);
    });
}

TEST_P(EveryTerrain, ClimateChangesLittleFromTileToTile) {
    for_many_lands(GetParam(), [](const Board& board, Tile) {
        for (const Tile at : board.tiles().grown(-1)) {
            for (const Tile side : sides) {
                ASSERT_LE(std::abs(board.climate[at].temperature - board.climate[at + side].temperature), 2);
                ASSERT_LE(std::abs(board.climate[at].moisture - board.climate[at + side].moisture), 7);
            }
        }
        EXPECT_GT(std::ranges::max(board.climate.values(), {}, &Climate::moisture).moisture, 60);
    });
}

TEST_P(EveryTerrain, TheSeedAloneDecidesTheLand) {
    const auto land_of = [](std::uint64_t seed) {
        const Landscape land = generate({GetParam(), {70, 50}, seed}, kinds());
        const Board& board = land.board;
        return std::tuple(board.ground, board.features, board.objects, board.corner_heights, board.climate,
                          land.landing);
    };
    EXPECT_TRUE(land_of(7) == land_of(7));
    EXPECT_FALSE(land_of(7) == land_of(8));
}

TEST_P(EveryTerrain, RefusesSizesPastTheLimitsAndTakesThoseOnThem) {
    const auto sized = [](Size size) { return [=] { return generate({GetParam(), size}, kinds()); }; };
    for (const Size size : {Size{15, 100}, {100, 15}, {0, 0}, {-20, 20}}) {
        EXPECT_THAT(sized(size), ThrowsMessage<Error>(HasSubstr("at least 16")));
    }
    for (const Size size : {Size{4097, 16}, {16, 4097}, {2'000'000'000, 2'000'000'000}}) {
        EXPECT_THAT(sized(size), ThrowsMessage<Error>(HasSubstr("at most 4096")));
    }
    for (const Size size : {Size{4096, 16}, {16, 4096}}) EXPECT_EQ(sized(size)().board.size(), size);
}

TEST(Generate, NamesAKindThatTheContentLacks) {
    EXPECT_THAT([] { return generate({}, TileKinds{}); }, ThrowsMessage<Error>(HasSubstr("grass")));
}

/// The water in one column, from its first row to its last.
Rect river_at(const Board& board, int x) {
    Rect water{x, board.size().height, x + 1, 0};
    for (int y = 0; y < board.size().height; ++y) {
        if (board.ground[{x, y}] == the().water) water = {x, std::min(water.top, y), x + 1, y + 1};
    }
    return water;
}

std::vector<int> bridged_columns(const Board& board) {
    std::set<int> columns;
    for (const Tile at : board.tiles()) {
        if (board.features[at] == the().bridge) columns.insert(at.x);
    }
    return {columns.begin(), columns.end()};
}

TEST(River, StartsAtMidHeightAndChangesATileAtATime) {
    for_many_lands(Terrain::river, [](const Board& board, Tile) {
        Rect last = river_at(board, 0);
        EXPECT_EQ(last.top, board.size().height / 2 - 2);
        EXPECT_EQ(last.size().height, 4);
        for (int x = 1; x < board.size().width; ++x) {
            const Rect water = river_at(board, x);
            ASSERT_GE(water.size().height, 3);
            ASSERT_LE(std::abs(water.top - last.top), 1);
            ASSERT_LE(std::abs(water.bottom - last.bottom), 1);
            ASSERT_LE(std::abs(water.size().height - last.size().height), 1);
            for (const Tile at : water) ASSERT_EQ(board.ground[at], the().water);
            for (const Tile at :
                 Rect{x, water.top - 2, x + 1, water.bottom + 2}.clipped(board.tiles().grown(-1))) {
                ASSERT_EQ(board.objects[at], KindId::none);
            }
            last = water;
        }
        EXPECT_THAT(board.corner_heights.values(), testing::Each(0));
    });
}

TEST(River, MeandersWithoutJitter) {
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        const Board board = generate({.seed = seed}, kinds()).board;
        std::set<int> tops;
        std::set<int> widths;
        int bends = 0;
        for (int x = 1, heading = 0; x < board.size().width; ++x) {
            const Rect water = river_at(board, x);
            tops.insert(water.top);
            widths.insert(water.size().height);
            const int step = water.top - river_at(board, x - 1).top;
            bends += step * heading < 0;
            if (step != 0) heading = step;
        }
        EXPECT_GE(tops.size(), 6U);
        EXPECT_GE(widths.size(), 2U);
        EXPECT_THAT(bends, testing::AllOf(testing::Ge(3), testing::Le(12)));
    }
}

TEST(River, HasOneToFourEvenlySpacedBridgesFromBankToBank) {
    std::set<std::size_t> counts;
    for_many_lands(Terrain::river, [&](const Board& board, Tile) {
        const std::vector<int> columns = bridged_columns(board);
        ASSERT_EQ(columns.size() % 2, 0U);
        const std::size_t count = columns.size() / 2;
        counts.insert(count);
        for (std::size_t bridge = 0; bridge < count; ++bridge) {
            EXPECT_EQ(columns[2 * bridge + 1], columns[2 * bridge] + 1);
            EXPECT_NEAR(columns[2 * bridge + 1], double(bridge + 1) * board.size().width / double(count + 1),
                        1);
        }
        for (const int x : columns) {
            const Rect water = river_at(board, x);
            for (int y = water.top - 1; y <= water.bottom; ++y) ASSERT_TRUE(is_walkable(board, {x, y}));
        }
    });
    EXPECT_THAT(counts, testing::ElementsAre(1, 2, 3, 4));
}

TEST(River, TheLandingIsOnTheNorthBankNearTheMiddleAndABridge) {
    for_many_lands(Terrain::river, [](const Board& board, Tile landing) {
        const int to_water = river_at(board, landing.x).top - landing.y;
        EXPECT_GE(to_water, board.size().height >= 64 ? 9 : 2);
        EXPECT_LE(to_water, 14);
        EXPECT_NEAR(landing.x, board.size().width / 2.0, 12);
        EXPECT_TRUE(std::ranges::any_of(bridged_columns(board),
                                        [&](int x) { return std::abs(x - landing.x) <= 16; }));
    });
}

TEST(Patches, TreesStandOnGrassRocksOnDirtAndDirtHasNoHoles) {
    for_many_lands(Terrain::patches, [](const Board& board, Tile) {
        for (const Tile at : board.tiles().grown(-1)) {
            const auto is_dirt = [&](Tile side) { return board.ground[at + side] == the().dirt; };
            ASSERT_TRUE(board.objects[at] != the().tree || board.ground[at] == the().grass);
            ASSERT_TRUE(board.objects[at] != the().rock || is_dirt({}));
            ASSERT_TRUE(is_dirt({}) || std::ranges::count_if(sides, is_dirt) <= 2);
        }
    });
}

TEST(Highlands, HeightsStepByOneFromWaterAtZeroUpToEight) {
    for_many_lands(Terrain::highlands, [](const Board& board, Tile) {
        for (const Tile at : board.tiles()) {
            const auto [lowest, highest] = std::ranges::minmax(corners_of(board, at));
            ASSERT_GE(lowest, 0);
            ASSERT_LE(highest, 8);
            ASSERT_LE(highest - lowest, 1);
            ASSERT_EQ(board.ground[at] == the().water, highest == 0);
        }
    });
}

TEST(Highlands, HasLakesShoresAndHillsWithPinesAboveTheTrees) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        const Board board = generate({Terrain::highlands, {200, 200}, seed}, kinds()).board;
        const auto mean_height = [&](const Grid<KindId>& layer, KindId kind) {
            double sum = 0;
            for (const Tile at : board.tiles()) sum += layer[at] == kind ? board.height_at(at) : 0;
            return sum / count_of(layer, kind);
        };
        EXPECT_NEAR(count_of(board.ground, the().water) / double(board.size().area()), 0.13, 0.07);
        EXPECT_EQ(std::ranges::max(board.corner_heights.values()), 8);
        EXPECT_EQ(mean_height(board.ground, the().sand), 0);
        EXPECT_GT(mean_height(board.objects, the().pine), mean_height(board.objects, the().tree) + 1);
        EXPECT_GT(mean_height(board.ground, the().scree), mean_height(board.objects, the().pine));
    }
}

TEST(Slopes, EveryTileHasAShapeFromTheTableAndTreesAndWaterLieFlat) {
    std::set<Slope> shapes;
    for_many_lands(Terrain::slopes, [&](const Board& board, Tile) {
        for (const Tile at : board.tiles()) {
            const std::optional<Slope> slope = slope_at(board, at);
            ASSERT_TRUE(slope);
            shapes.insert(*slope);
            const KindId top = board.at(at).top();
            if (top == the().tree || top == the().pine || top == the().dead_tree || top == the().water) {
                ASSERT_EQ(slope, Slope::flat);
            }
        }
    });
    EXPECT_EQ(shapes.size(), slope_table.size());
}

} // namespace
} // namespace colony
