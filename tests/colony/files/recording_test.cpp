#include <set>

#include "colony/files/saved_games.hpp"
#include "colony/files/saves/recorder.hpp"
#include "colony/files/saves/replay.hpp"
#include "colony/sim/autopilot/autopilot.hpp"
#include "colony/wolves.hpp"

namespace colony {
namespace {

using testing::AllOf;

using testing::HasSubstr;
using testing::StartsWith;

class Recordings : public SavedGames {
protected:
    /// Starts part of the way into a game, and ends on a command. Returns the world as it ends.
    [[nodiscard]] std::unique_ptr<World> record(int ticks) const {
        auto world = evening_colony();
        for (int i = 0; i < 100; ++i) tick(*world);
        Recorder recorder(*world);
        const auto command_all = [&](const std::vector<Command>& commands) {
            for (const Command& command : commands) {
                if (!execute(*world, first_side, command)) recorder.note_command(*world, first_side, command);
            }
        };
        for (int i = 0; i < ticks; ++i) {
            command_all(meddle(*world));
            tick(*world);
            recorder.note_tick(*world);
        }
        command_all({SetTime{}, RevealMap{}});
        recorder.write(file, *world);
        return world;
    }

    [[nodiscard]] std::uint64_t replayed_hash() const {
        auto [world, recording] = load_recording(file);
        for (Replay replay(file, std::move(recording), *world); !replay.over();) replay.step(*world);
        return hash_of(*world);
    }

    [[nodiscard]] std::string replay_fault() const {
        return fault_of([&] { return replayed_hash(); });
    }

