#include "gloam/render/light_pass.hpp"

#include <bit>

namespace gloam {

int light_detail_for(const Scene& scene, const Rect& tiles) {
    if (!scene.lighting.smooth) return 1;
    const int fits = gl_integer(GL_MAX_TEXTURE_SIZE) / std::max(tiles.size().width, tiles.size().height);
    const int detail = int(std::bit_floor(unsigned(std::min({int(scene.camera.zoom / 3), fits, 16}))));
    return detail < 4 ? 1 : detail;
}

void LightPass::prepare(const Frame& frame, FrameUniforms& uniforms) {
    const Lighting& lighting = frame.scene.lighting;
    shades_.sync(lighting.shades, frame.tiles, frame.stats);
    if (!frame.scene.level()) slopes_.sync(frame.scene.slopes, frame.tiles, frame.stats);

    uniforms.sky = unit_colour(lighting.mode == LightMode::unlit ? white : lighting.sky);
    uniforms.sky.a = lighting.vividness;
    uniforms.sun = unit_colour(lighting.sun);
    uniforms.background = unit_colour(frame.scene.background);
    uniforms.wrap = {shades_.wrap(), slopes_.wrap()};
    uniforms.towards_sun = lighting.towards_sun;
    uniforms.light_detail = float(frame.light_detail);
    uniforms.graded = lighting.mode == LightMode::graded ? 1 : 0;
    constexpr float graded_light_range = 1.5F;
    uniforms.light_gain = lighting.mode == LightMode::graded ? graded_light_range * lighting.exposure : 1.F;
}

void LightPass::draw(const Frame& frame) {
    const int detail = frame.light_detail;
    texture_.fill({frame.tiles.size().width * detail, frame.tiles.size().height * detail}, [&] {
        frame.programs.use("light", {.sloped = !frame.scene.level(),
                                     .smooth = detail > 1,
                                     .graded = frame.scene.lighting.mode == LightMode::graded});
        frame.draw_quads(1);
    });
}

} // namespace gloam
