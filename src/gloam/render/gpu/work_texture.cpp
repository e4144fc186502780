#include "gloam/render/gpu/work_texture.hpp"

#include "gloam/render/gpu/chunk_texture.hpp"

namespace gloam {

bool WorkTexture::target(Size size) {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_);
    const bool fresh = std::exchange(size_, size) != size;
    if (fresh) {
        allocate_texture(unit_, texture_, format_, size, filter_);
        clamp_to_edges();
        glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
        texture_.label(label_);
        framebuffer_.label(label_);
    }
    bind_texture(unit_, 0);
    glViewport(0, 0, size.width, size.height);
    glDisable(GL_BLEND);
    return fresh;
}

void WorkTexture::target_part(Size size) {
    target(grown_to_hold(size_, size));
    glViewport(0, 0, size.width, size.height);
}

} // namespace gloam
