#include "gloam/import/png.hpp"
#include "gloam/import/read_file.hpp"
#include "gloam/level/levels.hpp"
#include "gloam/render/studio.hpp"

namespace gloam {
namespace {

namespace fs = std::filesystem;

const fs::path vault = GLOAM_EXAMPLES "/vault/vault.tmx";

/// The vault, with its text changed.
Level edited_vault(std::string_view from, std::string_view to, const LevelOptions& options = {}) {
    return load_level(vault, options, [&](const fs::path& file) {
        std::string bytes = read_file(file, 1 << 20);
        return file == vault ? bytes.replace(bytes.find(from), from.size(), to) : bytes;
    });
}

TEST(LoadLevel, TakesRulesFromClassesAndLayers) {
    const Level level = load_level(vault, {.hour = 12});
    EXPECT_EQ(level.size(), (Size{38, 22}));
    for (const auto& [tile, name] : {std::pair(Tile{9, 2}, "wall"),
                                     {{20, 11}, "door"},
                                     {{12, 11}, "window"},
                                     {{3, 3}, "cover"},
                                     {{0, 21}, "obstacle"},
                                     {{2, 0}, "tree"},
                                     {{20, 13}, "floor"}})
        EXPECT_EQ(level.kind_at(tile).name, name) << tile;
    EXPECT_FALSE(level.blocks_sight({0, 21}));
    EXPECT_TRUE(level.is_roofed({11, 4}));
    EXPECT_FALSE(level.is_roofed({20, 13}));
    EXPECT_EQ(level.light_at({28.5F, 3.5F}).sun, Rgb{});
    EXPECT_THAT(level.notes(), testing::Contains(testing::HasSubstr("layer \"Walls\"")));

    EXPECT_EQ(level.marker("start").at, glm::vec2(5.5F, 18.5F));
    EXPECT_EQ(level.markers("Guard").size(), 3U);
    EXPECT_THAT(level.marker("the porter").points,
                testing::ElementsAre(glm::vec2(12.5F, 9.5F), glm::vec2(30.5F, 9.5F)));
    const std::vector<LevelMarker> lamps = level.markers("lamp");
    const LevelMarker blue = *std::ranges::find(lamps, glm::vec2(31.5F, 4.5F), &LevelMarker::at);
    EXPECT_EQ(level[blue.lamp].colour, (Rgb{0x58, 0xB8, 0xFF}));
    EXPECT_EQ(blue.properties.at("radius"), "5");
    EXPECT_EQ(level[level.marker("lamp").lamp].flicker, 1);
    EXPECT_NE(level.light_at({19.5F, 12.5F}).lamps, Rgb{}) << "a torch on the front wall";
    EXPECT_EQ(level.lamps().size(), 7U);
}

TEST(LoadLevel, DrawsTheMapsArtAndLiftsADoorThatOpens) {
    Studio studio;
    Level level = load_level(vault);
    const Camera camera = level.camera({38 * 16, 22 * 16});
    const LevelView unlit{.mode = LightMode::unlit};
    const Image tiles = decode_image(read_file(vault.parent_path() / "tiles.png", 1 << 20), "tiles");
    const Tile in_door{20 * 16 + 3, 11 * 16 + 8};
    const Image shut = studio.draw(level.scene(camera, unlit));
    EXPECT_EQ(shut[in_door].rgb, (tiles[{3, 2 * 16 + 8}].rgb));
    level.open_door({20, 11});
    const Image open = studio.draw(level.scene(camera, unlit));
    EXPECT_NE(open[in_door].rgb, shut[in_door].rgb);
    EXPECT_TRUE(same_where(open, shut, [](Tile pixel) { return !Rect{320, 176, 336, 192}.contains(pixel); }));
}

TEST(LoadLevel, HeedsTheGamesOwnProperties) {
    const Level xml = load_level(GLOAM_FIXTURES "/tiled/keep.tmx");
    const Level json = load_level(GLOAM_FIXTURES "/tiled/keep.tmj");
    std::map<std::string, int> counts;
    for (const Tile tile : Rect::of(xml.size())) {
        ASSERT_TRUE(xml.kind_at(tile) == json.kind_at(tile)) << tile;
        ++counts[xml.kind_at(tile).name];
    }
    for (const char* name : {"wall", "door", "tree", "floor"}) EXPECT_GT(counts[name], 0) << name;
}

TEST(LoadLevel, OneTilesOwnPropertyLeavesTheWallsStanding) {
    const Level level = edited_vault(
        "<tile id=\"32\"",
        R"(<tile id="44"><properties><property name="blocks_movement" value="true"/></properties></tile><tile id="32")");
    EXPECT_EQ(level.kind_at({11, 4}).name, "obstacle");
    EXPECT_EQ(level.kind_at({9, 2}).name, "wall");
}

TEST(LoadLevel, WarnsOfWhatItLeavesOut) {
    std::vector<std::string> warnings;
    const LevelOptions options{
        .on_warning = [&](const std::string& message) { warnings.push_back(message); }};
    (void)load_level(vault, options);
    EXPECT_THAT(warnings, testing::IsEmpty());
    edited_vault("trees.png", "absent.png", options);
    (void)load_level("bare.tmx", options, [](const fs::path&) {
        return R"(<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8"/>)";
    });
    EXPECT_THAT(warnings, testing::ElementsAre(testing::HasSubstr("absent.png"),
                                               testing::HasSubstr("bare.tmx: nothing blocks sight")));
}

TEST(LoadLevel, NamesTheFileThePartAndTheCause) {
    EXPECT_THAT([] { (void)load_level("absent.tmx"); }, refuses("absent.tmx: cannot be opened"));
    EXPECT_THAT([] { edited_vault("value=\"5\"", "value=\"500\""); },
                refuses("vault.tmx: layer \"Lamps\": object 3: radius is \"500\""));
    EXPECT_THAT([] { edited_vault("#ff58b8ff", "blue"); }, refuses("colour is \"blue\""));
    EXPECT_EQ(edited_vault("type=\"door\"", "type=\"DOOR\"").kind_at({20, 11}).name, "door");
}

TEST(LoadLevel, EveryPublicExampleLoadsAndDrawsOrIsRefusedByName) {
    const fs::path folder = GLOAM_SHARED_DATA "/tiled/examples";
    if (!fs::exists(folder)) GTEST_SKIP() << "no public data at " << folder;
    Studio studio;
    int drawn = 0;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.path().extension() != ".tmx") continue;
        try {
            Level level = load_level(entry.path(), {.hour = 12});
            const Image picture = studio.draw(level.scene(level.camera({400, 300})));
            ++drawn;
            EXPECT_LT(std::ranges::count(picture.values(), picture[{0, 0}]),
                      std::ssize(picture.values()) * 9 / 10)
                << entry.path();
        } catch (const Error& error) {
            EXPECT_THAT(error.what(), testing::ContainsRegex("hexagonal|oblique")) << entry.path();
        }
    }
    EXPECT_GT(drawn, 0);
}

} // namespace
} // namespace gloam
