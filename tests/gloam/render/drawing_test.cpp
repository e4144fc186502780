// Flips, transparency, transformed quads, picking, text, and drawing over a host.

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "gloam/import/files.hpp"
#include "gloam/import/normals.hpp"
#include "gloam/render/studio.hpp"
#include "gloam/scene/glyphs.hpp"
#include "gloam/scene/picking.hpp"

namespace gloam {
namespace {

constexpr Rgb green{0, 200, 0};
constexpr Size map{8, 6};

/// Sprite 0 has a colour for each texel, and a clear corner. Sprite 1 is green.
Atlas test_atlas() {
    Image image({32, 16}, {green});
    for (const Tile texel : Rect{0, 0, 16, 16}) {
        image[texel] = {{std::uint8_t(15 + 16 * texel.x), 50, std::uint8_t(15 + 16 * texel.y)},
                        std::uint8_t(texel.x < 6 && texel.y < 3 ? 0 : 255)};
    }
    return {image, {16, 16}};
}

/// In white light, so that art shows in its own colours.
Scene white_scene(bool lamplit, float zoom = 16) {
    Scene scene{.camera = {.viewport = {int(8 * zoom), int(6 * zoom)}, .zoom = zoom, .centre = {4, 3}},
                .bounds = Rect::of(map),
                .lighting = {.mode = LightMode::exact}};
    CellLayer ground{.atlas = Atlas::frozen(test_atlas())};
    for (const Tile tile : scene.bounds) {
        scene.lighting.shades.set(tile, {.flags = Shade::known | Shade::visible});
        ground.cells.set(tile, {SpriteId{1}});
    }
    scene.layers = {ground};
    if (lamplit) scene.lights.emplace();
    return scene;
}

TEST(CellLayers, FlipAsTiledDoesAndShowWhatIsUnderThem) {
    Studio studio;
    const Atlas atlas = test_atlas();
    // The third is too unlike the ground to be baked into it.
    for (const int way : {0, 1, 2}) {
        Scene scene = white_scene(way > 0);
        CellLayer top{.atlas = Atlas::frozen(atlas), .transparent = true};
        if (way == 2) scene.layers.emplace_back(CellLayer{.opacity = 0});
        for (std::uint8_t flips = 0; flips < 8; ++flips)
            top.cells.set({flips, 2}, {SpriteId{0}, white, {255, 255, 0}});
        scene.layers.emplace_back(top);
        studio.draw(scene);
        for (std::uint8_t flips = 0; flips < 8; ++flips)
            std::get<CellLayer>(scene.layers.back()).flips.set({flips, 2}, flips);
        const Image picture = studio.draw(scene);
        for (const Tile pixel : Rect{0, 16, 128, 64}) {
            const int flips = pixel.x / 16;
            Tile texel{pixel.x % 16, pixel.y % 16};
            if ((flips & CellLayer::mirror_x) != 0) texel.x = 15 - texel.x;
            if ((flips & CellLayer::mirror_y) != 0) texel.y = 15 - texel.y;
            if ((flips & CellLayer::transpose) != 0) std::swap(texel.x, texel.y);
            const bool covered = pixel.y / 16 == 2 && atlas.image[texel].alpha > 0;
            ASSERT_EQ(picture[pixel].rgb, covered ? atlas.image[texel].rgb : green) << way << pixel;
        }
    }
}

TEST(Quads, AQuarterTurnEqualsACellsAndScaleGrowsFromThePivot) {
    Studio studio;
    for (const bool lamplit : {false, true}) {
        Scene cells = white_scene(lamplit);
        auto& top = std::get<CellLayer>(
            cells.layers.emplace_back(CellLayer{.atlas = Atlas::frozen(test_atlas()), .transparent = true}));
        top.cells.set({3, 2}, {SpriteId{0}});
        top.flips.set({3, 2}, CellLayer::quarter_turn);
        const Image expected = studio.draw(cells);
        const Quad turned{.at = {3.5F, 2.5F}, .pose = Pose::flat, .degrees = 90};
        for (const QuadRole role : {QuadRole::sprites, QuadRole::decals}) {
            Scene scene = white_scene(lamplit);
            auto& layer =
                std::get<QuadLayer>(scene.layers.emplace_back(QuadLayer{.atlas = top.atlas, .role = role}));
            layer.still.edit({}).push_back(turned);
            EXPECT_TRUE(same(studio.draw(scene), expected, 1)) << lamplit;
        }
        Scene scene = white_scene(lamplit);
        scene.layers.emplace_back(
            QuadLayer{.atlas = top.atlas, .moving = {{.at = {3.5F, 3.5F}, .scale = {-3, 2}}}});
        const Image picture = studio.draw(scene);
        EXPECT_EQ((picture[{32, 63}].rgb), (Rgb{255, 50, 255}));
        EXPECT_EQ((picture[{32, 32}].rgb), (Rgb{255, 50, 15}));
        for (const Tile outside : {Tile{31, 50}, {80, 50}, {50, 64}, {40, 31}, {78, 33}})
            EXPECT_EQ(picture[outside].rgb, green) << outside;
    }
}

TEST(Quads, TheOneThatIsPickedIsTheOneThatIsDrawn) {
    Studio studio;
    int hits = 0;
    for (int seed = 0; seed < seed_count(12); ++seed) {
        Random random(seed);
        Scene scene = white_scene(seed % 2 == 0, 24);
        scene.camera.projection = all_projections[seed % 3];
        scene.camera.yaw_degrees = float(random.below(360));
        if (seed % 12 < 6) scene.lighting.shades.set(random.tile_in(scene.bounds), {});
        Atlas atlas = test_atlas();
        for (Rgba& texel : atlas.image.values()) texel.rgb = white;
        scene.layers = {QuadLayer{.atlas = Atlas::frozen(atlas)},
                        QuadLayer{.atlas = Atlas::frozen(atlas), .depth_sorted = true}};
        for (int i = 1; i <= 12; ++i) {
            const bool flat = i <= 5;
            std::get<QuadLayer>(scene.layers[flat ? 0 : 1])
                .moving.push_back({.at = centre_of(random.tile_in({0, 0, 80, 60})) / 10.F,
                                   .tint = {{std::uint8_t(20 * i), 0, 0}},
                                   .nudge_x = std::int8_t(random.below(5)),
                                   .pose = flat ? Pose::flat : Pose::upright,
                                   .flags = std::uint8_t(Quad::unlit | random.below(2)),
                                   .degrees = i % 3 == 0 ? 0 : float(random.below(360)),
                                   .scale = {float(random.between(5, 20)) / 10, i % 4 == 0 ? -1.3F : 1}});
        }
        QuadLayer walls{.atlas = Atlas::frozen(atlas), .depth_sorted = true};
        for (int i = 0; i < 3; ++i)
            walls.moving_boxes.push_back({.at = random.tile_in(scene.bounds),
                                          .top_sprite = SpriteId{1},
                                          .side_sprite = SpriteId{1},
                                          .tint = {{}}});
        if (seed % 12 >= 6) {
            // Where a sprite and a block meet, depth is no longer by their places alone.
            std::get<QuadLayer>(scene.layers[1]).moving.clear();
            scene.layers.emplace_back(walls);
        }
        const Image picture = studio.draw(scene);
        int differing = 0;
        for (const Tile pixel : picture.tiles().grown(-2)) {
            const std::optional<PickedQuad> picked = pick_quad(scene, centre_of(pixel));
            const Rgb expected = picked ? picked->quad->tint.rgb : Rgb{};
            const auto is_even = [&](Tile step) { return picture[pixel + step] == picture[pixel]; };
            hits += picked.has_value();
            differing += picture[pixel].rgb != expected && std::ranges::all_of(neighbours, is_even);
        }
        EXPECT_LE(differing, 2) << seed;
    }
    EXPECT_GT(hits, 20'000);
}

TEST(Quads, NormalsTurnWithThem) {
    Studio studio;
    Atlas ball{Image({16, 16}, {{}, 0}), {16, 16}};
    for (const Tile texel : ball.image.tiles()) {
        if (glm::distance(centre_of(texel), glm::vec2(8)) < 7) ball.image[texel] = {{150, 150, 150}};
    }
    ball.normals = derive_normals(ball);
    for (const Pose pose : {Pose::flat, Pose::upright}) {
        for (const auto& [degrees, scale] :
             {std::pair(0.F, 1.F), {90.F, 1.F}, {200.F, 1.F}, {0.F, -1.F}, {45.F, -1.F}}) {
            for (const float side : {-1.F, 1.F}) {
                Scene scene = white_scene(true, 32);
                scene.lighting.mode = LightMode::graded;
                scene.lighting.sky = {20, 20, 20};
                scene.lights->lamps.push_back({{{4 + 3 * side, 3}, 30}, {150, 150, 150}});
                const Quad quad{.at = {4, 3},
                                .pose = pose,
                                .flags = Quad::bumpy,
                                .degrees = degrees,
                                .scale = {scale, 1}};
                scene.layers.emplace_back(QuadLayer{.atlas = Atlas::frozen(ball), .moving = {quad}});
                const Image picture = studio.draw(scene);
                const float turn = glm::radians(degrees);
                const glm::vec2 middle =
                    pose == Pose::flat ? glm::vec2(128, 96)
                                       : glm::vec2(128 - 16 * std::sin(turn), 112 - 16 * std::cos(turn));
                const auto brightness = [&](float across) {
                    return int{picture[tile_under(middle + glm::vec2(across, 0))].rgb.r};
                };
                EXPECT_GT(brightness(11 * side), brightness(-11 * side) + 15)
                    << degrees << ' ' << scale << ' ' << side;
            }
        }
    }
}

TEST(Quads, NoneShowsOnUnknownGroundUnlessItsLayerIgnoresFog) {
    Studio studio;
    for (const bool lamplit : {false, true}) {
        Scene scene = white_scene(lamplit);
        scene.lighting.mode = LightMode::graded;
        for (const Tile tile : Rect{0, 3, 8, 6}) scene.lighting.shades.set(tile, {});
        const Image bare = studio.draw(scene);
        const std::vector<Quad> quads{{.at = {1.5F, 3.1F}},
                                      {.at = {3.5F, 4.5F}, .flags = Quad::unlit | Quad::blooms},
                                      {.at = {5.5F, 4.5F}, .pose = Pose::flat, .flags = Quad::unlit}};
        auto& layer = std::get<QuadLayer>(
            scene.layers.emplace_back(QuadLayer{.atlas = Atlas::frozen(test_atlas()), .moving = quads}));
        EXPECT_TRUE(same(studio.draw(scene), bare));
        layer.ignores_fog = true;
        EXPECT_EQ((studio.draw(scene)[{88, 72}].rgb), (Rgb{143, 50, 143}));
    }
}

TEST(Atlases, AnEditAfterADrawShows) {
    Studio studio;
    for (const bool lamplit : {false, true}) {
        Scene scene = white_scene(lamplit);
        // A copy of a frozen one is not frozen.
        const auto atlas = std::make_shared<Atlas>(*std::get<CellLayer>(scene.layers[0]).atlas);
        std::get<CellLayer>(scene.layers[0]).atlas = atlas;
        studio.draw(scene);
        studio.draw(scene);
        EXPECT_EQ(studio.stats.uploaded_bytes, 0);
        atlas->image[{16 + 3, 5}] = {{9, 8, 7}};
        EXPECT_EQ((studio.draw(scene)[{3, 5}].rgb), (Rgb{9, 8, 7}));
        *atlas = {Image({2048, 1024}, {white}), {16, 16}};
        EXPECT_EQ((studio.draw(scene)[{3, 5}].rgb), white);
        // It has two slices, and this texel is in the second.
        std::get<CellLayer>(scene.layers[0]).cells.set({0, 0}, {SpriteId{128 * 63}});
        studio.draw(scene);
        atlas->image[{0, 1008}] = {green};
        studio.draw(scene);
        EXPECT_EQ((studio.draw(scene)[{0, 0}].rgb), green);
    }
}

Rect box_where(const Image& picture, auto&& holds) {
    Rect box{picture.size().width, picture.size().height, 0, 0};
    for (const Tile at : picture.tiles()) {
        if (holds(picture[at].rgb))
            box = {std::min(box.left, at.x), std::min(box.top, at.y), std::max(box.right, at.x + 1),
                   std::max(box.bottom, at.y + 1)};
    }
    return box;
}

TEST(Labels, AreDrawnInTheirBoxesWithOrWithoutAMap) {
    Studio studio;
    Scene scene{.camera = {.viewport = {300, 120}, .centre = {0, 0}}};
    const auto is_drawn = [](Rgb colour) { return colour != Rgb{}; };
    for (const auto& font : {TextFont::built_in(), load_font(GLOAM_TEXT_FONT, 17),
                             TextFont::from_glyphs(TextFont::built_in_glyphs())}) {
        TextLabel& label = scene.labels.emplace_back(TextLabel{.text = "100% {sure}\r\nŁódź",
                                                               .pivot = {0.5F, 1},
                                                               .card = Rgba{green},
                                                               .ground = glm::vec2(1, 1),
                                                               .font = font});
        const Rect card = box_where(studio.draw(scene), is_drawn);
        EXPECT_EQ(card.size(), (Size{int(label.size().x), int(label.size().y)}));
        EXPECT_EQ(card.bottom, 92);
        EXPECT_NEAR(card.left + card.right, 2 * 182, 1);
        const Rect words = box_where(studio.draw(scene), [](Rgb colour) { return colour.r > 200; });
        EXPECT_EQ(words.clipped(card.grown(-1)), words);
        EXPECT_GT(words.size().area(), card.size().area() / 2);
        label.at = {500, -500};
        label.stays_in_view = true;
        label.opacity = 0.5F;
        const Image moved = studio.draw(scene);
        EXPECT_EQ(box_where(moved, is_drawn), (Rect{300 - card.size().width, 0, 300, card.size().height}));
        EXPECT_NEAR((moved[{296, 4}].rgb.g), 100, 1);
        scene.labels.clear();
    }
}

TEST(Labels, AMeterFillsFromTheLeftAndKeepsItsSize) {
    Studio studio;
    for (const float share : {0.25F, 1.F, 7.F}) {
        const Image picture =
            studio.draw({.camera = {.viewport = {60, 20}}, .labels = {{.colour = green, .meter = share}}});
        EXPECT_EQ(box_where(picture, [](Rgb colour) { return colour != Rgb{}; }), (Rect{0, 0, 40, 10}));
        EXPECT_EQ(box_where(picture, [](Rgb colour) { return colour == green; }),
                  (Rect{2, 2, share < 1 ? 11 : 38, 8}));
    }
}

TEST(Labels, ShowEachCharactersOwnGlyph) {
    Studio studio;
    const auto picture_of = [&](const std::string& text) {
        return studio.draw({.camera = {.viewport = {24, 24}}, .labels = {{.text = text}}});
    };
    std::vector<Image> met;
    for (char character = ' '; character < 127; ++character) {
        const Image picture = picture_of({character});
        EXPECT_EQ(std::ranges::count(met, picture), 0) << character;
        met.push_back(picture);
    }
    for (const char* lacking : {"語", "\xFF", "\xE8"})
        EXPECT_TRUE(same(picture_of(lacking), picture_of("?")));
    const Image bar = picture_of("|");
    EXPECT_EQ(box_where(bar, [](Rgb colour) { return colour == white; }), (Rect{0, 2, 2, 18}));
}

TEST(DrawOver, LeavesTheHostsFrameWhereNothingCoversItAndCanLightIt) {
    Studio studio;
    constexpr Rgb host{200, 100, 40};
    for (const bool lamplit : {false, true}) {
        Scene scene = white_scene(lamplit);
        scene.bounds.right = 6;
        auto& ground = std::get<CellLayer>(scene.layers[0]);
        ground.cells.set({1, 1}, {});
        Image picture = studio.draw_over(scene, host);
        EXPECT_EQ((picture[{8, 8}].rgb), green);
        EXPECT_EQ((picture[{24, 24}].rgb), host);
        EXPECT_EQ((picture[{120, 8}].rgb), host);
        ground = {.multiplies = true};
        ground.cells.set({0, 0}, {.sprite = {}, .paper = white});
        scene.lighting.sky = {51, 255, 0};
        EXPECT_EQ((studio.draw_over(scene, host)[{8, 8}].rgb), (Rgb{40, 100, 0}));
    }
}

TEST(DrawOver, PutsOpenGLsStateBack) {
    Studio studio;
    Scene scene = white_scene(true);
    scene.camera.projection = Projection::perspective;
    scene.labels.push_back({"text"});
    auto& quads =
        std::get<QuadLayer>(scene.layers.emplace_back(QuadLayer{.atlas = Atlas::frozen(test_atlas())}));
    quads.still.edit({}).push_back({.at = {2, 2}});
    const RenderTarget target(scene.camera.viewport);
    GLuint buffer = 0;
    GLuint texture = 0;
    GLuint sampler = 0;
    glGenBuffers(1, &buffer);
    glGenTextures(1, &texture);
    glGenSamplers(1, &sampler);
    for (const GLenum place : {GL_ARRAY_BUFFER, GL_PIXEL_UNPACK_BUFFER, GL_COPY_READ_BUFFER})
        glBindBuffer(place, buffer);
    glBufferData(GL_ARRAY_BUFFER, 1024, nullptr, GL_STATIC_DRAW);
    glBindBufferRange(GL_UNIFORM_BUFFER, 0, buffer, 256, 512);
    glActiveTexture(GL_TEXTURE6);
    glBindTexture(GL_TEXTURE_2D, texture);
    glBindSampler(6, sampler);
    for (const GLenum capability : {GL_SCISSOR_TEST, GL_CULL_FACE, GL_DEPTH_TEST}) glEnable(capability);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE, GL_ZERO, GL_DST_ALPHA);
    glBlendEquation(GL_MIN);
    glCullFace(GL_FRONT);
    glDepthFunc(GL_GREATER);
    glDepthMask(GL_FALSE);
    glViewport(1, 2, 3, 4);
    glClearColor(1, 0, 1, 0);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    // Every name that the driver answers to, and not only those that the renderer lists.
    const auto state = [] {
        std::map<GLenum, std::array<GLint, 4>> values;
        for (const auto& [first, last] : {std::pair(0x0B00, 0x0E00), {0x8000, 0x9200}}) {
            for (auto name = GLenum(first); name < GLenum(last); ++name) {
                std::array<GLint, 512> value{};
                glGetIntegerv(name, value.data());
                const bool changes_by_itself = name == GL_TIMESTAMP || (name >= 0x9047 && name <= 0x904B) ||
                                               (name >= 0x87FB && name <= 0x87FD);
                if (glGetError() == GL_NO_ERROR && !changes_by_itself)
                    std::copy_n(value.begin(), 4, values[name].begin());
            }
        }
        glGetIntegeri_v(GL_UNIFORM_BUFFER_START, 0, values[0].data());
        return values;
    };
    const auto before = state();
    studio.renderer->draw_over(scene);
    EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
    for (const auto& [name, value] : state()) EXPECT_EQ(value, before.at(name)) << std::hex << name;
    EXPECT_GT(before.size(), 100U);
}

} // namespace
} // namespace gloam
