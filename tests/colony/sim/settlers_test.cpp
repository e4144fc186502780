#include "colony/sim/creatures/settlers.hpp"

#include <map>

#include "colony/sim/movement/navigation.hpp"
#include "colony/sim/worlds.hpp"

namespace colony {
namespace {

using testing::Contains;
using testing::Not;

/// One settler of a staged world, who needs nothing until a test says so.
class Watched {
public:
    explicit Watched(World& world, std::size_t which = 0) : world_(world), id_(settlers_of(world)[which]) {
        for (const Need need : {Need::sleep, Need::food, Need::water}) set(need, 100);
    }

    [[nodiscard]] EntityId id() const { return id_; }
    [[nodiscard]] Settler& settler() const { return world_.entities.get<Settler>(id_); }
    [[nodiscard]] Tile at() const { return world_.place_of(id_); }
    [[nodiscard]] bool is(Activity activity) const { return settler().activity == activity; }
    [[nodiscard]] int met(Need need) const { return percent_met(settler(), need, *world_.content); }

    /// They act on it at the next tick.
    void set(Need need, int percent) {
        settler().reserve(need) = full_reserve(world_.content->rules_of(need)) * percent / 100;
        settler().wait_ticks = 0;
    }

    /// Runs the world, auditing every tick, and notes where they go and what they say.
    bool until(auto&& done, int most_ticks = 2 * ticks_per_hour) {
        return run_until(world_, most_ticks, [&] {
            EXPECT_TRUE(is_sound(world_));
            if (trail.empty() || trail.back() != at()) trail.push_back(at());
            world_.bus.read(reader_, [&](const auto& sent) {
                if (sent.sender == id_) said.push_back(sent.message.feeling);
            });
            return done();
        });
    }
    bool until_is(Activity activity) {
        return until([&] { return is(activity); });
    }
    bool until_says(Feeling feeling, int most_ticks = 2 * ticks_per_hour) {
        return until([&] { return std::ranges::count(said, feeling) > 0; }, most_ticks);
    }

