#include <future>
#include <mutex>
#include <set>
#include <thread>

#include "colony/files/saves/save_format.hpp"
#include "colony/sim/creatures/creatures.hpp"
#include "colony/sim/founding/camp_layout.hpp"
#include "colony/sim/parallel.hpp"
#include "colony/sim/tick_hasher.hpp"
#include "colony/sim/worlds.hpp"
#include "gloam/field/sight_masks.hpp"

namespace colony {
namespace {

class Threads : public testing::Test {
protected:
    void TearDown() override {
        use_threads(threads_);
        choose_sight_kernel(sight_kernels().back().name);
    }

private:
    int threads_ = thread_count();
};

/// Enough settlers to be worth threads, with every kind of enemy among them, and some of each side sneaking.
std::unique_ptr<World> crowded_raid(std::uint64_t seed) {
    auto world = generated({.size = {300, 300}, .seed = seed}, {.start = o_clock("21:00"), .settlers = 1000});
    Random random(seed);
    while (world->entities.all<Raider>().size() < 240) {
        const Tile camp = world->entities.all<Settler>()[random.below(1000)].home;
        const std::vector<Tile> ground = ground_round(*world, camp, 10);
        const Tile at = ground[random.below(int(ground.size()))];
        const auto species = Species(random.below(int(world->content->creatures.size())));
        const CreatureKind& kind = world->content->rules_of(species);
        if (!kind.faction || !is_vacant(*world, at)) continue;
        const EntityId id = add_raider(*world, species, at, Direction(random.below(8)));
        set_torch(*world, id, random.one_in(2));
        survey(*world, world->side_of(id).id, camp, 8);
        world->entities.get<Raider>(id).errand = kind.raids() ? Errand::raiding : Errand::waiting;
    }
    for (Settler& settler : world->entities.all<Settler>()) settler.sneaking = random.one_in(10);
    settle(*world);
    return world;
}

std::vector<std::uint32_t> hashes_of_ticks(World& world, int ticks) {
    TickHasher hasher;
    std::vector<std::uint32_t> hashes;
    for (int i = 0; i < ticks; ++i) {
        tick(world);
        hashes.push_back(hasher.hash(world));
    }
    return hashes;
}

TEST_F(Threads, NoTickOfARaidDependsOnTheirNumber) {
    for (int seed = 1; seed <= 1 + seed_count(1) / 5; ++seed) {
        use_threads(1);
        const auto alone = crowded_raid(seed);
        const std::vector<std::uint32_t> expected = hashes_of_ticks(*alone, 120);
        ASSERT_GT(alone->player().journal.tally.enemies_killed, 10);
        ASSERT_GE(alone->entities.all<Creature>().size(), creatures_worth_threads);
        for (const int threads : {2, 5}) {
            use_threads(threads);
            const auto shared = crowded_raid(seed);
            ASSERT_EQ(hashes_of_ticks(*shared, 120), expected) << threads << " threads, seed " << seed;
            EXPECT_EQ(hash_of(*shared), hash_of(*alone));
            EXPECT_TRUE(is_sound(*shared));
            EXPECT_GT(shared->scratch.routes_ahead.routes.size(), 20U)
                << "no routes were found on other threads";
        }
    }
}

TEST_F(Threads, EachCreatureGlimpsesTheNearestEnemyThatTheRuleShowsIt) {
    use_threads(3);
    const auto world = crowded_raid(3);
    run(*world, 40);
    int glimpses = 0;
    for (const EntityId viewer : world->entities.owners<Creature>()) {
        std::optional<std::pair<int, EntityId>> nearest;
        for (const EntityId id : world->entities.owners<Creature>()) {
            const Tile at = world->place_of(id);
            if (!world->side_of(viewer).is_hostile_to(world->side_of(id).id) ||
                !would_spot(*world, viewer, at, exposure_percent(*world, id)))
                continue;
            const std::pair rank(distance_squared(world->place_of(viewer), at), id);
            nearest = std::min(nearest.value_or(rank), rank);
        }
        ASSERT_TRUE(world->entities.get<Awareness>(viewer).glimpsed ==
                    (nearest ? nearest->second : EntityId{}));
        glimpses += nearest ? 1 : 0;
    }
    EXPECT_GT(glimpses, 300);
}

TEST_F(Threads, NoGameDependsOnTheKernel) {
    std::set<std::uint64_t> hashes;
    for (const SightKernel& kernel : sight_kernels()) {
        choose_sight_kernel(kernel.name);
        ASSERT_EQ(&sight_kernel(), &kernel);
        const auto world = contested({}, {.start = o_clock("21:00")});
        const Tile home = world->player().home;
        for (const Tile tile : ground_round(*world, home, 6)) {
            // It shines farther than any creature sees.
            if (!execute(*world, first_side, PlaceObject{tile, kind("searchlight")})) break;
        }
        run(*world, 300);
        ASSERT_EQ(light_fault(*world), "");
        hashes.insert(hash_of(*world));
    }
    EXPECT_EQ(hashes.size(), 1U);
    EXPECT_THROW(choose_sight_kernel("abacus"), Error);
}

TEST_F(Threads, OnlyALargeWorldLeavesTheFirst) {
    use_threads(2);
    const auto threads_used = [](const World& world) {
        std::mutex lock;
        std::set<std::thread::id> used;
        // Each task waits a little, so that another thread has time to wake.
        share_out(world, 200, 1, [&](std::size_t) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
            const std::scoped_lock held(lock);
            used.insert(std::this_thread::get_id());
        });
        return used.size();
    };
    EXPECT_EQ(threads_used(*contested({})), 1U);
    EXPECT_EQ(threads_used(*crowded_raid(1)), 2U);
}

TEST_F(Threads, ASaveHoldsTheWorldAsItWasWhileTheGameGoesOn) {
    const auto world = crowded_raid(2);
    run(*world, 20);
    const std::uint64_t saved = hash_of(*world);
    auto bytes = std::async(std::launch::async,
                            [capture = Capture(*world)] { return compose_save(Snapshot(capture)); });
    run(*world, 20);
    const auto loaded = parse_save(bytes.get()).world;
    EXPECT_EQ(hash_of(*loaded), saved);
    run(*loaded, 20);
    EXPECT_EQ(hash_of(*loaded), hash_of(*world));
}

} // namespace

} // namespace colony
