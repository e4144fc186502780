#include "gloam/core/error.hpp"
#include "gloam/core/random.hpp"
#include "gloam/render/studio.hpp"

namespace gloam {
namespace {

constexpr Rgb red{255, 0, 0};
constexpr Rgb lime{0, 255, 0};
constexpr Rgb blue{0, 0, 255};
constexpr Rgb backdrop{0, 0, 40};

/// Unlit and in sight all over, so that art shows in its own colours.
Scene bare_scene(const Rect& bounds, const Camera& camera) {
    Scene scene{.camera = camera, .bounds = bounds, .background = {}, .lighting = {.mode = LightMode::unlit}};
    for (const Tile tile : bounds) scene.lighting.shades.set(tile, {.flags = Shade::known | Shade::visible});
    return scene;
}

std::shared_ptr<const Atlas> atlas_of(Size cells, int side, auto&& colour_at) {
    Image image({cells.width * side, cells.height * side});
    for (const Tile texel : image.tiles()) {
        image[texel] = colour_at(int(cells.index_of({texel.x / side, texel.y / side})), texel);
    }
    return std::make_shared<const Atlas>(Atlas{std::move(image), {side, side}});
}

/// Sprite 0 is white, and sprite 1 is white with its left half clear.
std::shared_ptr<const Atlas> plain_atlas() {
    return atlas_of({2, 1}, 16, [](int cell, Tile texel) {
        return Rgba{white, std::uint8_t(cell == 1 && texel.x < 24 ? 0 : 255)};
    });
}

enum class DrawnAs : std::uint8_t { cells, quads };

Layer cover(const Rect& tiles, DrawnAs way, const std::shared_ptr<const Atlas>& atlas, auto&& sprite_at) {
    CellLayer cells{.atlas = atlas};
    QuadLayer quads{.atlas = atlas};
    for (const Tile tile : tiles) {
        const auto sprite = SpriteId(sprite_at(tile));
        cells.cells.set(tile, {sprite});
        quads.still.edit(chunk_of(tile))
            .push_back({.at = centre_of(tile), .sprite = sprite, .pose = Pose::flat});
    }
    return way == DrawnAs::cells ? Layer(std::move(cells)) : Layer(std::move(quads));
}

/// Every shape of slope, next to every other.
void roughen(Scene& scene) {
    const auto height = [](int x, int y) { return std::int16_t(int(tile_noise({x, y}) >> 9 & 1) - 1); };
    for (const auto [x, y] : scene.bounds) {
        scene.slopes.set({x, y}, {height(x, y), height(x + 1, y), height(x, y + 1), height(x + 1, y + 1)});
    }
    scene.lowest = -1;
}

class Tiles : public testing::TestWithParam<DrawnAs> {
protected:
    /// The map overfills the picture with one green sprite, which red ones surround in the atlas.
    void expect_only_green(Projection projection, bool sloped) {
        Scene scene = bare_scene(Rect::around({0, 0}, 60), {projection, {97, 64}});
        scene.background = backdrop;
        if (sloped) roughen(scene);
        Random random(1);
        for (const int side : {16, 12, 7}) {
            const auto atlas =
                atlas_of({3, 3}, side, [](int cell, Tile) { return Rgba{cell == 4 ? lime : red}; });
            scene.layers = {cover(scene.bounds, GetParam(), atlas, [](Tile) { return 4; })};
            for (const float zoom : {2.F, 2.7F, 4.F, 5.5F, 8.F, 11.3F, 16.F, 17.01F, 24.F, 33.3F, 100.F}) {
                for (int pan = 0; pan < seed_count(3); ++pan) {
                    scene.camera.zoom = zoom;
                    scene.camera.centre =
                        glm::vec2(random.between(-999, 999), random.between(-999, 999)) / 701.F;
                    // Lit art is never darker than the background.
                    ASSERT_TRUE(same(studio_.draw(scene), Image(scene.camera.viewport, {lime + backdrop})))
                        << scene.camera << " with cells of " << side;
                }
            }
        }
    }