    std::vector<Tile> trail;
    std::vector<Feeling> said;

private:
    World& world_;
    EntityId id_;
    Reader<Emote> reader_;
};

TEST(Thirst, LeadsDownTheFlowMapOverRevealedTilesOnly) {
    const auto world = staged(
        "#########\n"
        "#@+...+~#\n"
        "#.#####.#\n"
        "#.......#\n"
        "#########\n");
    reveal(*world, {1, 1, 2, 4});
    reveal(*world, {1, 3, 8, 4});
    reveal(*world, {7, 1, 8, 4});
    EXPECT_FALSE(world->player().flow_to(Need::water).at({4, 1}));

    Watched walker(*world);
    walker.set(Need::water, 30);
    ASSERT_TRUE(walker.until_says(Feeling::drank_wild));
    const std::vector<Tile> long_way{{1, 1}, {1, 2}, {1, 3}, {2, 3}, {3, 3},
                                     {4, 3}, {5, 3}, {6, 3}, {7, 3}, {7, 2}};
    EXPECT_EQ(walker.trail, long_way);
    EXPECT_THAT(walker.said, Contains(Feeling::thirsty));
    EXPECT_GT(walker.met(Need::water), 90);
}

TEST(Thirst, TurnsToANearerSourceOnceItIsSeen) {
    const auto world = staged(
        "##############################\n"
        "#@..........................~#\n"
        "################~#############\n"
        "##############################\n");
    constexpr Tile hidden{16, 2};
    reveal(*world, {1, 1, 29, 2});
    Watched walker(*world);
    walker.set(Need::water, 30);
    ASSERT_TRUE(walker.until_is(Activity::seeking));
    ASSERT_EQ(world->player().map.fog.at(hidden), Knowledge::unknown);
    ASSERT_TRUE(walker.until_is(Activity::consuming));
    EXPECT_EQ(walker.settler().target, hidden);
    EXPECT_EQ(walker.at(), (Tile{16, 1}));
}

TEST(Thirst, KillsInTheEndAndTheColonyIsLost) {
    const auto world = staged("@..");
    Watched walker(*world);
    walker.set(Need::water, 2);
    EXPECT_TRUE(walker.until_says(Feeling::no_water));
    EXPECT_TRUE(run_until(*world, ticks_per_hour, [&] { return settlers_of(*world).empty(); }));
    EXPECT_EQ(world->player().outcome, Outcome::lost);
    EXPECT_TRUE(is_sound(*world));
}

TEST(Machines, ServeNobodyWithoutPowerAndTheSettlerSaysSo) {
    for (const auto& [machine, need, thanks] : {std::tuple{"purifier", Need::water, Feeling::drank_pure},
                                                {"replicator", Need::food, Feeling::ate_gunk}}) {
        SCOPED_TRACE(machine);
        const auto world = staged("@....#.");
        carry_out(*world, PlaceObject{{4, 0}, kind(machine)});
        reveal(*world, world->board.tiles());
        Watched walker(*world);
        walker.set(need, 40);
        EXPECT_FALSE(walker.until_says(thanks, ticks_per_hour));
        EXPECT_THAT(walker.said, Contains(Feeling::no_power));
        EXPECT_LT(walker.met(need), 40);

        carry_out(*world, PlaceObject{{6, 0}, kind("solar_panel")});
        EXPECT_TRUE(walker.until_says(thanks));
        EXPECT_GT(walker.met(need), 95);
    }
}

TEST(Machines, StopServingWhenPowerFailsHalfway) {
    const auto world = staged("@....#.");
    carry_out(*world, PlaceObject{{4, 0}, kind("purifier")});
    carry_out(*world, PlaceObject{{6, 0}, kind("solar_panel")});
    reveal(*world, world->board.tiles());
    Watched walker(*world);
    walker.set(Need::water, 40);
    ASSERT_TRUE(walker.until_is(Activity::consuming));
    carry_out(*world, RemoveObject{{6, 0}});
    EXPECT_FALSE(walker.until_says(Feeling::drank_pure, ticks_per_hour));
    EXPECT_THAT(walker.said, Contains(Feeling::no_power));
}

TEST(Sleep, TakesAFreeBedOrElseTheGround) {
    const auto world = staged("@......\n@......\n");
    constexpr Tile bed{6, 0};
    carry_out(*world, PlaceObject{bed, kind("bed")});
    reveal(*world, world->board.tiles());
    Watched first(*world, 0);
    Watched second(*world, 1);
    first.set(Need::sleep, 10);
    second.set(Need::sleep, 10);
    ASSERT_TRUE(first.until_is(Activity::sleeping));
    EXPECT_EQ(first.at(), bed);
    EXPECT_TRUE(second.is(Activity::sleeping));
    EXPECT_EQ(second.at(), (Tile{0, 1}));

    // The bed is free again once its sleeper is up.
    first.set(Need::sleep, 100);
    second.set(Need::sleep, 100);
    ASSERT_TRUE(second.until_says(Feeling::waking));
    second.set(Need::sleep, 10);
    ASSERT_TRUE(second.until_is(Activity::sleeping));
    EXPECT_EQ(second.at(), bed);
}

TEST(Sleep, ShutsTheConeUntilTheSleeperWakesWithAYawn) {
    const auto world = staged("...\n.@.\n...\n");
    Watched sleeper(*world);
    const auto tiles_seen = [&] { return tiles_in(world->entities.get<Eyes>(sleeper.id()).view).size(); };
    EXPECT_EQ(tiles_seen(), 9);
    sleeper.set(Need::sleep, 20);
    ASSERT_TRUE(sleeper.until_is(Activity::sleeping));
    EXPECT_EQ(tiles_seen(), 0);
    EXPECT_EQ(world->player().map.fog.at({1, 2}), Knowledge::remembered);
    // A bed would take under seven hours.
    ASSERT_FALSE(sleeper.until_says(Feeling::waking, 8 * ticks_per_hour));
    ASSERT_TRUE(sleeper.until_says(Feeling::waking, ticks_per_hour));
    EXPECT_EQ(sleeper.met(Need::sleep), 100);
    EXPECT_EQ(tiles_seen(), 9);
}

TEST(Cones, NeverJitter) {
    struct Head {
        Direction facing{};
        int last_turn = 0;
        int turned_at = 0;
    };
    for (int seed = 1; seed <= seed_count(3); ++seed) {
        const auto world = generated({Terrain(seed % 4), {64, 64}, std::uint64_t(seed)});
        std::map<EntityId, Head> heads;
        int reversals = 0;
        for (int now = 0; now < ticks_per_day; ++now, tick(*world)) {
            for (const EntityId id : settlers_of(*world)) {
                const Direction facing = world->entities.get<Gaze>(id).facing;
                Head& head = heads.try_emplace(id, Head{facing}).first->second;
                if (facing == head.facing) continue;
                const int turn = facing == turned(head.facing, 1) ? 1 : -1;
                ASSERT_EQ(facing, turned(head.facing, turn)) << "seed " << seed << ", tick " << now;
                if (turn == -head.last_turn) {
                    ASSERT_GE(now - head.turned_at, 15) << "seed " << seed << ", tick " << now;
                    ++reversals;
                }
                head = {facing, turn, now};
            }
        }
        EXPECT_GT(reversals, 100);
    }
}

TEST(Walking, CoversAboutFourTilesASecond) {
    const auto world = staged("@" + std::string(40, '.') + "~");
    reveal(*world, world->board.tiles());
    Watched walker(*world);
    walker.set(Need::water, 30);
    run(*world, 5 * ticks_per_second);
    EXPECT_NEAR(walker.at().x, 20, 1);
}

constexpr std::string_view two_ways =
    "############\n"
    "#@........~#\n"
    "#.########.#\n"
    "#..........#\n"
    "############\n";

/// A wall can go up at any moment of a stride, and so at each of these.
class WalledIn : public testing::TestWithParam<int> {
protected:
    WalledIn() { reveal(*world, world->board.tiles()); }

