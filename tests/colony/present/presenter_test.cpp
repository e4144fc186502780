#include <glm/geometric.hpp>
#include <map>

#include "colony/app/input/framing.hpp"
#include "colony/kinds.hpp"
#include "colony/present/worlds.hpp"
#include "colony/sim/creatures/creatures.hpp"

namespace colony {
namespace {

Image picture_of_layers(Studio& studio, Scene scene, std::vector<Layer> layers, Rgb background) {
    scene.layers = std::move(layers);
    scene.background = background;
    return studio.draw(scene);
}

TEST(Picking, AgreesWithTheDrawnTileAtEveryZoomAndHeight) {
    Studio studio;
    for (const Terrain terrain : {Terrain::highlands, Terrain::slopes}) {
        for (int seed = 1; seed <= std::min(seed_count(1), 6); ++seed) {
            const auto world = colony_in({terrain, {90, 70}, std::uint64_t(seed)}, "12:00");
            Presenter presenter(*world, art());
            std::map<int, int> pixels_at_height;
            Random random(seed);
            for (const Projection projection : all_projections) {
                for (int step = -10; step <= 10; ++step) {
                    const float zoom = step < 5 ? stepped_zoom(32, step) : float(step) * 3.7F;
                    const Tile middle{random.between(0, 89), random.between(0, 69)};
                    const Camera camera = camera_on(*world, middle, projection, zoom, {240, 180});
                    const Image picture = studio.draw(with_identifying_colours(presenter.present(
                        camera, {.style = Style::blank, .reveal = true, .every_tile = true})));
                    const auto tile_at = [&](glm::vec2 pixel) { return presenter.tile_at(camera, pixel); };
                    for (std::uint32_t index = 0; index < picture.size().area(); index += 7) {
                        const Tile pixel = picture.size().tile_at(index);
                        const std::optional<Tile> drawn = tile_coloured(picture[pixel]);
                        ASSERT_TRUE(picks(drawn, pixel, tile_at))
                            << "pixel " << pixel << " shows " << drawn.value_or(Tile{-1, -1}) << ", "
                            << camera;
                        if (drawn) ++pixels_at_height[world->board.height_at(*drawn)];
                    }
                }
            }
            EXPECT_GE(pixels_at_height.size(), 4U);
        }
    }
}

/// A scene of one settler and what stands still, drawn apart and together.
struct Cutouts {
    static constexpr Rgb nothing{0, 0, 1};

    Cutouts(Studio& studio, Scene scene) : edge(scene.camera.projection == Projection::perspective ? 2 : 0) {
        const Layer walls = layer_named<QuadLayer>(scene, "walls");
        const Layer sprites = layer_named<QuadLayer>(scene, "sprites");
        const Layer creatures = layer_named<QuadLayer>(scene, "creatures");
        settler = picture_of_layers(studio, scene, {creatures}, nothing);
        scenery = picture_of_layers(studio, scene, {walls, sprites}, nothing);
        together = picture_of_layers(studio, scene, {walls, sprites, creatures}, nothing);
    }

    [[nodiscard]] bool contested(Tile pixel) const {
        // In perspective an edge is partly clear.
        bool inside = true;
        for (const Tile near : Rect::around(pixel, edge).clipped(settler.size()))
            inside = inside && settler[near].rgb != nothing && scenery[near].rgb != nothing;
        return inside && settler[pixel] != scenery[pixel];
    }

