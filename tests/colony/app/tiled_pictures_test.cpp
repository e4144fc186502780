#include <nlohmann/json.hpp>

#include "colony/app/tiled_test.hpp"

namespace colony {
namespace {

using TiledPictures = TiledTest;

constexpr const char* isometric = R"(orientation="isometric")";

TEST_F(TiledPictures, ShowAllEightFlipsOfTilesThatAreNotSquare) {
    constexpr Size tile{8, 16};
    for (std::uint32_t flips = 0; flips < 8; ++flips) {
        const std::uint32_t gid = 2 | flips << 29;
        const Size drawn = gid & transpose ? Size{tile.height, tile.width} : tile;
        const Image picture = art_of(map({2, 2}, tileset(tile) + layer({2, 2}, {0, 0, gid, 0})));
        EXPECT_TRUE(shows(picture, {0, 16 - drawn.height, drawn.width, 16}, [&](Tile at) {
            at.y -= 16 - drawn.height;
            if (gid & mirror_x) at.x = drawn.width - 1 - at.x;
            if (gid & mirror_y) at.y = drawn.height - 1 - at.y;
            return texel((gid & transpose ? Tile{at.y, at.x} : at) + Tile{8, 0});
        })) << flips;
    }
}

TEST_F(TiledPictures, AreTheSameInEveryEncoding) {
    const Image expected = art_of(map({2, 2}, tileset({8, 8}) + layer({2, 2}, {1, 2 | mirror_x, 0, 16})));
    EXPECT_TRUE(shows(expected, {8, 8, 16, 16}, [](Tile at) { return texel(at + Tile{16, 16}); }));
    const auto in_xml = [](const std::string& data) {
        return art_of(map({2, 2}, tileset({8, 8}) + R"(<layer width="2" height="2">)" + data + "</layer>"));
    };
    const auto in_json = [](const std::string& data) {
        return art_of(R"({"orientation":"orthogonal","width":2,"height":2,"tilewidth":8,"tileheight":8,
            "tilesets":[{"firstgid":1,"image":"sheet.png","tilewidth":8,"tileheight":8}],
            "layers":[{"type":"tilelayer","width":2,"height":2,)" +
                          data + "}]}",
                      "made.tmj");
    };
    EXPECT_TRUE(in_xml(R"(<data><tile gid="1"/><tile gid="2147483650"/><tile/><tile gid="16"/></data>)") ==
                expected);
    EXPECT_TRUE(in_json(R"("data":[1,2147483650,0,16])") == expected);
    for (const auto& [compression, data] : {std::pair{"", "AQAAAAIAAIAAAAAAEAAAAA=="},
                                            {"zlib", "eJxjZGBgYGJgaABSDAJADAAE+ACU"},
                                            {"gzip", "H4sIAAAAAAACA2NkYGBgYmBoAFIMAkAMAIsTpJgQAAAA"},
                                            {"zstd", "KLUv/QRogQAAAQAAAAIAAIAAAAAAEAAAANQwN+k="}}) {
        SCOPED_TRACE(compression);
        EXPECT_TRUE(in_xml(fmt::format("<data encoding='base64' compression='{}'>\n {}\n</data>", compression,
                                       data)) == expected);
        EXPECT_TRUE(in_json(fmt::format(R"("compression":"{}","data":"{}","encoding":"base64")", compression,
                                        data)) == expected);
    }
}

TEST_F(TiledPictures, HeedMarginSpacingTileOffsetsAndSeveralTilesets) {
    const Image picture = art_of(map({3, 1}, tileset({8, 8}, R"(margin="2" spacing="3")") +
                                                 tileset({4, 4}, "", R"(<tileoffset x="5" y="-1"/>)", 100) +
                                                 layer({3, 1}, {5, 101, 0})));
    ASSERT_EQ(picture.size(), (Size{24, 8}));
    EXPECT_TRUE(shows(picture, {0, 0, 8, 8}, [](Tile at) { return texel(at + Tile{13, 13}); }));
    EXPECT_TRUE(shows(picture, {13, 3, 17, 7}, [](Tile at) { return texel(at - Tile{13, 3} + Tile{4, 0}); }));
}

TEST_F(TiledPictures, LetLowerLayersThroughTheColourKey) {
    write("made.tmx", map({1, 1}, tileset({8, 8}) + layer({1, 1}, {16}) + layer({1, 1}, {1})));
    replace_in("made.tmx", "<image", R"(<image trans="081000")");
    EXPECT_TRUE(shows(art_of(contents_of("made.tmx")), {0, 0, 8, 8}, [](Tile at) {
        return texel(at == Tile{1, 2} ? Tile{25, 26} : at);
    }));
}

TEST_F(TiledPictures, InheritOpacityTintOffsetAndVisibilityFromGroups) {
    const Image picture =
        art_of(map({2, 1}, tileset({8, 8}) + layer({2, 1}, {1, 1}) +
                               R"(<group opacity="0.5" offsetx="5" tintcolor="#ff00ff">)" +
                               layer({2, 1}, {16, 0}, R"(opacity="0.5" offsetx="3")") +
                               R"(</group><group visible="0">)" + layer({2, 1}, {6, 6}) + "</group>"));
    EXPECT_TRUE(shows(picture, {0, 0, 8, 8}, texel));
    EXPECT_TRUE(shows(picture, {8, 0, 16, 8}, [](Tile at) {
        const Rgb over = multiplied(texel(at + Tile{16, 24}).rgb, {255, 0, 255});
        return Rgba{mixed(texel(at - Tile{8, 0}).rgb, over, 1, 4)};
    }));
}

TEST_F(TiledPictures, OverlapOversizedTilesInTheRenderOrder) {
    // Each of the four tiles covers the pixel (12, 4).
    for (const auto& [order, last] : {std::pair{"right-down", Tile{1, 1}},
                                      {"left-down", {0, 1}},
                                      {"right-up", {1, 0}},
                                      {"left-up", {0, 0}}}) {
        const Image picture = art_of(map({2, 2}, tileset({16, 16}) + layer({2, 2}, {1, 2, 3, 4}),
                                         fmt::format(R"(orientation="orthogonal" renderorder="{}")", order)));
        const Tile within{12 - 8 * last.x, 12 - 8 * last.y};
        EXPECT_EQ(picture[(Tile{12, 4})], texel(last * 16 + within)) << order;
    }
}

TEST_F(TiledPictures, OfIsometricMapsAreTiledsSizeWithNearerTilesInFront) {
    const Image picture =
        art_of(map({3, 2}, tileset({16, 16}) + layer({3, 2}, {0, 0, 1, 0, 0, 4}), isometric, {16, 12}));
    ASSERT_EQ(picture.size(), (Size{40, 30}));
    EXPECT_TRUE(shows(picture, {24, 8, 40, 14}, [](Tile at) { return texel(at - Tile{24, 8}); }));
    EXPECT_TRUE(shows(picture, {16, 14, 32, 30}, [](Tile at) { return texel(at + Tile{0, 2}); }));
    EXPECT_EQ(picture_of("--empty --view top --map made.tmx").size(), (Size{48, 32}));
}

TEST_F(TiledPictures, OfInfiniteMapsStartAtTheFirstSquareOfSixteenThatHoldsATile) {
    const Image picture = art_of(map({5, 5}, tileset({8, 8}) + R"(<layer><data encoding="csv">
        <chunk x="-18" y="-1" width="2" height="1">0,1</chunk><chunk x="3" y="0" width="1" height="1">2</chunk>
        <chunk x="900" y="900" width="1" height="1">0</chunk></data></layer>
        <objectgroup><object gid="3" x="-8" y="8" width="8" height="8"/></objectgroup>)",
                                     R"(orientation="orthogonal" infinite="1")"));
    ASSERT_EQ(picture.size(), (Size{48 * 8, 32 * 8}));
    for (const auto& [tile, column] : {std::pair{Tile{15, 15}, 0}, {{35, 16}, 1}, {{31, 16}, 2}})
        EXPECT_EQ(picture[tile * 8], texel({8 * column, 0}));
}

TEST_F(TiledPictures, ScaleAndRotateTileObjectsOverRepeatedImageLayers) {
    const Image picture = art_of(map({6, 4}, R"(<tileset firstgid="1" tilewidth="8" tileheight="4">
        <tile id="7" x="16" y="8" width="8" height="4"><image source="sheet.png"/></tile></tileset>
        <imagelayer offsetx="4" repeatx="1"><image source="sheet.png"/></imagelayer>
        <objectgroup><object gid="8" x="10" y="16" width="16" height="8" rotation="90"/></objectgroup>)"));
    EXPECT_TRUE(shows(picture, {0, 0, 48, 16}, [](Tile at) { return texel({(at.x + 28) % 32, at.y}); }));
    EXPECT_TRUE(shows(picture, {10, 16, 18, 32}, [](Tile at) {
        return texel({16 + (at.y - 16) / 2, 8 + (17 - at.x) / 2});
    }));
}

TEST_F(TiledPictures, PutTheIsometricObjectThatIsLowerOnScreenInFront) {
    // The first has the lesser y, and is nearer all the same.
    const Image picture = art_of(map({8, 8}, tileset({16, 16}) + R"(<objectgroup>
        <object gid="1" x="36" y="28" width="16" height="16"/><object gid="2" x="30" y="30" width="16" height="16"/>
        </objectgroup>)",
                                     isometric, {16, 8}));
    EXPECT_TRUE(shows(picture, {64, 16, 80, 32}, [](Tile at) { return texel(at - Tile{64, 16}); }));
}

TEST_F(TiledPictures, OfStaggeredMapsPutEveryCellWhereTiledDoes) {
    constexpr Size size{3, 4};
    for (const bool along_x : {false, true}) {
        for (const int shifted : {0, 1}) {
            const std::string staggered =
                fmt::format(R"(orientation="staggered" staggeraxis="{}" staggerindex="{}")",
                            along_x ? "x" : "y", shifted == 0 ? "even" : "odd");
            for (const Tile cell : {Tile{0, 0}, {2, 0}, {1, 1}, {0, 3}, {2, 3}}) {
                SCOPED_TRACE(fmt::format("{} {},{}", staggered, cell.x, cell.y));
                std::vector<std::uint32_t> gids(size.area());
                gids[size.index_of(cell)] = 1;
                const Image picture =
                    art_of(map(size, tileset({16, 8}) + layer(size, gids), staggered, {16, 8}));
                ASSERT_EQ(picture.size(), (along_x ? Size{32, 36} : Size{56, 20}));
                const Tile corner = along_x ? Tile{8 * cell.x, 8 * cell.y + (cell.x % 2 == shifted ? 4 : 0)}
                                            : Tile{16 * cell.x + (cell.y % 2 == shifted ? 8 : 0), 4 * cell.y};
                EXPECT_TRUE(shows(picture, {corner.x, corner.y, corner.x + 16, corner.y + 8},
                                  [&](Tile at) { return texel(at - corner); }));
            }
            const auto world = make_world({.founding = {.empty = true}, .map = "made.tmx"});
            EXPECT_EQ(std::ranges::count(fmt::to_string(fmt::join(barriers_of(*world), "")), '.'),
                      size.area());
        }
    }
}

TEST_F(TiledPictures, AnimateByTheGamesClockAndFromASave) {
    write("made.tmx",
          map({1, 1}, tileset({8, 8}, "", R"(<tile id="0"><animation><frame tileid="1" duration="100"/>
        <frame tileid="5" duration="200"/></animation></tile>)") +
                          layer({1, 1}, {1})));
    for (const auto& [ticks, corner] :
         {std::pair{0, Tile{8, 0}}, {1, {8, 0}}, {2, {8, 8}}, {5, {8, 8}}, {6, {8, 0}}}) {
        output_of(fmt::format("sim --walls none --empty --map made.tmx --ticks {} --save made.gloam", ticks));
        const Tile first = corner;
        EXPECT_TRUE(shows(picture_of("--reveal --unlit --load made.gloam"), {0, 0, 8, 8}, [&](Tile at) {
            return texel(at + first);
        })) << ticks;
    }
}

TEST_F(TiledPictures, OfJsonFromBeforeTiledOnePointTwoAreTheSame) {
    const Image expected = art_of(map({2, 1}, tileset({8, 8}) + layer({2, 1}, {1, 6})));
    EXPECT_TRUE(expected ==
                art_of(R"({"version":1,"orientation":"orthogonal","width":2,"height":1,"tilewidth":8,
        "tileheight":8,"properties":{"data":"x","tiles":{}},"propertytypes":{"data":"string"},
        "tilesets":[{"firstgid":1,"image":"sheet.png","tilewidth":8,"tileheight":8,
            "tiles":{"1":{"animation":[{"tileid":5,"duration":100}],"terrain":[0,0,0,0]}},
            "tileproperties":{"1":{"blocks_sight":"true"}}}],
        "layers":[{"type":"tilelayer","width":2,"height":1,"data":[1,2],"properties":{"blocks_movement":true}}]})",
                       "old.json"));
    EXPECT_THAT(barriers_of(*make_world({.founding = {.empty = true}, .map = "old.json"})),
                testing::ElementsAre("m#"));
}

