#include <nlohmann/json.hpp>

#include "colony/campaign/own_campaign.hpp"
#include "colony/ui/campaign/mission_text.hpp"

namespace colony {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

class CampaignCommands : public OwnCampaign {
protected:
    static json summary(const std::string& options) { return json::parse(output_of("sim " + options)); }
};

TEST_F(CampaignCommands, EveryListedMissionIsWonByItsSolutionWhichReplays) {
    const json missions = json::parse(output_of("missions"));
    ASSERT_GE(missions.size(), 6U);
    for (const json& mission : missions) {
        const std::string name = mission["name"];
        const json end = summary("--mission " + name + " --solution --record game.gloam");
        EXPECT_EQ(end["outcome"], "won") << name;
        EXPECT_EQ(end["mission"]["name"], name);
        EXPECT_EQ(json::parse(output_of("replay game.gloam")), end) << name;
    }
}

TEST_F(CampaignCommands, TicksStopASolutionPartOfTheWay) {
    const json part = summary("--mission ASHES --solution --ticks 100");
    EXPECT_EQ(part["tick"], 100);
    EXPECT_EQ(part["objectives"]["woods"], 100);
    EXPECT_EQ(part["objectives"]["pod"], 0);
    EXPECT_EQ(summary("--size 32x32")["mission"], nullptr);
}

TEST_F(CampaignCommands, TheGuidesCampaignIsAsTheGuidePrintsItAndIsWon) {
    const std::string guide = contents_of(GLOAM_EXAMPLES "/../missions.md");
    for (const char* file : {"/campaign/campaign.toml", "/campaign/cells.toml"})
        EXPECT_THAT(guide, HasSubstr(contents_of(std::string(GLOAM_EXAMPLES) + file)));
    EXPECT_EQ(summary("--campaign " GLOAM_EXAMPLES "/campaign --solution")["outcome"], "won");
}

TEST_F(CampaignCommands, ASaveOfAMissionNeedsNoCampaignBesideIt) {
    const json later = summary("--campaign own --ticks 90");
    output_of("sim --campaign own --ticks 40 --save half.gloam");
    fs::remove_all("own");
    EXPECT_EQ(summary("--load half.gloam --ticks 50"), later);
}

TEST_F(CampaignCommands, EachFormatOfCampaignAndOfASavedMissionStillOpens) {
    EXPECT_EQ(summary("--campaign " GLOAM_FIXTURES "/campaign-v1 --solution")["outcome"], "won");
    EXPECT_EQ(summary("--load " GLOAM_FIXTURES "/mission-v2.gloam --ticks 20")["mission"]["name"], "cells");
}

TEST_F(CampaignCommands, AMapMayKeepItsOwnArt) {
    output_of("render --campaign own --whole-map --out game.png");
    change("cells.toml", "map = ", "art = \"map\"\nmap = ");
    output_of("render --campaign own --whole-map --out own.png");
    EXPECT_NE(contents_of("game.png"), contents_of("own.png"));
    EXPECT_EQ(summary("--campaign own --solution")["outcome"], "won");
}

TEST_F(CampaignCommands, FilesAsPeopleSaveThemGiveTheSameGame) {
    const json clean = summary("--campaign own --solution");
    change("cells.toml", "in = \"gate\"", "in = \"GATE\"");
    change("cells.toml", "\"power_cell\"", "\"Power_Cell\"");
    change("campaign.toml", "\"Wren\"", "\"wren\"");
    for (const char* file : {"own/campaign.toml", "own/cells.toml", "own/cells.tmx"}) {
        std::string text = "\xEF\xBB\xBF";
        for (const std::string& line : split(contents_of(file), '\n')) text += line + "\r\n";
        write(file, text + "\r\n\r\n");
    }
    EXPECT_EQ(summary("--campaign own/ --solution"), clean);
}

TEST_F(CampaignCommands, AMistakeIsReportedWithItsFileAndLine) {
    struct Mistake {
        std::string file, from, to, cause;
    };
    const Mistake mistakes[] = {
        {"campaign.toml", "[\"cells\"]", "[\"cellz\"]", "own/cellz.toml: cannot be opened"},
        {"campaign.toml", "[\"cells\"]", "[\"cells\", \"Cells\"]", "twice"},
        {"campaign.toml", "[\"cells\"]", "[\"../cells\"]", "letters, digits"},
        {"campaign.toml", "\"Wren\"", "\"Nobody\"", "settlers.names"},
        {"campaign.toml", "format = 1", "format = 2", "newer"},
        {"cells.toml", "\"cells.tmx\"", "\"gone.tmx\"", "cannot be opened"},
        {"cells.toml", "title = ", "title = = ", ""},
        {"cells.toml", "checkpoint", "chekpoint", "unknown key objective.chekpoint"},
        {"cells.toml", "in = \"gate\"", "in = \"gait\"", "no object with that name"},
        {"cells.toml", "in = \"gate\"", "in = [99, 1]", "from 0 to 15"},
        {"cells.toml", "in = \"gate\"", "who = \"Kofi\"", "no [[person]]"},
        {"cells.toml", "in = \"gate\"", "time = \"03:00\"", "clock_percent"},
        {"cells.toml", "after = \"steal\"", "after = \"stael\"", "no objective or trigger"},
        {"cells.toml", "after = \"steal\"", "after = \"leave\"", "circle"},
        {"cells.toml", "\"power_cell\"", "\"gold\"", "must be one of"},
        {"cells.toml", "name = \"leave\"", "name = \"steal\"", "twice"},
        {"cells.toml", "checkpoint = true", "post = \"gate\"", "no raider"},
        {"cells.toml", "checkpoint = true", "send = { creature = \"settler\", at = \"gate\" }",
         "steals, besieges or hunts"},
        {"cells.toml", "{ gather = \"wreck\" }", "{ gather = \"wreck\", go = \"gate\" }", "one thing"},
        {"cells.toml", "{ gather = \"wreck\" }", "{ douse = \"wreck\" }", "refused: There is no fire"},
        {"cells.tmx", "value=\"south\"", "value=\"sideways\"", "facing"},
        {"cells.tmx", "name=\"facing\" value=\"south\"", "name=\"species\" value=\"yeti\"", "yeti"},
        {"cells.tmx", "x=\"136\" y=\"40\"", "x=\"8\" y=\"8\"", "nobody can stand"},
        {"cells.tmx", "name=\"wreck\" x=\"216\"", "name=\"wreck\" x=\"900\"", "off the map"},
        {"cells.tmx", "name=\"Objects\" width=\"16\"", "name=\"Objects\" width=\"15\"", "Objects"},
        {"cells.tmx", "<objectgroup id=\"4\"", "<objectgroup id=4", "XML"},
        {"cells.tmx", "orientation=\"orthogonal\"", "orientation=\"hexagonal\"", "not supported"},
        {"cells.tmx", "source=\"pieces.tsx\"", "source=\"lost.tsx\"", "lost.tsx"}};
    for (const Mistake& mistake : mistakes) {
        const std::string before = contents_of("own/" + mistake.file);
        const int line = change(mistake.file, mistake.from, mistake.to);
        const Reply reply = gloam("sim --campaign own --solution");
        EXPECT_EQ(reply.status, 2) << mistake.to;
        EXPECT_THAT(reply.errors,
                    AllOf(StartsWith("gloam: own/" + mistake.file + ":" + std::to_string(line) + ": "),
                          HasSubstr(mistake.cause)));
        write("own/" + mistake.file, before);
    }
}

TEST_F(CampaignCommands, OptionsThatMakeNoSenseAreRefused) {
    for (const auto& [options, cause] :
         {std::pair{"sim --mission nowhere", "ashes"},
          {"sim --solution", "--mission"},
          {"sim --mission ashes --terrain river", "--terrain"},
          {"sim --campaign own --terrain river", "--terrain"},
          {"sim --mission ashes --autopilot", "--solution"},
          {"missions --campaign nowhere", "nowhere/campaign.toml"},
          {"render --size 32x32 --menu briefing --out a.png", "only a mission"},
          {"listen --seconds 0 --out a.wav", "--seconds"},
          {"listen --seconds 99999 --out a.wav", "--seconds"},
          {"listen --centre 999,0 --out a.wav", "off the map"},
          {"listen --out nowhere/a.wav", "nowhere"}}) {
        const Reply reply = gloam(options);
        EXPECT_EQ(reply.status, 2) << options;
        EXPECT_THAT(reply.errors, HasSubstr(cause)) << options;
    }
    EXPECT_THAT(files_here(), testing::ElementsAre("own"));
}

TEST_F(CampaignCommands, ListenWritesSoManySecondsAndTheSameEachTime) {
    for (const char* file : {"a.wav", "b.wav"})
        output_of(std::string("listen --mission ashes --solution --seconds 2.5 --out ") + file);
    const std::string wav = contents_of("a.wav");
    EXPECT_EQ(wav.size(), 44U + 110'250 * 4);
    EXPECT_EQ(wav, contents_of("b.wav"));
    EXPECT_GT(std::ranges::count_if(wav, [](char byte) { return byte != 0; }), std::ssize(wav) / 2);
}

TEST(MissionText, HasThePlayersKeysForActionsAndLeavesOtherBracesAlone) {
    KeyLabels keys;
    keys.first[std::size_t(Action::sneak)] = "Ctrl";
    std::string shown;
    each_run("{sneak} {0} %s {{sneak}} {torch} {", keys, [&](colony::Run run) {
        shown += run.is_key ? "<" + std::string(run.words) + ">" : std::string(run.words);
    });
    EXPECT_EQ(shown, "<Ctrl> {0} %s {<Ctrl>} <Torch> {");
}

} // namespace
} // namespace colony
