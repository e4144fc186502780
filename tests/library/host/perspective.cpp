// A host turns a camera round a green box on red ground, and picks the tiles that it sees.

#include <cstdio>
#include <gloam/render/headless.hpp>
#include <gloam/render/renderer.hpp>
#include <gloam/render/target.hpp>

int main() {
    using namespace gloam;
    constexpr Size size{200, 200};
    constexpr Rgb red{255, 0, 0};
    constexpr Rgb green{0, 255, 0};
    constexpr Tile middle{4, 4};
    const HeadlessContext context;

    Scene scene{.camera = {.projection = Projection::perspective, .viewport = size, .zoom = 24},
                .bounds = {0, 0, 9, 9}};
    scene.camera.look_at(centre_of(middle));
    scene.camera.pitch_degrees = 30;
    scene.lighting.mode = LightMode::exact;
    scene.lights.emplace();
    CellLayer ground;
    for (const Tile tile : scene.bounds) {
        scene.lighting.shades.set(tile, {.flags = Shade::known | Shade::visible});
        ground.cells.set(tile, {.sprite = SpriteId{0}, .paper = red});
    }
    QuadLayer things{.atlas = std::make_shared<Atlas>(Atlas{Image({16, 16}, Rgba{green}), {16, 16}}),
                     .depth_sorted = true};
    things.moving_boxes.push_back({.at = middle});
    scene.layers = {ground, things};

    const RenderTarget target(size);
    Renderer renderer;
    const Tile hidden[] = {{4, 3}, {3, 4}, {4, 5}, {5, 4}};
    for (int turn = 0; turn < 4; ++turn) {
        scene.camera.yaw_degrees = 90.F * float(turn);
        renderer.draw(scene);
        const Image picture = read_pixels(size);
        for (int side = 0; side < 4; ++side) {
            const glm::vec2 pixel = scene.camera.to_screen(centre_of(hidden[side]));
            const Rgb expected = side == turn ? green : red;
            if (picture[tile_under(pixel)].rgb == expected &&
                tile_under(pick(scene.camera, pixel)) == hidden[side])
                continue;
            std::printf("After %d turns, side %d is wrong\n", turn, side);
            return 1;
        }
    }
    std::puts("The box hides the tile behind it from every side");
}
