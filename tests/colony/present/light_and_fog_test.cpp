#include "colony/present/text/describe.hpp"
#include "colony/present/worlds.hpp"

namespace colony {
namespace {

constexpr Style all_styles[] = {Style::sprites, Style::glyphs, Style::blank};
constexpr Style pictured_styles[] = {Style::sprites, Style::glyphs};
/// Night, both twilights, noon, and the longest shadows each way.
constexpr const char* telling_hours[] = {"00:00", "05:45", "06:25", "12:00", "18:35", "19:20"};

/// Holds pictures in blank style against the rules, and tallies what it saw so that no test passes idly.
struct BandCheck {
    Studio studio;
    std::array<int, 3> tiles_in_band{};
    int tiles_in_shadow = 0;
    int tiles_in_lamplight = 0;

    testing::AssertionResult agrees(const World& world, Presenter& presenter, const Camera& camera,
                                    const ViewOptions& options) {
        Scene scene = presenter.present(camera, options);
        // A door is exact once it is wide open, which the rules count it from the start.
        scene.lights->doors.clear();
        const Image picture = studio.draw(scene);
        const Vantage vantage{world, options.reveal};
        for (const Tile tile : world.board.tiles()) {
            if (world.level.opacity()[tile] || !vantage.sees(tile)) continue;
            const std::optional<Tile> pixel = shown_centre(presenter, camera, tile);
            if (!pixel) continue;
            const TileLight light = world.level.light_on(tile);
            const int drawn = level_of(picture[*pixel].rgb);
            if (band_of(drawn) != light.band() || std::abs(drawn - light.level()) > 1) {
                return testing::AssertionFailure()
                       << "tile " << tile << " has level " << light.level() << " and is drawn at " << drawn
                       << ", " << camera << ", " << options << ", " << to_string(world.clock.time());
            }
            ++tiles_in_band[std::size_t(light.band())];
            tiles_in_shadow += world.level.is_shadowed(tile) ? 1 : 0;
            tiles_in_lamplight += light.lamps != Rgb{} ? 1 : 0;
        }
        return testing::AssertionSuccess();
    }

    void in_every_view(const World& world, std::initializer_list<float> zooms) {
        Presenter presenter(world, art());
        for (const Projection projection : all_projections) {
            for (const float zoom : zooms) {
                Camera camera = camera_on(world, world.player().home, projection, zoom);
                for (const auto& [effects, reveal, aspect] : {std::tuple{Effects::on, true, 1.F},
                                                              {Effects::high, false, 1.F},
                                                              {Effects::off, true, 1.75F}}) {
                    camera.aspect = aspect;
                    ASSERT_TRUE(agrees(world, presenter, camera,
                                       {.style = Style::blank, .reveal = reveal, .effects = effects}));
                }
            }
        }
    }