TEST_F(TiledPictures, LeaveOutWhatIsMissingAndSaySo) {
    const std::string ground = tileset({8, 8}) + layer({2, 1}, {1, 2});
    const Image expected = art_of(map({2, 1}, ground));
    const std::string gone =
        R"(<tileset firstgid="99" tilewidth="8" tileheight="8"><image source="gone.png"/></tileset>)";
    for (const auto& [extra, warning] : std::initializer_list<std::pair<std::string, std::string>>{
             {layer({2, 1}, {0, 17}), R"(layer "L": cell 1,0: tileset "set" has no tile 16)"},
             {R"(<objectgroup><object id="4" gid="40"/></objectgroup>)",
              R"(object 4: tileset "set" has no tile 39)"},
             {gone + layer({2, 1}, {99, 99}), "gone.png: cannot be opened"},
             {R"(<imagelayer><image source="lost.png"/></imagelayer>)", "lost.png: cannot be opened"},
             {layer({2, 1}, {1, 2}, R"(mode="multiply")"), "blend mode, multiply, is not supported"}}) {
        EXPECT_TRUE(art_of(map({2, 1}, ground + extra)) == expected) << warning;
        EXPECT_THAT(gloam("sim --empty --map made.tmx").errors, testing::HasSubstr(warning));
    }
}

