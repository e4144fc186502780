#include <gmock/gmock.h>

#include "colony/files/content/content_file.hpp"
#include "colony/files/faults.hpp"
#include "colony/files/maps/map_file.hpp"
#include "colony/kinds.hpp"

namespace colony {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

// Line numbers matter: the faults below name them.
const std::string small = R"([day]
start = "16:00"
sunrise = "6:00"
sunset = "19:00"
lamps_below_level = 128
light = [{ at = "04:40", sky = "#1e2a58", sun = "#000000" }, { at = "09:00", sky = "#7480A0", sun = "#8b7f58" }]
[settlers]
sight_radius = 12
cone_degrees = 120
carries = 5
stroll_radius = 14
spotting_range = { dark = 2, dim = 7, lit = 11 }
sleep = { lasts_hours = 24, urgent_percent = 25, takes_minutes = 480 }
food = { lasts_hours = 30, urgent_percent = 60, takes_minutes = 30 }
water = { lasts_hours = 22, urgent_percent = 61, takes_minutes = 15 }
names = ["Ivo", "Zoë"]
professions = ["cook"]
pebbles = 3
throw_range = 8
torch_light = "#ffb45a"
torch_radius = 4
[camp]
settlers = 6
pod = "arc_lamp"
charge_percent = 90
surveyed_radius = 22
priorities = ["arc_lamp"]
pieces = [{ kind = "arc_lamp", x = -3, y = 2 }]
stock = { wood = 6 }
wrecks = 2
wreck = "arc_lamp"
[[tile]]
name = "ground"
layer = "ground"
symbol = "."
glyph = "·"
ink = "#c8b088"
sprite = "dirt"
[[tile]]
name = "arc_lamp"
layer = "object"
glyph = "☼"
ink = "#fff2b8"
sprite = "lamp"
shape = "upright"
serves = "food"
machine = { draws_watts = 60, light = "#ffa030", light_radius = 6, night_only = true }
cost = { stone = 2, scrap = 1 }
work_minutes = 10
health = 30
spawner = { produces = "brute", every_hours = 30, keeps = 8 }
[creatures]
settler = { health = 100, damage = 8, blow_ticks = 16, stride_ticks = { walk = 5, run = 4, sneak = 8 } }
sentry = { health = 90, damage = 12, blow_ticks = 18, stride_ticks = { walk = 7, run = 5, sneak = 9 } }
prowler = { health = 24, damage = 5, blow_ticks = 14, stride_ticks = { walk = 5, run = 3, sneak = 7 } }
brute = { health = 150, damage = 18, blow_ticks = 26, stride_ticks = { walk = 7, run = 6, sneak = 9 } }
[stealth]
cover_percent = 50
sneak_percent = 65
sound_radius = { footsteps = 4, work = 7, stone = 6, fight = 8, call = 16 }
[goal]
beacon_nights = 3
cordex_lasts_minutes = 90
[raiders]
nearest = 26
farthest = 80
steals_watt_hours = 900
pack = 2
percent_faster_each_night = 15
pieces = []
)";

std::string edited(std::string_view from, std::string_view to) {
    return std::string(small).replace(small.find(from), from.size(), to);
}

std::string fault_in(const std::string& toml) {
    return fault_of([&] { return parse_content(toml, "mod.toml"); });
}

TEST(ContentFile, ReadsTilesInTheFilesOrderWithDefaults) {
    const Content content = parse_content(small, "mod.toml");
    ASSERT_EQ(content.kinds.size(), 3U);
    ASSERT_EQ(content.rules.size(), 3U);
    const TileKind& ground = content.kinds[KindId{1}];
    EXPECT_EQ(ground.name, "ground");
    EXPECT_EQ(ground.symbol, '.');
    EXPECT_EQ(ground.ink, (Rgb{0xC8, 0xB0, 0x88}));
    EXPECT_FALSE(ground.paper || ground.blocks_movement || content.rules_of(KindId{1}).machine);
    const TileKind& lamp = content.kinds[KindId{2}];
    EXPECT_EQ(lamp.title, "Arc lamp");
    EXPECT_EQ(lamp.layer, BoardLayer::object);
    EXPECT_EQ(lamp.shape, Shape::upright);
    const KindRules& rules = content.rules_of(KindId{2});
    EXPECT_EQ(rules.serves, Need::food);
    EXPECT_EQ(rules.fills_percent, 100);
    ASSERT_TRUE(rules.machine);
    EXPECT_EQ(rules.machine->draws_watts, 60);
    EXPECT_EQ(rules.machine->light_radius, 6);
    EXPECT_TRUE(rules.machine->night_only);
}

