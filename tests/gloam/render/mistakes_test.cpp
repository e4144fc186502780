#include "gloam/core/refuses.hpp"
#include "gloam/import/files.hpp"
#include "gloam/import/font.hpp"
#include "gloam/render/driver.hpp"
#include "gloam/render/shades_only_scenes.hpp"
#include "gloam/render/studio.hpp"

namespace gloam {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Mistakes, DrawingWithNoOpenGLSaysWhatToDo) {
    // An earlier test in the same process may have loaded it.
    const int loaded = std::exchange(GLAD_GL_VERSION_3_3, 0);
    EXPECT_THAT([] { Renderer(); }, refuses("call gloam::load_opengl first"));
    EXPECT_THAT([] { RenderTarget({4, 4}); }, refuses("load_opengl"));
    EXPECT_THAT([] { (void)read_pixels({4, 4}); }, refuses("load_opengl"));
    EXPECT_THAT([] { (void)current_driver(); }, refuses("load_opengl"));
    EXPECT_THAT([] { load_opengl(nullptr); }, refuses("needs a loader"));
    GLAD_GL_VERSION_3_3 = loaded;

    std::optional<HeadlessContext> context(std::in_place);
    Renderer renderer;
    context.reset();
    EXPECT_THAT([&] { renderer.draw({}); }, refuses("none is current"));
}

TEST(Mistakes, ASceneThatCannotBeDrawnIsRefusedAndTheNextIsDrawn) {
    Studio studio;
    const Scene good = shades_only_scene(0);
    const Image expected = studio.draw(good);
    Scene scene = good;
    const auto draw = [&] { studio.draw(scene); };
    std::get<CellLayer>(scene.layers[0]).atlas = std::make_shared<Atlas>(Atlas{Image({16, 16})});
    EXPECT_THAT(draw, refuses("layer \"cells\": its atlas has no cell size"));
    std::get<CellLayer>(scene.layers[0]).atlas = std::make_shared<Atlas>(Atlas{{}, {16, 16}});
    EXPECT_THAT(draw, refuses("image of 0x0, which is smaller than its cell"));
    scene = good;
    scene.camera.zoom = 0;
    EXPECT_THAT(draw, refuses("zoom"));
    scene = good;
    scene.lights = Lights{.lamps = {{{{1, 1}, 41}}}};
    EXPECT_THAT(draw, refuses("a lamp has a radius of 41"));
    scene.lights = Lights{.cones = {{{{1, std::nanf("")}}}}};
    EXPECT_THAT(draw, refuses("a cone has a place"));
    scene = good;
    scene.labels.push_back({.text = "a", .font = std::make_shared<TextFont>()});
    EXPECT_THAT(draw, refuses("font is empty"));
    EXPECT_TRUE(same(studio.draw(good), expected));
}

TEST(Mistakes, ASceneThatWouldBeBlackIsReportedOnce) {
    Studio studio;
    std::vector<std::string> warnings;
    studio.renderer->on_warning([&](const std::string& message) { warnings.push_back(message); });
    Scene scene = shades_only_scene(0);
    studio.draw(scene);
    studio.draw({.camera = scene.camera});
    EXPECT_THAT(warnings, testing::IsEmpty());
    scene.lighting.shades.clear();
    studio.draw(scene);
    studio.draw(scene);
    scene.bounds = {};
    studio.draw(scene);
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("no shades"), HasSubstr("Scene::bounds is empty")));

    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    studio.renderer->draw(scene);
    EXPECT_THAT(warnings.back(), HasSubstr("make a RenderTarget"));
    while (glGetError() != GL_NO_ERROR) continue;
    scene.camera.viewport = {9, 9};

    testing::internal::CaptureStderr();
    studio.draw_afresh(scene);
    EXPECT_THAT(testing::internal::GetCapturedStderr(), HasSubstr("gloam: Scene::bounds is empty"));
}

TEST(Mistakes, AFontThatIsEmptyForeignOrCutShortIsRefused) {
    const std::string font = text_of_file(GLOAM_TEXT_FONT);
    EXPECT_THAT([] { (void)rasterise_glyphs({}, 16); }, refuses("the font is empty"));
    EXPECT_THAT([] { (void)rasterise_font(std::string(500, 'x'), 16); }, refuses("not a TrueType font"));
    EXPECT_THAT([&] { (void)rasterise_glyphs(font, 0); }, refuses("size is 0"));
    for (std::size_t length = 1; length < font.size() - 3; length = length * 3 / 2 + 1)
        EXPECT_THROW((void)rasterise_font(font.substr(0, length), 16), Error) << length;
    EXPECT_THAT([] { (void)load_font("absent.ttf", 16); }, refuses("absent.ttf: cannot be opened"));
    EXPECT_THAT([] { (void)load_glyph_font(GLOAM_ASSETS "/art/icon.png", 16); },
                refuses("icon.png: the font is not"));
}

TEST(Files, ASheetHasItsOwnNormalsOrDerivedOnes) {
    SheetFiles files{GLOAM_ASSETS "/art/sprites.png", {16, 16}, GLOAM_ASSETS "/art/sprites.toml"};
    const SpriteSheet derived = load_sprite_sheet(files);
    files.normals = GLOAM_ASSETS "/art/normals.png";
    const SpriteSheet up = load_sprite_sheet(files);
    files.green_is_up = false;
    const SpriteSheet down = load_sprite_sheet(files);
    EXPECT_TRUE(down.atlas->normals == load_image(files.normals));
    // The sheet's own were drawn by much the same rule, so over a tree the two lean alike.
    const Tile corner = derived.atlas->corner_of(derived.at("tree").frame(0));
    int alike = 0;
    for (const Tile texel : Rect{corner.x, corner.y, corner.x + 32, corner.y + 32}) {
        const int own = down.atlas->normals[texel].rgb.g - 128;
        EXPECT_EQ(up.atlas->normals[texel].rgb.g - 128, -own);
        const int product = own * (derived.atlas->normals[texel].rgb.g - 128);
        alike += (product > 0) - (product < 0);
    }
    EXPECT_GT(alike, 200);
    files.normals = GLOAM_ASSETS "/art/icon.png";
    EXPECT_THAT([&] { (void)load_sprite_sheet(files); }, refuses("icon.png: is 256x256, but its sheet is"));
    files.cell = {};
    EXPECT_THAT([&] { (void)load_sprite_sheet(files); }, refuses("sprites.png has no cell size"));
    EXPECT_THAT([] { save_png(Image({1, 1}), "/absent/out.png"); }, refuses("cannot be written"));
}

} // namespace
} // namespace gloam
