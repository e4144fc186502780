#include <glm/geometric.hpp>
#include <set>

#include "gloam/level/levels.hpp"

namespace gloam {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Reason = Detection::Reason;

constexpr std::string_view two_rooms = R"(
    ###########
    #....#....#
    #.a..+..b.#
    #....#....#
    ###########)";

TEST(Level, ADoorLetsThroughLightSightSoundAndFeetTogether) {
    Level level(two_rooms);
    const glm::vec2 a = level.marker("a").at;
    const glm::vec2 b = level.marker("b").at;
    level.add_lamp({.at = a, .colour = white, .radius = 12});
    const auto guard = level.add_viewer({.at = a});
    for (const bool open : {false, true, false}) {
        open ? level.open_door({5, 2}) : level.shut_door({5, 2});
        EXPECT_EQ(level.light_at(b).lamps != Rgb{}, open);
        EXPECT_EQ(level.detect(guard, b).reason, open ? Reason::in_range : Reason::blocked);
        EXPECT_EQ(level.has_line_of_sight(a, b), open);
        EXPECT_EQ(level.sound_distance(b, a, 8), open ? std::optional(6.F) : std::nullopt);
        EXPECT_EQ(level.make_noise(b, 8).size(), open ? 1U : 0U);
        EXPECT_EQ(level.walk(a, b - a).x > 8, open);
        EXPECT_EQ(level.path(a, b, {.through_doors = false}).empty(), !open);
        EXPECT_EQ(level.path(a, b).size(), 6U);
        EXPECT_EQ(level.scene(level.camera({200, 100})).lights->blockers[(Tile{5, 2})].actual.opaque, !open);
    }
}

TEST(Level, ADoorAjarLetsThroughAWideningGap) {
    Level level(two_rooms);
    level.add_lamp({.at = level.marker("a").at, .colour = white, .radius = 12});
    int last = 0;
    for (const float open : {0.2F, 0.45F, 0.7F, 1.F}) {
        level.set_door({5, 2}, open);
        int lit = 0;
        for (int texel = 16; texel < 64; ++texel)
            lit += level.light_at({8.3F, (float(texel) + 0.5F) / 16}).lamps != Rgb{};
        // The gap is a tile wide at most, and nothing slips round its jambs.
        if (open < 1) EXPECT_NEAR(lit, open * 16 * (8.3F - 2.5F) / 3, 2) << open;
        EXPECT_GT(lit, last);
        EXPECT_EQ(level.is_open({5, 2}), open > 0.5F);
        last = lit;
    }
}

TEST(Level, ADoorSwingsAsTimePassesAndItsLeavesAreDrawnWhereTheyBlock) {
    const SpriteSheet sheet{Atlas::frozen({Image({16, 16}), {16, 16}}), {{"a", {.frames = {SpriteId{0}}}}}};
    Level level(two_rooms,
                {.sprites = sheet,
                 .legend = {{'.', kinds::floor("a")}, {'#', kinds::wall("a")}, {'+', kinds::door("a")}}});
    const auto leaves = [&] {
        std::vector<std::array<std::uint8_t, 4>> extents;
        for (const Layer& layer : level.scene(level.camera({176, 80})).layers) {
            const auto* quads = std::get_if<QuadLayer>(&layer);
            for (const Box& box : quads ? quads->still_boxes.at({}).data : std::vector<Box>()) {
                if (box.at == Tile{5, 2}) extents.push_back(box.extent);
            }
        }
        return extents;
    };
    level.open_door({5, 2}, 2);
    EXPECT_EQ(level.door_at({5, 2}), 0);
    level.advance(0.5F);
    EXPECT_EQ(level.door_at({5, 2}), 0.25F);
    EXPECT_THAT(leaves(), ElementsAre(ElementsAre(0, 0, 16, 6), ElementsAre(0, 10, 16, 16)));
    level.advance(5);
    EXPECT_THAT(leaves(), IsEmpty());
    level.shut_door({5, 2}, 1);
    level.advance(0.5F);
    level.set_kind({5, 2}, kinds::floor("a"));
    level.advance(1);
    EXPECT_TRUE(level.is_open({5, 2}));
}

TEST(Level, EachReasonHasItsCase) {
    Level level(Size{40, 9});
    level.set_kind({6, 4}, kinds::cover());
    level.set_kind({4, 2}, kinds::wall());
    const auto guard = level.add_viewer({.at = {2.5F, 4.5F}, .radius = 16});
    const auto reason_at = [&](float x, float y = 4.5F, int exposure = 100) {
        return level.detect(guard, {x, y}, exposure).reason;
    };
    EXPECT_EQ(reason_at(3.7F, 4.5F, 0), Reason::too_close);
    EXPECT_EQ(reason_at(4.4F), Reason::in_range);
    EXPECT_EQ(reason_at(7.5F), Reason::too_dark);
    EXPECT_EQ(level.detect(guard, {7.5F, 4.5F}).explain(), "hidden: too dark at 5.0 tiles, seen from 2");
    EXPECT_EQ(reason_at(1.5F), Reason::outside_arc);
    EXPECT_EQ(reason_at(5.5F, 1.5F), Reason::blocked);
    EXPECT_EQ(reason_at(16.5F), Reason::out_of_range);
    EXPECT_EQ(reason_at(19.5F), Reason::too_far);
    EXPECT_EQ(reason_at(-50), Reason::too_far);
    level.set_hour(12);
    EXPECT_EQ(reason_at(7.5F), Reason::in_range);
    EXPECT_EQ(reason_at(7.5F, 4.5F, 30), Reason::hiding);
    EXPECT_EQ(reason_at(6.5F, 4.5F, 50), Reason::in_cover);
    EXPECT_THAT(level.describe({7.5F, 4.5F}), HasSubstr("by guard, seen: lit at 5.0 tiles"));
    EXPECT_THAT(level.seen_by(LevelSide::guards, {7.5F, 4.5F}), ElementsAre(guard));
    EXPECT_THAT(level.seen_by(LevelSide::player, {7.5F, 4.5F}), IsEmpty());
    EXPECT_THAT(level.describe({2.6F, 4.4F}), testing::StartsWith("guard\nfloor"));
    EXPECT_GT(level.detect(guard, {4.5F, 4.5F}).strength(), level.detect(guard, {12.5F, 4.5F}).strength());
    EXPECT_GE(level.detect(guard, {14.5F, 4.5F}).strength(), 0.2F);
    EXPECT_EQ(level.detect(guard, {16.5F, 4.5F}).strength(), 0);
    EXPECT_THAT(level.make_noise({3, 4}, 5, LevelSide::player), IsEmpty());
    const auto camera = level.add_viewer({.at = {4.5F, 2.5F}, .facing = 280, .arc = 10});
    EXPECT_TRUE(level.sees(camera, level.eye_of(camera) + 3.F * heading_of(280)));
    level[guard].senses_behind = true;
    EXPECT_EQ(reason_at(1.5F), Reason::too_close);
    level[guard].eyes_open = false;
    EXPECT_EQ(reason_at(3.5F), Reason::eyes_shut);
}

TEST(Level, UnderARoofItIsDarkAtNoonButForWhatComesIn) {
    Level level(R"(
        ...............
        .#############.
        .#...........#.
        .#...........#.
        .#...........#.
        .##=#######+##.
        ...............)",
                {.hour = 12.5F});
    level.set_roof({1, 1, 14, 6});
    EXPECT_EQ(level.light_at({7.5F, 6.5F}).band(), Band::lit);
    EXPECT_EQ(level.light_at({3.5F, 4.5F}).band(), Band::lit) << "in the shaft of sun";
    EXPECT_EQ(level.light_at({4.7F, 4.2F}).band(), Band::dim) << "in the fan of sky";
    EXPECT_EQ(level.light_at({11.5F, 4.5F}).band(), Band::dark);
    EXPECT_EQ(level.light_at({7.5F, 5.5F}).sky, level.light_at({7.5F, 6.5F}).sky) << "an outer wall";
    level.open_door({11, 5});
    EXPECT_EQ(level.light_at({11.5F, 4.5F}).band(), Band::lit);
    EXPECT_TRUE(level.has_line_of_sight({3.5F, 6.5F}, {3.5F, 2.5F}));
    EXPECT_FALSE(level.is_open({3, 5}));
}

