#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "gloam/core/bit_grid.hpp"
#include "gloam/core/chunks.hpp"
#include "test_support.hpp"

namespace gloam {
namespace {

/// May be empty, or inside out.
Rect random_rect(Random& random, const Rect& within) {
    const Tile first = random.tile_in(within);
    const Tile last = random.tile_in(within);
    return {first.x, first.y, last.x + 1, last.y + 1};
}

std::vector<Tile> tiles_of(const Rect& area) {
    std::vector<Tile> tiles;
    for (const Tile tile : area) tiles.push_back(tile);
    return tiles;
}

TEST(Tile, MeasuresDistances) {
    EXPECT_EQ(distance_squared({-1, 2}, {2, -2}), 25);
    for (const Tile offset : Rect::around({}, 3)) {
        EXPECT_EQ(steps_between({5, -7}, Tile{5, -7} + offset),
                  std::max(std::abs(offset.x), std::abs(offset.y)));
    }
}

TEST(Rect, IteratesRowByRow) {
    EXPECT_EQ(tiles_of({-1, 4, 1, 6}), (std::vector<Tile>{{-1, 4}, {0, 4}, {-1, 5}, {0, 5}}));
    EXPECT_EQ(Rect::around({3, 4}, 1).grown(1), (Rect{1, 2, 6, 7}));
}

TEST(Rect, ClipsToTheTilesThatBothHold) {
    const Rect field = Rect::around({}, 4);
    Random random(1);
    for (int i = 0; i < seed_count(2000); ++i) {
        const Rect a = random_rect(random, field);
        const Rect b = random_rect(random, field);
        std::vector<Tile> shared;
        for (const Tile tile : field) {
            if (a.contains(tile) && b.contains(tile)) shared.push_back(tile);
        }
        ASSERT_EQ(tiles_of(a.clipped(b)), shared);
        ASSERT_EQ(a.clipped(b).empty(), shared.empty());
    }
}

TEST(Direction, TurnsAnticlockwiseFromEast) {
    for (int eighths = -16; eighths <= 16; ++eighths) {
        const double angle = eighths * std::numbers::pi / 4;
        const Tile step{int(std::lround(std::cos(angle))), -int(std::lround(std::sin(angle)))};
        const Direction direction = turned(Direction::east, eighths);
        EXPECT_EQ(step_of(direction), step);
        EXPECT_EQ(is_diagonal(direction), step.x != 0 && step.y != 0);
    }
}

TEST(Direction, OfAnOffsetIsTheNearest) {
    EXPECT_EQ(direction_of({}), Direction::east);
    for (const Tile offset : Rect::around({}, 30)) {
        const double eighths = std::atan2(-offset.y, offset.x) * 4 / std::numbers::pi;
        // A little over half, since the boundary is a rational slope.
        ASSERT_LT(std::abs(std::remainder(eighths - int(direction_of(offset)), 8)), 0.51) << offset;
    }
}

TEST(Grid, IsRowMajor) {
    Grid<int> grid({3, 2}, 7);
    grid[{2, 0}] = 1;
    grid[{0, 1}] = 2;
    EXPECT_EQ(std::vector(grid.values().begin(), grid.values().end()), (std::vector{7, 7, 1, 2, 7, 7}));
    for (const Tile tile : grid.tiles().grown(2)) EXPECT_EQ(grid.contains(tile), grid.tiles().contains(tile));
    for (const Tile tile : grid.tiles()) EXPECT_EQ(grid.size().tile_at(grid.size().index_of(tile)), tile);
}

struct PlainBits {
    Size size;
    bool outside;
    std::vector<bool> bits = std::vector<bool>(size.area());

    bool operator[](Tile at) const { return size.contains(at) ? bits[size.index_of(at)] : outside; }
    void set(Tile at, bool value) { bits[size.index_of(at)] = value; }
};

void edit_both(Random& random, BitGrid& grid, PlainBits& model) {
    const Rect map = Rect::of(model.size);
    const bool value = random.one_in(2);
    if (random.one_in(5)) {
        const Rect area = random_rect(random, map);
        grid.fill(area, value);
        for (const Tile tile : area) model.set(tile, value);
    } else if (random.one_in(2)) {
        const Tile tile = random.tile_in(map);
        grid.set(tile, value);
        model.set(tile, value);
    } else {
        // A word may start in the margin, so long as its set bits lie inside.
        const Tile first = random.tile_in({-BitGrid::margin, 0, map.right, map.bottom});
        std::uint32_t bits = 0;
        for (int i = 0; i < 32; ++i) {
            if (!map.contains(first + Tile{i, 0}) || random.one_in(2)) continue;
            bits |= 1U << i;
            model.set(first + Tile{i, 0}, value);
        }
        value ? grid.set_bits(first, bits) : grid.clear_bits(first, bits);
    }
}

TEST(BitGrid, MatchesAVectorOfBoolsOutToItsMargin) {
    for (int seed = 0; seed < seed_count(100); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        PlainBits model{{1 + seed % 100, random.between(1, 4)}, random.one_in(2)};
        BitGrid grid(model.size, model.outside);
        for (int edits = random.below(40); edits > 0; --edits) edit_both(random, grid, model);

        for (const Tile first : Rect::of(model.size).grown(BitGrid::margin)) {
            std::uint32_t word = 0;
            for (int i = 0; i < 32; ++i) word |= std::uint32_t{model[first + Tile{i, 0}]} << i;
            ASSERT_EQ(grid[first], model[first]) << first;
            ASSERT_EQ(grid.word(first), word) << first;
        }
    }
}

TEST(BitGrid, ListsTheSetBitsOfAWord) {
    std::vector<Tile> tiles;
    for_each_bit({-3, 9}, 0x8000'0005, [&](Tile tile) { tiles.push_back(tile); });
    EXPECT_EQ(tiles, (std::vector<Tile>{{-3, 9}, {-1, 9}, {28, 9}}));
}

TEST(Chunks, HoldEachTileOnceOnBothSidesOfTheOrigin) {
    for (const Tile chunk : Rect::around({}, 2)) {
        std::size_t index = 0;
        for (const Tile tile : tiles_of_chunk(chunk)) {
            ASSERT_EQ(chunk_of(tile), chunk);
            ASSERT_EQ(index_in_chunk(tile), index++);
        }
        EXPECT_EQ(index, std::size_t{chunk_area});
    }
    EXPECT_EQ(chunks_in({64, 65}), (Size{2, 3}));
    EXPECT_EQ(chunks_over({-1, 31, 32, 33}), (Rect{-1, 0, 1, 2}));
    EXPECT_TRUE(chunks_over({5, 5, 5, 9}).empty());
}

TEST(ChangeCounts, GrowExactlyWhereAChunkIsShared) {
    const Size map{100, 70};
    ChangeCounts counts(map);
    Random random(1);
    for (int i = 0; i < seed_count(2000); ++i) {
        const Rect touched = random_rect(random, Rect::of(map).grown(40));
        const Rect watched = random_rect(random, Rect::of(map).grown(40));
        bool shared = false;
        for (const Tile chunk : Rect{0, 0, 4, 3}) {
            const Rect tiles = tiles_of_chunk(chunk);
            shared |= !tiles.clipped(touched).empty() && !tiles.clipped(watched).empty();
        }
        const std::uint64_t before = counts.within(watched);
        counts.touch(touched);
        ASSERT_EQ(counts.within(watched) > before, shared);
    }
}

} // namespace
} // namespace gloam