TEST(ContentFile, ReadsTheRules) {
    const Content content = parse_content(small, "mod.toml");
    EXPECT_EQ(content.day.sunrise.ticks, 6 * ticks_per_hour);
    EXPECT_EQ(content.day.light.at(1).sky, (Rgb{0x74, 0x80, 0xA0}));
    EXPECT_THAT(content.settlers.spotting_range, testing::ElementsAre(2, 7, 11));
    EXPECT_EQ(content.rules_of(Need::water).urgent_percent, 61);
    EXPECT_THAT(content.settlers.names, testing::ElementsAre("Ivo", "Zoë"));
    EXPECT_THAT(content.camp.priorities, testing::ElementsAre(KindId{2}));
    EXPECT_EQ(content.camp.pieces.at(0).x, -3);
}

TEST(ContentFile, ReadsTheStealthGame) {
    const Content content = parse_content(small, "mod.toml");
    const KindRules& lamp = content.rules_of(KindId{2});
    EXPECT_EQ(lamp.cost, (Items{{0, 2, 1, 0}}));
    EXPECT_EQ(lamp.health, 30);
    EXPECT_EQ(lamp.spawner.value().produces, species_named("brute"));
    EXPECT_EQ(lamp.spawner.value().starts_with, 0);
    EXPECT_THAT(content.rules_of(species_named("prowler")).stride_ticks, testing::ElementsAre(5, 3, 7));
    EXPECT_THAT(content.stealth.sound_radius, testing::ElementsAre(4, 7, 6, 8, 16, 2, 12, 40));
    EXPECT_EQ(content.camp.stock[item_named("wood")], 6);
    EXPECT_EQ(content.factions[0].percent_faster_each_night, 15);
    EXPECT_EQ(content.goal.cordex_lasts_minutes, 90);
}

TEST(ContentFile, TuningThatOlderContentLacksIsBuiltInButKindsAreNot) {
    const Content content = parse_content(edited(", call = 16", "").erase(small.find("carries"), 11), "");
    EXPECT_EQ(content.stealth.sound_radius.back(), standard_content()->stealth.sound_radius.back());
    EXPECT_EQ(content.settlers.carries, standard_content()->settlers.carries);
    EXPECT_EQ(content.settlers.torch_radius, 4);
    EXPECT_EQ(content.kinds.size(), 3U);
}

TEST(ContentFile, GlyphsMayTakeOneToFourBytes) {
    for (const auto& [text, glyph] : {std::pair{"x", U'x'}, {"é", U'é'}, {"♣", U'♣'}, {"🌲", U'🌲'}}) {
        EXPECT_EQ(parse_content(edited("☼", text), "").kinds[KindId{2}].glyph, glyph);
    }
}

TEST(ContentFile, AcceptsAFileSavedOnWindows) {
    std::string saved = "\xEF\xBB\xBF";
    for (const char byte : small) saved += byte == '\n' ? std::string(" \r\n") : std::string(1, byte);
    EXPECT_EQ(parse_content(saved, "").kinds[KindId{2}].glyph, U'☼');
}