TEST(Level, AtNightNoRoofMakesAnyPlaceLessThanDark) {
    for (int seed = 0; seed < seed_count(10); ++seed) {
        Random random(seed);
        Level level(Size{16, 16});
        level.set_roof(Rect::around({8, 8}, random.between(0, 6)));
        for (const Tile tile : Rect::of(level.size())) {
            if (random.below(100) < seed % 3 * 15) level.set_kind(tile, kinds::wall());
        }
        for (const Tile tile : Rect::of(level.size()))
            ASSERT_EQ(level.light_at(centre_of(tile)).band(), Band::dark) << seed << tile;
    }
}

TEST(Level, ALampOnAWallLightsOneSide) {
    for (const bool by_tile : {false, true}) {
        Level level(Size{9, 9}, {.by_tile = by_tile});
        for (int x = 0; x < 9; ++x) level.set_kind({x, 4}, kinds::wall());
        const auto lamp = level.add_lamp({});
        for (const auto& [y, facing, south] :
             {std::tuple(4.5F, 0.F, true), {4.5F, 90.F, false}, {4.2F, 270.F, false}, {4.99F, 90.F, true}}) {
            level[lamp] = {.at = {4.5F, y}, .facing = facing};
            Random random(1);
            for (int i = 0; i < 300; ++i) {
                const glm::vec2 point = random_point(random, level.size());
                if (tile_under(point).y != 4)
                    ASSERT_EQ(level.light_at(point).lamps != Rgb{}, (point.y > 4) == south)
                        << y << ' ' << facing;
            }
        }
    }
}

