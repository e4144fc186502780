#include <gtest/gtest.h>

#include <map>
#include <numbers>
#include <set>

#include "gloam/field/flow_map.hpp"
#include "gloam/field/path_finder.hpp"
#include "maps.hpp"

namespace gloam {

void PrintTo(const Flow& flow, std::ostream* out) {
    *out << flow.distance << " from source " << std::uint32_t(flow.source);
}

namespace {

/// By the index of their tiles.
using Sources = std::map<std::uint32_t, SourceId>;
using Flows = Grid<std::optional<Flow>>;

bool is_legal(const Opacity& walls, Tile from, Tile step) {
    if (walls[from + step]) return false;
    return step.x == 0 || step.y == 0 || (!walls[from + Tile{step.x, 0}] && !walls[from + Tile{0, step.y}]);
}

PathCost plain_cost(Tile step) {
    return step.x == 0 || step.y == 0 ? straight_cost : diagonal_cost;
}

/// Textbook Dijkstra, which reads the walls rather than a Passage.
Flows dijkstra(const Opacity& walls, const Sources& sources) {
    const Size size = walls.size();
    Flows flows(size);
    std::set<std::tuple<PathCost, SourceId, std::uint32_t>> frontier;
    for (const auto& [index, id] : sources) frontier.emplace(0, id, index);
    while (!frontier.empty()) {
        const auto [distance, id, index] = *frontier.begin();
        frontier.erase(frontier.begin());
        const Tile tile = size.tile_at(index);
        if (flows[tile]) continue;
        flows[tile] = Flow{distance, id};
        for (const Tile step : neighbours) {
            if (is_legal(walls, tile, step) && !flows[tile + step])
                frontier.emplace(distance + plain_cost(step), id, size.index_of(tile + step));
        }
    }
    return flows;
}

Passage passage_between(const Opacity& walls) {
    BitGrid open(walls.size());
    for (const Tile tile : Rect::of(walls.size())) open.set(tile, !walls[tile]);
    return Passage(open);
}

/// Few enough that ids repeat, and including both extremes.
SourceId random_id(Random& random) {
    return SourceId(std::uint32_t(random.between(-1, 6)));
}

Sources random_sources(Random& random, Size size) {
    Sources sources;
    for (int count = random.below(8); count > 0; --count) {
        const Tile tile = random.tile_in(Rect::of(size));
        sources[size.index_of(tile)] = random_id(random);
    }
    return sources;
}

FlowMap flow_from(const Passage& passage, const Sources& sources) {
    FlowMap flow(passage.size());
    for (const auto& [index, id] : sources) flow.add_source(passage.size().tile_at(index), id);
    flow.update(passage);
    return flow;
}

TEST(Passage, AllowsStepsOntoOpenTilesThatCutNoCorner) {
    for (int seed = 0; seed < seed_count(50); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const Opacity walls = random_walls(random, random_size(random, 40));
        const Rect map = Rect::of(walls.size());
        Passage passage(walls.size());
        for (const Tile tile : map) passage.set_open(tile, true);
        for (const Tile tile : map) {
            if (walls[tile]) passage.set_open(tile, false);
        }
        ASSERT_TRUE(passage == passage_between(walls));

        for (const Tile tile : map.grown(2)) ASSERT_EQ(passage.is_open(tile), !walls[tile]) << tile;
        for (const Tile tile : map) {
            for (int i = 0; i < 8; ++i)
                ASSERT_EQ(passage.can_step(tile, Direction(i)), is_legal(walls, tile, neighbours[i])) << tile;
        }
    }
}

TEST(FlowMap, EqualsDijkstra) {
    for (int seed = 0; seed < seed_count(200); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const Opacity walls = random_walls(random, random_size(random, 40));
        const Sources sources = random_sources(random, walls.size());
        const FlowMap flow = flow_from(passage_between(walls), sources);
        const Flows expected = dijkstra(walls, sources);
        for (const Tile tile : expected.tiles()) ASSERT_EQ(flow.at(tile), expected[tile]) << tile;
    }
}

TEST(FlowMap, GivesATieToTheLowestIdWhicheverCameFirst) {
    const Passage corridor = passage_between(Opacity({5, 1}));
    for (const int first : {0, 4}) {
        for (const int first_id : {3, 8}) {
            FlowMap flow(corridor.size());
            flow.add_source({first, 0}, SourceId(first_id));
            flow.update(corridor);
            flow.add_source({4 - first, 0}, SourceId(11 - first_id));
            flow.update(corridor);
            EXPECT_EQ(flow.at({2, 0}), (Flow{2 * straight_cost, SourceId{3}}));
        }
    }
}

TEST(FlowMap, AfterEditsEqualsAFreshOne) {
    for (int seed = 0; seed < seed_count(150); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const Size size = random_size(random, seed % 2 == 0 ? 8 : 30);
        Opacity walls = random_walls(random, size);
        Passage passage = passage_between(walls);
        Sources sources = random_sources(random, size);
        FlowMap flow = flow_from(passage, sources);

        for (int round = 0; round < 40; ++round) {
            for (int edits = random.between(1, 5); edits > 0; --edits) {
                Tile tile = random.tile_in(Rect::of(size));
                if (!sources.empty() && random.one_in(3))
                    tile = size.tile_at(std::next(sources.begin(), random.below(int(sources.size())))->first);
                if (random.one_in(8)) {
                    flow.add_source(tile, sources[size.index_of(tile)] = random_id(random));
                } else if (random.one_in(3)) {
                    flow.remove_source(tile);
                    sources.erase(size.index_of(tile));
                } else {
                    walls.set(tile, random.one_in(3));
                    passage.set_open(tile, !walls[tile]);
                    flow.passage_changed(tile);
                }
            }
            flow.update(passage);
            const FlowMap fresh = flow_from(passage_between(walls), sources);
            for (const Tile tile : Rect::of(size))
                ASSERT_EQ(flow.at(tile), fresh.at(tile)) << tile << ", round " << round;
        }
    }
}

TEST(FlowMap, DownhillReachesTheNamedSourceInTheNamedDistance) {
    for (int seed = 0; seed < seed_count(100); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const Opacity walls = random_walls(random, random_size(random, 30));
        const Passage passage = passage_between(walls);
        const Sources sources = random_sources(random, walls.size());
        const FlowMap flow = flow_from(passage, sources);

        for (const Tile start : Rect::of(walls.size())) {
            const std::optional<Flow> promised = flow.at(start);
            if (!promised) {
                ASSERT_FALSE(flow.downhill(passage, start)) << start;
                continue;
            }
            Tile at = start;
            PathCost walked = 0;
            while (const std::optional<Direction> direction = flow.downhill(passage, at)) {
                const Tile step = step_of(*direction);
                at = at + step;
                walked += plain_cost(step);
                // Checked backwards, since the source may stand on a blocked tile.
                ASSERT_TRUE(is_legal(walls, at, step * -1) && walked <= promised->distance) << start;
            }
            const auto source = sources.find(walls.size().index_of(at));
            ASSERT_TRUE(source != sources.end()) << start;
            ASSERT_EQ((Flow{walked, source->second}), *promised) << start;
        }
    }
}

TEST(FlowMap, DownhillPrefersAStraightStep) {
    const Passage passage = passage_between(Opacity({3, 2}));
    EXPECT_EQ(flow_from(passage, {{0, SourceId{1}}}).downhill(passage, {2, 1}), Direction::west);
}

TEST(FlowMap, ReportsWorkOnlyAfterAChangeAndCanBeCleared) {
    const Passage passage = passage_between(Opacity({4, 4}));
    FlowMap flow(passage.size());
    flow.add_source({0, 0}, SourceId{1});
    EXPECT_TRUE(flow.update(passage));
    flow.add_source({0, 0}, SourceId{1});
    flow.remove_source({2, 2});
    EXPECT_FALSE(flow.update(passage));

    flow.add_source({3, 3}, SourceId{2});
    flow.clear();
    EXPECT_FALSE(flow.update(passage));
    for (const Tile tile : Rect::of(passage.size())) EXPECT_FALSE(flow.at(tile)) << tile;
}

/// Nothing if the steps break a rule or end somewhere else.
std::optional<PathCost> cost_of_walk(const Opacity& walls, Tile from, Tile to,
                                     std::span<const Direction> steps) {
    PathCost cost = 0;
    for (const Direction direction : steps) {
        if (!is_legal(walls, from, step_of(direction))) return std::nullopt;
        from = from + step_of(direction);
        cost += plain_cost(step_of(direction));
    }
    return from == to ? std::optional(cost) : std::nullopt;
}

TEST(PathFinder, FindsALegalRouteAsCheapAsDijkstrasWithinItsLimit) {
    // Shared, so that each search inherits the leavings of others, on maps of other sizes too.
    PathFinder finder;
    std::vector<Direction> steps;
    for (int seed = 0; seed < seed_count(200); ++seed) {
        Random random(seed);
        const Size size = random_size(random, 50);
        const Opacity walls = random_walls(random, size);
        const Passage passage = passage_between(walls);
        const Tile from = random.tile_in(Rect::of(size));
        const Flows expected = dijkstra(walls, {{size.index_of(from), SourceId{}}});

        for (int i = 0; i < 20; ++i) {
            const Tile to = random.tile_in(Rect::of(size));
            SCOPED_TRACE(testing::Message() << "seed " << seed << ", " << from << " to " << to);
            const bool found = finder.find(passage, from, to, steps);
            ASSERT_EQ(found, expected[to].has_value());
            if (found) {
                const PathCost best = expected[to]->distance;
                ASSERT_EQ(cost_of_walk(walls, from, to, steps), best);
                ASSERT_TRUE(finder.find(passage, from, to, steps, best));
                ASSERT_EQ(cost_of_walk(walls, from, to, steps), best);
                ASSERT_TRUE(best == 0 || !finder.find(passage, from, to, steps, best - 1));
            }
            ASSERT_TRUE(steps.empty());
        }
    }
}

TEST(PathFinder, CannotSqueezeOutOfADiamondRoom) {
    const Room room{Shape::diamond, {5, 5}, 3};
    const Passage passage = passage_between(room.walls());
    PathFinder finder;
    std::vector<Direction> steps;
    for (const Tile to : Rect::of(passage.size()))
        EXPECT_EQ(finder.find(passage, room.centre, to, steps), room.is_inside(to)) << to;
}

TEST(PathFinder, IgnoresOldSearchesWhenItsCounterWraps) {
    const Passage passage = passage_between(Opacity({12, 12}));
    std::vector<Direction> steps;
    for (const int searches_between : {65'533, 65'534, 65'535}) {
        PathFinder finder;
        finder.find(passage, {11, 11}, {6, 6}, steps);
        for (int i = 0; i < searches_between; ++i) finder.find(passage, {0, 0}, {1, 0}, steps);
        ASSERT_TRUE(finder.find(passage, {0, 0}, {11, 11}, steps));
        EXPECT_EQ(steps, std::vector(11, Direction::south_east));
    }
}

TEST(PathFinder, MeasuresDiagonalsAtRootTwo) {
    const std::array steps{Direction::east, Direction::north_east, Direction::south_west};
    EXPECT_DOUBLE_EQ(length_of(steps), 1 + 2 * std::numbers::sqrt2);
    EXPECT_NEAR(double(diagonal_cost) / straight_cost, std::numbers::sqrt2, 0.0001);
}

TEST(PathFinder, TakesTheSameRouteUnderAnyLimitThatAllowsIt) {
    PathFinder limited, unlimited;
    int found = 0;
    for (int seed = 0; seed < seed_count(40); ++seed) {
        Random random(seed);
        Passage passage({200, 150});
        for (const Tile tile : Rect::of(passage.size())) passage.set_open(tile, !random.one_in(4));
        for (int trip = 0; trip < 20; ++trip) {
            const Tile from = random.tile_in(Rect::of(passage.size()));
            const Tile to = random.tile_in(Rect::around(from, 12).clipped(passage.size()));
            std::vector<Direction> expected, steps;
            if (from == to || !unlimited.find(passage, from, to, expected)) continue;
            PathCost cost = 0;
            for (const Direction step : expected) cost += cost_of(step);
            ASSERT_FALSE(limited.find(passage, from, to, steps, cost - 1));
            ASSERT_TRUE(
                limited.find(passage, from, to, steps, cost + (trip % 2 == 0 ? 0 : random.below(900))));
            ASSERT_EQ(steps, expected) << "seed " << seed;
            ++found;
        }
    }
    EXPECT_GT(found, 300);
}

} // namespace
} // namespace gloam
