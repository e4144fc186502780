#include "gloam/render/work_texture.hpp"

#include "gloam/render/chunk_texture.hpp"

namespace gloam {

WorkTexture::Target WorkTexture::begin(Size size) {
    Target outer{gl_integer(GL_DRAW_FRAMEBUFFER_BINDING)};
    glGetIntegerv(GL_VIEWPORT, outer.viewport);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_);
    if (size.width > room_.width || size.height > room_.height) {
        room_ = grown_to_hold(room_, size);
        make_unfiltered(unit_, texture_);
        glTexImage2D(GL_TEXTURE_2D, 0, format_.internal, room_.width, room_.height, 0, format_.layout,
                     format_.type, nullptr);
        glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
        texture_.label(label_);
        framebuffer_.label(label_);
    }
    bind_texture(unit_, 0);
    glViewport(0, 0, size.width, size.height);
    glDisable(GL_BLEND);
    return outer;
}

void WorkTexture::end(const Target& outer) const {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, GLuint(outer.framebuffer));
    glViewport(outer.viewport[0], outer.viewport[1], outer.viewport[2], outer.viewport[3]);
    bind_texture(unit_, texture_);
}

} // namespace gloam
