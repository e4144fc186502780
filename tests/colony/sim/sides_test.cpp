#include "colony/kinds.hpp"
#include "colony/sim/autopilot/autopilot.hpp"
#include "colony/sim/random_commands.hpp"
#include "colony/sim/worlds.hpp"

namespace colony {
namespace {

using testing::HasSubstr;
using testing::Optional;

constexpr SideId second_side{2};

/// Two colonies at noon, with a pod and a settler each.
class Rivals : public testing::Test {
protected:
    void found_with(bool peaceful) {
        std::string map = field({40, 5});
        map[2 * 41 + 1] = map[2 * 41 + 38] = 'P';
        map[2 * 41 + 3] = map[2 * 41 + 36] = '@';
        world = new_world(standard_content(), land_of(map),
                          {.start = o_clock("12:00"), .empty = true, .peaceful = peaceful, .colonies = 2});
        ours = settlers_of(*world)[0];
        theirs = settlers_of(*world)[1];
        for (const SideId side : {first_side, second_side}) {
            carry_out(*world, PlaceObject{{side == first_side ? 0 : 39, 0}, kind("solar_panel")}, side);
            carry_out(*world, RevealMap{}, side);
        }
    }
    void SetUp() override { found_with(false); }

    [[nodiscard]] bool logged(SideId side, EventKind what) const {
        return std::ranges::count(world->side(side).journal.log, what, &Event::what) > 0;
    }

