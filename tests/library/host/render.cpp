// A host with its own copy of glad draws a red tile with the installed shaders, and passes it through a PNG.

#include <glad/gl.h>

#include <cstdio>
#include <gloam/import/files.hpp>
#include <gloam/import/png.hpp>
#include <gloam/render/headless.hpp>
#include <gloam/render/renderer.hpp>
#include <gloam/render/target.hpp>

int main() {
    using namespace gloam;
    constexpr Size size{8, 8};
    constexpr Rgb red{255, 0, 0};
    const HeadlessContext context;
    if (glClear != nullptr) {
        std::puts("Gloam loaded OpenGL into the host's pointers");
        return 1;
    }

    Scene scene{.camera = {.viewport = size, .zoom = 8, .centre = {0.5F, 0.5F}}, .bounds = {0, 0, 1, 1}};
    scene.lighting.mode = LightMode::exact;
    scene.lighting.shades.set({0, 0}, {.flags = Shade::known | Shade::visible});
    CellLayer ground;
    ground.cells.set({0, 0}, {.sprite = SpriteId{0}, .paper = red});
    scene.layers = {ground};

    const RenderTarget target(size);
    Renderer renderer;
    renderer.reload_shaders(shaders_in(SHADERS));
    renderer.draw(scene);
    const Rgb drawn = decode_image(encode_png(read_pixels(size)), "the frame")[{4, 4}].rgb;
    std::printf("The tile is %d, %d, %d\n", drawn.r, drawn.g, drawn.b);
    return drawn == red ? 0 : 1;
}
