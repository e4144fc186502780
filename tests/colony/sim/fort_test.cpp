// What every generated fort must be.

#include <set>

#include "colony/sim/burglary.hpp"
#include "colony/sim/founding/landing_spots.hpp"
#include "colony/sim/movement/navigation.hpp"

namespace colony {
namespace {

/// Twenty, or a hundred in the long tests.
int fort_seeds() {
    return std::min(seed_count(20), 100);
}

Terrain terrain_for(int seed) {
    return Terrain(seed % int(terrain_names.size()));
}

TEST(Fort, HasThreeWaysInAndNoOtherAndItsPrizesAreLit) {
    std::set<std::vector<KindId>> plans;
    for (int seed = 1; seed <= fort_seeds(); ++seed) {
        SCOPED_TRACE(seed);
        Burglary night(seed, terrain_for(seed));
        const World& world = night.world;
        const auto reaches_prize = [&](std::optional<Tile> through) {
            Passage passage = world.level.passage();
            for (const Tile way : night.fort.ways_in) {
                if (way == through) continue;
                for (const Tile tile : Rect::around(way, 1)) passage.set_open(tile, false);
            }
            return std::ranges::any_of(reachable_from(passage, world.player().home, world.board.tiles()),
                                       [&](Tile tile) { return steps_between(tile, night.fort.prize) == 1; });
        };
        EXPECT_GE(night.fort.ways_in.size(), 3U);
        EXPECT_FALSE(reaches_prize(std::nullopt));
        for (const Tile way : night.fort.ways_in) EXPECT_TRUE(reaches_prize(way)) << way;
        for (const Piece piece : {Piece::prize, Piece::loot}) {
            ASSERT_FALSE(night.pieces(piece).empty());
            for (const Tile tile : night.pieces(piece))
                EXPECT_EQ(world.level.light_on(tile).band(), Band::lit) << tile;
        }
        std::vector<KindId> plan;
        for (const Tile tile : night.fort.bounds())
            plan.push_back(world.rules_at(tile).piece == Piece::palisade ? world.board.objects[tile]
                                                                         : KindId::none);
        plans.insert(plan);
    }
    EXPECT_EQ(std::ssize(plans), fort_seeds());
}

constexpr int step_ticks = 8;

/// For each step's worth of time, where a sneak could be who had started outside and never been seen.
/// It stops once one could be beside the prize. It keeps off doors, since they let light through.
std::vector<BitGrid> spread_unseen(Burglary& night, EntityId thief) {
    constexpr int most_steps = 300;
    World& world = night.world;
    const Rect area = night.fort.bounds().grown(6).clipped(world.board.size());
    const int exposure = sneaking_exposure(world, thief);
    std::vector<BitGrid> reach{BitGrid(world.board.size())};
    reach[0].set(world.place_of(thief), true);
    // A step changes tiles halfway through.
    run(world, step_ticks / 2 - 1);
    while (reach.size() < most_steps) {
        BitGrid next(world.board.size());
        for (const Tile tile : area) {
            const auto leads_here = [&](Tile side) { return reach.back()[tile + side]; };
            next.set(tile, world.level.passage().is_open(tile) &&
                               !world.kinds()[world.board.objects[tile]].opens &&
                               (leads_here({}) || std::ranges::any_of(sides, leads_here)));
        }
        for (int i = 0; i < step_ticks; ++i) {
            tick(world);
            for (const EntityId guard : world.entities.owners<Duty>()) {
                for (const Tile tile : Rect::around(world.place_of(guard), 1).clipped(area))
                    next.set(tile, next[tile] && world.level.opacity()[tile]);
                world.entities.get<Eyes>(guard).view.for_each_tile([&](Tile tile) {
                    if (next[tile] && would_spot(world, guard, tile, exposure)) next.set(tile, false);
                });
            }
        }
        reach.push_back(next);
        if (std::ranges::any_of(sides, [&](Tile side) { return next[night.fort.prize + side]; }))
            return reach;
    }
    return {};
}

Tile hiding_place_outside(const Burglary& night) {
    const World& world = night.world;
    // The back way is second, and its tall grass reaches two tiles out.
    const Tile gap = night.fort.ways_in[1];
    Passage sealed = world.level.passage();
    for (const Tile way : night.fort.ways_in) {
        for (const Tile tile : Rect::around(way, 1)) sealed.set_open(tile, false);
    }
    return std::ranges::min(reachable_from(sealed, world.player().home, world.board.tiles()), {},
                            [&](Tile tile) { return std::abs(distance_squared(tile, gap) - 9); });
}

TEST(Fort, ItsPrizeCanBeReachedUnseen) {
    for (int seed = 1; seed <= fort_seeds(); ++seed) {
        SCOPED_TRACE(seed);
        Burglary rehearsal(seed, terrain_for(seed));
        const Tile start = hiding_place_outside(rehearsal);
        const std::vector<BitGrid> reach = spread_unseen(rehearsal, rehearsal.add_thief(start));
        ASSERT_FALSE(reach.empty());
        std::vector<Tile> route{rehearsal.fort.prize};
        for (std::size_t i = reach.size(); i-- > 0;) {
            const Tile from = route.back();
            route.push_back(reach[i][from] ? from : from + *std::ranges::find_if(sides, [&](Tile side) {
                                                        return reach[i][from + side];
                                                    }));
        }
        std::ranges::reverse(route);
        route.pop_back();

        // The route is then walked with a player's keys.
        Burglary night(seed, terrain_for(seed));
        const EntityId thief = night.add_thief(start);
        for (std::size_t i = 1; i < route.size(); ++i) {
            if (route[i] != route[i - 1])
                carry_out(night.world, Steer{direction_of(route[i] - route[i - 1])});
            carry_out(night.world, Steer{});
            ASSERT_FALSE(run_until(night.world, step_ticks, [&] { return night.is_glimpsed(thief); }))
                << "step " << i;
        }
        EXPECT_EQ(steps_between(night.world.place_of(thief), night.fort.prize), 1);
    }
}

TEST(Fort, AStraightWalkToItsPrizeIsSeenEvenSneaking) {
    for (int seed = 1; seed <= fort_seeds(); ++seed) {
        Burglary night(seed, terrain_for(seed));
        const EntityId thief = night.add_thief(night.world.place_of(settlers_of(night.world)[0]));
        carry_out(night.world, Order{{thief}, Task::gather, night.fort.prize, {}, true});
        const auto is_there = [&] {
            return within_reach(night.world, night.world.place_of(thief), night.fort.prize);
        };
        ASSERT_TRUE(run_until(night.world, 8 * ticks_per_hour, [&] {
            return night.is_glimpsed(thief) || is_there();
        })) << seed;
        EXPECT_TRUE(night.is_glimpsed(thief)) << "seed " << seed;
    }
}

TEST(Fort, ItsHutsAreDarkAtNoon) {
    Burglary night;
    carry_out(night.world, SetTime{o_clock("12:00")});
    for (const Tile bunk : night.pieces(Piece::bunk))
        EXPECT_EQ(night.world.level.light_on(bunk).band(), Band::dark);
    EXPECT_FALSE(night.pieces(Piece::bunk).empty());
}

TEST(Fort, OnlyAGeneratedWorldWithRoomAndRaidersHasOne) {
    EXPECT_EQ(contested({})->forts.size(), 1U);
    EXPECT_TRUE(generated({})->forts.empty());
    EXPECT_TRUE(contested({.size = {64, 64}})->forts.empty());
    EXPECT_TRUE(new_world(standard_content(), land_of(field({160, 160})), {})->forts.empty());
    EXPECT_EQ(contested({.size = {200, 200}}, {.colonies = 2})->forts.size(), 2U);
}

TEST(Fort, GivesWayToACampThatContentLaysOutForItself) {
    const auto content = std::make_shared<const Content>(
        parse_content("[raiders]\npieces = [{ kind = 'den', x = 0, y = 0 }]", "mod.toml"));
    const auto world = new_world(content, generate({}, content->kinds), {});
    EXPECT_TRUE(world->forts.empty());
    EXPECT_EQ(tiles_with(*world, "den").size(), 1U);
}

TEST(Fort, TheHarderTheGameTheMoreGuardsItHas) {
    EXPECT_LT(Burglary(1, Terrain::river, Difficulty::easy).guards(), Burglary().guards());
    EXPECT_LT(Burglary().guards(), Burglary(1, Terrain::river, Difficulty::hard).guards());
}

} // namespace
} // namespace colony
