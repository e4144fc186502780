#include "colony/app/tiled_test.hpp"

namespace colony {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

/// Maps of one row, with none of Gloam's own properties unless a test says so.
class TiledWalls : public TiledTest {
protected:
    static constexpr Size row{4, 1};

    static std::string row_of(const std::string& inside, const std::string& tiles = "",
                              const tiled::WallChoice& walls = {}) {
        write("made.tmx",
              map(row, tileset({8, 8}, "", tiles) + layer(row, {1, 1, 1, 1}, "", "Ground") + inside));
        return barriers_of(*make_world({.founding = {.empty = true}, .map = "made.tmx", .walls = walls}))[0];
    }

    /// With the second tile of the set in the second cell.
    static std::string named(std::string_view name, std::string_view attributes = "") {
        return layer(row, {0, 2, 0, 0}, attributes, name);
    }

    static std::string with_property(std::string_view name, std::string_view value) {
        return fmt::format(R"(<properties><property name="{}" value="{}"/></properties>)", name, value);
    }

    static std::string tile_with(const std::string& inside, std::string_view attributes = "") {
        return fmt::format(R"(<tile id="1" {}>{}</tile>)", attributes, inside);
    }

    static std::string notes(const std::string& options = "") {
        return gloam("sim --empty --map made.tmx" + options).errors;
    }

    const std::string shape = R"(<objectgroup><object x="2" y="2" width="4" height="4"/></objectgroup>)";
};

TEST_F(TiledWalls, AreNamedInAnyCaseAndWithAnyDecoration) {
    for (const char* name : {"Collision", "COLLISIONS", "walls", "_Wall 2", "[blocker]", "mapObstacles",
                             "collisionlayer", "Piano wall", "Solid", "not-walkable"}) {
        EXPECT_EQ(row_of(named(name)), ".#..") << name;
        EXPECT_EQ(row_of(named(name, R"(visible="0")")), ".#..") << name;
        EXPECT_EQ(row_of(named("L", fmt::format(R"(class="{}")", name))), ".#..") << name;
        EXPECT_EQ(row_of(fmt::format(R"(<group name="{}">{}</group>)", name, named("L"))), ".#..") << name;
        EXPECT_EQ(row_of(named("L"), tile_with("", fmt::format(R"(type="{}")", name))), ".#..") << name;
        for (const char* where :
             {R"(name="{}"><object)", R"(><object name="{}")", R"(><object class="{}")"}) {
            const std::string start = fmt::format(fmt::runtime(where), name);
            EXPECT_EQ(row_of("<objectgroup " + start + R"( x="8" width="16" height="8"/></objectgroup>)"),
                      ".##.")
                << start;
        }
    }
    for (const char* name : {"nonblocking", "Non-Blocking", "NoCollision", "no_walls", "wallpaper",
                             "Swallows", "Wall shadows", "Hospital", "Decoration"})
        EXPECT_EQ(row_of(named(name)), "....") << name;
}

TEST_F(TiledWalls, AreMarkedByTheUsualPropertiesAndByCollisionShapes) {
    for (const char* name : {"collides", "Collidable", "SOLID", "is_wall", "isBlocked"}) {
        EXPECT_EQ(row_of(named("L"), tile_with(with_property(name, "true"))), ".#..") << name;
        EXPECT_EQ(row_of(named("Walls"), tile_with(with_property(name, "false"))), "....") << name;
    }
    EXPECT_EQ(row_of(named("L"), tile_with(with_property("walkable", "false"))), ".#..");
    EXPECT_EQ(row_of(named("L"), tile_with(with_property("wall_colour", "1"))), "....");
    EXPECT_EQ(row_of(named("Collision", R"(visible="0")"), tile_with(with_property("collides", "false"))),
              ".#..");
    EXPECT_EQ(row_of(named("L"), tile_with(shape)), ".#..");
    EXPECT_EQ(row_of(named("nonblocking"), tile_with(shape)), "....");
}

TEST_F(TiledWalls, OfALargePictureAreWhereItsShapesAre) {
    const std::string trunk =
        R"(<tile id="0"><objectgroup><object x="16" y="16" width="8" height="8"/></objectgroup></tile>)";
    write(
        "made.tmx",
        map({6, 3},
            tileset({24, 24}, "", trunk) +
                layer({6, 3}, {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0}) +
                R"(<objectgroup><object gid="2147483649" x="32" y="16" width="24" height="24"/></objectgroup>)"));
    EXPECT_THAT(barriers_of(*make_world({.founding = {.empty = true}, .map = "made.tmx"})),
                ElementsAre("......", "....#.", "..#..."));
}

TEST_F(TiledWalls, OfWaterPitsAndFencesStopOnlyMovement) {
    for (const std::string name : {"Water", "pits", "Fence"}) {
        EXPECT_EQ(row_of(named(name)), ".m..") << name;
        EXPECT_EQ(row_of(named(name + " collision")), ".m..") << name;
        EXPECT_EQ(row_of(named("L"), tile_with(shape, "type='" + name + "'")), ".m..") << name;
        EXPECT_EQ(row_of(named(name) + layer(row, {0, 1, 1, 0}, R"(visible="0")", "Collision")), ".m#.")
            << name;
    }
    EXPECT_EQ(row_of(layer(row, {2, 2, 2, 2}, "", "Water") + named("Bridge") +
                     layer(row, {0, 0, 2, 0}, "", "Walls")),
              "m.#m");
}

TEST_F(TiledWalls, OfWaterAreNotBridgedByWhatHangsOverThem) {
    const auto under = [](const char* name, const char* overhead) {
        const std::string said = *overhead ? with_property("overhead", overhead) : "";
        return row_of(named("Water") + "<group>" + said + named(name) + "</group>");
    };
    EXPECT_EQ(under("Tree tops", ""), ".m..");
    EXPECT_EQ(under("Leaves", "true"), ".m..");
    EXPECT_EQ(under("Top planks", "false"), "....");
}

TEST_F(TiledWalls, AreNotGuessedWhereTheMapSpeaksForItself) {
    EXPECT_EQ(row_of(named("Walls"), R"(<tile id="9">)" + with_property("blocks_sight", "true") + "</tile>"),
              "....");
    EXPECT_THAT(notes(), HasSubstr("nothing blocks"));
    EXPECT_EQ(row_of(layer(row, {2, 2, 2, 2}, "", "Walls")), "....");
    EXPECT_THAT(notes(), HasSubstr(R"(layer "Walls" would block every tile)"));
}

TEST_F(TiledWalls, TakeClassDefaultsFromTheProjectAboveThem) {
    fs::create_directory("maps");
    write("game.tiled-project",
          R"({"propertyTypes":[{"name":"Stone","type":"class","members":[{"name":"solid","value":true}]},
        {"name":"Mode","type":"enum","values":["a"]}]})");
    fs::copy("sheet.png", "maps");
    fs::current_path("maps");
    EXPECT_EQ(row_of(named("L"), tile_with("", R"(class="Stone")")), ".#..");
    EXPECT_EQ(row_of(named("L"), tile_with(with_property("solid", "false"), R"(class="Stone")")), "....");
    EXPECT_EQ(row_of(named("L", R"(class="stone")")), ".#..");
    write("../game.tiled-project", "{");
    EXPECT_THAT(notes(), HasSubstr("game.tiled-project: is not a well-formed Tiled project"));
}