TEST(Level, ANarrowBeamIsUnbrokenFromItsLamp) {
    for (int seed = 0; seed < seed_count(60); ++seed) {
        Random random(seed);
        const bool by_tile = seed % 3 == 0;
        const float cells_per_tile = by_tile ? 1 : 16;
        Level level(Size{24, 24}, {.by_tile = by_tile});
        const glm::vec2 at = glm::vec2(11.5F) + (seed % 2 == 0 ? glm::vec2() : random_point(random, {1, 1}));
        level.add_lamp({.at = at,
                        .colour = white,
                        .radius = 10,
                        .facing = float(random.below(3600)) / 10,
                        .arc = float(random.below(6))});
        const auto is_lit = [&](Tile cell) {
            return level.light_at(centre_of(cell) / cells_per_tile).lamps != Rgb{};
        };
        std::vector<Tile> joined{tile_under(at * cells_per_tile)};
        ASSERT_TRUE(is_lit(joined[0])) << seed;
        std::set<std::pair<int, int>> met;
        for (std::size_t i = 0; i < joined.size(); ++i) {
            for (const Tile step : neighbours) {
                const Tile next = joined[i] + step;
                if (met.emplace(next.x, next.y).second && is_lit(next)) joined.push_back(next);
            }
        }
        EXPECT_GT(glm::distance(centre_of(joined.back()) / cells_per_tile, at), 8) << seed;
    }
}

TEST(Level, FlickerAndTimeChangeNoAnswer) {
    Random random(1);
    const Level still = random_level(random, {20, 20});
    Level flickering = still;
    for (const auto lamp : flickering.lamps()) flickering[lamp].flicker = 1 - flickering[lamp].flicker;
    for (int i = 0; i < 500; ++i) {
        flickering.advance(0.031F);
        const glm::vec2 point = random_point(random, still.size());
        ASSERT_EQ(flickering.light_at(point).sum(), still.light_at(point).sum());
    }
}

TEST(Level, WhatIsCarriedFollowsItsViewerAndGoesWithIt) {
    Level level(Size{20, 20});
    const auto guard = level.add_viewer({.at = {3.2F, 3.7F}});
    const auto torch = level.add_lamp({.arc = 30, .carried_by = guard});
    level.add_sprite({.carried_by = guard});
    LevelViewer& kept = level[guard];
    for (int i = 0; i < 100; ++i) level.add_viewer({});
    EXPECT_NE(level.light_at({7, 3.7F}).lamps, Rgb{});
    kept = {.at = {10, 15}, .facing = 90};
    EXPECT_EQ(level.light_at({7, 3.7F}).lamps, Rgb{});
    EXPECT_NE(level.light_at({10, 11}).lamps, Rgb{});
    level[torch].at = {3, 1};
    EXPECT_EQ(level.light_at({10, 11}).lamps, Rgb{});
    EXPECT_NE(level.light_at({11, 11}).lamps, Rgb{});
    level[torch].at = {};
    const Level copy = level;
    level.remove(guard);
    EXPECT_THAT(level.lamps(), IsEmpty());
    EXPECT_THAT(level.sprites(), IsEmpty());
    EXPECT_NE(copy.light_at({10, 11}).lamps, Rgb{});
    EXPECT_EQ(copy[torch].arc, 30);
}

