#include "gloam/render/gpu/host_state.hpp"

namespace gloam {

HostState::HostState() {
    std::ranges::transform(capabilities, enabled_.begin(), [](GLenum capability) {
        return has_capability(capability) ? glIsEnabled(capability) : GLboolean(GL_FALSE);
    });
    std::ranges::transform(names, values_.begin(), gl_integer);
    for (GLuint unit = 0; unit < textures_.size(); ++unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        textures_[unit] = gl_integer(GL_TEXTURE_BINDING_2D);
        samplers_[unit] = gl_integer(GL_SAMPLER_BINDING);
    }
    glGetIntegeri_v(GL_UNIFORM_BUFFER_BINDING, 0, first_block_.data());
    glGetIntegeri_v(GL_UNIFORM_BUFFER_START, 0, &first_block_[1]);
    glGetIntegeri_v(GL_UNIFORM_BUFFER_SIZE, 0, &first_block_[2]);
    glGetIntegerv(GL_VIEWPORT, viewport_.data());
    glGetFloatv(GL_COLOR_CLEAR_VALUE, clear_colour_.data());
    glGetBooleanv(GL_COLOR_WRITEMASK, colour_mask_.data());
}

GLuint HostState::was(GLenum name) const {
    return GLuint(values_[std::size_t(std::ranges::find(names, name) - names.begin())]);
}

HostState::~HostState() {
    for (std::size_t i = 0; i < capabilities.size(); ++i) {
        if (has_capability(capabilities[i])) (enabled_[i] == GL_TRUE ? glEnable : glDisable)(capabilities[i]);
    }
    for (GLuint unit = 0; unit < textures_.size(); ++unit) {
        bind_texture(Unit(unit), GLuint(textures_[unit]));
        glBindSampler(unit, GLuint(samplers_[unit]));
    }
    glActiveTexture(was(GL_ACTIVE_TEXTURE));
    glUseProgram(was(GL_CURRENT_PROGRAM));
    glBindVertexArray(was(GL_VERTEX_ARRAY_BINDING));
    // A whole buffer is reported as a range of no size.
    const auto [block, start, size] = first_block_;
    size == 0 ? glBindBufferBase(GL_UNIFORM_BUFFER, 0, GLuint(block))
              : glBindBufferRange(GL_UNIFORM_BUFFER, 0, GLuint(block), start, size);
    glBindBuffer(GL_UNIFORM_BUFFER, was(GL_UNIFORM_BUFFER_BINDING));
    glBindBuffer(GL_ARRAY_BUFFER, was(GL_ARRAY_BUFFER_BINDING));
    glBindBuffer(GL_COPY_READ_BUFFER, was(GL_COPY_READ_BUFFER));
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, was(GL_PIXEL_UNPACK_BUFFER_BINDING));
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, was(GL_DRAW_FRAMEBUFFER_BINDING));
    glBindFramebuffer(GL_READ_FRAMEBUFFER, was(GL_READ_FRAMEBUFFER_BINDING));
    glBlendFuncSeparate(was(GL_BLEND_SRC_RGB), was(GL_BLEND_DST_RGB), was(GL_BLEND_SRC_ALPHA),
                        was(GL_BLEND_DST_ALPHA));
    glBlendEquationSeparate(was(GL_BLEND_EQUATION_RGB), was(GL_BLEND_EQUATION_ALPHA));
    glDepthFunc(was(GL_DEPTH_FUNC));
    glDepthMask(GLboolean(was(GL_DEPTH_WRITEMASK)));
    glCullFace(was(GL_CULL_FACE_MODE));
    glFrontFace(was(GL_FRONT_FACE));
    for (const GLenum name : {GL_UNPACK_ROW_LENGTH, GL_UNPACK_ALIGNMENT})
        glPixelStorei(name, GLint(was(name)));
    glViewport(viewport_[0], viewport_[1], viewport_[2], viewport_[3]);
    glClearColor(clear_colour_[0], clear_colour_[1], clear_colour_[2], clear_colour_[3]);
    glColorMask(colour_mask_[0], colour_mask_[1], colour_mask_[2], colour_mask_[3]);
}

} // namespace gloam
