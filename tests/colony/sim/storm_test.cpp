#include <set>

#include "colony/kinds.hpp"
#include "colony/sim/consistency.hpp"
#include "colony/sim/random_commands.hpp"
#include "colony/sim/worlds.hpp"

namespace colony {
namespace {

using testing::IsSupersetOf;
using testing::SizeIs;

TEST(Storm, OfRandomCommandsLeavesEveryInvariantStandingForDays) {
    std::set<std::size_t> carried_out;
    std::set<std::size_t> refused;
    std::set<Task> tasks;
    std::set<EventKind> happenings;
    for (int seed = 1; seed <= std::min(seed_count(2), 20); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        Random random(seed);
        const auto world = contested({Terrain(seed % 4), {64, 56}, std::uint64_t(seed)});
        ASSERT_EQ(world->side(raider_side).intelligence.camps.size(), 1U);
        for (Items* items : {&world->player().stores.stock, &world->player().stores.found}) {
            for (const char* name : {"soft_boots", "shuttered_lantern", "flare_kit"})
                (*items)[item_named(name)] += 2;
        }
        while (world->clock.now.number < 3 * ticks_per_day) {
            const Command command = random_command(*world, random);
            const Refusal expected = check(*world, first_side, command);
            const std::uint64_t before = expected ? hash_of(*world) : 0;
            ASSERT_EQ(execute(*world, first_side, command), expected);
            if (expected) ASSERT_EQ(hash_of(*world), before) << *expected;
            (expected ? refused : carried_out).insert(command.index());
            if (!expected) ASSERT_TRUE(is_sound(*world)) << "after a command of type " << command.index();
            for (const Job& job : world->entities.all<Job>()) tasks.insert(job.task);

            const int ticks = random.below(20);
            run(*world, ticks);
            if (ticks % 2 != 0) ASSERT_TRUE(is_sound(*world));
            ASSERT_NO_THROW(require_consistent(*world)) << "tick " << world->clock.now.number;
            for (const Event& event : world->player().journal.log) happenings.insert(event.what);
        }
    }
    // A storm that missed most of the game would prove little. Only RevealMap is never refused.
    EXPECT_THAT(carried_out, SizeIs(std::variant_size_v<Command>));
    EXPECT_THAT(refused, SizeIs(std::variant_size_v<Command> - 1));
    EXPECT_THAT(tasks, SizeIs(task_names.size()));
    EXPECT_THAT(happenings, IsSupersetOf({EventKind::settler_down, EventKind::enemy_killed, EventKind::built,
                                          EventKind::broken}));
}

} // namespace
} // namespace colony