TEST(ContentFile, AFaultNamesItsLineAndCause) {
    const std::vector<std::array<std::string_view, 3>> faults{
        {"[camp]", "[camp", "22: "},
        {"carries = 5", "carries = 5\nstride = 1", "11: unknown key settlers.stride"},
        {"[camp]", "[seasons]\n[camp]", "22: unknown key seasons"},
        {"[camp]", "[weather.storm]\nlightning_seconds = 3\n[camp]",
         "23: weather.storm.lightning_seconds must be 0, or at least 4"},
        {"night_only", "nightly", "47: unknown key tile.machine.nightly"},
        {"y = 2", "y = 2, z = 1", "28: unknown key camp.pieces.z"},
        {"ink = \"#fff2b8\"", "", "39: missing key tile.ink"},
        {", light_radius = 6", "", "47: missing key tile.machine.light_radius"},
        {"= 120", "= \"120\"", "9: settlers.cone_degrees must be a whole number"},
        {"= 120", "= nan", "9: settlers.cone_degrees must be a whole number"},
        {"= 120", "= 4294967416", "9: settlers.cone_degrees must be from 1 to 360"},
        {"= true", "= 1", "47: tile.machine.night_only must be true or false"},
        {"[\"cook\"]", "\"cook\"", "17: settlers.professions must be a list"},
        {"[\"cook\"]", "[]", "17: settlers.professions must list at least 1"},
        {"[\"cook\"]", "[3]", "17: settlers.professions must be text"},
        {"{ dark = 2, dim = 7, lit = 11 }", "7", "12: settlers.spotting_range must be a table"},
        {"sight_radius = 12", "sight_radius = 13", "8: settlers.sight_radius must be from 1 to 12, not 13"},
        {"lit = 11", "lit = 13", "12: settlers.spotting_range.lit must be from 0 to 12"},
        {"light_radius = 6", "light_radius = 41", "47: tile.machine.light_radius must be from 0 to 40"},
        {"night_only = true", "senses_radius = 41", "47: tile.machine.senses_radius must be from 0 to 40"},
        {"#c8b088", "#c8b08", "37: tile.ink must be a colour"},
        {"#c8b088", "#c8b08g", "37: tile.ink must be a colour"},
        {"16:00", "24:00", "2: day.start must be a time"},
        {"19:00", "05:00", "4: day.sunset must be later than sunrise"},
        {"09:00", "04:40", "6: day.light.at must be later"},
        {"☼", "☼☼", "42: tile.glyph must be one character"},
        {"☼", "", "42: tile.glyph must not be empty"},
        {"upright", "round", "45: tile.shape must be one of flat, upright, block"},
        {"name = \"arc_lamp\"", "name = \"ground\"", "40: tile.name \"ground\" is defined twice"},
        {"name = \"arc_lamp\"", "name = \"arc lamp\"", "40: tile.name must be made of"},
        {"shape = \"upright\"", "symbol = \".\"", "45: tile.symbol \".\" already stands for ground"},
        {"\".\"", "\"@\"", "35: tile.symbol \"@\" marks a creature"},
        {"\".\"", "\"é\"", "35: tile.symbol must be a visible ASCII"},
        {"shape = \"upright\"", "spans = true", "45: tile.spans needs layer = \"feature\""},
        {"serves = \"food\"", "fills_percent = 5", "46: tile.fills_percent needs the key serves"},
        {"[\"arc_lamp\"]", "[\"arc_lamp\", \"arc_lamp\"]", "27: camp.priorities names \"arc_lamp\" twice"},
        {"[\"arc_lamp\"]", "[\"ground\"]", "27: camp.priorities names \"ground\", which is not a machine"},
        {"kind = \"arc_lamp\"", "kind = \"tent\"",
         "28: camp.pieces.kind names \"tent\", which is not a kind"},
        {"kind = \"arc_lamp\"", "kind = \"ground\"",
         "28: camp.pieces.kind names \"ground\", which is not an object"},
        {"stone = 2", "gold = 2", "48: unknown key tile.cost.gold"},
        {"stone = 2", "stone = -2", "48: tile.cost.stone must be from 0 to 1000"},
        {"health = 30", "leaves = \"ground\"", "50: tile.leaves must name a feature"},
        {"\"brute\"", "\"settler\"", "51: tile.spawner.produces must be a kind of raider"},
        {"run = 4", "run = 0", "53: creatures.settler.stride_ticks.run must be from 1 to 80"},
        {"health = 30", "heals = true", "50: tile.heals needs the key health"},
        {"health = 30", "opens = true", "50: tile.opens cannot go with machine"},
        {"draws_watts", "stores_watt_hours", "46: tile.serves cannot go with machine.stores_watt_hours"},
        {"farthest = 80", "farthest = 25", "66: raiders.farthest is 25, which is less than nearest"},
    };
    for (const auto& [from, to, message] : faults) {
        EXPECT_THAT(fault_in(edited(from, to)), StartsWith("mod.toml:" + std::string(message)));
    }
}

std::string tile_named(const std::string& name) {
    return "[[tile]]\nname = '" + name +
           "'\nlayer = 'object'\nglyph = '&'\nink = '#00ff00'\nsprite = 'tree'\n";
}

TEST(ContentFile, HoldsUpTo255Kinds) {
    std::string toml = small;
    for (int kind = 3; kind <= 255; ++kind) toml += tile_named("kind" + std::to_string(kind));
    EXPECT_EQ(parse_content(toml, "").kinds.named("kind255"), KindId{255});
    EXPECT_THAT(fault_in(toml + tile_named("another")), HasSubstr("past the limit of 255 kinds"));
}

TEST(ContentFile, ANewKindOfTileNeedsNoCode) {
    const Content content =
        parse_content(small + tile_named("hedge") + "symbol = 'h'\nblocks_sight = true", "");
    const Stack hedge = parse_map(".h", "", content.kinds).board.at({1, 0});
    EXPECT_EQ(content.kinds[hedge.top()].title, "Hedge");
    EXPECT_TRUE(blocks_sight(hedge, content.kinds));
    EXPECT_EQ(footing_of(hedge, content.kinds), Footing::walkable);
}

TEST(ContentFile, TheStandardContentIsParsedOnce) {
    const std::shared_ptr<const Content> content = standard_content();
    EXPECT_EQ(content, standard_content());
    EXPECT_EQ(content->kinds[content->kinds.named("pod")].title, "Cordex");
}

} // namespace
} // namespace colony
