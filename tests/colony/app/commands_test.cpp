#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "colony/app/command_test.hpp"
#include "colony/sim/scheduler.hpp"
#include "gloam/field/sight_masks.hpp"
#include "gloam/import/png.hpp"

namespace colony {
namespace {

using Json = nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::MatchesRegex;

std::vector<std::string> keys_of(const Json& object) {
    std::vector<std::string> keys;
    for (const auto& member : object.items()) keys.push_back(member.key());
    return keys;
}

class Commands : public CommandTest {
protected:
    static Json json_of(const std::string& arguments) { return Json::parse(output_of(arguments)); }

    static Image picture_of(const std::string& options) {
        EXPECT_EQ(output_of("render --peaceful --out picture.png " + options), "");
        return decode_image(contents_of("picture.png"), "picture.png");
    }
};

TEST_F(Commands, SimSummarisesTheWorld) {
    const Json summary = json_of("sim --peaceful --ticks 900 --settlers 4");
    EXPECT_EQ(summary.at("tick"), 900);
    EXPECT_EQ(summary.at("time"), "19:00");
    EXPECT_EQ(summary.at("outcome"), "running");
    EXPECT_EQ(summary.at("settlers"), 4);
    EXPECT_THAT(summary.at("hash").get<std::string>(), MatchesRegex("[0-9a-f]{16}"));
    const auto energy = [&](const char* key) { return summary.at("power").at(key).get<std::int64_t>(); };
    EXPECT_EQ(
        energy("initial") + energy("generated") - energy("consumed") - energy("spilled") - energy("lost"),
        energy("stored"));
    EXPECT_GT(energy("consumed"), 0);
    EXPECT_LE(energy("lowest"), energy("stored"));
    EXPECT_LE(energy("stored"), energy("capacity"));
}

TEST_F(Commands, SimReportsALostColony) {
    write("desert.txt", "@..\n");
    const Json summary = json_of("sim --map desert.txt --empty --ticks 7200");
    EXPECT_EQ(summary.at("outcome"), "lost");
    EXPECT_EQ(summary.at("settlers"), 0);
}

TEST_F(Commands, TheDefaultWorldIsSeedOneAndEveryWorldOptionChangesIt) {
    const auto hash_with = [](const std::string& options) {
        return json_of("sim --peaceful " + options).at("hash").get<std::string>();
    };
    std::set<std::string> hashes{hash_with("")};
    EXPECT_THAT(hashes,
                ElementsAre(hash_with("--seed 1 --terrain river --size 128x128 --settlers 6 --time 16:00")));
    for (const char* option : {"--seed 2", "--terrain patches", "--terrain highlands", "--terrain slopes",
                               "--size 128x127", "--settlers 7", "--time 16:01", "--empty", "--ticks 1"}) {
        EXPECT_TRUE(hashes.insert(hash_with(option)).second) << option;
    }
}

TEST_F(Commands, LookTellsOnlyWhatThePlayerMayKnow) {
    write("map.txt", "@#~\n*##\n");
    const std::string world = " --map map.txt --empty --time 23:00";
    const Json seen = json_of("look 0,1" + world);
    EXPECT_THAT(keys_of(seen), IsSupersetOf({"known", "terrain", "climate", "height", "light", "band",
                                             "entities", "seen_by"}));
    EXPECT_EQ(seen.at("known"), "visible");
    EXPECT_EQ(seen.at("terrain"), "brazier");
    EXPECT_EQ(seen.at("band"), "lit");
    EXPECT_EQ(seen.at("seen_by"), Json::array({json_of("look 0,0" + world).at("entities").at(0).at("name")}));

    EXPECT_EQ(json_of("look 2,0" + world), Json({{"known", "unknown"}}));
    const Json revealed = json_of("look 2,0 --reveal" + world);
    EXPECT_EQ(revealed.at("terrain"), "water");
    EXPECT_EQ(revealed.at("band"), "dark");
}

TEST_F(Commands, LookGivesTheKnownLightOfARememberedTile) {
    const std::vector<std::string> known = split(split(output_of("grid known --peaceful"), '\n').at(64), ' ');
    const auto remembered = std::ranges::find(known, "remembered");
    ASSERT_NE(remembered, known.end());
    const Json tile =
        json_of("look " + std::to_string(remembered - known.begin()) + ",64 --peaceful --time 23:00");
    EXPECT_EQ(tile.at("known"), "remembered");
    EXPECT_TRUE(tile.contains("terrain"));
    const std::vector<std::string> light =
        split(split(output_of("grid light --peaceful --time 23:00"), '\n').at(64), ' ');
    EXPECT_EQ(tile.at("light"), std::stoi(light.at(remembered - known.begin())));
    EXPECT_EQ(tile.at("seen_by"), Json::array());
}

TEST_F(Commands, GridPrintsALineForEachRow) {
    write("map.txt", "@#~=\n*T\"+\n");
    const auto grid = [](const std::string& name) {
        return output_of("grid " + name + " --map map.txt --empty --time 23:00");
    };
    EXPECT_EQ(grid("terrain"), "ground wall water bridge\nbrazier tree tall_grass door\n");
    EXPECT_EQ(grid("walkable"), "1 0 0 1\n1 0 1 1\n");
    EXPECT_EQ(grid("height"), "0 0 0 0\n0 0 0 0\n");
    EXPECT_THAT(grid("light"), MatchesRegex("(([0-9]{1,3} ){3}[0-9]{1,3}\n){2}"));
    EXPECT_EQ(grid("band"), "lit lit dark dark\nlit lit dark dark\n");
    EXPECT_EQ(grid("known"), "visible visible unknown unknown\nvisible visible unknown unknown\n");
}

TEST_F(Commands, GridAgreesWithLook) {
    const std::string world = " --peaceful --terrain highlands --size 40x24 --time 07:00";
    for (const std::string name : {"height", "light"}) {
        const std::vector<std::string> rows = split(output_of("grid " + name + world), '\n');
        ASSERT_EQ(rows.size(), 24);
        const std::vector<std::string> row = split(rows[9], ' ');
        ASSERT_EQ(row.size(), 40);
        EXPECT_GT(std::set(row.begin(), row.end()).size(), 1);
        for (int x = 0; x < 40; x += 3)
            EXPECT_EQ(json_of("look " + std::to_string(x) + ",9 --reveal" + world).at(name).dump(), row[x]);
    }
}

TEST_F(Commands, SightTakesARadiusAConeAndACornerRule) {
    write("open.txt", "...\n...\n...\n");
    EXPECT_EQ(output_of("sight 1,1 --map open.txt"), "1 1 1\n1 1 1\n1 1 1\n");
    EXPECT_EQ(output_of("sight 1,1 --map open.txt --radius 1"), "0 1 0\n1 1 1\n0 1 0\n");
    EXPECT_EQ(output_of("sight 1,1 --map open.txt --facing 0 --arc 90"), "0 0 1\n0 1 1\n0 0 1\n");
    EXPECT_EQ(output_of("sight 1,1 --map open.txt --facing 90 --arc 10"), "0 1 0\n0 1 0\n0 0 0\n");
    write("corner.txt", ".#\n#.\n");
    EXPECT_EQ(output_of("sight 0,0 --map corner.txt"), "1 1\n1 0\n");
    EXPECT_EQ(output_of("sight 0,0 --map corner.txt --corners open"), "1 1\n1 1\n");
}

TEST_F(Commands, PathPrintsALengthOrNone) {
    write("map.txt", "...#.\n.#.#.\n...#.\n..=#.\n");
    const auto length = [](const std::string& ends) {
        return std::stod(output_of("path --map map.txt " + ends));
    };
    EXPECT_EQ(length("0,0 0,0"), 0);
    EXPECT_NEAR(length("0,0 2,2"), 4, 0.001);
    EXPECT_NEAR(length("0,2 2,3"), 2.414, 0.001);
    for (const char* ends : {"0,0 4,0", "0,0 1,1", "1,1 0,0"})
        EXPECT_EQ(output_of(std::string("path --map map.txt ") + ends), "none\n") << ends;

    write("map.scen", "version 1\n0 map 5 4 0 0 2 0 2\n0 map 5 4 0 0 4 0 0\n");
    EXPECT_THAT(output_of("path --map map.txt --scen map.scen"), MatchesRegex("2(\\.0+)?\nnone\n"));
}

TEST_F(Commands, RenderWritesAPictureOfTheSizeAskedFor) {
    EXPECT_EQ(picture_of("--resolution 321x203").size(), (Size{321, 203}));
    write("map.txt", "@.#~.\n.....\n..T..\n");
    EXPECT_EQ(picture_of("--map map.txt --empty --whole-map").size(), (Size{80, 48}));
    EXPECT_EQ(picture_of("--map map.txt --empty --whole-map --zoom 3").size(), (Size{15, 9}));
    EXPECT_THAT(files_here(), ElementsAre("map.txt", "picture.png"));
}

TEST_F(Commands, RenderIsRepeatableAndEveryViewOptionChangesIt) {
    const std::string base = "--time 21:00 --resolution 480x320 --zoom 12 ";
    const Image plain = picture_of(base);
    EXPECT_TRUE(picture_of(base) == plain);
    for (const char* option :
         {"--view iso", "--view 3d", "--style glyphs", "--style blank", "--zoom 16", "--centre 70,60",
          "--overlay light,fog", "--panel power", "--cones off", "--reveal", "--unlit", "--effects off"}) {
        EXPECT_FALSE(picture_of(base + option) == plain) << option;
    }
}

TEST_F(Commands, YawAndPitchEachTurnThe3DViewAndImplyIt) {
    const std::string base = "--time 21:00 --resolution 480x320 --zoom 24 ";
    const Image plain = picture_of(base + "--view 3d");
    EXPECT_TRUE(picture_of(base + "--yaw 20") == plain);
    EXPECT_TRUE(picture_of(base + "--yaw 380 --pitch 42") == plain);
    EXPECT_FALSE(picture_of(base + "--yaw 110") == plain);
    EXPECT_FALSE(picture_of(base + "--pitch 70") == plain);
}

TEST_F(Commands, OnlyAWindowOfSpritesOpensIn3D) {
    const auto view_for = [](const std::string& arguments) {
        std::ostringstream out;
        return read_command_line(split(arguments, ' '), out)->view.start.camera.projection;
    };
    for (const char* arguments : {"", "play --seed 3", "replay a --watch", "--style glyphs --view 3d"})
        EXPECT_EQ(view_for(arguments), Projection::perspective) << arguments;
    for (const char* arguments : {"render --out a.png", "profile", "--style glyphs", "--view top"})
        EXPECT_EQ(view_for(arguments), Projection::top_down) << arguments;
}

TEST_F(Commands, ProfileReportsWhereTheTimeWent) {
    const std::string command = "profile --peaceful --frames 6 --resolution 320x200";
    const Json profile = json_of(command + " --json");
    EXPECT_EQ(profile.at("frames"), 6);
    EXPECT_GE(profile.at("frame_ms").at("p99"), profile.at("frame_ms").at("median"));
    EXPECT_GT(profile.at("draw_calls"), 0);
    EXPECT_GT(profile.at("instances"), 0);
    EXPECT_TRUE(profile.at("uploaded_bytes").is_number());
    EXPECT_THAT(keys_of(profile.at("passes")), IsSupersetOf({"light", "ground"}));
    EXPECT_THAT(keys_of(profile.at("systems")), IsSupersetOf({"power", "sight"}));
    EXPECT_THAT(output_of(command), HasSubstr(profile.at("renderer").get<std::string>() + "\n6 frames"));
}

TEST_F(Commands, ATraceNestsSystemsInStagesInFrames) {
    const Json profile =
        json_of("profile --peaceful --frames 9 --resolution 320x200 --json --trace trace.json");
    std::map<std::string, std::vector<Json>> events;
    const Json trace = Json::parse(contents_of("trace.json"));
    for (const Json& event : trace.at("traceEvents"))
        events[event.at(event.at("ph") == "X" ? "cat" : "name")].push_back(event);
    const auto end_of = [](const Json& span) { return span.at("ts").get<int>() + span.at("dur").get<int>(); };
    const auto lies_in = [&](const Json& span, const std::string& category, const std::string& name) {
        return std::ranges::any_of(events[category], [&](const Json& outer) {
            return outer.at("name") == name && outer.at("tid") == span.at("tid") &&
                   outer.at("ts") <= span.at("ts") && end_of(span) <= end_of(outer);
        });
    };
    const std::vector<Json>& frames = events["frame"];
    ASSERT_EQ(frames.size(), 9U);
    for (std::size_t i = 1; i < frames.size(); ++i) EXPECT_GE(frames[i].at("ts"), end_of(frames[i - 1]));
    EXPECT_EQ(events["stage"].size(), 9 * profile.at("stages").size());
    for (const Json& stage : events["stage"]) EXPECT_TRUE(lies_in(stage, "frame", "frame")) << stage;
    EXPECT_EQ(events["system"].size(), 3 * profile.at("systems").size()) << "a tick in every three frames";
    for (const Json& system : events["system"]) EXPECT_TRUE(lies_in(system, "stage", "simulate")) << system;
    ASSERT_GE(events["pass"].size(), profile.at("passes").size());
    for (const Json& pass : events["pass"]) EXPECT_NE(pass.at("tid"), frames[0].at("tid"));
    ASSERT_EQ(events["draw calls"].size(), 9U);
    EXPECT_NEAR(events["draw calls"][0].at("args").at("per frame"), profile.at("draw_calls"), 2);
    EXPECT_EQ(events["bytes uploaded"].size(), 9U);
}

TEST_F(Commands, OnlyPlayWithNoWorldOptionsStartsOnTheTitle) {
    const auto menu_for = [](const std::string& arguments) {
        std::ostringstream out;
        return menu_names[std::size_t(read_command_line(split(arguments, ' '), out)->view.start.menu)];
    };
    for (const char* arguments : {"", "play", "--view iso"}) EXPECT_EQ(menu_for(arguments), "title");
    for (const char* arguments : {"--seed 3", "--peaceful", "--load a", "--menu none", "render --out a.png"})
        EXPECT_EQ(menu_for(arguments), "none") << arguments;
}

TEST_F(Commands, HelpVersionAndNoticesGoToStandardOutput) {
    for (const std::string command : {"play", "render", "sim", "look", "grid", "sight", "path", "profile"}) {
        EXPECT_THAT(output_of("--help"), HasSubstr("  " + command + " "));
        EXPECT_THAT(output_of(command + " --help"), HasSubstr("--seed"));
    }
    EXPECT_THAT(output_of("--version"), MatchesRegex("gloam [0-9.]+\n"));
    EXPECT_THAT(output_of("notices"), HasSubstr("Copyright"));
}

class PublicData : public Commands {
protected:
    void SetUp() override {
        Commands::SetUp();
        if (!fs::exists(GLOAM_SHARED_DATA)) GTEST_SKIP() << "needs " GLOAM_SHARED_DATA;
        fs::create_directory_symlink(GLOAM_SHARED_DATA, "data");
    }
};

TEST_F(PublicData, SightWithOpenCornersEqualsEveryCase) {
    std::ifstream file("data/sight/cases.txt");
    int cases = 0;
    for (std::string word; file >> word;) {
        if (word != "case") continue;
        std::string name;
        Size size;
        Tile origin;
        file >> name >> word >> size.width >> size.height >> word >> origin.x >> origin.y;
        const auto read_block = [&] {
            std::string block;
            file >> word;
            for (int y = 0; y < size.height && file >> word; ++y) block += word + '\n';
            return block;
        };
        write("case.txt", read_block());
        std::string seen = output_of("sight " + std::to_string(origin.x) + "," + std::to_string(origin.y) +
                                     " --map case.txt --corners open");
        std::erase(seen, ' ');
        EXPECT_EQ(seen, read_block()) << name;
        ++cases;
    }
    EXPECT_EQ(cases, 24);
}

TEST_F(PublicData, PathLengthsEqualEveryScenario) {
    for (const std::string name : {"arena", "den312d", "den520d"}) {
        const std::string map = "data/paths/" + name + ".map";
        const std::vector<std::string> lengths =
            split(output_of("path --map " + map + " --scen " + map + ".scen"), '\n');
        std::vector<std::string> rows = split(contents_of(map + ".scen"), '\n');
        std::erase_if(rows, [](const std::string& row) { return row.find('\t') == std::string::npos; });
        ASSERT_GT(rows.size(), 100);
        ASSERT_EQ(lengths.size(), rows.size());
        for (std::size_t i = 0; i < rows.size(); ++i)
            EXPECT_NEAR(std::stod(lengths[i]), std::stod(split(rows[i], '\t').back()), 0.01) << rows[i];
    }
}

TEST_F(PublicData, AForeignMapRendersAtNightWithLamplight) {
    const auto share_in_amber = [](const std::string& options) {
        const Image picture =
            picture_of("--map data/paths/den520d.map --time 21:00 --resolution 800x450 " + options);
        // The minimap, on the right, is never dark.
        const Size left_of_minimap{640, 450};
        int amber = 0;
        for (const Tile pixel : Rect::of(left_of_minimap)) {
            const Rgb colour = picture[pixel].rgb;
            amber += colour.r > 80 && colour.r > colour.b * 3 / 2;
        }
        return amber / double(left_of_minimap.area());
    };
    EXPECT_GT(share_in_amber(""), 0.05);
    EXPECT_LT(share_in_amber("--empty --reveal"), 0.005);
}

using Processor = CommandTest;

TEST_F(Processor, NoResultDependsOnTheThreadsOrTheKernel) {
    const std::string game = "sim --settlers 1000 --time 21:00 --ticks 40";
    const auto hash_in = [](const std::string& summary) {
        return summary.substr(summary.find("\"hash\""), 26);
    };
    const std::string expected = hash_in(output_of(game));
    EXPECT_EQ(hash_in(output_of(game + " --threads 3 --kernel Portable")), expected);
    EXPECT_EQ(thread_count(), 3);
    EXPECT_EQ(sight_kernel().name, "portable");
    for (const SightKernel& kernel : sight_kernels())
        EXPECT_EQ(hash_in(output_of(game + " --threads 1 --kernel " + std::string(kernel.name))), expected);
    EXPECT_THAT(gloam("sim --threads 0").errors, testing::HasSubstr("--threads"));
    EXPECT_THAT(gloam("sim --kernel abacus").errors, testing::HasSubstr("avx2"));
}

} // namespace
} // namespace colony
