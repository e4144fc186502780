#include "gloam/render/frame_uniforms.hpp"

#include <numbers>

#include "gloam/render/frame.hpp"

namespace gloam {
namespace {

void add_view(const Frame& frame, FrameUniforms& uniforms) {
    const ViewProjection& view = frame.view;
    const glm::vec2 scale = 2.F / glm::vec2(frame.pixels.size().width, -frame.pixels.size().height);
    uniforms.view_projection = view.matrix;
    uniforms.to_clip = {scale, glm::vec2(-1, 1) - scale * glm::vec2(frame.pixels.left, frame.pixels.top)};
    uniforms.screen_to_ground = {view.screen_to_ground[0], view.screen_to_ground[1]};
    uniforms.zoom = frame.scene.camera.zoom;
    uniforms.aspect = frame.scene.camera.aspect;
    uniforms.foot = view.foot;
    uniforms.block_height = view.block_height;
    uniforms.face_height = view.face_height;
}

void add_lights(const Frame& frame, FrameUniforms& uniforms) {
    const Lights& lights = frame.lights();
    const Tile first = frame.pages.in_buffer({frame.tiles.left, frame.tiles.top});
    uniforms.first_in_buffers = {first.x, first.y};
    uniforms.buffer_tiles = {frame.pages.buffer_tiles().width, frame.pages.buffer_tiles().height};
    uniforms.light_gain = frame.plan.graded ? frame.scene.lighting.exposure : 1;
    if (const std::optional<SkyRay> ray = frame.sky_ray()) {
        uniforms.towards_sky_light = glm::vec2(ray->towards.x, ray->towards.y) / float(SkyRay::unit);
        uniforms.sky_climb = float(ray->climb) / SkyRay::unit;
        uniforms.moonlight = lights.sun ? 0 : lights.moonlight;
    }
    if (!lights.seconds || !frame.plan.decorated) return;
    uniforms.flicker_phase = 2 * std::numbers::pi_v<float> * *lights.seconds / Lights::cycle_seconds;
    uniforms.flicker_strength = 1;
}

} // namespace

FrameUniforms uniforms_of(const Frame& frame, glm::ivec2 shades_wrap, glm::ivec2 slopes_wrap) {
    const Scene& scene = frame.scene;
    const Lighting& lighting = scene.lighting;
    const Rect& tiles = frame.tiles;
    FrameUniforms uniforms{};
    add_view(frame, uniforms);
    uniforms.sky = unit_colour(lighting.mode == LightMode::unlit ? white : lighting.sky);
    uniforms.sun = unit_colour(lighting.sun);
    uniforms.background = unit_colour(scene.background);
    uniforms.tiles = {tiles.left, tiles.top, tiles.size().width, tiles.size().height};
    uniforms.bounds = {scene.bounds.left, scene.bounds.top, scene.bounds.right - 1, scene.bounds.bottom - 1};
    uniforms.shades_wrap = shades_wrap;
    uniforms.slopes_wrap = slopes_wrap;
    uniforms.towards_sun = lighting.towards_sun;
    uniforms.wind_phase = scene.wind_phase.value_or(0);
    uniforms.wind_strength = scene.wind_phase ? 1 : 0;
    uniforms.light_detail = float(frame.plan.detail);
    uniforms.graded = frame.plan.graded ? 1 : 0;
    uniforms.vividness = lighting.vividness;
    // Mirrored in shaders/tile_light.frag.
    constexpr float graded_light_range = 1.5F;
    uniforms.light_gain = frame.plan.graded ? graded_light_range * lighting.exposure : 1.F;
    if (frame.plan.lamplit) add_lights(frame, uniforms);
    return uniforms;
}

} // namespace gloam