TEST_F(TiledWalls, GiveWayToCreaturesAndLampsWithAWarning) {
    EXPECT_EQ(row_of(layer(row, {2, 2, 2, 0}, "", "Walls") +
                     R"(<objectgroup><object id="1" type="settler" x="4" y="4"/>
        <object id="2" type="lamp" x="12" y="4"/></objectgroup>)")
                  .substr(0, 3),
              "..#");
    EXPECT_THAT(notes(), AllOf(HasSubstr("object 1: it stands in cell 0,0"),
                               HasSubstr("object 2: it stands in cell 1,0")));
}

TEST_F(TiledWalls, AreReportedAndCanBeChosen) {
    const std::string layers =
        named("Walls") + layer(row, {0, 0, 3, 0}, "", "Big Trees") + layer(row, {0, 0, 0, 4});
    const std::string tiles =
        R"(<tile id="3">)" + with_property("hard", "true") + "</tile>" + tile_with(shape);
    EXPECT_EQ(row_of(layers, tiles), ".#..");
    EXPECT_THAT(notes(), HasSubstr(R"(made.tmx: taken for walls: layer "Walls"; 1 tile blocks)"));
    for (const auto& [names, expected] :
         {std::pair{"big trees", "..#."}, {"WALLS, Hard", ".#.#"}, {"shapes", ".#.."}, {"None", "...."}})
        EXPECT_EQ(row_of(layers, tiles, tiled::wall_choice_from(names)), expected) << names;
    EXPECT_EQ(notes(" --walls none"), "");
    EXPECT_THAT(gloam("sim --map made.tmx --walls Hedges"),
                testing::FieldsAre(2, "", AllOf(HasSubstr("\"hedges\""), HasSubstr("\"Big Trees\""))));
    EXPECT_THAT(gloam("sim --walls none").errors, HasSubstr("--map"));
}

} // namespace
} // namespace colony