    void expect_every_kind_of_tile_was_seen() const {
        for (const int count : tiles_in_band) EXPECT_GT(count, 100);
        EXPECT_GT(tiles_in_shadow, 100);
        EXPECT_GT(tiles_in_lamplight, 100);
    }
};

TEST(LightBands, EachTileOfATextMapIsDrawnInItsBand) {
    constexpr const char* map = R"(
....................
..#######....T......
..#..*..#.......#...
..#.....+......#.#..
..###.###.....#.*.#.
.........@.....#.#..
~~~=~~..........#...
~~~=~~..*..T..""....
..........#...""..*.
..T..@...#..........
)";
    BandCheck check;
    for (const char* hour : telling_hours) check.in_every_view(*world_on(map, hour), {6, 12, 17.3F, 24, 48});
    check.expect_every_kind_of_tile_was_seen();
}

TEST(LightBands, EachTileIsDrawnInItsBandInEveryWeatherAndInAFlash) {
    BandCheck check;
    for (const Weather weather : {Weather::cloud, Weather::rain, Weather::fog, Weather::storm}) {
        for (const char* hour : {"06:25", "12:00", "19:20", "00:00"}) {
            const auto world = colony_in({Terrain::river, {48, 48}, 2}, hour);
            fix_weather(*world, weather);
            check.in_every_view(*world, {13});
            if (run_until_flash(*world)) check.in_every_view(*world, {13});
        }
    }
    check.expect_every_kind_of_tile_was_seen();
}

class OnTerrain : public testing::TestWithParam<Terrain> {};

TEST_P(OnTerrain, EachTileIsDrawnInItsBand) {
    BandCheck check;
    for (int seed = 1; seed <= std::min(seed_count(1), 8); ++seed) {
        for (const char* hour : telling_hours) {
            const Size size{60 + 11 * seed, 70 - 3 * seed};
            check.in_every_view(*colony_in({GetParam(), size, std::uint64_t(seed)}, hour), {6, 13, 32});
        }
    }
    check.expect_every_kind_of_tile_was_seen();
}

void edit_near_home(World& world, Random& random) {
    constexpr const char* kinds[] = {"wall", "brazier", "tree", "door", "lamp"};
    for (int edit = 0; edit < 6; ++edit) {
        const Tile at = world.player().home + Tile{random.between(-12, 12), random.between(-12, 12)};
        if (at != world.player().home && !clear(world, at)) place(world, at, kinds[random.between(0, 4)]);
    }
}

TEST_P(OnTerrain, CachedPicturesFollowTicksAndEdits) {
    const auto world = colony_in({GetParam(), {96, 80}, 3}, "17:30");
    BandCheck check;
    Random random(4);
    struct Watcher {
        Projection projection;
        ViewOptions options;
        Presenter presenter;
        std::unique_ptr<Renderer> renderer = std::make_unique<Renderer>();
    };
    const auto watcher = [&](Projection projection, const ViewOptions& options) {
        return Watcher{projection, options, {*world, art()}};
    };
    Watcher watchers[] = {watcher(Projection::top_down, {.style = Style::blank}),
                          watcher(Projection::isometric, {.style = Style::blank, .reveal = true}),
                          watcher(Projection::top_down, {.effects = Effects::high}),
                          watcher(Projection::top_down, {.style = Style::sprites}),
                          watcher(Projection::isometric, {.style = Style::sprites}),
                          watcher(Projection::perspective, {.style = Style::blank, .reveal = true}),
                          watcher(Projection::perspective, {.style = Style::sprites}),
                          watcher(Projection::top_down, {.style = Style::glyphs})};
    for (int round = 0; round < std::min(seed_count(12), 72); ++round) {
        round % 2 == 0 ? run_ticks(*world, 170) : edit_near_home(*world, random);
        for (auto& [projection, options, presenter, renderer] : watchers) {
            const Camera camera =
                camera_on(*world, world->player().home + Tile{round / 4 % 3 * 4, 0}, projection, 12);
            if (options.style == Style::blank) {
                ASSERT_TRUE(check.agrees(*world, presenter, camera, options));
            }
            // Unfiltered and in perspective, a pixel between two texels may take either.
            if (options.style == Style::blank && projection == Projection::perspective) continue;
            // The shared renderer drew another watcher's scene last, so it has little of this one cached.
            const Image fresh = picture_of(check.studio, *world, camera, options);
            std::swap(renderer, check.studio.renderer);
            const Image cached = check.studio.draw(presenter.present(camera, options));
            std::swap(renderer, check.studio.renderer);
            const bool filtered = projection != Projection::top_down && options.style == Style::sprites;
            // A face that is read across a shadow's edge magnifies the rounding. What is stale covers a tile.
            int strays = filtered ? 1 : 0;
            const auto counts = [&](Tile) { return strays-- <= 0; };
            ASSERT_TRUE(same_where(cached, fresh, counts, filtered ? filter_slack : 0))
                << "round " << round << ", " << camera << ", " << options;
        }
    }
    check.expect_every_kind_of_tile_was_seen();
}

INSTANTIATE_TEST_SUITE_P(Light, OnTerrain, testing::ValuesIn(all_terrains), [](const auto& test) {
    return std::string(terrain_names[std::size_t(test.param)]);
});

std::vector<std::string> kinds_of_light() {
    const auto content = standard_content();
    std::vector<std::string> names;
    for (std::size_t id = 1; id < content->kinds.size(); ++id) {
        const std::optional<MachineKind>& machine = content->rules[id].machine;
        if (machine && machine->light != Rgb{}) names.push_back(content->kinds[KindId(id)].name);
    }
    return names;
}

/// `in_room` takes offsets from the middle of the room, which is tile (6, 6).
void expect_room_keeps_light_out(const char* map, Tile light_at, bool (*in_room)(Tile offset)) {
    constexpr Tile middle{6, 6};
    Studio studio;
    ASSERT_GE(kinds_of_light().size(), 3U);
    for (const std::string& kind : kinds_of_light()) {
        // The same thing stands in both worlds, so that only its light differs.
        const auto lightless = std::make_shared<Content>(*standard_content());
        lightless->rules[std::size_t(lightless->kinds.named(kind))].machine->light = {};
        const auto dark = world_on(map, "23:00", lightless);
        const auto lit = world_on(map, "23:00");
        ASSERT_TRUE(place(*dark, light_at, kind) && place(*lit, light_at, kind));
        ASSERT_NE(lit->level.lamps.at(light_at), Rgb{}) << kind;
        // At a slant, the room's own walls stand in front of its floor, except in blank style.
        for (const auto& [projection, style] : {std::pair{Projection::top_down, Style::sprites},
                                                {Projection::top_down, Style::glyphs},
                                                {Projection::top_down, Style::blank},
                                                {Projection::isometric, Style::blank},
                                                {Projection::perspective, Style::blank}}) {
            for (const Effects effects : all_effects) {
                const Camera camera = camera_on(*dark, middle, projection, 24);
                const ViewOptions options{.style = style, .reveal = true, .effects = effects};
                const Image without = picture_of(studio, *dark, camera, options);
                const Image with = picture_of(studio, *lit, camera, options);
                const auto inside = [&](Tile pixel) {
                    return in_room(tile_under(camera.to_ground(centre_of(pixel))) - middle);
                };
                EXPECT_FALSE(same(without, with));
                EXPECT_TRUE(same_where(without, with, inside)) << kind << ", " << camera << ", " << options;
            }
        }
    }
}

TEST(ClosedRoom, NoKindOfLightEntersASquareOne) {
    constexpr const char* map = R"(
B...........
............
............
...###+###..
...#.....#..
...#.....#..
...#.....#..
...#.....#..
...#.....#..
...#######..
............
)";
    expect_room_keeps_light_out(map, {6, 2}, [](Tile offset) { return steps_between(offset, {}) <= 2; });
}

