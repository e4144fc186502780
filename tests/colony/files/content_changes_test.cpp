#include <gmock/gmock.h>

#include "colony/files/content/content_file.hpp"
#include "colony/files/faults.hpp"
#include "colony/kinds.hpp"
#include "colony/wolves.hpp"
#include "gloam/import/read_file.hpp"
#include "gloam/scene/atlas.hpp"

namespace colony {
namespace {

using testing::ElementsAre;
using testing::StartsWith;

Content changed(std::string_view toml) {
    static const SpriteSheet sprites = built_in_sprites();
    return change_content(toml, "mod.toml", sprites);
}

std::string fault_in(std::string_view toml) {
    return fault_of([&] { return changed(toml); });
}

std::string tile(const std::string& name, const std::string& keys) {
    return "[[tile]]\nname = '" + name + "'\n" + keys + "\n";
}

std::string repeated(std::string_view text, int times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
}

const std::string fixture = read_file(GLOAM_FIXTURES "/content-v1.toml", 1 << 20);

TEST(ContentChanges, Format1ChangesOnlyWhatItGives) {
    const Content& built_in = *standard_content();
    const Content content = changed(fixture);
    EXPECT_THAT(content.settlers.names, ElementsAre("Ada", "Zoë"));
    EXPECT_EQ(content.settlers.professions, built_in.settlers.professions);
    EXPECT_EQ(content.rules_of(Need::water).lasts_hours, 40);
    EXPECT_EQ(content.rules_of(Need::water).takes_minutes, built_in.rules_of(Need::water).takes_minutes);
    EXPECT_EQ(content.camp.stock[item_named("scrap")], 20);
    EXPECT_EQ(content.camp.stock[item_named("wood")], built_in.camp.stock[item_named("wood")]);

    const KindId lamp = built_in.kinds.named("lamp");
    EXPECT_EQ(content.rules_of(lamp).machine->light_radius, 7);
    EXPECT_EQ(content.rules_of(lamp).machine->draws_watts, built_in.rules_of(lamp).machine->draws_watts);
    ASSERT_EQ(content.kinds.size(), built_in.kinds.size() + 2);
    for (std::size_t id = 1; id < built_in.kinds.size(); ++id)
        EXPECT_EQ(content.kinds[KindId(id)].name, built_in.kinds[KindId(id)].name);
    EXPECT_EQ(content.kinds.named("marsh"), KindId(built_in.kinds.size()));
    EXPECT_EQ(content.camp.priorities.back(), content.kinds.named("arc_lamp"));
}

TEST(ContentChanges, AChoiceMayBeInAnyLetterCase) {
    const Content content = changed(tile("lamp", "layer = 'Object'\nshape = 'BLOCK'"));
    EXPECT_EQ(content.kinds[content.kinds.named("lamp")].shape, Shape::block);
}

TEST(ContentChanges, FalseTakesAValueAway) {
    const Content content = changed(tile("wall", "cost = false\nsymbol = false\nblocks_sight = false"));
    const KindId wall = content.kinds.named("wall");
    EXPECT_FALSE(content.rules_of(wall).cost.any() || content.kinds[wall].symbol ||
                 content.kinds[wall].blocks_sight);
    EXPECT_TRUE(content.kinds[wall].blocks_movement);
}

TEST(ContentChanges, AFaultNamesTheLineOfTheFile) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"\nformat = 2", "2: format is from a newer Gloam"},
        {"[settlers]\ncarries = 'many'", "2: settlers.carries must be a whole number"},
        {"[settlers]\ncarries = false", "2: settlers.carries must be a whole number"},
        {"[settlers]\n\ncarys = 3", "3: unknown key settlers.carys"},
        {"\nsettlers = 3", "2: settlers must be a table"},
        {"\ntile = [3]", "2: tile must be a table"},
        {"\n[tile]\nname = 'lamp'", "2: tile must be a list"},
        {"\n[[tile]]\nhealth = 3", "2: missing key tile.name"},
        {"\n" + tile("lantern", "health = 3"), "2: missing key tile.layer"},
        {tile("lamp", "") + tile("lamp", ""), "5: tile.name \"lamp\" is defined twice"},
        {tile("lamp", "machine = { watts = 3 }"), "3: unknown key tile.machine.watts"},
        {tile("lamp", "sprite = 'candle'"), "3: tile.sprite names \"candle\", which is not in the sprite"},
        {tile("tree", "layer = 'ground'"), "3: tile.layer of the built-in tree must stay \"object\""},
        {tile("grass", "cost = { wood = 1 }"), "3: tile.cost needs layer = \"object\""},
        {tile("battery", "machine = { light = '#ffffff' }"), "3: missing key tile.machine.light_radius"},
        {tile("lamp", "about = '" + repeated("x", 401) + "'"), "3: tile.about must be at most 400 bytes"},
        {"[camp]\npieces = [" + repeated("{ kind = 'bed', x = 0, y = 0 },", 101) + "]",
         "2: camp.pieces must list at most 100"},
    };
    for (const auto& [toml, message] : faults) EXPECT_THAT(fault_in(toml), StartsWith("mod.toml:" + message));
}

TEST(ContentChanges, AClashWithABuiltInValueNamesTheLineThatCausedIt) {
    const std::vector<std::pair<std::string, std::string>> clashes{
        {"[day]\n\nsunrise = '20:00'", "day.sunset must be later"},
        {"[settlers]\n\nsight_radius = 8", "settlers.spotting_range.lit is 12"},
        {"[raiders]\n\nnearest = 199", "raiders.farthest is"},
        {tile("grass", "symbol = '#'"), "tile.symbol \"#\" already stands for grass"},
        {tile("rubble", "blocks_movement = true"), "tile.leaves must name a feature"},
        {tile("lamp", "machine = false"), "camp.priorities names \"lamp\""},
        {tile("lamp", "machine = { light = false }"), "tile.machine.light_radius needs the key light"},
        {tile("solar_panel", "machine = { draws_watts = 1 }"), "tile.machine.generates_watts cannot"},
        {tile("water", "serves = false"), "tile.fills_percent needs"},
        {tile("door", "machine = {}"), "tile.opens cannot"},
        {tile("purifier", "machine = { stores_watt_hours = 1 }"), "tile.serves cannot"},
    };
    for (const auto& [toml, message] : clashes)
        EXPECT_THAT(fault_in(toml), StartsWith("mod.toml:3: the built-in " + message));
}

TEST(ContentChanges, DeepNestingIsRefused) {
    constexpr int depth = 200'000;
    for (const std::string& nest : {repeated("a.", depth) + "a = 1", "[" + repeated("a.", depth) + "a]",
                                    "a = " + repeated("[", depth), "a = " + repeated("{a=", depth)}) {
        EXPECT_THAT(fault_in(nest), StartsWith("mod.toml:1: "));
    }
    const std::string deepest_allowed = repeated("[{" + repeated("a.", 100) + "a = [\n", 80);
    EXPECT_EQ(fault_in("a = " + deepest_allowed + repeated("]}]", 80)), "mod.toml:1: unknown key a");
    EXPECT_EQ(fault_in("# " + repeated(".", 200)), "no fault");
}

TEST(ContentChanges, AFileCutShortIsReadOrRefusedByLine) {
    for (std::size_t size = 0; size < fixture.size(); size += 7) {
        EXPECT_THAT(fault_in(fixture.substr(0, size)),
                    testing::ContainsRegex("^(no fault|mod.toml:[0-9]+: )"));
    }
}

} // namespace
} // namespace colony