    /// Records from tick 100 to tick 400, alters that, and says what replaying it then finds.
    [[nodiscard]] std::string fault_after(void (*tamper)(Recording&)) const {
        std::ignore = record(300);
        auto [start, recording] = load_recording(file);
        tamper(recording);
        save_recording(file, Snapshot(*start), recording);
        return replay_fault();
    }
};

void insert(Recording& recording, Tick when, const Command& command) {
    recording.commands.insert(std::ranges::upper_bound(recording.commands, when, {}, &TimedCommand::when),
                              {when, first_side, command});
}

TEST_F(Recordings, ReplayToTheSameState) {
    for (const int ticks : {0, 1, 3000}) {
        const std::uint64_t played = hash_of(*record(ticks));
        EXPECT_EQ(replayed_hash(), played) << ticks;
    }
    std::set<std::size_t> types;
    for (const TimedCommand& timed : load_recording(file).second.commands)
        types.insert(timed.command.index());
    EXPECT_GE(types.size(), 12U);
}

TEST_F(Recordings, FailAtTheFirstTickThatDiffers) {
    EXPECT_EQ(fault_after([](Recording& r) { ++r.tick_hashes[137]; }),
              "the replay differs at tick 237: the state is not the same");
    EXPECT_THAT(fault_after([](Recording& r) { ++r.tick_hashes[0]; }), HasSubstr("at tick 100:"));
    EXPECT_THAT(fault_after([](Recording& r) { ++r.final_hash; }), HasSubstr("at tick 400: the final state"));
    EXPECT_THAT(fault_after([](Recording& r) { insert(r, {250}, SetTime{}); }), HasSubstr("at tick 251:"));
    EXPECT_THAT(fault_after([](Recording& r) { insert(r, {250}, Dismiss{}); }),
                HasSubstr("at tick 250: a command is refused"));
    EXPECT_EQ(fault_after([](Recording& r) { r.commands.back().when = {401}; }),
              "is damaged: its ticks are out of order");
    EXPECT_THAT(fault_after([](Recording& r) { r.tick_hashes.clear(); }), StartsWith("is damaged"));
}

TEST(TickHashes, NoticeAChangeToTheBoardAloneAndDependOnNoHistory) {
    const auto world = evening_colony();
    TickHasher hasher;
    const std::uint32_t before = hasher.hash(*world);
    set_object_state(*world, {95, 95}, 1);
    EXPECT_NE(hasher.hash(*world), before);
    EXPECT_EQ(hasher.hash(*world), TickHasher().hash(*world));
    set_object_state(*world, {95, 95}, 0);
    EXPECT_EQ(hasher.hash(*world), before);
}

TEST_F(Recordings, FromOtherRulesSaySoAndOpenAsTheirSave) {
    EXPECT_THAT(fault_after([](Recording& r) { ++r.rules, ++r.tick_hashes[5]; }),
                AllOf(HasSubstr("at tick 105:"), HasSubstr("other rules")));
    EXPECT_EQ(load_world(file)->clock.now, Tick{100});
    EXPECT_EQ(fault_after([](Recording& r) { ++r.rules, insert(r, {250}, Perform{Deed(99)}); }),
              from_other_rules);
    EXPECT_EQ(load_world(file)->clock.now, Tick{100});
}

TEST_F(Recordings, OfEveryFormatCanBeWatchedToTheirEndWithEveryCommand) {
    for (int format = 1; format <= save_format(); ++format) {
        auto [world, recording] =
            load_recording(fixtures / ("recording-v" + std::to_string(format) + ".gloam"));
        ++recording.rules;
        insert(recording, {700}, Dismiss{});
        insert(recording, {899}, RevealMap{});
        for (Replay replay(file, std::move(recording), *world, Replay::Purpose::watch); !replay.over();)
            replay.step(*world);
        EXPECT_EQ(world->clock.now, Tick{900});
        EXPECT_NE(world->player().map.fog.at({0, 0}), Knowledge::unknown);
    }
}

TEST_F(Recordings, OfEveryFormatKeepTheirStartAndEveryCommand) {
    for (int format = 1; format <= save_format(); ++format) {
        file = fixtures / ("recording-v" + std::to_string(format) + ".gloam");
        const auto start = load_world(file);
        EXPECT_EQ(start->clock.now, Tick{600});
        EXPECT_EQ(start->entities.all<Settler>().size(), 6U);
        const Recording recording = load_recording(file).second;
        EXPECT_FALSE(recording.commands.empty());
        for (const TimedCommand& timed : recording.commands) EXPECT_EQ(timed.issuer, first_side);
        if (recording.rules != rules_version) {
            EXPECT_THAT(replay_fault(), HasSubstr("other rules"));
        } else {
            EXPECT_EQ(replay_fault(), "no fault");
        }
    }
    EXPECT_EQ(load_recording(file).second.tick_hashes.size(), 301U);
}

TEST_F(Recordings, TheReferenceGameGoesExactlyAsItDid) {
    constexpr const char* advice =
        "If the change is meant, raise rules_version and run tools/renew-reference-game.";
    file = fixtures / "reference-game.gloam";
    auto [start, recording] = load_recording(file);
    ASSERT_EQ(recording.rules, rules_version) << advice;
    EXPECT_EQ(replay_fault(), "no fault") << advice;

    // The recording begins after the land and the colonies were made, and holds its own content and commands.
    const auto content = wolves();
    const auto world = new_world(content, generate({Terrain::river, {150, 150}, 3}, content->kinds),
                                 {.seed = 3, .colonies = 2});
    ASSERT_EQ(hash_of(*world), hash_of(*start)) << advice;
    for (std::size_t ticks = 1; ticks < recording.tick_hashes.size(); ++ticks) {
        for (const Side& colony : world->colonies()) {
            for (const Command& command : autopilot(*world, colony.id)) execute(*world, colony.id, command);
        }
        tick(*world);
    }
    EXPECT_EQ(hash_of(*world), recording.final_hash) << advice;

    std::set<EventKind> logged;
    for (const Side& colony : world->colonies()) {
        for (const Event& event : colony.journal.log) logged.insert(event.what);
    }
    using enum EventKind;
    EXPECT_THAT(logged, testing::IsSupersetOf({enemy_killed, settler_hurt, built, part_home, assault}));
}

} // namespace
} // namespace colony