    std::unique_ptr<World> world;
    EntityId ours;
    EntityId theirs;
};

TEST_F(Rivals, ACommandIsRefusedForWhatItsIssuerDoesNotOwn) {
    const Tile beam{30, 1};
    const Tile site{30, 3};
    carry_out(*world, PlaceObject{beam, kind("searchlight")}, second_side);
    carry_out(*world, Build{site, kind("wall")}, second_side);
    carry_out(*world, RevealMap{});
    const std::uint64_t before = hash_of(*world);
    for (const Command& command : std::vector<Command>{
             Order{{theirs}, Task::move, {20, 2}}, Dismiss{{theirs}}, StandUp{{theirs}}, TakeControl{theirs},
             Switch{beam, false}, Aim{beam, Direction::west}, CancelSite{site}, RemoveObject{beam}}) {
        EXPECT_TRUE(execute(*world, first_side, command)) << command.index();
        EXPECT_FALSE(check(*world, second_side, command)) << command.index();
    }
    EXPECT_TRUE(execute(*world, first_side, Order{{ours, theirs}, Task::move, {20, 2}}));
    EXPECT_TRUE(execute(*world, first_side, Order{{ours}, Task::dismantle, beam}));
    EXPECT_TRUE(execute(*world, first_side, Order{{ours}, Task::build, site}));
    for (const SideId nobody : {SideId::none, SideId{3}, SideId{200}})
        EXPECT_THAT(execute(*world, nobody, RevealMap{}), testing::Ne(Refusal()));
    EXPECT_EQ(hash_of(*world), before);
    // A refusal would give away their plan.
    EXPECT_FALSE(check(*world, first_side, Build{site, kind("wall")}));
}

TEST_F(Rivals, EachHasItsOwnGridAndFindsNoFoodInTheOthers) {
    carry_out(*world, PlaceObject{{20, 0}, kind("replicator")}, second_side);
    for (const SideId side : {first_side, second_side}) carry_out(*world, RevealMap{}, side);
    run(*world, 3);
    EXPECT_EQ(world->side(first_side).power.now.drawn_watts, 200);
    EXPECT_EQ(world->side(second_side).power.now.drawn_watts, 350);
    EXPECT_FALSE(world->side(first_side).food_flow.at({20, 2}));
    EXPECT_TRUE(world->side(second_side).food_flow.at({20, 2}));
}

TEST_F(Rivals, ADoorOpensOnlyToItsOwners) {
    for (int y = 0; y < 5; ++y)
        carry_out(*world, PlaceObject{{20, y}, kind(y == 2 ? "door" : "wall")}, second_side);
    carry_out(*world, Order{{ours}, Task::move, {24, 0}});
    EXPECT_FALSE(run_until(*world, 200, [&] { return world->place_of(ours).x >= 20; }));
    carry_out(*world, Order{{theirs}, Task::move, {18, 4}}, second_side);
    EXPECT_TRUE(run_until(*world, 200, [&] { return world->place_of(theirs).x < 20; }));
}

TEST_F(Rivals, SeeEachOtherAndFightOnlyIfHostile) {
    for (const bool peaceful : {true, false}) {
        found_with(peaceful);
        carry_out(*world, Order{{ours}, Task::guard, {18, 2}, Direction::east});
        carry_out(*world, Order{{theirs}, Task::guard, {22, 2}, Direction::west}, second_side);
        ASSERT_TRUE(run_until(*world, 200,
                              [&] { return world->player().sees(world->entities.get<Creature>(theirs)); }));
        EXPECT_EQ(check(*world, first_side, Order{{ours}, Task::attack, world->place_of(theirs)}).has_value(),
                  peaceful);
        run(*world, 150);
        for (const SideId side : {first_side, second_side})
            EXPECT_EQ(logged(side, EventKind::settler_hurt), !peaceful);
        EXPECT_TRUE(is_sound(*world));
    }
}

TEST_F(Rivals, OneCanLoseWhileTheOtherGoesOnAndHearsNothingOfIt) {
    world->entities.get<Settler>(theirs).reserve(Need::water) = 0;
    run(*world, 2);
    EXPECT_EQ(world->side(second_side).outcome, Outcome::lost);
    EXPECT_EQ(world->side(first_side).outcome, Outcome::running);
    EXPECT_TRUE(logged(second_side, EventKind::settler_died));
    for (const EventKind news : {EventKind::settler_died, EventKind::enemy_killed, EventKind::lost})
        EXPECT_FALSE(logged(first_side, news));
}

TEST(Colonies, LandApartEachWithACampOfRaidersToItself) {
    for (std::size_t terrain = 0; terrain < terrain_names.size(); ++terrain) {
        const auto world =
            new_world(standard_content(),
                      generate({Terrain(terrain), {256, 256}, terrain + 1}, standard_content()->kinds),
                      {.colonies = 4});
        std::vector<SideId> raided;
        for (const Tile camp : world->factions()[0].intelligence.camps)
            raided.push_back(nearest_colony(*world, camp));
        EXPECT_THAT(raided, testing::ElementsAre(SideId{1}, SideId{2}, SideId{3}, SideId{4}));
        for (const Side& colony : world->colonies()) {
            EXPECT_EQ(count_settlers(*world, colony.id), 6U);
            EXPECT_EQ(colony.power.ledger.capacity, world->player().power.ledger.capacity);
            for (const Side& other : world->colonies())
                EXPECT_EQ(colony.map.fog.known()[other.home], colony.id == other.id);
        }
    }
}

TEST(Colonies, CrowdedTogetherUnderRandomCommandsKeepEveryInvariant) {
    for (int seed = 1; seed <= std::min(seed_count(1), 6); ++seed) {
        const auto world =
            new_world(standard_content(),
                      generate({Terrain::patches, {72, 72}, std::uint64_t(seed)}, standard_content()->kinds),
                      {.seed = std::uint64_t(seed), .colonies = 3});
        Random random(seed);
        for (int ticks = 1; ticks <= 2400; ++ticks) {
            world->origin.player = SideId(1 + random.below(3));
            const Command command = random_command(*world, random);
            execute(*world, SideId(1 + random.below(3)), command);
            for (const Side& colony : world->colonies()) {
                for (const Command& planned : autopilot(*world, colony.id))
                    execute(*world, colony.id, planned);
            }
            tick(*world);
            if (ticks % 100 == 0) ASSERT_TRUE(is_sound(*world)) << "seed " << seed;
        }
    }
}

} // namespace
} // namespace colony
