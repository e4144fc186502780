#include "colony/files/saves/world_json.hpp"
#include "colony/kinds.hpp"
#include "colony/sim/autopilot/autopilot.hpp"
#include "colony/sim/creatures/creatures.hpp"
#include "colony/sim/economy/objects.hpp"
#include "colony/sim/random_commands.hpp"
#include "colony/sim/worlds.hpp"
#include "gloam/core/hash.hpp"

namespace colony {
namespace {

constexpr int whole_game_ticks = 14 * ticks_per_day;
constexpr int seeds = 20;

bool is_on(const World& world) {
    return world.player().outcome == Outcome::running && world.clock.now.number < whole_game_ticks;
}

std::unique_ptr<World> played_by_autopilot(const TerrainRecipe& recipe, Tactics tactics) {
    SCOPED_TRACE("seed " + std::to_string(recipe.seed));
    auto world = contested(recipe);
    int commands = 0;
    for (; is_on(*world); tick(*world)) {
        for (const Command& command : autopilot(*world, first_side, tactics)) {
            EXPECT_FALSE(is_debugging(command));
            carry_out(*world, command);
            ++commands;
        }
    }
    EXPECT_LT(commands, std::max<std::int64_t>(100, world->clock.now.number / (4 * ticks_per_second)))
        << "more than a person would give";
    EXPECT_TRUE(is_sound(*world));
    return world;
}

bool has_won(const World& world) {
    return world.player().outcome == Outcome::won;
}

TEST(Balance, LeftAloneTheColonySurvivesTheFirstNightAndIsLostInTwoWeeks) {
    int survived = 0;
    int lost = 0;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        const auto world = contested({.seed = seed});
        run(*world, world->clock.time().until(o_clock("10:00")));
        survived += world->player().outcome == Outcome::running ? 1 : 0;
        while (is_on(*world)) tick(*world);
        lost += world->player().outcome == Outcome::lost ? 1 : 0;
    }
    EXPECT_GE(survived, 18);
    EXPECT_GE(lost, 16);
}

TEST(Balance, StealthWinsMostGamesAndNoneBeforeDaySeven) {
    int won = 0;
    int unseen = 0;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        const auto world = played_by_autopilot({.seed = seed}, Tactics::quiet);
        won += has_won(*world) ? 1 : 0;
        unseen += world->player().journal.tally.part_unseen ? 1 : 0;
        if (has_won(*world)) EXPECT_GE(world->clock.day(), 7) << "seed " << seed;
    }
    EXPECT_GE(won, 12);
    EXPECT_GE(unseen, 8);
}

TEST(Balance, ForceHardlyEverWins) {
    int won = 0;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        const auto world = played_by_autopilot({.seed = seed}, Tactics::rush);
        won += has_won(*world) ? 1 : 0;
        EXPECT_GT(world->player().journal.tally.enemies_killed, 0) << "seed " << seed;
    }
    EXPECT_LE(won, 2);
}

TEST(Balance, StayingAtHomeHoldsOutButNeverWins) {
    const auto world = played_by_autopilot({}, Tactics::turtle);
    EXPECT_FALSE(has_won(*world));
    EXPECT_GE(world->player().threat->raids, 1);
    EXPECT_EQ(world->player().journal.beacon_ticks, 0);
}

TEST(Balance, EveryTerrainCanBeWonWithAFortAndWithACamp) {
    for (const Size size : {Size{128, 128}, Size{72, 72}}) {
        for (std::size_t terrain = 0; terrain < terrain_names.size(); ++terrain) {
            bool won = false;
            for (std::uint64_t seed = 1; seed <= 4 && !won; ++seed)
                won = has_won(*played_by_autopilot({Terrain(terrain), size, seed}, Tactics::quiet));
            EXPECT_TRUE(won) << terrain_names[terrain] << " at " << size.width;
        }
    }
}

TEST(Autopilot, SneaksToTheRaidersWrecksWhenThereIsNoOtherScrap) {
    int fetched = 0;
    for (const std::uint64_t seed : {1, 2, 3}) {
        const auto world = contested({.size = {72, 72}, .seed = seed});
        for (const Tile wreck : tiles_with(*world, "wreck")) carry_out(*world, RemoveObject{wreck});
        carry_out(*world, RevealMap{});
        for (int i = 0; i < 2 * ticks_per_day; ++i, tick(*world)) {
            for (const Command& command : autopilot(*world, first_side)) {
                const Order* order = std::get_if<Order>(&command);
                if (order && order->task == Task::gather) EXPECT_TRUE(order->sneak && world->is_night());
                carry_out(*world, command);
            }
        }
        fetched += (world->player().stores.stock + world->player().stores.spent)[item_named("power_cell")] > 0
                       ? 1
                       : 0;
    }
    EXPECT_GE(fetched, 2);
}

