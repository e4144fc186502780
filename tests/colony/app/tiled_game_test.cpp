#include "colony/app/tiled_test.hpp"
#include "colony/files/saves/save_file.hpp"
#include "colony/files/saves/save_format.hpp"
#include "colony/kinds.hpp"
#include "colony/sim/commands/commands.hpp"
#include "colony/sim/tick.hpp"

namespace colony {
namespace {

using testing::ElementsAre;

class TiledGame : public TiledTest {
protected:
    static std::unique_ptr<World> world_of(const std::string& file) {
        return make_world({.founding = {.start = parse_time("23:00"), .empty = true}, .map = file});
    }

    static Rect pixels_of(Tile tile) {
        return {16 * tile.x, 16 * tile.y, 16 * tile.x + 16, 16 * tile.y + 16};
    }
};

TEST_F(TiledGame, PropertiesOfTilesLayersGroupsAndShapesMarkWhatBlocks) {
    const auto world = world_of("keep.tmx");
    EXPECT_THAT(barriers_of(*world), ElementsAre("#####..m......", //
                                                 "#...#..m......", //
                                                 "#...s.........", //
                                                 "#...#..m...#..", //
                                                 "#####..m......", //
                                                 ".......m......", //
                                                 "ss.....m......"));
    EXPECT_EQ(world->kinds()[world->board.objects[(Tile{4, 2})]].name, "door");
    EXPECT_EQ(world->kinds()[world->board.objects[(Tile{11, 3})]].name, "tree");
    EXPECT_THAT(world->origin.files, ElementsAre("keep.tmx", "keep.tsx", "brute.tx", "keep.png"));
}

TEST_F(TiledGame, ShapesMarkTheTilesWhoseMiddlesTheyCoverOrElseThoseThatTheyCross) {
    const std::string blocking =
        R"(<objectgroup visible="0"><properties><property name="Blocks_Movement" value="true"/></properties>)";
    write("made.tmx", map({9, 5}, blocking + R"(<object x="0" y="0"><polygon points="0,0 26,0 0,26"/></object>
        <object x="40" y="0" width="32" height="32"><ellipse/></object>
        <object x="8" y="38" width="24" height="2"/>
        <object x="32" y="8" width="16" height="8" rotation="90"/></objectgroup>)"));
    EXPECT_THAT(barriers_of(*world_of("made.tmx")), ElementsAre("mmm...mm.", //
                                                                "mm.m.mmmm", //
                                                                "m..m.mmmm", //
                                                                "......mm.", //
                                                                ".mmm....."));
    write("made.tmx",
          map({8, 4}, blocking + R"(<object width="64" height="32"><capsule/></object></objectgroup>)"));
    EXPECT_THAT(barriers_of(*world_of("made.tmx")),
                ElementsAre(".mmmmmm.", "mmmmmmmm", "mmmmmmmm", ".mmmmmm."));
    write("made.tmx", map({3, 2}, blocking + R"(<object x="8" y="8" width="16" height="8"/></objectgroup>)",
                          R"(orientation="isometric")", {16, 8}));
    EXPECT_THAT(barriers_of(*world_of("made.tmx")), ElementsAre("...", ".mm"));
}

TEST_F(TiledGame, ObjectsPlaceSettlersAndRaidersWhoWalkTheirPatrols) {
    const auto world = world_of("keep.tmx");
    ASSERT_EQ(world->entities.all<Settler>().size(), 1U);
    EXPECT_EQ(world->place_of(world->entities.owners<Settler>()[0]), (Tile{2, 3}));
    ASSERT_EQ(world->entities.all<Raider>().size(), 3U);
    const auto raider_at = [&](int x, int y) {
        return world->entities.get<Raider>(world->first_with<Raider>({x, y}));
    };
    EXPECT_THAT(raider_at(9, 1).patrol, ElementsAre(Tile{9, 1}, Tile{13, 1}, Tile{13, 5}, Tile{9, 5}));
    EXPECT_EQ(world->entities.get<Creature>(world->first_with<Raider>({13, 6})).species,
              species_named("brute"));
    EXPECT_EQ(raider_at(13, 6).facing, Direction::west);
    EXPECT_THAT(raider_at(3, 5).patrol, ElementsAre(Tile{3, 6}, Tile{4, 6}, Tile{5, 5}, Tile{4, 6}));

    replace_in("keep.tmx", R"(type="settler")", "");
    const auto quiet = world_of("keep.tmx");
    const EntityId guard = quiet->first_with<Raider>({9, 1});
    for (int i = 0; i < 600 && quiet->place_of(guard) != Tile{9, 5}; ++i) tick(*quiet);
    EXPECT_EQ(quiet->place_of(guard), (Tile{9, 5}));
}

TEST_F(TiledGame, ALampLightsTheArtOfItsRoomAndNothingBeyondTheWalls) {
    const std::string night = "--empty --peaceful --reveal --time 23:00 --cones off --map keep.tmx";
    const Image lit = picture_of(night);
    replace_in("keep.tmx", R"(id="1" type="lamp")", R"(id="1")");
    const Image dark = picture_of(night);
    EXPECT_GT(lit[(Tile{56, 24})].rgb.r, dark[(Tile{56, 24})].rgb.r + 30);
    EXPECT_TRUE(shows(lit, {0, 5 * 16, 14 * 16, 7 * 16}, [&](Tile at) { return dark[at]; }));
    EXPECT_TRUE(shows(lit, {5 * 16, 0, 14 * 16, 7 * 16}, [&](Tile at) { return dark[at]; }));
}

TEST_F(TiledGame, ArtOnUnknownTilesShowsNowhereEvenWhereItOverhangsKnownOnes) {
    const auto picture_with = [](Tile tall, const std::string& options) {
        std::vector<std::uint32_t> gids(3 * 5);
        gids[Size{3, 5}.index_of(tall)] = 1;
        write("made.tmx", map({3, 5}, tileset({8, 32}) + layer({3, 5}, gids) + R"(<objectgroup>
            <object type="settler" x="4" y="4"/><object y="24" width="24" height="8">
            <properties><property name="kind" value="wall"/></properties></object></objectgroup>)"));
        return picture_of("--empty --time 12:00 --cones off --map made.tmx" + options);
    };
    EXPECT_TRUE(picture_with({1, 4}, "") == picture_with({2, 4}, ""));
    EXPECT_FALSE(picture_with({1, 4}, " --reveal") == picture_with({2, 4}, " --reveal"));
    EXPECT_FALSE(picture_with({1, 3}, "") == picture_with({2, 3}, ""));
}

TEST_F(TiledGame, AFelledTreeLeavesThePicture) {
    const auto world = world_of("keep.tmx");
    const auto picture = [&] {
        save_world("keep.gloam", *world);
        return picture_of("--reveal --unlit --cones off --load keep.gloam");
    };
    const Image before = picture();
    const auto floor = [&](Tile at) { return before[at + Tile{16, 0}]; };
    EXPECT_FALSE(shows(before, pixels_of({11, 3}), floor));
    ASSERT_FALSE(execute(*world, first_side, RemoveObject{{11, 3}}));
    EXPECT_TRUE(shows(picture(), pixels_of({11, 3}), floor));
}

TEST_F(TiledGame, JsonWindowsLineEndsAndASaveAllGiveTheSameGameAndPicture) {
    const std::string options = " --empty --time 21:00 --ticks 40";
    const std::string summary = output_of("sim --map keep.tmx --save keep.gloam" + options);
    const Image picture = picture_of("--reveal --map keep.tmx" + options);
    for (const auto& [from, to] : {std::pair{"keep.tmx", "KEEP2.TMX"}, {"keep.tmj", "KEEP2.TMJ"}}) {
        write(to, fmt::format("\xEF\xBB\xBF{}\r\n", fmt::join(split(contents_of(from), '\n'), "\r\n")));
        EXPECT_EQ(output_of(fmt::format("sim --map {}{}", to, options)), summary) << to;
        EXPECT_TRUE(picture_of(fmt::format("--reveal --map {}{}", to, options)) == picture) << to;
    }
    for (const std::string& file : files_here()) {
        if (file != "keep.gloam") fs::remove(file);
    }
    EXPECT_TRUE(picture_of("--reveal --load keep.gloam") == picture);
}

TEST_F(TiledGame, SavesOfEveryFormatKeepTheirArt) {
    const std::string view = "--reveal --unlit --cones off ";
    const Image expected = picture_of(view + "--empty --time 21:00 --map keep.tmx");
    for (int format = 1; format <= save_format(); ++format) {
        fs::copy(fmt::format(GLOAM_FIXTURES "/tiled-save-v{}.gloam", format), "old.gloam",
                 fs::copy_options::overwrite_existing);
        EXPECT_TRUE(picture_of(view + "--load old.gloam") == expected) << format;
    }
}

TEST_F(TiledGame, GlyphsAndTheOtherViewShowWhatTheRulesSee) {
    write("same.txt", "#.\n.~\n");
    write("made.tmx",
          map({2, 2},
              tileset({8, 8}, "",
                      R"(<tile id="1"><properties><property name="kind" value="water"/></properties></tile>
        <tile id="2"><properties><property name="blocks_sight" value="1"/><property name="blocks_movement" value="1"/></properties></tile>)") +
                  layer({2, 2}, {3, 1, 1, 2})));
    for (const std::string view : {"--style glyphs", "--view iso"})
        EXPECT_TRUE(picture_of(view + " --empty --reveal --map made.tmx") ==
                    picture_of(view + " --empty --reveal --map same.txt"))
            << view;
}

} // namespace
} // namespace colony
