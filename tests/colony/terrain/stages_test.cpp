// The board, and the stages of generation one at a time.

#include <gmock/gmock.h>

#include <cstdlib>
#include <map>

#include "colony/files/content/content_file.hpp"
#include "colony/terrain/generators/highlands.hpp"
#include "colony/terrain/generators/patches.hpp"
#include "colony/terrain/generators/slopes.hpp"
#include "colony/terrain/stages/chamfer.hpp"
#include "colony/terrain/stages/climate.hpp"
#include "colony/terrain/stages/diamond_square.hpp"
#include "colony/terrain/stages/plant_life.hpp"
#include "colony/terrain/stages/trail.hpp"
#include "gloam/core/test_support.hpp"

namespace colony {
namespace {

const TileKinds& tile_kinds() {
    return standard_content()->kinds;
}

int tiles_of(const Grid<KindId>& layer, KindId kind) {
    return int(std::ranges::count(layer.values(), kind));
}

TEST(Occupants, AgreeWithASortedMap) {
    const Size size{3, 2};
    Random random(1);
    Occupants occupants(size);
    std::map<EntityId, Tile> model;
    std::array<EntityId, 24> by_slot{};
    for (int edit = 0; edit < 3000; ++edit) {
        const int slot = random.below(int(by_slot.size()));
        EntityId& id = by_slot[slot];
        if (model.contains(id)) {
            occupants.remove(id, model[id]);
            model.erase(id);
        } else {
            id = EntityId(slot, random.between(1, 5));
            occupants.add(id, model[id] = random.tile_in(Rect::of(size)));
        }
        for (const Tile at : Rect::of(size)) {
            std::vector<EntityId> expected;
            for (const auto& [each, tile] : model) {
                if (tile == at) expected.push_back(each);
            }
            std::vector<EntityId> listed;
            occupants.each_at(at, [&](EntityId each) { listed.push_back(each); });
            ASSERT_TRUE(listed == expected) << "after edit " << edit;
            ASSERT_EQ(occupants.any_at(at), !expected.empty());
        }
    }
}

TEST(Chamfer, EqualsTheLeastOverAllPairs) {
    for (int seed = 0; seed < seed_count(6); ++seed) {
        Random random(seed);
        Grid<int> given({random.between(1, 20), random.between(1, 20)});
        for (int& value : given.values()) value = random.one_in(30) ? random.below(20) : 200;
        Grid<int> lowered = given;
        chamfer(lowered, 5, 7);
        for (const Tile at : given.tiles()) {
            int least = given[at];
            for (const Tile from : given.tiles()) {
                const int diagonals = std::min(std::abs(at.x - from.x), std::abs(at.y - from.y));
                least = std::min(least, given[from] + 5 * steps_between(at, from) + 2 * diagonals);
            }
            ASSERT_EQ(lowered[at], least);
        }
    }
}

TEST(Climate, IsWetterAndCoolerNearWater) {
    Board board({60, 1}, tile_kinds().named("grass"));
    board.ground[{0, 0}] = tile_kinds().named("water");
    derive_climate(board, tile_kinds());
    const std::span<const Climate> row = board.climate.values();
    EXPECT_TRUE(std::ranges::is_sorted(row, std::greater{}, &Climate::moisture));
    EXPECT_TRUE(std::ranges::is_sorted(row, {}, &Climate::temperature));
    EXPECT_EQ(row.front(), (Climate{14, 85}));
    EXPECT_EQ(row.back(), (Climate{17, 40}));
}

TEST(Climate, IsCoolerAndDrierHighUpHoweverTallTheHill) {
    for (const int summit : {8, 1500}) {
        Board board({summit + 1, 1}, tile_kinds().named("grass"));
        for (const Tile at : board.corner_heights.tiles())
            board.corner_heights[at] = std::int16_t(std::min(at.x, summit));
        derive_climate(board, tile_kinds());
        EXPECT_TRUE(std::ranges::is_sorted(board.climate.values(), std::greater{}, &Climate::temperature));
        EXPECT_EQ(board.climate.values().back(), (Climate{5, 20}));
    }
}

/// A land whose landing is cut off from the east by a band, three tiles wide, of one kind.
Land barred_land(std::string_view barrier) {
    Land land({20, 16}, 1, tile_kinds());
    const KindId kind = tile_kinds().named(barrier);
    for (const Tile at : Rect{8, 1, 11, 15}) land.board.layer(tile_kinds()[kind].layer)[at] = kind;
    land.landing = {3, 8};
    land.far_side = Direction::east;
    return land;
}

TEST(Trail, FellsOnlyWhatItMustAndNothingSpared) {
    Land land = barred_land("tree");
    const std::array<Tile, 1> spared{{{9, 8}}};
    ASSERT_TRUE(open_trail(land, land.far_cliffs(), spared, Bridging::forbidden));
    EXPECT_EQ(tiles_of(land.board.objects, land.the.tree), 3 * 13);
    EXPECT_EQ(land.board.objects[spared[0]], land.the.tree);
    ASSERT_TRUE(open_trail(land, land.far_cliffs(), spared, Bridging::forbidden));
    EXPECT_EQ(tiles_of(land.board.objects, land.the.tree), 3 * 13);
}

TEST(Trail, BridgesStraightAcrossOnlyWhenAllowed) {
    Land land = barred_land("water");
    EXPECT_FALSE(open_trail(land, land.far_cliffs(), {}, Bridging::forbidden));
    EXPECT_EQ(tiles_of(land.board.features, land.the.bridge), 0);
    ASSERT_TRUE(open_trail(land, land.far_cliffs(), {}, Bridging::allowed));
    EXPECT_EQ(tiles_of(land.board.features, land.the.bridge), 3);
    for (const Tile at : Rect{8, 8, 11, 9}) EXPECT_TRUE(land.is_walkable(at));
}

TEST(PatchStages, SeedsScaleWithArea) {
    for (const auto& [size, dirt_seeds] :
         {std::pair{Size{128, 128}, 200}, {{256, 128}, 400}, {{16, 16}, 3}}) {
        Land land(size, 1, tile_kinds());
        EXPECT_EQ(int(scatter(land, patches_of(land.the)[0]).size()), dirt_seeds);
        EXPECT_EQ(tiles_of(land.board.ground, land.the.dirt), dirt_seeds);
    }
}

TEST(PatchStages, EachRoundGrowsByAtMostATileOnTheRightGround) {
    for (int seed = 0; seed < seed_count(6); ++seed) {
        Land land({128, 128}, seed, tile_kinds());
        std::vector<std::pair<int, int>> seeds_and_rounds;
        for (const Patch& patch : patches_of(land.the)) {
            const Grid<KindId>& layer = land.board.layer(tile_kinds()[patch.kind].layer);
            const Grid<KindId> ground = land.board.ground;
            std::vector<Tile> tiles = scatter(land, patch);
            seeds_and_rounds.emplace_back(tiles.size(), patch.rounds);
            for (int round = 0; round < patch.rounds; ++round) {
                const Grid<KindId> before = layer;
                grow(land, patch, tiles);
                ASSERT_EQ(tiles_of(layer, patch.kind), int(tiles.size()));
                ASSERT_GT(tiles_of(layer, patch.kind), count_of(before, patch.kind));
                for (const Tile at : tiles) {
                    const auto had_it = [&](Tile side) { return before[at + side] == patch.kind; };
                    ASSERT_TRUE(had_it({}) || std::ranges::any_of(sides, had_it));
                    ASSERT_EQ(ground[at], patch.kind == land.the.rock ? land.the.dirt : land.the.grass);
                }
            }
        }
        EXPECT_THAT(seeds_and_rounds,
                    testing::ElementsAre(std::pair{200, 3}, std::pair{100, 2}, std::pair{100, 2}));
    }
}

TEST(PatchStages, FillingClosesADeadEndButNotAPassage) {
    Land land({16, 16}, 1, tile_kinds());
    for (const int y : {3, 5, 9, 11}) {
        for (const Tile at : Rect{3, y, 10, y + 1}) land.board.ground[at] = land.the.dirt;
    }
    land.board.ground[{10, 4}] = land.the.dirt;
    Grid<KindId> expected = land.board.ground;
    for (const Tile at : Rect{3, 4, 10, 5}) expected[at] = land.the.dirt;
    fill_dirt(land);
    EXPECT_TRUE(land.board.ground == expected);
}

TEST(HighlandStages, HillsAreTheSameSizeOnAnyMap) {
    const auto roughness = [](Size size, int maps) {
        Random random(1);
        double sum = 0;
        for (int map = 0; map < maps; ++map) {
            const Grid<std::int16_t> relief = diamond_square(size, random);
            for (const Tile at : Rect{8, 0, size.width, size.height})
                sum += std::abs(relief[at] - relief[at - Tile{8, 0}]);
        }
        return sum / (maps * (size.width - 8) * size.height);
    };
    EXPECT_NEAR(roughness({50, 41}, 100) / roughness({600, 500}, 1), 1, 0.15);
}

TEST(HighlandStages, NoLakeTouchesTheRing) {
    for (int seed = 0; seed < seed_count(30); ++seed) {
        Random random(seed);
        const Size size{random.between(17, 90), random.between(17, 90)};
        const Grid<std::int16_t> heights = highland_heights(size, random);
        for (const Tile at : heights.tiles())
            ASSERT_TRUE(heights[at] > 0 || heights.tiles().grown(-2).contains(at));
    }
}

Plant fate_of(Plant plant, int trees_beside, int height) {
    Grid<Plant> plants({3, 3});
    const Tile middle{1, 1};
    plants[middle] = plant;
    for (int tree = 0; tree < trees_beside; ++tree) plants[middle + neighbours[tree]] = Plant::grown;
    Random random(1);
    pass_generation(plants, Grid<std::uint8_t>(plants.size(), std::uint8_t(height)), random);
    return plants[middle];
}

TEST(PlantLife, PlantsAgeAndDieOfAgeCrowdingOrExposure) {
    EXPECT_EQ(fate_of(Plant::sapling, 0, 2), Plant::young);
    EXPECT_EQ(fate_of(Plant::old, 1, 2), Plant::dead);
    EXPECT_EQ(fate_of(Plant::dead, 8, 2), Plant::none);
    EXPECT_EQ(fate_of(Plant::young, crowd - 1, 2), Plant::grown);
    EXPECT_EQ(fate_of(Plant::young, crowd, 2), Plant::dead);
    EXPECT_EQ(fate_of(Plant::sapling, crowd, 2), Plant::none);
    EXPECT_EQ(fate_of(Plant::young, 0, exposed_height - 1), Plant::grown);
    EXPECT_EQ(fate_of(Plant::young, 0, exposed_height), Plant::dead);
    EXPECT_EQ(fate_of(Plant::young, 1, exposed_height), Plant::grown);
}

TEST(PlantLife, WoodsStartFromTheWindAndSpreadOnlyAtFertileHeights) {
    std::array<int, 9> trees{};
    for (std::size_t height = 0; height < trees.size(); ++height) {
        Grid<Plant> plants({128, 128});
        const Grid<std::uint8_t> heights(plants.size(), std::uint8_t(height));
        Random random(1);
        for (int generation = 0; generation < 12; ++generation) pass_generation(plants, heights, random);
        trees[height] = int(std::ranges::count_if(plants.values(), is_tree));
    }
    EXPECT_EQ(trees[0] + trees[7] + trees[8], 0);
    EXPECT_GT(trees[1], 0);
    EXPECT_GT(trees[2], 2 * trees[1]);
    EXPECT_GT(trees[2], 500); // The wind alone sows about 100.
}

TEST(SlopeStages, ACornerTakesTheLowestAboveItAndDropsOneTimeInThirty) {
    int level_corners = 0;
    int drops = 0;
    for (int seed = 0; seed < seed_count(6); ++seed) {
        Random random(seed);
        const Size size{random.between(100, 300), random.between(100, 300)};
        const Grid<std::int16_t> heights = falling_heights(size, random);
        ASSERT_EQ(std::ranges::min(heights.values()), 0);
        for (const Tile at : Rect{1, 1, size.width, size.height}) {
            const auto [lowest, highest] =
                std::minmax({heights[at - Tile{1, 0}], heights[at - Tile{1, 1}], heights[at - Tile{0, 1}]});
            const int drop = lowest - heights[at];
            ASSERT_TRUE(drop == 0 || (drop == 1 && lowest == highest));
            level_corners += lowest == highest;
            drops += drop;
        }
    }
    EXPECT_NEAR(double(level_corners) / drops, 30, 1.5);
}

TEST(SlopeStages, CornersLessTheirLowestChooseTheShape) {
    const auto shape_of = [](std::string_view left_up_right_down) {
        constexpr std::array<Tile, 4> corners{{{0, 1}, {0, 0}, {1, 0}, {1, 1}}};
        Board board({1, 1}, KindId::none);
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            board.corner_heights[corners[corner]] = std::int16_t(left_up_right_down[corner] - '0');
        }
        return slope_at(board, {0, 0});
    };
    EXPECT_EQ(shape_of("5555"), Slope::flat);
    EXPECT_EQ(shape_of("1100"), Slope::east);
    EXPECT_EQ(shape_of("4443"), Slope::south_east_hollow);
    EXPECT_EQ(shape_of("0110"), Slope::south);
    EXPECT_EQ(shape_of("7877"), Slope::south_east_spur);
    EXPECT_EQ(shape_of("0001"), std::nullopt);
}

} // namespace
} // namespace colony