TEST(Level, MistakesGiveMessagesAndChangeNothing) {
    Level level(two_rooms);
    const auto gone = level.add_lamp({});
    level.remove(gone);
    const auto kept = level.add_lamp({.at = {2, 2}});
    const float nan = std::nanf("");
    EXPECT_THAT([&] { level.remove(gone); }, refuses("lamp has been removed"));
    EXPECT_THAT([&] { (void)level.sees({}, {}); }, refuses("viewer has been removed, or was never added"));
    EXPECT_THAT([&] { level.add_lamp({.radius = 41}); }, refuses("radius of 41"));
    EXPECT_THAT([&] { level.add_viewer({.facing = nan}); }, refuses("not a number"));
    EXPECT_THAT([&] { (void)level.light_at({nan, 0}); }, refuses("not a number"));
    EXPECT_THAT([&] { level.open_door({1, 1}); }, refuses("tile 1,1 is not a door, but floor"));
    EXPECT_THAT([&] { level.set_kind({11, 0}, {}); }, refuses("off the level, which is 11x5"));
    EXPECT_THAT([&] { level.set_roof({3, 3, 2, 2}); }, refuses("left, top, right and bottom"));
    EXPECT_THAT([&] { level.add_sprite({.name = "cat"}); }, refuses("needs a sheet"));
    EXPECT_THAT([&] { level.set_kind({1, 1}, kinds::wall("bricks")); }, refuses("has no atlas"));
    EXPECT_THAT([&] { (void)level.marker("c"); }, refuses("no marker named \"c\""));
    EXPECT_THAT([&] { level.make_noise({}, 1000); }, refuses("radius of 1000"));
    EXPECT_THAT([&] { level.add_viewer({.at = {320, 64}}); }, refuses("places are in tiles"));
    EXPECT_THAT([&] { level.set_door({5, 2}, 50); }, refuses("from 0 to 1"));
    EXPECT_THAT([&] { level.remove(Level(two_rooms).add_lamp({})); }, refuses("never added to this level"));
    EXPECT_THAT([] { Level("vault.tmx"); }, refuses("use load_level"));
    EXPECT_THAT([&] { level.advance(-1); }, refuses("not negative"));
    EXPECT_THAT([&] { Level(Size{5000, 1}); }, refuses("1 to 4096"));
    EXPECT_THAT(level.lamps(), ElementsAre(kept));
    level[kept].at.x = nan;
    EXPECT_THAT([&] { (void)level.light_at({2, 2}); }, refuses("a lamp has a place"));
    EXPECT_THAT([&] { (void)level.scene(level.camera({99, 99})); }, refuses("a lamp has a place"));
    level[kept].at.x = -1e30F;
    EXPECT_EQ(level.light_at({2, 2}).lamps, Rgb{});
    EXPECT_EQ(level.light_at({1e30F, 2}).level(), 0);

    const SpriteSheet sheet{Atlas::frozen({Image({16, 16}), {16, 16}}),
                            {{"tiles", {.frames = {SpriteId{0}}}}}};
    EXPECT_THAT(
        [&] {
            Level("#.", {sheet, {}, {{'.', kinds::floor("tiles")}}});
        },
        refuses("\"wall\" would look like floor"));
    EXPECT_THAT(
        [&] {
            Level("#.", {sheet, {}, {{'#', kinds::wall("tiles")}}});
        },
        refuses("the floor needs one too"));
    EXPECT_THAT(
        [&] {
            Level(".", {sheet, {}, {{'.', kinds::floor("tile")}}});
        },
        refuses("no picture named \"tile\""));
}

std::string names_in(const Level& level) {
    std::string names;
    for (const Tile tile : Rect::of(level.size()))
        names += level.kind_at(tile).name + (tile.x + 1 == level.size().width ? '\n' : ' ');
    for (const LevelMarker& marker : level.markers()) names += marker.name + std::to_string(int(marker.at.x));
    return names;
}

TEST(LevelPlan, ReadsTheSameHoweverItWasSaved) {
    const std::string expected = "nothing wall window\ncover floor door\ntree water nothing\né1";
    for (const char* plan : {" #=\n\"é/\n%~", "\xEF\xBB\xBF #=\r\n\"é/\r\n%~\r\n", " #=\r\"é/\r%~\r",
                             "\n \n\t\t #=  \n\t\t\"é/\t\n\t\t%~\n\n\t"}) {
        const Level level(plan);
        EXPECT_EQ(names_in(level), expected) << plan;
        EXPECT_EQ(level.door_at({2, 1}), 1);
    }
    EXPECT_THAT([] { Level(" \n"); }, refuses("empty"));
    EXPECT_THAT([] { Level("##\n#\t#"); }, refuses("row 2 of the plan has a tab"));
    EXPECT_THAT([] { Level("#\xE9#"); }, refuses("not UTF-8"));
    EXPECT_THAT([] { Level(std::string_view("#\0#\0", 4)); }, refuses("UTF-16"));
    EXPECT_THAT([] { Level(std::string(1 << 20, '#')); }, refuses("4096"));
}