TEST_F(TiledPictures, HideCreaturesBehindRoofsAndTallThingsButForTheirSilhouettes) {
    constexpr Size size{5, 5};
    const std::string ground =
        tileset({8, 8}) + tileset({24, 24}, "", "", 50) + layer(size, std::vector<std::uint32_t>(25, 1));
    const auto view_of_settler = [&](const std::string& art) {
        write(
            "made.tmx",
            map(size, ground + art + R"(<objectgroup><object type="settler" x="20" y="20"/></objectgroup>)"));
        const Image picture = picture_of("--empty --reveal --unlit --cones off --zoom 32 --map made.tmx");
        return picture[(Tile{80, 68})];
    };
    const auto covering = [&](const char* name) {
        return layer(size, std::vector<std::uint32_t>(25, 16), "", name);
    };
    const auto tall_thing_at = [](int y) {
        return fmt::format(
            R"(<objectgroup><object gid="50" x="14" y="{}" width="12" height="24"/></objectgroup>)", y);
    };
    const Rgba plain = view_of_settler("");
    EXPECT_EQ(view_of_settler(covering("Carpet")), plain);
    EXPECT_EQ(view_of_settler(tall_thing_at(24)), plain);
    for (const std::string& art :
         {covering("Roofs"), covering("tree_tops"), covering("Above Player"), tall_thing_at(32)}) {
        EXPECT_NE(view_of_settler(art), plain) << art;
        EXPECT_GT(view_of_settler(art).rgb.b, 0) << "no silhouette shows through " << art;
    }
}