TEST(ClosedRoom, NoKindOfLightEntersADiamond) {
    constexpr const char* map = R"(
B...........
............
......#.....
.....#.#....
....#...#...
...#.....#..
..#.......#.
...#.....#..
....#...#...
.....#.#....
......#.....
)";
    expect_room_keeps_light_out(map, {3, 3},
                                [](Tile offset) { return std::abs(offset.x) + std::abs(offset.y) <= 3; });
}

TEST(ClosedRoom, NoLightOrGlowLeavesOne) {
    constexpr const char* map = R"(
................
................
...###.....#....
...#*#....#*#...
...###.....#....
................
................
)";
    std::string unlit = map;
    std::ranges::replace(unlit, '*', '.');
    const auto dark = world_on(unlit, "23:00");
    const auto lit = world_on(map, "23:00");
    Studio studio;
    for (const Style style : all_styles) {
        for (const Effects effects : all_effects) {
            for (const float zoom : {16.F, 33.F}) {
                const Camera camera = camera_on(*dark, {8, 3}, Projection::top_down, zoom, {528, 231});
                const ViewOptions options{.style = style, .reveal = true, .effects = effects};
                const auto outside = [&](Tile pixel) {
                    const Tile tile = tile_under(camera.to_ground(centre_of(pixel)));
                    return dark->board.size().contains(tile) && !dark->level.opacity()[tile] &&
                           lit->level.lamps.at(tile) == Rgb{};
                };
                const Image without = picture_of(studio, *dark, camera, options);
                const Image with = picture_of(studio, *lit, camera, options);
                EXPECT_FALSE(same(without, with));
                EXPECT_TRUE(same_where(without, with, outside)) << camera << ", " << options;
            }
        }
    }
}

TEST(Fog, ALampThatLightsNoVisibleGroundChangesNoPixel) {
    constexpr const char* map = R"(
.......#......
......#.......
......#.......
.@....+.......
......#.......
.....#........
......#.......
)";
    constexpr Tile lamp{8, 3};
    Studio studio;
    for (const bool remembered : {false, true}) {
        const auto world = world_on(map, "23:00");
        face(*world, settlers_of(*world)[0], Direction::east);
        if (remembered) survey_all(*world);
        ASSERT_TRUE(Vantage{*world}.sees(Tile{6, 3}));
        for (const Projection projection : all_projections) {
            for (const Style style : all_styles) {
                const Camera camera = camera_on(*world, {6, 3}, projection, 24);
                const Image unlit = picture_of(studio, *world, camera, {.style = style});
                ASSERT_TRUE(place(*world, lamp, "brazier"));
                ASSERT_NE(world->level.lamps.at({7, 3}), Rgb{});
                EXPECT_TRUE(same(unlit, picture_of(studio, *world, camera, {.style = style})))
                    << camera << ", " << ViewOptions{.style = style};
                ASSERT_TRUE(clear(*world, lamp));
            }
        }
    }
}

