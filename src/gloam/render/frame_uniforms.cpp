#include "gloam/render/frame_uniforms.hpp"

#include <numbers>

#include "gloam/field/light.hpp"
#include "gloam/render/frame.hpp"
#include "gloam/scene/lens.hpp"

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
    uniforms.block = view.block;
    uniforms.top_share = view.top_share;
    uniforms.face_share = view.face_share;
    uniforms.eye_place = {view.eye, view.eye_height, view.distance};
    uniforms.towards_camera = view.towards_camera;
    uniforms.viewport = {frame.scene.camera.viewport.width, frame.scene.camera.viewport.height};
    uniforms.modelled = frame.scene.modelled() ? 1 : 0;
    uniforms.middle_height = frame.scene.camera.height;
    const Size tiles = frame.tiles.size();
    uniforms.depth_scale = 1 / (view.converges() ? view.distance * (1 / Lens::nearest - 1)
                                                 : float(tiles.width + tiles.height + 128));
}

void add_atmosphere(const Frame& frame, const Atmosphere& air, FrameUniforms& uniforms) {
    uniforms.mist_shade = unit_colour(air.mist_shade);
    uniforms.mist_light = unit_colour(air.mist_light);
    if (!frame.plan.decorated || !frame.view.converges()) return;
    const float level = std::max(1.F, float(level_of(air.haze))) / 255;
    uniforms.distance_haze = {glm::vec3(unit_colour(air.haze)) / level, air.haze_strength};
    uniforms.focus_blur = air.blur;
}

void add_lights(const Frame& frame, FrameUniforms& uniforms) {
    const Lights& lights = frame.lights();
    const Tile first = frame.pages.in_buffer({frame.tiles.left, frame.tiles.top});
    uniforms.first_in_buffers = {first.x, first.y};
    uniforms.buffer_tiles = {frame.pages.buffer_tiles().width, frame.pages.buffer_tiles().height};
    if (frame.plan.roofs) uniforms.sky_under_roofs = unit_colour(*lights.sky_under_roofs);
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
    uniforms.slope_unit = frame.slope_unit();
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
    if (scene.atmosphere) add_atmosphere(frame, *scene.atmosphere, uniforms);
    return uniforms;
}

} // namespace gloam
