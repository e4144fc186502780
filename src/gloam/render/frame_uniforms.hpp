#pragma once

#include <glm/mat4x4.hpp>

namespace gloam {

struct Frame;

/// The std140 block `Frame` of shaders/common.glsl. Ground is measured from the first tile in use.
struct FrameUniforms {
    glm::mat4 view_projection; ///< This and the lengths below it are ViewProjection's.
    glm::vec4 block;
    glm::vec4 eye_place;        ///< The ground under it, its height and its distance.
    glm::vec4 to_clip;          ///< From pixels: a scale, and then an offset.
    glm::vec4 screen_to_ground; ///< A mat2.
    glm::vec4 sky;
    glm::vec4 sun;
    glm::vec4 sky_under_roofs; ///< Its alpha is 0 where there are none.
    glm::vec4 background;
    glm::vec4 mist_shade;
    glm::vec4 mist_light;
    glm::vec4 distance_haze; ///< A hue whose level is 1, and how strong it is.
    glm::ivec4 tiles;        ///< In use: the first, and how many.
    glm::ivec4 bounds;       ///< The map's first tile, and its last.
    glm::ivec2 shades_wrap;  ///< These mask a tile into the textures of those names.
    glm::ivec2 slopes_wrap;
    glm::vec2 towards_sun;       ///< Lighting's, which shades slopes.
    glm::vec2 towards_sky_light; ///< Along the ground, to the sun or the moon.
    glm::vec2 first_in_buffers;  ///< Where the first tile in use falls in the ground's buffers, in tiles.
    glm::vec2 buffer_tiles;      ///< Their size.
    glm::vec2 towards_camera;
    glm::vec2 viewport;
    float zoom;
    float aspect;
    float foot;
    float top_share;
    float face_share;
    float modelled;    ///< 1 or 0.
    float depth_scale; ///< From nearness to clip space.
    float focus_blur;
    float middle_height; ///< Of the ground in the middle of the view, in steps.
    float wind_phase;
    float wind_strength;
    float light_detail; ///< Samples along a tile's side.
    float light_gain;
    float graded; ///< 1 or 0.
    float vividness;
    float sky_climb; ///< In steps of height for each tile.
    float moonlight;
    float flicker_phase; ///< It turns once in Lights::cycle_seconds.
    float flicker_strength;
    float slope_unit; ///< From a Slope's heights to steps.
};

static_assert(sizeof(FrameUniforms) == 416);

[[nodiscard]] FrameUniforms uniforms_of(const Frame& frame, glm::ivec2 shades_wrap, glm::ivec2 slopes_wrap);

} // namespace gloam