TEST(LevelMovement, AWalkerNeverEntersAWallAndAPathCanBeWalked) {
    int walked = 0;
    for (int seed = 0; seed < seed_count(30); ++seed) {
        Random random(seed);
        const Level level = random_level(random, {16, 16}, {.on_centres = true});
        glm::vec2 at = level[level.viewers()[0]].at;
        if (!level.is_open(tile_under(at))) continue;
        const glm::vec2 goal = centre_of(random.tile_in({0, 0, 16, 16}));
        std::vector<glm::vec2> path =
            level.path(at, goal, {.through_doors = false, .straighten = seed % 2 == 0});
        for (glm::vec2 ghost = at; !path.empty(); ++walked) {
            ghost = follow(path, ghost, 0.2F);
            at = level.walk(at, ghost - at);
            ASSERT_LT(glm::distance(at, ghost), 0.01F) << seed;
        }
        for (int i = 0; i < 100; ++i) {
            at = level.walk(at, (random_point(random, {2, 2}) - 1.F) * (i % 10 == 0 ? 30.F : 1.F));
            for (int degrees = 0; degrees < 360; degrees += 30)
                ASSERT_TRUE(level.is_open(tile_under(at + heading_of(float(degrees)) * 0.27F))) << seed;
        }
    }
    EXPECT_GT(walked, 300);
}

TEST(LevelMovement, AFollowerWaitsForADoorAndGivesUpAtAWall) {
    Level level(two_rooms);
    const auto guard = level.add_viewer({.at = {1.5F, 1.5F}, .facing = 90});
    std::vector<glm::vec2> path = level.path(level[guard].at, {9.2F, 2.5F}, {.straighten = true});
    EXPECT_LT(path.size(), 6U);
    for (int frame = 0; frame < 1000 && level.follow(guard, path, 0.2F, 20); ++frame) {
        ASSERT_TRUE(level.is_open(tile_under(level[guard].at)));
        level.advance(0.02F);
    }
    EXPECT_EQ(level[guard].at, glm::vec2(9.2F, 2.5F));
    EXPECT_NEAR(level[guard].facing, 0, 0.1F);
    path = level.path(level[guard].at, {1.5F, 2.5F});
    level.set_kind({5, 2}, kinds::wall());
    EXPECT_FALSE(level.follow(guard, path, 100));
    EXPECT_GT(level[guard].at.x, 6);
    EXPECT_EQ(level.path({9.5F, 2.5F}, {5.5F, 2.5F}).back(), glm::vec2(6.5F, 2.5F)) << "beside what blocks";
}

