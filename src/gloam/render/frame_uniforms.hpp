#pragma once

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

namespace gloam {

/// The std140 block `Frame`, which shaders/common.glsl explains.
struct FrameUniforms {
    glm::vec4 to_clip;
    glm::vec4 sky;
    glm::vec4 sun;
    glm::vec4 background;
    glm::ivec4 tiles;
    glm::ivec4 wrap;
    glm::vec2 origin;
    glm::vec2 towards_sun;
    float zoom;
    float rise;
    float light_detail;
    float light_gain;
    float aspect;
    float graded;
    glm::vec2 wind;
};

static_assert(sizeof(FrameUniforms) == 144);

} // namespace gloam
