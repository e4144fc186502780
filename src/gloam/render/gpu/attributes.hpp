#pragma once

#include <span>

#include "gloam/render/gpu/gl_object.hpp"
#include "gloam/scene/frame_stats.hpp"
#include "gloam/scene/layers.hpp"

namespace gloam {

/// One input of a vertex shader, which is the same for all four corners of an instance.
struct Attribute {
    GLint count;
    GLenum type;
    bool integer;
    std::size_t offset;
};

inline constexpr Attribute quad_attributes[] = {{2, GL_FLOAT, false, offsetof(Quad, at)},
                                                {1, GL_UNSIGNED_INT, true, offsetof(Quad, sprite)},
                                                {4, GL_UNSIGNED_BYTE, false, offsetof(Quad, tint)},
                                                {4, GL_BYTE, true, offsetof(Quad, nudge_x)},
                                                {3, GL_FLOAT, false, offsetof(Quad, degrees)}};

/// Draws four corners so many times, with no attributes.
void draw_quads(std::size_t count, FrameStats& stats);

/// Draws each of the bound buffer's first `count` elements.
void draw_instances(std::span<const Attribute> attributes, std::size_t stride, std::size_t count,
                    FrameStats& stats);

} // namespace gloam