    Studio studio_;
};

TEST_P(Tiles, NoBleedingOrGapsOnLevelGround) {
    for (const Projection projection : parallel_projections) expect_only_green(projection, false);
}

TEST_P(Tiles, NoCracksOnSlopes) {
    expect_only_green(Projection::isometric, true);
}

TEST_P(Tiles, All256GlyphsMatchTheirSource) {
    const auto atlas = atlas_of({16, 16}, 8, [](int, Tile texel) {
        const std::uint32_t bits = tile_noise(texel);
        return Rgba{{std::uint8_t(bits), std::uint8_t(bits >> 8), std::uint8_t(bits >> 16)}};
    });
    for (const int scale : {1, 3}) {
        Scene scene =
            bare_scene({0, 0, 16, 16},
                       {.viewport = {128 * scale, 128 * scale}, .zoom = float(8 * scale), .centre = {8, 8}});
        scene.layers = {
            cover(scene.bounds, GetParam(), atlas, [](Tile tile) { return tile.y * 16 + tile.x; })};
        Image expected(scene.camera.viewport);
        for (const Tile pixel : expected.tiles())
            expected[pixel] = atlas->image[{pixel.x / scale, pixel.y / scale}];
        EXPECT_TRUE(same(studio_.draw(scene), expected)) << scene.camera;
    }
}

TEST_P(Tiles, ArtDoesNotShimmerAsItPans) {
    const auto atlas =
        atlas_of({4, 4}, 16, [](int, Tile texel) { return Rgba{{std::uint8_t(tile_noise(texel))}}; });
    for (const Projection projection : parallel_projections) {
        // At these zooms, the middles of some pixels lie exactly between two texels.
        for (const float zoom : {12.F, 24.F}) {
            Scene scene = bare_scene(Rect::around({0, 0}, 60), {projection, {301, 200}, zoom});
            scene.layers = {
                cover(scene.bounds, GetParam(), atlas, [](Tile tile) { return tile_noise(tile) % 16; })};
            const Image before = studio_.draw(scene);
            constexpr Tile pan{37, 29};
            scene.camera.drag({pan.x, pan.y});
            const Image after = studio_.draw(scene);
            Image expected = after;
            for (const Tile pixel : before.tiles()) {
                if (expected.contains(pixel + pan)) expected[pixel + pan] = before[pixel];
            }
            EXPECT_TRUE(same(after, expected)) << scene.camera;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Renderer, Tiles, testing::Values(DrawnAs::cells, DrawnAs::quads),
                         [](const auto& test) { return test.param == DrawnAs::cells ? "cells" : "quads"; });

Rgb colour_at(const Image& picture, const Camera& camera, glm::vec2 ground) {
    return picture[tile_under(camera.to_screen(ground))].rgb;
}

TEST(Renderer, ACellIsInkOverPaperAndAnEmptyOneIsBackground) {
    Scene scene = bare_scene({0, 0, 2, 1}, {.viewport = {32, 16}, .zoom = 16, .centre = {1, 0.5F}});
    scene.background = backdrop;
    CellLayer layer{.atlas = plain_atlas(), .lit = false};
    layer.cells.set({0, 0}, {SpriteId{1}, red, lime});
    scene.layers = {layer};
    const Image picture = Studio().draw(scene);
    EXPECT_EQ(colour_at(picture, scene.camera, {0.25F, 0.5F}), lime);
    EXPECT_EQ(colour_at(picture, scene.camera, {0.75F, 0.5F}), red);
    EXPECT_EQ(colour_at(picture, scene.camera, {1.5F, 0.5F}), backdrop);
}

TEST(Renderer, CellsOfGreyArtAreLitAsThoseOfColouredArtAre) {
    Scene scene = bare_scene({-40, -4, 8, 4}, {.viewport = {384, 64}, .zoom = 8, .centre = {-16, 0}});
    scene.background = backdrop;
    scene.lighting.mode = LightMode::graded;
    scene.lighting.smooth = false;
    scene.lighting.sky = {30, 40, 90};
    CellLayer layer;
    Random random(1);
    const auto any_colour = [&] {
        return Rgb{std::uint8_t(random.below(256)), std::uint8_t(random.below(256)), 99};
    };
    for (const Tile tile : scene.bounds) {
        layer.cells.set(tile, {SpriteId{0}, any_colour(), any_colour()});
        const auto flags = std::uint8_t(Shade::known | (random.one_in(3) ? 0 : Shade::visible));
        scene.lighting.shades.set(tile, {any_colour(), flags});
    }
    // Sprite 1 is never drawn.
    const auto picture_with = [&](Rgb unused) {
        layer.atlas = atlas_of({2, 1}, 8, [&](int cell, Tile texel) {
            return cell == 1 ? Rgba{unused} : Rgba{white, std::uint8_t(texel.x < 4 ? 0 : 255)};
        });
        scene.layers = {layer};
        return Studio().draw(scene);
    };
    const Image grey = picture_with(white);
    const Image coloured = picture_with(red);
    for (const Tile pixel : grey.tiles()) {
        ASSERT_NEAR(grey[pixel].rgb.r, coloured[pixel].rgb.r, 1) << pixel;
        ASSERT_NEAR(grey[pixel].rgb.g, coloured[pixel].rgb.g, 1) << pixel;
        ASSERT_NEAR(grey[pixel].rgb.b, coloured[pixel].rgb.b, 1) << pixel;
    }
}

TEST(Renderer, AnUprightQuadKeepsItsOwnColoursWhenUnlit) {
    constexpr Rgb art{200, 120, 40};
    Scene scene = bare_scene({0, 0, 1, 1}, {.viewport = {16, 16}, .zoom = 16, .centre = {0.5F, 0.5F}});
    scene.layers = {QuadLayer{.atlas = plain_atlas(), .moving = {{.at = {0.5F, 0.5F}, .tint = {art}}}}};
    EXPECT_EQ(colour_at(Studio().draw(scene), scene.camera, {0.5F, 0.5F}), art);
}

TEST(Renderer, AQuadSwaysFromItsFootOnlyInWindAndInSight) {
    Scene scene = bare_scene({0, 0, 3, 1}, {.viewport = {192, 64}, .zoom = 64, .centre = {1.5F, 0.5F}});
    QuadLayer layer{.atlas = plain_atlas()};
    layer.moving.push_back({.at = {1.5F, 0.5F}, .flags = Quad::sways});
    scene.layers = {layer};
    Studio studio;
    for (const bool in_sight : {true, false}) {
        scene.lighting.shades.set({1, 0},
                                  {.flags = std::uint8_t(Shade::known | (in_sight ? Shade::visible : 0))});
        scene.wind_phase.reset();
        const Image straight = studio.draw(scene);
        scene.wind_phase = 2.5F;
        const Image blown = studio.draw(scene);
        const auto row_moved = [&](int y) {
            return !std::equal(&blown[{0, y}], &blown[{191, y}], &straight[{0, y}]);
        };
        EXPECT_EQ(row_moved(0), in_sight);
        EXPECT_FALSE(row_moved(63));
    }
}

/// Cells of every colour under a still quad on every fourth tile, with one that moves.
/// The camera is on the corner of four chunks.
Scene busy_scene(int side) {
    Scene scene = bare_scene({0, 0, side, side}, {.viewport = {160, 120}, .zoom = 8, .centre = {64, 64}});
    CellLayer cells;
    QuadLayer quads{.atlas = plain_atlas(), .depth_sorted = true};
    for (const Tile tile : scene.bounds) {
        const Rgb colour{std::uint8_t(tile.x), std::uint8_t(tile.y), std::uint8_t(tile_noise(tile))};
        cells.cells.set(tile, {.sprite = {}, .paper = colour});
        if (tile.x % 2 != 0 || tile.y % 2 != 0) continue;
        quads.still.edit(chunk_of(tile))
            .push_back({.at = centre_of(tile), .tint = {{colour.b, colour.r, 0}}});
    }
    quads.moving.push_back({.at = {63.5F, 63.5F}, .tint = {red}});
    scene.layers = {std::move(cells), std::move(quads)};
    return scene;
}

TEST(Renderer, DrawsTheSameWhateverStateTheHostLeft) {
    const Scene scene = busy_scene(96);
    Studio studio;
    const Image expected = studio.draw(scene);
    GLuint buffer = 0;
    GLuint mipmapped = 0;
    glGenBuffers(1, &buffer);
    glGenSamplers(1, &mipmapped);
    glClear(GL_COLOR_BUFFER_BIT);
    for (const GLenum target : {GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_PACK_BUFFER}) glBindBuffer(target, buffer);
    for (GLuint unit = 0; unit < 32; ++unit) glBindSampler(unit, mipmapped);
    glColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_TRUE);
    glPixelStorei(GL_PACK_ROW_LENGTH, 3);
    glEnable(GL_CULL_FACE);
    EXPECT_TRUE(same(studio.draw_afresh(scene), expected));
}

TEST(Renderer, SurvivesEmptyFramebuffers) {
    Studio studio;
    Scene scene = busy_scene(96);
    const Image expected = studio.draw_afresh(scene);
    for (const Size size : {Size{0, 0}, {800, 0}, {0, 600}}) {
        scene.camera.viewport = size;
        studio.draw(scene);
        EXPECT_EQ(studio.stats.draw_calls, 0);
        scene.camera.viewport = expected.size();
        EXPECT_TRUE(same(studio.draw(scene), expected));
    }
}

TEST(Renderer, UploadsOnlyTheChunksThatChanged) {
    Studio studio;
    Scene scene = busy_scene(128);
    auto& cells = std::get<CellLayer>(scene.layers[0]).cells;
    auto& quads = std::get<QuadLayer>(scene.layers[1]);
    Image last = studio.draw(scene);
    const auto expect_upload = [&](const std::vector<Tile>& chunks, std::size_t bytes) {
        const Image picture = studio.draw(scene);
        EXPECT_EQ(studio.stats.uploaded_chunks, chunks);
        EXPECT_EQ(studio.stats.uploaded_bytes, std::int64_t(bytes));
        EXPECT_EQ(bool(same(picture, last)), bytes == 0);
        EXPECT_TRUE(same(picture, studio.draw_afresh(scene)));
        last = picture;
    };

    expect_upload({}, 0);
    cells.set({65, 61}, {.sprite = {}, .paper = white});
    expect_upload({{2, 1}}, sizeof(ChunkOf<Cell>));
    scene.lighting.shades.set({61, 65}, {});
    expect_upload({{1, 2}}, sizeof(ChunkOf<Shade>));
    quads.still.edit({1, 1}) = {Quad{.at = {61.5F, 61.5F}}};
    expect_upload({{1, 1}}, sizeof(Quad));
    quads.moving[0].at.x += 2;
    expect_upload({}, sizeof(Quad));
    cells.set({5, 5}, {.sprite = {}, .paper = white});
    expect_upload({}, 0);
}

TEST(Renderer, DrawsOnlyVisibleChunksWhateverTheSizeOfTheMap) {
    for (const int side : {96, 512}) {
        Studio studio;
        studio.draw(busy_scene(side));
        for (const Tile chunk : studio.stats.uploaded_chunks) EXPECT_TRUE((Rect{1, 1, 3, 3}.contains(chunk)));
        constexpr int still_quads_in_view = 4 * chunk_area / 4;
        EXPECT_GE(studio.stats.instances, still_quads_in_view);
        EXPECT_LE(studio.stats.instances, still_quads_in_view + 7);
        EXPECT_EQ(studio.stats.draw_calls, 5);
    }
}

TEST(Renderer, PanningZoomingAndResizingLeaveNothingStale) {
    Studio studio;
    Scene scene = busy_scene(256);
    Random random(2);
    for (int move = 0; move < seed_count(12); ++move) {
        scene.camera = {parallel_projections[move / 3 % 2],
                        {random.between(40, 300), random.between(40, 200)},
                        float(random.between(2, 14)),
                        {random.between(0, 256), random.between(0, 256)}};
        const Image picture = studio.draw(scene);
        ASSERT_TRUE(same(picture, studio.draw_afresh(scene))) << scene.camera;
    }
}

TEST(Renderer, NearerQuadsHideFartherOnesWhateverTheirOrderOrLayer) {
    Studio studio;
    const auto atlas = plain_atlas();
    for (const Projection projection : parallel_projections) {
        Scene scene = bare_scene({0, 0, 8, 8}, {projection, {96, 96}, 32, {4, 4}});
        const Quad far{.at = {4, 4}, .tint = {blue}};
        const Quad near{.at = {4.1F, 4.1F}, .sprite = SpriteId{1}, .tint = {red}};
        const auto layer = [&](bool sorted, std::vector<Quad> quads) {
            return QuadLayer{.atlas = atlas, .depth_sorted = sorted, .moving = std::move(quads)};
        };
        // The near quad's left half is clear.
        const auto left_and_right = [&](std::vector<Layer> layers) {
            scene.layers = std::move(layers);
            const Image picture = studio.draw(scene);
            return std::pair(picture[{42, 44}].rgb, picture[{58, 44}].rgb);
        };
        EXPECT_EQ(left_and_right({layer(true, {far, near})}), std::pair(blue, red));
        EXPECT_EQ(left_and_right({layer(true, {near, far})}), std::pair(blue, red));
        EXPECT_EQ(left_and_right({layer(true, {near}), layer(true, {far})}), std::pair(blue, red));
        EXPECT_EQ(left_and_right({layer(false, {near, far})}), std::pair(blue, blue));
    }
}

TEST(Renderer, ABrokenShaderIsNamedAndTheOldOnesKept) {
    Studio studio;
    Scene scene = busy_scene(96);
    const Image before = studio.draw(scene);
    const auto reload_with = [&](const std::string& changed, const std::string& text) {
        studio.renderer->reload_shaders([&](const std::string& file) {
            return file == changed ? text : text_of_file(GLOAM_SHADERS "/" + file);
        });
    };
    // The scene has no cones, so that shader is not yet in use.
    for (const std::string file : {"cells.frag", "cones.frag", "lamps.frag"}) {
        try {
            reload_with(file, "void main() { nonsense }");
            ADD_FAILURE() << file << " was accepted";
        } catch (const Error& error) {
            EXPECT_TRUE(std::string_view(error.what()).starts_with(file)) << error.what();
        }
        EXPECT_TRUE(same(studio.draw(scene), before));
    }
    scene.camera.projection = Projection::isometric;
    const Image newly_compiled = studio.draw(scene);
    EXPECT_TRUE(same(newly_compiled, studio.draw_afresh(scene)));

    reload_with("cells.frag", "out vec4 colour; void main() { colour = vec4(0, 1, 0, 1); }");
    scene.layers.pop_back();
    EXPECT_TRUE(same(studio.draw(scene), Image(scene.camera.viewport, {lime})));
}

TEST(RenderTarget, RefusesSizesOutsideTheLimit) {
    const HeadlessContext context;
    EXPECT_THROW(RenderTarget({0, 10}), Error);
    EXPECT_THROW(RenderTarget({max_image_side + 1, 1}), Error);
}

} // namespace
} // namespace gloam