TEST_F(TiledPictures, FromFarAwayShowEachTilesAverageColour) {
    write("made.tmx", map({2, 1}, tileset({8, 8}) + layer({2, 1}, {1, 16})));
    const Image picture = picture_of("--empty --reveal --unlit --zoom 1 --map made.tmx");
    // Known ground is never darker than the background, whose blue is 20.
    EXPECT_TRUE(shows(picture, {0, 0, 2, 1}, [](Tile at) {
        return Rgba{at.x == 0 ? Rgb{28, 28, 20} : Rgb{220, 220, 20}};
    }));
}

TEST_F(TiledPictures, CostFollowsTheScreenAndAStillFrameUploadsNothing) {
    const auto profile_of = [](Size size) {
        write("made.tmx",
              map(size, tileset({8, 8}) + layer(size, std::vector<std::uint32_t>(size.area(), 1))));
        return nlohmann::json::parse(
            output_of("profile --json --frames 2 --paused --walls none --empty --reveal --resolution 320x200 "
                      "--map made.tmx"));
    };
    const nlohmann::json small = profile_of({64, 64});
    const nlohmann::json large = profile_of({512, 512});
    EXPECT_GT(small.at("instances"), 10 * 6);
    EXPECT_EQ(large.at("instances"), small.at("instances"));
    EXPECT_EQ(large.at("uploaded_bytes"), 0);
}

TEST_F(TiledPictures, MatchTiledsOwn) {
    const fs::path data = GLOAM_SHARED_DATA "/tiled";
    if (!fs::exists(data)) GTEST_SKIP() << data << " is absent";
    for (const fs::path name : {"examples/desert", "examples/isometric_grass_and_water",
                                "encodings/tiled_flipped", "encodings/tiled_group_layers"}) {
        const Image expected =
            decode_image(contents_of(data / "expected" / name.filename() += ".png"), "expected");
        const Image picture = picture_of("--empty --reveal --unlit --map " + (data / name).string() + ".tmx");
        ASSERT_EQ(picture.size(), expected.size()) << name;
        EXPECT_TRUE(shows(picture, picture.tiles(), [&](Tile at) {
            return expected[at].alpha == 255 ? expected[at] : picture[at];
        })) << name;
    }
}

} // namespace
} // namespace colony
