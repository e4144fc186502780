#include "colony/kinds.hpp"
#include "colony/sim/founding/landing_spots.hpp"
#include "colony/sim/scene.hpp"

namespace colony {
namespace {

/// Walls that would cut somebody or something off. Home is the middle of the map, at 12,8.
class Walls : public testing::Test {
protected:
    Walls() { scene.stock(items({{item_named("stone"), 200}})); }

    void mark(const Rect& area, bool solid) {
        for (const Tile tile : area) {
            if (solid || !area.grown(-1).contains(tile)) carry_out(world, Build{tile, kind("wall")});
        }
    }
    bool until_all_stand() {
        return scene.until([&] { return world.entities.all<BuildSite>().empty(); }, 2 * ticks_per_day);
    }
    bool can_go_home(EntityId id) {
        const std::vector<Tile> ground =
            reachable_from(world.level.passage(), scene.at(id), world.board.tiles());
        return std::ranges::count(ground, world.player().home) > 0;
    }

    Scene scene{Size{24, 16}, "08:00"};
    World& world = scene.world;
    EntityId builder = scene.add(species_named("settler"), {12, 8});
};

TEST_F(Walls, TheLastOfARingWaitsForAFriendInsideToLeave) {
    const EntityId guard = scene.add_guard({4, 4}, Direction::north);
    mark({2, 2, 7, 7}, false);
    EXPECT_FALSE(until_all_stand());
    EXPECT_TRUE(can_go_home(guard));
    const auto is_waiting = [](const BuildSite& site) { return site.hold_up == HoldUp::shuts_in_settler; };
    EXPECT_TRUE(std::ranges::any_of(world.entities.all<BuildSite>(), is_waiting));
    carry_out(world, Order{{guard}, Task::guard, {20, 12}});
    EXPECT_TRUE(until_all_stand());
    EXPECT_TRUE(can_go_home(guard) && can_go_home(builder));
}

TEST_F(Walls, ABuilderGoesOutBeforeClosingARing) {
    const Rect ring{2, 2, 7, 7};
    for (const Tile tile : ring) {
        if (!ring.grown(-1).contains(tile) && tile != Tile{4, 6}) scene.put("wall", tile);
    }
    const EntityId inside = scene.add(species_named("settler"), {4, 4});
    scene.the<Settler>(inside).carried = world.player().stores.stock.take(items({{item_named("stone"), 1}}));
    carry_out(world, TakeControl{builder});
    carry_out(world, Build{{4, 6}, kind("wall")});
    carry_out(world, Order{{inside}, Task::build, {4, 6}});
    EXPECT_TRUE(until_all_stand());
    EXPECT_TRUE(can_go_home(inside));
}

TEST_F(Walls, WhateverIsMarkedAllStandsAndNobodyIsCutOff) {
    for (int i = 0; i < 3; ++i) scene.add(species_named("settler"), {12, 9});
    mark({16, 2, 21, 7}, true);
    Random random(3);
    for (int i = 0; i < 3; ++i) {
        const Tile corner = random.tile_in({1, 1, 5, 9});
        const Rect ring{corner.x, corner.y, corner.x + 5, corner.y + 6};
        for (const Tile tile : ring) {
            if (!ring.grown(-1).contains(tile)) execute(world, first_side, Build{tile, kind("wall")});
        }
    }
    EXPECT_TRUE(until_all_stand());
    for (const EntityId id : settlers_of(world)) EXPECT_TRUE(can_go_home(id));
}

TEST_F(Walls, ASiteThatCannotBeReachedIsReportedOnceAndLeftAlone) {
    for (const Tile side : neighbours) scene.put("wall", Tile{4, 4} + side);
    carry_out(world, Build{{4, 4}, kind("wall")});
    EXPECT_FALSE(scene.until([&] { return scene.has_job(builder); }, 6 * ticks_per_hour));
    EXPECT_EQ(world.entities.all<BuildSite>().front().hold_up, HoldUp::unreachable);
    EXPECT_EQ(std::ranges::count(world.player().journal.log, EventKind::unreachable, &Event::what), 1);
    carry_out(world, RemoveObject{{5, 4}});
    reveal(world, world.board.tiles());
    EXPECT_TRUE(until_all_stand());
}

} // namespace
} // namespace colony
