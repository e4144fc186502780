#pragma once

// Scenes that use nothing newer than the first release, whose renderer drew fixtures/shades-only.png from
// them.

#include "gloam/core/random.hpp"
#include "gloam/scene/cone_outline.hpp"
#include "gloam/scene/scene.hpp"

namespace gloam {

inline constexpr int shades_only_scenes = 8;
inline constexpr Size shades_only_size{160, 120};

inline Scene shades_only_scene(int number) {
    Image art({64, 32});
    for (const Tile texel : art.tiles()) {
        const std::uint32_t bits = tile_noise({texel.x / 4, texel.y / 4});
        art[texel] = {{std::uint8_t(bits | 64), std::uint8_t(bits >> 8 | 64), std::uint8_t(bits >> 16)},
                      std::uint8_t(texel.x >= 32 && bits >> 30 == 0 ? 0 : 255)};
    }
    const auto atlas = std::make_shared<const Atlas>(Atlas{art, {16, 16}});
    Scene scene{{Projection(number % 2), shades_only_size, number < 4 ? 16.F : 24.F, {6.3F, 5.2F}},
                {0, 0, 12, 10},
                {9, 10, 20}};
    scene.camera.aspect = number == 4 || number == 5 ? 1.5F : 1;
    scene.lighting = {number / 2 == 1 ? LightMode::exact : LightMode::graded,
                      number < 6,
                      1.1F,
                      0.2F,
                      {30, 42, 88},
                      {40, 30, 5},
                      {0.6F, 0.3F}};
    scene.wind_phase = 1;
    scene.highest = number % 4 == 1 ? 1 : 0;
    CellLayer cells{.atlas = atlas};
    QuadLayer quads{.atlas = atlas, .depth_sorted = true};
    for (const Tile tile : scene.bounds) {
        const std::uint32_t bits = tile_noise(tile, 3);
        const auto height = [&](int x, int y) {
            return std::int16_t(scene.highest * (tile_noise(tile + Tile{x, y}) >> 9 & 1));
        };
        scene.slopes.set(tile, {height(0, 0), height(1, 0), height(0, 1), height(1, 1)});
        const auto flags = std::uint8_t((tile.x > 1 ? Shade::known : 0) | (tile.y < 7 ? Shade::visible : 0) |
                                        (bits & bits >> 8 & 12));
        scene.lighting.shades.set(tile, {{std::uint8_t(20 * tile.x), std::uint8_t(12 * tile.x), 20}, flags});
        cells.cells.set(tile, {SpriteId(bits >> 20 & 1)});
        if (bits % 3 != 0) continue;
        quads.moving.push_back({centre_of(tile),
                                SpriteId{2},
                                1,
                                1,
                                {white},
                                std::int8_t(bits >> 4 & 3),
                                -2,
                                Pose((bits >> 12) % 5),
                                std::uint8_t(bits >> 24 & 11)});
    }
    ConeLayer cones{.colour = {255, 40, 50}, .strength = 2, .cross_hatched = true};
    add_cone(cones, {{4, 4}, 5, -20, 100}, [](Tile tile) {
        return tile.x < 5 ? ConeFill::none : tile.x < 7 ? ConeFill::solid : ConeFill::hatched;
    });
    scene.layers = {cells, cones, quads};
    return scene;
}

} // namespace gloam
