#include "gloam/render/light_pass.hpp"

#include <bit>

namespace gloam {
namespace {

/// A sample for every three pixels or so, and never finer than the art.
int detail_for(const Frame& frame) {
    if (!frame.scene.lighting.smooth) return 1;
    const int longest = std::max(frame.tiles.size().width, frame.tiles.size().height);
    const int fits = gl_integer(GL_MAX_TEXTURE_SIZE) / longest;
    const int detail = int(std::bit_floor(unsigned(std::min({int(frame.scene.camera.zoom / 3), fits, 16}))));
    return detail < 4 ? 1 : detail;
}

} // namespace

void LightPass::prepare(const Frame& frame, FrameUniforms& uniforms) {
    const Lighting& lighting = frame.scene.lighting;
    shades_.sync(lighting.shades, frame.tiles, frame.stats);
    if (!frame.scene.level()) slopes_.sync(frame.scene.slopes, frame.tiles, frame.stats);
    detail_ = detail_for(frame);

    uniforms.sky = unit_colour(lighting.mode == LightMode::unlit ? white : lighting.sky);
    uniforms.sky.a = lighting.vividness;
    uniforms.sun = unit_colour(lighting.sun);
    uniforms.background = unit_colour(frame.scene.background);
    uniforms.wrap = {shades_.wrap(), slopes_.wrap()};
    uniforms.towards_sun = lighting.towards_sun;
    uniforms.light_detail = float(detail_);
    constexpr float graded_light_range = 1.5F;
    uniforms.light_gain = lighting.mode == LightMode::graded ? graded_light_range * lighting.exposure : 1.F;
}

void LightPass::draw(const Frame& frame) {
    const Size size{frame.tiles.size().width * detail_, frame.tiles.size().height * detail_};
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_);
    make_room(size);
    bind_texture(Unit::light, 0);
    glViewport(0, 0, size.width, size.height);
    glDisable(GL_BLEND);
    frame.programs.use("light", {.sloped = !frame.scene.level(),
                                 .smooth = detail_ > 1,
                                 .graded = frame.scene.lighting.mode == LightMode::graded});
    frame.draw_quads(1);
    bind_texture(Unit::light, texture_);
}

void LightPass::make_room(Size size) {
    if (size.width <= room_.width && size.height <= room_.height) return;
    room_ = grown_to_hold(room_, size);
    make_unfiltered(Unit::light, texture_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, room_.width, room_.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 nullptr);
    glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
    texture_.label("light");
    framebuffer_.label("light");
}

} // namespace gloam