TEST(LevelMovement, ACastStopsShortOfWallsAndFliesOverWater) {
    const Level level(R"(
        ..~..#..
        ...#....
        ..#.....)");
    EXPECT_EQ(level.cast({0.5F, 0.5F}, {4.2F, 0.5F}), glm::vec2(4.2F, 0.5F));
    EXPECT_NEAR(level.cast({0.5F, 0.5F}, {7.5F, 0.5F}).x, 4.98F, 0.02F);
    EXPECT_LT(level.cast({2.5F, 1.5F}, {3.5F, 2.5F}).x, 3);
    EXPECT_NEAR(level.cast({7.5F, 1.5F}, {1e6F, 1.5F}).x, 7.98F, 0.03F);
}

TEST(LevelMovement, AWalkerSlidesAlongAWallAtFullSpeed) {
    const Level level(two_rooms);
    const glm::vec2 at = level.walk({1.5F, 1.3F}, {3, -3});
    EXPECT_NEAR(at.x, 4.5F, 0.01F);
    EXPECT_NEAR(at.y, 1.3F, 0.01F);
}

TEST(LevelMovement, TollsKeepAPathInTheDarkAndOutOfSight) {
    Level level(Size{21, 15});
    const glm::vec2 from{0.5F, 7.5F};
    const glm::vec2 to{20.5F, 7.5F};
    level.add_lamp({.at = {10.5F, 7.5F}, .radius = 4});
    const auto guard = level.add_viewer({.at = {10.5F, 2.5F}, .facing = 270});
    const auto count = [&](const LevelRoute& route, auto&& holds) {
        const std::vector<glm::vec2> path = level.path(from, to, route);
        EXPECT_FALSE(path.empty());
        return std::ranges::count_if(path, holds);
    };
    const auto is_lit = [&](glm::vec2 at) { return level.light_at(at).band() != Band::dark; };
    const auto is_seen = [&](glm::vec2 at) { return level.sees(guard, at); };
    EXPECT_GT(count({}, is_lit), 0);
    EXPECT_GT(count({}, is_seen), 0);
    EXPECT_EQ(count({.light_toll = 20}, is_lit), 0);
    EXPECT_EQ(count({.avoid = LevelSide::guards}, is_seen), 0);
    EXPECT_THAT(level.path(from, to, {.toll = [](Tile tile) { return tile.x == 5 ? INFINITY : 0; }}),
                IsEmpty());

    LevelKind locked = kinds::door();
    locked.blocks_movement = true;
    Level rooms(two_rooms, {.legend = {{'+', locked}}});
    EXPECT_THAT(rooms.path({2, 2}, {8, 2}), IsEmpty());
    rooms.open_door({5, 2});
    EXPECT_THAT(rooms.path({2, 2}, {8, 2}), testing::Not(IsEmpty()));
}

TEST(LevelPicture, EmotesFollowTheirSpeakersKeepApartAndFade) {
    Level level(Size{20, 20});
    const Camera camera = level.camera({640, 640});
    const auto one = level.add_viewer({.at = {5, 9}});
    const auto other = level.add_viewer({.at = {5.2F, 9}});
    level.emote(one, "Hm?");
    level.emote(one, "Who goes there?");
    level.emote(other, "Only me", white, 1);
    level.advance(0.5F);
    const std::vector<TextLabel>& labels = level.scene(camera).labels;
    ASSERT_EQ(labels.size(), 2U);
    EXPECT_EQ(labels[0].text, "Who goes there?");
    EXPECT_LE(labels[1].at.y, labels[0].at.y - labels[0].size().y);
    level[one].at = {15, 3};
    level.advance(0.75F);
    level.remove(one);
    ASSERT_EQ(level.scene(camera).labels.size(), 2U);
    EXPECT_EQ(labels[0].ground, glm::vec2(15, 3));
    EXPECT_EQ(labels[0].opacity, 1);
    EXPECT_NEAR(labels[1].opacity, 0.5F, 0.01F);
    level.advance(1.3F);
    EXPECT_THAT(level.scene(camera).labels, IsEmpty());
}

TEST(LevelPicture, ASideIsShownASpriteOnlyWhileItSeesIt) {
    Level level(Size{20, 9}, {.sprites = {Atlas::frozen({Image({16, 16}, {white}), {16, 16}}),
                                          {{"box", {.frames = {SpriteId{0}}}}}}});
    const Camera camera = level.camera({640, 288});
    const auto eyes = level.add_viewer({.at = {2.5F, 4.5F}, .side = LevelSide::player});
    const auto cat = level.add_sprite({.at = {8.5F, 4.5F}, .name = "box"});
    const auto picked = [&](const LevelView& view) {
        (void)level.scene(camera, view);
        return level.sprite_at(camera.to_screen(level[cat].at));
    };
    EXPECT_EQ(picked({}), cat);
    EXPECT_EQ(picked(players_view), std::nullopt);
    level.add_lamp({.at = {8, 3}});
    EXPECT_EQ(picked(players_view), cat);
    level[eyes].facing = 180;
    EXPECT_EQ(picked(players_view), std::nullopt);
    EXPECT_EQ(level.knowledge(LevelSide::player, {8, 4}), Knowledge::remembered);
    EXPECT_EQ(level.knowledge(LevelSide::player, {19, 4}), Knowledge::unknown);
}

TEST(LevelPicture, ACameraThatFollowsStopsAtTheEdge) {
    const Level level(Size{100, 10});
    const Camera camera = level.camera({640, 480}, 32, {1, 1});
    EXPECT_EQ(camera.to_screen({0, 5}), glm::vec2(0, 240));
    EXPECT_EQ(level.camera({640, 480}, 32, {50, 1}).centre.x, 50);
}

} // namespace
} // namespace gloam
