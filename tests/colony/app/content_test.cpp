#include <nlohmann/json.hpp>

#include "colony/app/command_test.hpp"
#include "colony/app/display/assets.hpp"
#include "colony/app/game/game.hpp"
#include "colony/sim/commands/commands.hpp"
#include "colony/sim/tick.hpp"

namespace colony {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class ContentOption : public CommandTest {
protected:
    void SetUp() override {
        CommandTest::SetUp();
        fs::copy_file(GLOAM_FIXTURES "/content-v1.toml", "mod.toml");
    }

    static Invocation invocation(const std::string& arguments) {
        std::ostringstream out;
        return read_command_line(split(arguments, ' '), out).value();
    }
};

TEST_F(ContentOption, ANewKindStandsInATextMap) {
    write("map.txt", "mA.\n");
    EXPECT_EQ(output_of("grid terrain --map map.txt --empty --content mod.toml"), "marsh arc_lamp ground\n");
}

TEST_F(ContentOption, ANewMachineIsBuiltAndRuns) {
    const auto world = make_world(invocation("sim --content mod.toml --peaceful --time 20:00").world);
    const KindId kind = world->kinds().named("arc_lamp");
    const Tile site = world->player().home + Tile{1, 4};
    ASSERT_EQ(execute(*world, first_side, Build{site, kind}), Refusal());
    for (int i = 0; i < 4 * ticks_per_hour && world->board.objects[site] != kind; ++i) tick(*world);
    ASSERT_EQ(world->board.objects[site], kind);
    EXPECT_TRUE(world->entities.get<Machine>(world->first_with<Machine>(site)).running);
}

TEST_F(ContentOption, SavesAndRecordingsOutliveTheFile) {
    const std::string world = "sim --content mod.toml --size 64x64 --autopilot ";
    const std::string later = output_of(world + "--ticks 400");
    const std::string saved = output_of(world + "--ticks 200 --save a.gloam --record b.gloam");
    EXPECT_EQ(nlohmann::json::parse(saved)["settlers"], 3);
    fs::remove("mod.toml");
    EXPECT_EQ(output_of("sim --load a.gloam --autopilot --ticks 200"), later);
    EXPECT_EQ(output_of("replay b.gloam"), saved);
}

TEST_F(ContentOption, NewGamesKeepItAndRefuseALandThatIsTooSmall) {
    write("mod.toml", "[camp]\nsettlers = 400\n");
    const Invocation given = invocation("play --content mod.toml --seed 1 --menu new-game");
    fs::remove("mod.toml");
    const Art art = standard_art();
    Game game(begin_playthrough(given.world), given.world, given.view, art, {800, 600}, 1);
    game.advance(0);
    game.state.recipe.size = {16, 16};
    game.advance(0);
    EXPECT_THAT(game.state.notice, HasSubstr("too little open ground"));
    game.state.recipe.seed = 2;
    game.act(Action::begin);
    EXPECT_EQ(game.world().seed, 2U);
    EXPECT_EQ(game.world().entities.all<Settler>().size(), 400U);
}

TEST_F(ContentOption, AnEmptyFileChangesNothing) {
    write("mod.toml", "");
    EXPECT_EQ(output_of("sim --size 64x64 --ticks 300 --content mod.toml"),
              output_of("sim --size 64x64 --ticks 300"));
}

TEST_F(ContentOption, RefusalsNameTheFile) {
    EXPECT_THAT(gloam("sim --content mod.toml --load a.gloam").errors, HasSubstr("excludes"));
    EXPECT_THAT(gloam("sim --content none.toml").errors, StartsWith("gloam: none.toml: cannot be opened"));
    write("mod.toml", "[[tile]]\nname = 'dirt'\nblocks_movement = true\n");
    EXPECT_THAT(gloam("sim --content mod.toml --size 32x32").errors,
                StartsWith("gloam: mod.toml: the content's kinds of tile make no playable"));
    write("mod.toml", "\n[seasons]\n");
    const Reply reply = gloam("sim --content mod.toml");
    EXPECT_EQ(reply.status, 2);
    EXPECT_EQ(reply.errors, "gloam: mod.toml:2: unknown key seasons\n");
}

} // namespace
} // namespace colony