    int edge;
    Image settler;
    Image scenery;
    Image together;
};

const ViewOptions plain_view{.cones = ConeMode::off, .reveal = true, .unlit = true};

/// The settler starts at the north-west corner of the obstacle, and walks round it clockwise.
void expect_right_cover_all_round(Projection projection, const char* map, const Rect& obstacle) {
    Studio studio;
    const auto world = world_on(map, "12:00");
    const EntityId settler = settlers_of(*world)[0];
    Camera camera = camera_on(*world, {obstacle.left, obstacle.top}, projection, 32, {320, 220});
    camera.yaw_degrees = 45;
    camera.pitch_degrees = 30;
    Presenter presenter(*world, art());
    int covering = 0;
    int covered = 0;
    const auto check = [&] {
        const glm::vec2 at = drawn_place(*world, settler, 0.5F);
        const bool in_front = at.x > float(obstacle.right) || at.y > float(obstacle.bottom);
        const bool behind = at.x < float(obstacle.left) || at.y < float(obstacle.top);
        if (in_front == behind) return;
        const Cutouts cutouts(studio, presenter.present(camera, plain_view, 0.5F));
        for (const Tile pixel : cutouts.together.tiles()) {
            if (!cutouts.contested(pixel)) continue;
            ASSERT_EQ(cutouts.together[pixel].rgb, (in_front ? cutouts.settler : cutouts.scenery)[pixel].rgb)
                << "pixel " << pixel << " with the settler at " << at.x << ", " << at.y;
            ++(in_front ? covering : covered);
        }
    };
    const Tile start = world->place_of(settler);
    for (const Direction way : {Direction::east, Direction::south, Direction::west, Direction::north}) {
        const int length = step_of(way).x != 0 ? obstacle.size().width : obstacle.size().height;
        for (int i = 0; i <= length; ++i) step(*world, settler, way, check);
    }
    EXPECT_EQ(world->place_of(settler), start);
    EXPECT_GT(covering, 100);
    EXPECT_GT(covered, 100);
}

TEST(AtASlant, ASettlerPassesBehindAndInFrontOfAWallOrATree) {
    for (const Projection projection : {Projection::isometric, Projection::perspective}) {
        SCOPED_TRACE(name_of(projection));
        expect_right_cover_all_round(projection, "@....\n.###.\n.....\n", {1, 1, 4, 2});
        expect_right_cover_all_round(projection, "@..\n.#.\n.#.\n.#.\n...\n", {1, 1, 2, 4});
        expect_right_cover_all_round(projection, "@..\n.T.\n...\n", {1, 1, 2, 2});
    }
}

TEST(Legibility, NobodyIsLostBehindAWallOrATree) {
    Studio studio;
    for (const auto& [map, projection] : {std::pair{"....\n.@#.\n.##.\n....\n", Projection::isometric},
                                          {"....\n.r#.\n.##.\n....\n", Projection::isometric},
                                          {"...\n.@.\n.T.\n...\n", Projection::top_down},
                                          {"###\n#@#\n###\n", Projection::perspective}}) {
        const auto world = world_on(map, "12:00");
        if (world->entities.owners<Creature>().empty())
            place_creature(*world, {1, 1}, species_named("sentry"), Direction::south);
        Camera camera = camera_on(*world, {1, 1}, projection, 32);
        camera.pitch_degrees = 30;
        const Cutouts cutouts(studio, Presenter(*world, art()).present(camera, plain_view));
        const auto unlikeness = [&](const Image& picture) {
            int sum = 0;
            for (const Tile pixel : picture.tiles()) {
                if (cutouts.contested(pixel))
                    sum += std::abs(level_of(picture[pixel].rgb) - level_of(cutouts.settler[pixel].rgb));
            }
            return sum;
        };
        EXPECT_GT(unlikeness(cutouts.together), 1000) << map;
        EXPECT_LT(unlikeness(picture_of(studio, *world, camera, plain_view)),
                  unlikeness(cutouts.together) * 2 / 3)
            << map;
    }
}

TEST(Legibility, OverlaysLieUnderCreatures) {
    Studio studio;
    const auto world = world_on("...\n.@.\n...\n", "12:00");
    const Camera camera = camera_on(*world, {1, 1}, Projection::top_down, 32);
    const Cutouts cutouts(studio, Presenter(*world, art()).present(camera, plain_view));
    ViewOptions washed = plain_view;
    washed.overlays.set(std::size_t(Overlay::bands));
    const Image picture = picture_of(studio, *world, camera, washed);
    EXPECT_FALSE(same(picture, picture_of(studio, *world, camera, plain_view)));
    EXPECT_TRUE(same_where(picture, cutouts.settler,
                           [&](Tile pixel) { return cutouts.settler[pixel].rgb != Cutouts::nothing; }));
}

TEST(Legibility, ThoseWhoShareATileAreDrawnApartButOnIt) {
    for (const Projection projection : all_projections) {
        const auto world = world_on("...\n...\n...\n", "12:00");
        const Camera camera = camera_on(*world, {1, 1}, projection, 32);
        for (int count = 1; count <= 4; ++count) {
            add_raider(*world, species_named("prowler"), {1, 1}, Direction::south);
            std::vector<glm::vec2> places;
            for (const EntityId id : world->entities.owners<Creature>()) {
                const glm::vec2 place = body_place({*world, true}, id, camera, 1);
                EXPECT_LT(glm::distance(place, centre_of({1, 1})), count == 1 ? 1e-6 : 0.75);
                for (const glm::vec2 other : places)
                    EXPECT_GT(glm::distance(camera.to_screen(place), other), 16) << count;
                places.push_back(camera.to_screen(place));
            }
        }
    }
}

glm::vec2 size_of_bubble(const Bubble& bubble) {
    return {16 + 7 * bubble.text.size(), 22};
}

TEST(Bubbles, CoverNeitherEachOtherNorAnyoneAndPointAtWhoeverSpoke) {
    const auto world = colony_in({Terrain::highlands, {64, 64}}, "12:00", 18);
    Studio studio;
    for (int round = 0; round < seed_count(6); ++round) {
        run_ticks(*world, 23);
        for (const EntityId id : settlers_of(*world)) emote(*world, id, Feeling(id.slot() % 10));
        Bubbles bubbles;
        bubbles.collect(world->bus, *world);
        const Camera camera =
            camera_on(*world, world->player().home, all_projections[round % 3], 24, {800, 600});
        const std::span<const Bubble> placed =
            bubbles.lay_out({*world}, camera, world->board.tiles(), 0.5F, size_of_bubble);
        const Image bodies =
            Cutouts(studio, Presenter(*world, art()).present(camera, plain_view, 0.5F)).settler;
        EXPECT_GE(placed.size(), 4U);
        for (const Bubble& bubble : placed) {
            const glm::vec2 far_corner = bubble.corner + bubble.size;
            for (const Bubble& other : placed.first(std::size_t(&bubble - placed.data()))) {
                EXPECT_TRUE(
                    far_corner.x <= other.corner.x || other.corner.x + other.size.x <= bubble.corner.x ||
                    far_corner.y <= other.corner.y || other.corner.y + other.size.y <= bubble.corner.y);
            }
            EXPECT_TRUE(bubble.corner.x <= bubble.source.x && bubble.source.x <= far_corner.x);
            EXPECT_LT(far_corner.y, bubble.source.y);
            const Tile first = tile_under(bubble.corner);
            const Rect box =
                Rect{first.x, first.y, int(far_corner.x), int(far_corner.y)}.clipped(bodies.size());
            for (const Tile pixel : box)
                ASSERT_EQ(bodies[pixel].rgb, Cutouts::nothing) << pixel << ", " << camera;
            EXPECT_TRUE(std::ranges::any_of(settlers_of(*world), [&](EntityId id) {
                const glm::vec2 ground = body_place({*world}, id, camera, 0.5F);
                const glm::vec2 up =
                    camera.to_screen(ground, ground_height(world->board, ground)) - bubble.source;
                return std::abs(up.x) < 1 && up.y > camera.zoom / 2 && up.y < camera.zoom * 1.5F;
            }));
        }
    }
}

TEST(Bubbles, PopInHoldAndFade) {
    const auto world = world_on("...\n.@.\n...\n", "12:00");
    const Camera camera = camera_on(*world, {1, 1}, Projection::top_down, 32);
    emote(*world, settlers_of(*world)[0], Feeling::waking);
    Bubbles bubbles;
    bubbles.collect(world->bus, *world);
    const auto after = [&](float seconds) {
        bubbles.age(seconds);
        const std::span<const Bubble> placed =
            bubbles.lay_out({*world}, camera, world->board.tiles(), 1, size_of_bubble);
        return placed.empty() ? Bubble{.scale = 1, .opacity = 0} : placed.front();
    };
    EXPECT_LT(after(0).scale, 1);
    const Bubble held = after(1.8F);
    EXPECT_EQ(held.scale, 1);
    EXPECT_EQ(held.opacity, 1);
    EXPECT_NEAR(after(0.45F).opacity, 0.5, 0.3);
    EXPECT_TRUE(after(0.5F).text.empty());
}

TEST(Cost, AtMostFortyDrawCallsAndThenTwentyAtAnyZoomOnALargeMap) {
    Studio studio;
    const int side = seed_count(1) == 1 ? 1024 : max_map_side;
    const auto world = colony_in({Terrain::highlands, {side, side}}, "21:00");
    Presenter presenter(*world, art());
    for (const Projection projection : all_projections) {
        for (const float zoom : {ViewArguments::smallest_zoom, 1.F, 4.F, 32.F}) {
            const Camera camera = camera_on(*world, world->player().home, projection, zoom, {640, 360});
            const Scene& scene = presenter.present(camera, {.overlays = 1, .reveal = true});
            const Image picture = studio.draw(scene);
            EXPECT_NE((picture[{320, 180}].rgb), scene.background) << camera;
            EXPECT_LE(studio.stats.draw_calls, 40) << camera;
            run_ticks(*world, 1);
            studio.draw(presenter.present(camera, {.overlays = 1, .reveal = true}));
            EXPECT_LE(studio.stats.draw_calls, 20) << camera;
        }
    }
}

TEST(Content, AKindAddedOnlyInTomlIsDrawnInBothStyles) {
    const std::string toml = text_of_file(GLOAM_CONTENT) + R"(
[[tile]]
name = "crystal"
about = "Its sprite is not yet drawn."
layer = "object"
symbol = "C"
glyph = "♦"
ink = "#ff00ff"
sprite = "crystal"
shape = "upright"

[[tile]]
name = "boulder"
about = "It borrows a sprite."
layer = "object"
symbol = "O"
glyph = "O"
ink = "#ff00ff"
sprite = "rock"
shape = "upright"
)";
    const auto content = std::make_shared<const Content>(parse_content(toml, "added.toml"));
    Studio studio;
    for (const Projection projection : all_projections) {
        for (const Style style : {Style::sprites, Style::glyphs}) {
            const auto picture_with = [&](const std::string& symbol) {
                const auto world = world_on("...\n." + symbol + ".\n...\n", "12:00", content);
                return picture_of(studio, *world, camera_on(*world, {1, 1}, projection, 32),
                                  {.style = style, .reveal = true, .unlit = true});
            };
            const auto inked = [](const Image& picture) {
                return std::ranges::count_if(picture.values(), [](Rgba pixel) {
                           return pixel.rgb.r > 200 && pixel.rgb.g < 40 && pixel.rgb.b > 200;
                       }) > 30;
            };
            EXPECT_FALSE(inked(picture_with(".")));
            EXPECT_TRUE(inked(picture_with("C")));
            EXPECT_FALSE(same(picture_with("O"), picture_with(".")));
            EXPECT_EQ(inked(picture_with("O")), style == Style::glyphs);
        }
    }
}

} // namespace
} // namespace colony
