#include <gmock/gmock.h>

#include <set>

#include "gloam/field/detail/open_ground.hpp"
#include "gloam/field/earshot.hpp"
#include "gloam/field/maps.hpp"
#include "gloam/field/toll_path_finder.hpp"

namespace gloam {
namespace {

constexpr PathCost never = ~PathCost{0};

/// Dijkstra's algorithm at its plainest. `price(from, direction)` is `never` for a step that is barred.
Grid<PathCost> cheapest_from(Size size, Tile start, auto&& price) {
    Grid<PathCost> costs(size, never);
    BitGrid settled(size);
    costs[start] = 0;
    for (;;) {
        std::optional<Tile> next;
        for (const Tile tile : costs.tiles()) {
            if (!settled[tile] && costs[tile] < (next ? costs[*next] : never)) next = tile;
        }
        if (!next) return costs;
        settled.set(*next, true);
        for (int way = 0; way < 8; ++way) {
            const Tile to = *next + neighbours[way];
            const PathCost step = size.contains(to) ? price(*next, Direction(way)) : never;
            if (step != never) costs[to] = std::min(costs[to], costs[*next] + step);
        }
    }
}

TEST(TollPathFinder, FindsRoutesAsCheapAsDijkstras) {
    TollPathFinder finder;
    int found = 0;
    int hopeless = 0;
    for (int seed = 1; seed <= seed_count(40); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        Random random(seed);
        const Size size = random_size(random, 44);
        const Opacity walls = random_walls(random, size);
        Grid<Toll> tolls(size);
        for (const Tile tile : tolls.tiles()) {
            const PathCost extra = random.one_in(3) ? PathCost(random.below(900)) : 0;
            tolls[tile] = walls[tile] && !random.one_in(4) ? Toll::blocked() : Toll{extra, walls[tile]};
        }
        const auto price = [&](Tile from, Direction way) {
            const Tile to = from + step_of(way);
            const bool cuts = is_diagonal(way) && (walls[{to.x, from.y}] || walls[{from.x, to.y}]);
            return cuts || tolls[to].extra == Toll::forbidden ? never : cost_of(way) + tolls[to].extra;
        };
        const Tile from = random.tile_in(tolls.tiles());
        const Grid<PathCost> cheapest = cheapest_from(size, from, price);
        for (int trip = 0; trip < 8; ++trip) {
            const Tile to = random.tile_in(tolls.tiles());
            Grid<int> asked(size);
            const auto toll_at = [&](Tile tile) {
                EXPECT_EQ(++asked[tile], 1);
                return tolls[tile];
            };
            std::vector<Direction> steps{Direction::east};
            const bool exists = finder.find(size, toll_at, from, to, steps, int(size.area()));
            ASSERT_EQ(exists, cheapest[to] != never);
            ++(exists ? found : hopeless);
            Tile at = from;
            PathCost paid = 0;
            for (const Direction step : steps) {
                ASSERT_NE(price(at, step), never);
                paid += price(at, step);
                at = at + step_of(step);
            }
            EXPECT_EQ(at, exists ? to : from);
            EXPECT_EQ(paid, exists ? cheapest[to] : 0);
        }
    }
    EXPECT_GT(std::min(found, hopeless), 20);
}

// Recordings depend on which of the cheapest routes is taken.
TEST(TollPathFinder, BreaksTiesAsPlainAStarDoesInReadingOrder) {
    TollPathFinder finder;
    for (int seed = 1; seed <= seed_count(300); ++seed) {
        Random random(seed);
        const Size size = random_size(random, 80);
        Grid<Toll> tolls(size);
        for (Toll& toll : tolls.values())
            toll = random.one_in(9) ? Toll::blocked() : Toll{random.one_in(6) ? 280U * random.below(4) : 0};
        const Tile from = random.tile_in(tolls.tiles());
        const Tile to = random.tile_in(tolls.tiles());
        Grid<PathCost> costs(size, never);
        Grid<Direction> entered(size);
        costs[from] = 0;
        for (std::set<std::pair<PathCost, std::uint32_t>> open{{0, size.index_of(from)}}; !open.empty();) {
            const Tile at = size.tile_at(open.extract(open.begin()).value().second);
            for (int way = 0; way < 8; ++way) {
                const Tile next = at + neighbours[way];
                if (!size.contains(next) || tolls[next].solid) continue;
                if (way % 2 == 1 && (tolls[{at.x, next.y}].solid || tolls[{next.x, at.y}].solid)) continue;
                const PathCost cost = costs[at] + cost_of(Direction(way)) + tolls[next].extra;
                if (cost >= costs[next]) continue;
                costs[next] = cost;
                entered[next] = Direction(way);
                open.emplace(cost + open_ground_cost(next - to), size.index_of(next));
            }
        }
        std::vector<Direction> expected, steps;
        for (Tile at = to; at != from && costs[to] != never; at = at - step_of(entered[at]))
            expected.insert(expected.begin(), entered[at]);
        finder.find(
            size, [&](Tile tile) { return tolls[tile]; }, from, to, steps, int(size.area()));
        ASSERT_EQ(steps, expected) << "seed " << seed;
    }
}

TEST(TollPathFinder, GivesUpWhenItsPatienceRunsOut) {
    TollPathFinder finder;
    std::vector<Direction> steps;
    const auto free = [](Tile) { return Toll{}; };
    EXPECT_TRUE(finder.find({50, 1}, free, {0, 0}, {49, 0}, steps, 50));
    EXPECT_FALSE(finder.find({50, 1}, free, {0, 0}, {49, 0}, steps, 48));
    EXPECT_THAT(steps, testing::IsEmpty());
}

TEST(Earshot, CarriesAsFarAsTheShortestWayRoundTheWalls) {
    for (int seed = 1; seed <= seed_count(40); ++seed) {
        Random random(seed);
        const Size size = random_size(random, 30);
        const Opacity walls = random_walls(random, size);
        const Tile source = random.tile_in(Rect::of(size));
        const int radius = random.below(17);
        const Grid<PathCost> ways = cheapest_from(size, source, [&](Tile from, Direction way) {
            const Tile to = from + step_of(way);
            const bool sealed = is_diagonal(way) && walls[{to.x, from.y}] && walls[{from.x, to.y}];
            return walls[to] || sealed ? never : cost_of(way);
        });
        const Earshot earshot(walls, source, radius);
        for (const Tile tile : Rect::of(size).grown(2)) {
            const bool heard = size.contains(tile) && ways[tile] <= radius * straight_cost;
            ASSERT_EQ(earshot.reaches(tile), heard) << "seed " << seed << ", " << tile;
            if (size.contains(tile)) ASSERT_EQ(is_within_earshot(walls, source, radius, tile), heard);
            ASSERT_EQ(earshot.distance_to(tile),
                      heard ? std::optional(float(ways[tile]) / straight_cost) : std::nullopt);
        }
    }
}

TEST(Earshot, StaysInsideAClosedRoom) {
    for (const Room& room : closed_rooms()) {
        const Opacity walls = room.walls();
        const Earshot earshot(walls, room.centre, 20);
        for (const Tile tile : Rect::of(walls.size()))
            ASSERT_EQ(earshot.reaches(tile), room.is_inside(tile)) << tile;
    }
}

} // namespace
} // namespace gloam
