#pragma once

#include "gloam/render/gpu/gl_object.hpp"

namespace gloam {

/// All the OpenGL state that drawing changes, noted when this is made and put back when it ends.
class HostState {
public:
    HostState();
    ~HostState();
    HostState(const HostState&) = delete;
    HostState& operator=(const HostState&) = delete;

private:
    static constexpr std::array<GLenum, 7> capabilities{GL_BLEND,           GL_DEPTH_TEST,   GL_SCISSOR_TEST,
                                                        GL_CULL_FACE,       GL_STENCIL_TEST, GL_DITHER,
                                                        GL_FRAMEBUFFER_SRGB};
    static constexpr std::array<GLenum, 21> names{GL_CURRENT_PROGRAM,
                                                  GL_VERTEX_ARRAY_BINDING,
                                                  GL_ARRAY_BUFFER_BINDING,
                                                  GL_UNIFORM_BUFFER_BINDING,
                                                  GL_COPY_READ_BUFFER,
                                                  GL_PIXEL_UNPACK_BUFFER_BINDING,
                                                  GL_ACTIVE_TEXTURE,
                                                  GL_BLEND_SRC_RGB,
                                                  GL_BLEND_DST_RGB,
                                                  GL_BLEND_SRC_ALPHA,
                                                  GL_BLEND_DST_ALPHA,
                                                  GL_BLEND_EQUATION_RGB,
                                                  GL_BLEND_EQUATION_ALPHA,
                                                  GL_DEPTH_FUNC,
                                                  GL_DEPTH_WRITEMASK,
                                                  GL_CULL_FACE_MODE,
                                                  GL_FRONT_FACE,
                                                  GL_UNPACK_ROW_LENGTH,
                                                  GL_UNPACK_ALIGNMENT,
                                                  GL_DRAW_FRAMEBUFFER_BINDING,
                                                  GL_READ_FRAMEBUFFER_BINDING};

    [[nodiscard]] GLuint was(GLenum name) const;

    std::array<GLboolean, capabilities.size()> enabled_{};
    std::array<GLint, names.size()> values_{};
    std::array<GLint, unit_names.size()> textures_{};
    std::array<GLint, unit_names.size()> samplers_{};
    std::array<GLint, 3> first_block_{}; // Its buffer, start and size.
    std::array<GLint, 4> viewport_{};
    std::array<GLfloat, 4> clear_colour_{};
    std::array<GLboolean, 4> colour_mask_{};
};

} // namespace gloam