std::string tooltip_of(const World& world, Tile tile) {
    const TileReport report = describe({world}, tile);
    std::ostringstream text;
    text << tile << knowledge_names[std::size_t(report.known)] << ' '
         << world.kinds()[report.stack.top()].name << ' ' << int{report.stack.state} << ' '
         << report.light.value_or(-1) << ' ' << report.lit_by;
    for (const EntityReport& entity : report.entities) text << ", " << entity.name << ' ' << entity.doing;
    for (const std::string& name : report.seen_by) text << ", seen by " << name;
    return text.str();
}

std::size_t bubbles_on_show(World& world, const Camera& camera) {
    Bubbles bubbles;
    bubbles.collect(world.bus, world);
    return bubbles
        .lay_out({world}, camera, world.board.tiles(), 1, [](const Bubble&) { return glm::vec2(30, 12); })
        .size();
}

TEST(Fog, ChangingWhatIsUnseenChangesNoTooltipBubbleOrPixel) {
    constexpr const char* map = R"(
.......#......~~
.......#..T...~~
....*..#......~~
.@.....#...#+#..
.......#........
.......#......B.
.......#........
)";
    Studio studio;
    for (const bool remembered : {false, true}) {
        const auto original = world_on(map, "23:00");
        const auto changed = world_on(map, "23:00");
        for (World* world : {original.get(), changed.get()}) {
            face(*world, settlers_of(*world)[0], Direction::east);
            if (remembered) survey_all(*world);
        }
        for (const Tile tile : {Tile{10, 1}, {12, 3}, {14, 5}}) ASSERT_TRUE(clear(*changed, tile));
        for (const auto& [tile, kind] :
             {std::pair{Tile{8, 2}, "wall"}, {{8, 4}, "brazier"}, {{9, 6}, "pine"}}) {
            ASSERT_TRUE(place(*changed, tile, kind));
        }
        emote(*changed, machine_at(*changed, {8, 4}), Feeling::no_power);

        for (const Tile tile : original->board.tiles()) {
            EXPECT_EQ(tooltip_of(*changed, tile), tooltip_of(*original, tile));
        }
        for (const Projection projection : all_projections) {
            const Camera camera = camera_on(*original, {8, 3}, projection, 16);
            EXPECT_EQ(bubbles_on_show(*changed, camera), 0U);
            for (ViewOptions options :
                 {ViewOptions{}, {.style = Style::glyphs}, {.overlays = Overlays().set()}}) {
                const auto alike = [&] {
                    const Image before = picture_of(studio, *original, camera, options);
                    return same(before, picture_of(studio, *changed, camera, options));
                };
                EXPECT_TRUE(alike()) << camera << ", " << options;
                options.reveal = true;
                EXPECT_FALSE(alike());
            }
        }
        emote(*changed, machine_at(*changed, {4, 2}), Feeling::no_power);
        EXPECT_EQ(bubbles_on_show(*changed, camera_on(*changed, {8, 3}, Projection::top_down, 16)), 1U);
    }
}

TEST(Fog, RememberedGroundIsDimmerThanTheSameGroundSeenAtAnyHour) {
    constexpr const char* map = R"(
..........
.~~~..#...
.~=~..#.T.
.~~~......
....""....
..........
)";
    constexpr int zoom = 16;
    Studio studio;
    for (TimeOfDay time; time.ticks < ticks_per_day; time.ticks += ticks_per_hour / 3) {
        const auto world = world_on(map, to_string(time));
        const Camera camera{.viewport = {10 * zoom, 6 * zoom}, .zoom = zoom, .centre = {5, 3}};
        const Image unknown = picture_of(studio, *world, camera, {});
        survey_all(*world);
        for (const Style style : pictured_styles) {
            const Image remembered = picture_of(studio, *world, camera, {.style = style});
            const Image seen = picture_of(studio, *world, camera, {.style = style, .reveal = true});
            for (const Tile tile : world->board.tiles()) {
                const auto brightness = [&](const Image& picture) {
                    int sum = 0;
                    for (const Tile pixel : Rect::of({zoom, zoom}))
                        sum += level_of(picture[tile * zoom + pixel].rgb);
                    return sum;
                };
                ASSERT_LT(brightness(remembered), brightness(seen)) << tile << " at " << to_string(time);
                ASSERT_GT(brightness(remembered), brightness(unknown)) << tile << " at " << to_string(time);
            }
        }
    }
}

} // namespace
} // namespace colony