std::uint64_t digest_of(const std::vector<Command>& commands) {
    Hasher hasher;
    for (const Command& command : commands) {
        hasher.add(std::uint64_t{command.index()});
        std::visit([&](const auto& given) { hasher.add(given); }, command);
    }
    return hasher.result();
}

/// Kills the raiders that nobody sees, and fills the ground that nobody sees with others and with wrecks.
void change_what_is_unseen(World& world, Random& random) {
    const std::span<const EntityId> owners = world.entities.owners<Raider>();
    for (const EntityId id : std::vector(owners.begin(), owners.end())) {
        if (!world.player().sees(world.entities.get<Creature>(id))) destroy(world, id);
    }
    for (const Tile tile : Rect::around(world.player().home, 40).clipped(world.board.size())) {
        if (world.player().map.fog.visible()[tile] || world.board.entities.any_at(tile) || !random.one_in(6))
            continue;
        if (world.board.objects[tile] != KindId::none) {
            remove_object(world, tile);
        } else if (world.level.passage().is_open(tile) && random.one_in(3)) {
            random.one_in(2) ? add_raider(world, species_named("brute"), tile, Direction::north)
                             : place_object(world, tile, kind("wreck"), SideId::none);
        } else {
            drop_items(world, tile, {{1, 1, 1, 1}});
        }
    }
    world.side(raider_side).intelligence.camps = {world.player().home};
    world.side(raider_side).intelligence.assaults[0] += 3;
}

TEST(WhatIsUnseen, DoesNotGuideTheThief) {
    const auto world = contested({});
    int tried = 0;
    for (; !world->player().journal.tally.part_home; tick(*world)) {
        ASSERT_TRUE(is_on(*world));
        const std::vector<Command> plan = autopilot(*world, first_side);
        const auto is_inside = [&](EntityId id) {
            return world->forts[0].bounds().contains(world->place_of(id));
        };
        if (!plan.empty() && std::ranges::any_of(settlers_of(*world), is_inside)) {
            const auto other = with_content(*world, world->content);
            for (const EntityId id : world->entities.owners<Duty>()) {
                if (!world->player().sees(world->entities.get<Creature>(id)) &&
                    !hears_footsteps(*world, first_side, id))
                    destroy(*other, id);
            }
            EXPECT_EQ(digest_of(autopilot(*other, first_side)), digest_of(plan))
                << "tick " << world->clock.now.number;
            ++tried;
        }
        for (const Command& command : plan) carry_out(*world, command);
    }
    EXPECT_GT(tried, 10);
}

TEST(WhatIsUnseen, ChangesNeitherTheAutopilotsMindNorWhatIsRefused) {
    std::vector<std::size_t> tried;
    constexpr std::size_t moments = 12;
    for (std::size_t moment = 0; moment < moments; ++moment) {
        const auto world = contested({.size = {96, 96}});
        const std::int64_t not_before = std::int64_t(moment) * (2 * ticks_per_day + 1500) / (moments - 1);
        std::vector<Command> plan;
        for (; plan = autopilot(*world, first_side), plan.empty() || world->clock.now.number < not_before;
             tick(*world)) {
            ASSERT_TRUE(is_on(*world));
            for (const Command& command : plan) carry_out(*world, command);
        }
        tried.push_back(plan.front().index());
        Random random(moment);
        std::vector<std::pair<Command, Refusal>> answers;
        while (answers.size() < 3000) {
            const Command command = random_command(*world, random);
            if (!is_debugging(command)) answers.emplace_back(command, check(*world, first_side, command));
        }

        change_what_is_unseen(*world, random);
        EXPECT_EQ(digest_of(autopilot(*world, first_side)), digest_of(plan))
            << "tick " << world->clock.now.number;
        for (const auto& [command, answer] : answers) ASSERT_EQ(check(*world, first_side, command), answer);
    }
    EXPECT_THAT(tried, testing::IsSupersetOf({Command(Build{}).index(), Command(Order{}).index()}));
}

} // namespace
} // namespace colony