    void wall_the_next_tile() {
        run(*world, GetParam());
        wall = walker.at() + Tile{1, 0};
        carry_out(*world, PlaceObject{wall, kind("wall")});
    }

    std::unique_ptr<World> world = staged(two_ways);
    Watched walker{*world};
    Tile wall;
};

INSTANTIATE_TEST_SUITE_P(AtTick, WalledIn, testing::Range(10, 15));

TEST_P(WalledIn, ASeekerGoesRound) {
    walker.set(Need::water, 30);
    wall_the_next_tile();
    EXPECT_TRUE(walker.until_says(Feeling::drank_wild));
    EXPECT_EQ(walker.at(), (Tile{10, 2}));
    EXPECT_THAT(walker.trail, Not(Contains(wall)));
}

TEST_P(WalledIn, ASeekerWithNoWayLeftGivesUp) {
    carry_out(*world, PlaceObject{{5, 3}, kind("wall")}); // Unseen, so they try that way first.
    walker.set(Need::water, 30);
    wall_the_next_tile();
    EXPECT_TRUE(walker.until_says(Feeling::no_water));
    EXPECT_FALSE(walker.is(Activity::seeking));
    EXPECT_THAT(walker.trail, Contains(Tile{1, 3}));
}

TEST_P(WalledIn, AStrollerDropsTheRoute) {
    ASSERT_TRUE(plan_route(*world, walker.id(), {9, 1}, 20));
    walker.settler().activity = Activity::strolling;
    wall_the_next_tile();
    EXPECT_TRUE(walker.until([&] { return walker.is(Activity::resting); }, ticks_per_second));
    EXPECT_EQ(walker.at(), (wall - Tile{1, 0}));
}

TEST(Doors, PassSightAndLightOnlyWhileSomeoneStandsInThem) {
    const auto world = staged("*@.+...~", "23:00");
    constexpr Tile door{3, 0};
    constexpr Tile beyond{4, 0};
    reveal(*world, world->board.tiles());
    const auto is_open = [&] {
        EXPECT_EQ(world->level.opacity()[door], world->level.lamps.at(beyond) == Rgb{});
        return !world->level.opacity()[door];
    };
    Watched walker(*world);
    walker.set(Need::water, 30);
    ASSERT_TRUE(walker.until([&] { return walker.at() == Tile{2, 0}; }));
    EXPECT_FALSE(is_open());
    EXPECT_EQ(world->player().map.fog.at(beyond), Knowledge::remembered);
    ASSERT_TRUE(walker.until([&] { return walker.at() == door; }));
    EXPECT_TRUE(is_open());
    EXPECT_EQ(world->player().map.fog.at(beyond), Knowledge::visible);
    ASSERT_TRUE(walker.until([&] { return walker.at() == beyond; }));
    EXPECT_FALSE(is_open());
}

} // namespace
} // namespace colony
