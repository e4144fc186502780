#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "colony/app/display/assets.hpp"
#include "colony/app/game/playthrough.hpp"
#include "colony/files/campaign/campaign_file.hpp"
#include "colony/files/saves/world_json.hpp"
#include "colony/sim/campaign/clauses.hpp"
#include "colony/sim/campaign/people.hpp"
#include "colony/sim/campaign/script.hpp"
#include "colony/sim/random_commands.hpp"
#include "colony/sim/worlds.hpp"

namespace colony {
namespace {

const Campaign& campaign() {
    static const auto built_in = load_campaign({}, standard_art().sprites);
    return *built_in;
}

struct Attempt {
    std::unique_ptr<World> world;
    BitGrid trodden;
};

Attempt solved(const MissionPlan& plan, const Solution& solution) {
    Playthrough game(begin_mission(plan));
    game.follow(solution);
    BitGrid trodden(plan.land.board.size());
    while (game.is_solving()) {
        game.step();
        trodden.set(game.world().place_of(person_numbered(game.world(), plan.mission.hero)), true);
    }
    return {std::move(game).release_world(), std::move(trodden)};
}

class EachMission : public testing::TestWithParam<int> {
protected:
    const MissionPlan& plan = campaign().chapters.at(GetParam()).plan;
};

constexpr int mission_count = 6;
INSTANTIATE_TEST_SUITE_P(Campaign, EachMission, testing::Range(0, mission_count));

TEST(Campaign, HasAnEndingAndEachOfItsMissionsIsTested) {
    EXPECT_EQ(campaign().chapters.size(), mission_count);
    EXPECT_FALSE(campaign().ending.empty());
}

TEST_P(EachMission, IsWonInTwoWaysAndEveryMedalCanBeHad) {
    ASSERT_GE(plan.solutions.size(), 2U);
    std::vector<Medal> medals;
    std::vector<BitGrid> ways;
    for (const Solution& solution : plan.solutions) {
        Attempt run = solved(plan, solution);
        EXPECT_EQ(run.world->player().outcome, Outcome::won)
            << solution.name << ": " << run.world->mission->failure;
        EXPECT_TRUE(is_sound(*run.world));
        EXPECT_TRUE(run.world->mission->checkpoint) << solution.name;
        std::ranges::copy(medals_won(*run.world), std::back_inserter(medals));
        ways.push_back(std::move(run.trodden));
    }
    EXPECT_THAT(medals, testing::IsSupersetOf(plan.mission.medals));
    int apart = 0;
    for (const Tile tile : plan.land.board.tiles()) apart += ways[0][tile] != ways[1][tile] ? 1 : 0;
    EXPECT_GE(apart, 20);
}

TEST_P(EachMission, ItsSolutionIsUnseenThroughoutUnlessItIsADefence) {
    const Attempt run = solved(plan, plan.solutions.front());
    EXPECT_EQ(run.world->mission->was_seen, plan.mission.has_camp);
}

TEST_P(EachMission, IsNotWonByStandingStill) {
    const auto world = begin_mission(plan);
    run(*world, 10 * 60 * ticks_per_second);
    // Where the clock is stopped, a player can also take their time at the start.
    EXPECT_EQ(world->player().outcome, plan.mission.clock_percent > 0 ? Outcome::lost : Outcome::running);
}

TEST_P(EachMission, IsNotWonUnseenByRunningStraightAtEachMark) {
    const auto world = begin_mission(plan);
    const Mission& mission = *world->mission;
    for (int turn = 0; turn < 600 && !mission.ended; ++turn) {
        const auto step = std::ranges::find_if(mission.steps, [&](const Step& one) {
            return one.mark && !one.optional && is_current(mission, one);
        });
        const EntityId hero = person_numbered(*world, mission.hero);
        for (const Task task : {Task::carry, Task::gather, Task::move}) {
            if (step != mission.steps.end() && !world->entities.find<Job>(hero))
                (void)execute(*world, first_side, Order{{hero}, task, *step->mark});
        }
        run(*world, 10);
    }
    EXPECT_TRUE(mission.was_seen || world->player().outcome == Outcome::lost);
}

TEST_P(EachMission, GoesOnFromASaveAsItWouldHaveUnderAStormOfCommands) {
    const auto world =
        begin_mission(plan, {.levels = {2, 0, 3}, .gear = {"soft_boots"}, .companions = {"Signe"}});
    Random random(GetParam());
    for (int round = 0; round < 3; ++round) {
        const auto loaded = decode_world(encode_world(*world));
        for (int i = 0; i < 150; ++i) {
            const Command command = random_command(*world, random);
            for (World* each : {world.get(), loaded.get()}) {
                (void)execute(*each, first_side, command);
                tick(*each);
            }
        }
        ASSERT_EQ(hash_of(*loaded), hash_of(*world));
    }
}

TEST(Campaign, TheFirstMissionPunishesEachMistakeThatItWarnsOf) {
    const MissionPlan& plan = campaign().chapters[0].plan;
    const auto failure_of = [&](std::string_view objective, bool sneak) {
        // It plays the solution until the objective comes up, and then goes straight for its mark.
        Playthrough game(begin_mission(plan));
        game.follow(plan.solutions.front());
        const Mission& mission = *game.world().mission;
        const Step& step = *std::ranges::find(mission.steps, objective, &Step::name);
        while (!is_current(mission, step)) game.step();
        World& world = game.world();
        const EntityId hero = world.control().settler;
        if (objective == "light") {
            carry_out(world, Order{{hero}, Task::move, world.forts[0].stations[0].round[0].at + Tile{0, 3}});
        } else {
            carry_out(world, Order{.settlers = {hero}, .at = *step.mark, .sneak = sneak});
        }
        (void)run_until(world, 600, [&] { return mission.ended || step.done; });
        return mission.failure;
    };
    EXPECT_THAT(failure_of("light", false), testing::HasSubstr("solid part of his cone"));
    EXPECT_THAT(failure_of("noise", false), testing::HasSubstr("Running is heard"));
    EXPECT_EQ(failure_of("noise", true), "");
    EXPECT_THAT(failure_of("pod", true), testing::HasSubstr("Throw a stone"));
}

} // namespace
} // namespace colony
