#include "colony/app/cli/stop_signals.hpp"
#include "colony/app/command_test.hpp"
#include "colony/app/display/assets.hpp"
#include "colony/app/game/session.hpp"

namespace colony {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

using SaveCommands = CommandTest;

void alter_recording(const fs::path& file, void (*alter)(Recording&)) {
    auto [start, recording] = load_recording(file);
    alter(recording);
    save_recording(file, Snapshot(*start), recording);
}

TEST_F(SaveCommands, ALoadedOrReplayedGameEndsAsAnUnbrokenOne) {
    for (const std::string player : {"", " --autopilot"}) {
        const std::string unbroken = output_of("sim --seed 4 --ticks 2500 --record whole" + player);
        const std::string part = output_of("sim --seed 4 --ticks 1700 --save part" + player);
        EXPECT_EQ(output_of("sim --load part"), part);
        EXPECT_EQ(output_of("sim --load part --ticks 800 --record rest --save part" + player), unbroken);
        EXPECT_EQ(output_of("sim --load part"), unbroken);
        EXPECT_EQ(output_of("replay whole"), unbroken);
        EXPECT_EQ(output_of("replay rest"), unbroken);
        EXPECT_EQ(output_of("sim --load rest"), part);
    }
}

TEST_F(SaveCommands, ALoadedGameLooksTheSame) {
    const std::string world = "--time 20:00 --ticks 300";
    output_of("sim --save game " + world);
    for (const std::string grid : {"grid light ", "grid known ", "grid walkable "})
        EXPECT_TRUE(output_of(grid + "--load game") == output_of(grid + world)) << grid;
}

TEST_F(SaveCommands, AReplayThatDiffersNamesTheTick) {
    output_of("sim --ticks 50 --record game");
    alter_recording("game", [](Recording& recording) { ++recording.tick_hashes[31]; });
    EXPECT_THAT(gloam("replay game"),
                testing::FieldsAre(2, "", HasSubstr("game: the replay differs at tick 31")));
}

TEST_F(SaveCommands, ARecordingFromOtherRulesSaysSoAndOpens) {
    const std::string summary = output_of("sim --ticks 50 --record game");
    alter_recording("game", [](Recording& recording) { ++recording.rules; });
    EXPECT_THAT(gloam("replay game"), testing::FieldsAre(0, summary, HasSubstr("other rules")));
    alter_recording("game", [](Recording& recording) { ++recording.tick_hashes[31]; });
    EXPECT_THAT(gloam("replay game"),
                testing::FieldsAre(2, "", AllOf(HasSubstr("other rules"), HasSubstr("--load"))));
    EXPECT_EQ(output_of("sim --load game"), output_of("sim"));
}

TEST_F(SaveCommands, BadInputIsNamedAndLeavesNoFile) {
    output_of("sim --save game");
    write("text", "hello, world");
    std::vector<std::array<std::string, 3>> inputs{
        {"sim --load missing", "missing", "cannot be opened"},
        {"sim --load text --save new", "text", "not a Gloam save"},
        {"replay game", "game", "not a recording"},
        {"replay", "recording", "required"},
        {"replay game --zoom 8", "--zoom", "--watch"},
        {"sim --save nowhere/new --record new", "nowhere/new", "cannot be written"},
        {"sim --save new --record .", ".", "Is a directory"},
        {"sim --save new --record ./new", "--record", "same file"},
        {"sim --save new --record " + fs::absolute("new").string(), "--record", "same file"},
        {"sim --map text --save ./text", "--map", "same file"},
        {"render --load game --out game", "--load", "same file"},
        {"sim --record new --ticks 2000000000", "--record", "limited to"},
        {"play --record nowhere/new", "nowhere/new", "cannot be written"},
    };
    for (const std::string option : {"--seed 2", "--terrain river", "--size 64x64", "--map text",
                                     "--settlers 3", "--time 12:00", "--empty", "--peaceful"}) {
        inputs.push_back({"sim --load game " + option, split(option, ' ')[0], "--load"});
    }
    for (const auto& [arguments, culprit, cause] : inputs) {
        EXPECT_THAT(gloam(arguments), testing::FieldsAre(2, "", AllOf(HasSubstr(culprit), HasSubstr(cause))))
            << arguments;
        EXPECT_THAT(files_here(), ElementsAre("game", "text")) << arguments;
    }
}

TEST_F(SaveCommands, ASignalStopsTheTicksAndLeavesTheirRecording) {
    for (const int signal : {SIGINT, SIGTERM}) {
        const auto run_and_interrupt = [signal] {
            const StopSignals signals;
            return begin_playthrough({.record = "game", .ticks = 5000},
                                     [=](const World&) { std::raise(signal); });
        };
        EXPECT_THROW(run_and_interrupt(), Stopped);
        EXPECT_EQ(output_of("replay game"), output_of("sim --ticks 1"));
        fs::remove("game");
    }
}

TEST_F(SaveCommands, BadOptionsAreRefusedBeforeAnyTickIsRun) {
    for (const auto& [arguments, culprit] : {std::pair{"render --out nowhere/o.png", "nowhere/o.png"},
                                             {"render --out o.png --centre 999,0", "--centre"},
                                             {"render --out o.png --tileset gone.png", "gone.png"},
                                             {"render --out o.png --whole-map --zoom 256", "--whole-map"},
                                             {"profile --centre 999,0", "--centre"},
                                             {"play --tileset gone.png", "gone.png"},
                                             {"look 999,0", "off the map"},
                                             {"path --scen gone.scen", "gone.scen"}}) {
        // So many would take hours.
        EXPECT_THAT(gloam(arguments + std::string(" --ticks 2000000000")),
                    testing::FieldsAre(2, "", HasSubstr(culprit)))
            << arguments;
    }
}

TEST_F(SaveCommands, ASessionWritesItsRecordingAsItEndsAndAReplayTakesNoOrders) {
    const Art art = standard_art();
    std::uint64_t played = 0;
    {
        Session session(begin_playthrough({.autopilot = true, .record = "game"}), art);
        for (int frame = 0; frame < 40; ++frame) session.advance(0.03, nullptr);
        EXPECT_EQ(session.execute(RevealMap{}), Refusal{});
        EXPECT_NE(session.execute(Dismiss{}), Refusal{});
        session.step(nullptr);
        played = hash_of(*session.world);
    }
    Session watched(Playthrough::replaying("game"), art);
    EXPECT_THAT(watched.execute(SetTime{}), testing::Optional(HasSubstr("replay")));
    for (int i = 0; i < 100; ++i) watched.step(nullptr);
    EXPECT_EQ(hash_of(*watched.world), played);
}

} // namespace
} // namespace colony
