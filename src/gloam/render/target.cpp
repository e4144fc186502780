#include "gloam/render/target.hpp"

#include <fmt/core.h>

#include "gloam/core/error.hpp"
#include "gloam/render/gpu/gl_object.hpp"

namespace gloam {

struct RenderTarget::Objects {
    GlObject framebuffer{GlObject::Kind::framebuffer};
    GlObject colour{GlObject::Kind::renderbuffer};
    GlObject depth{GlObject::Kind::renderbuffer};
};

RenderTarget::RenderTarget(Size size) {
    require_opengl("a RenderTarget");
    objects_ = std::make_unique<Objects>();
    const int limit = std::min(max_image_side, gl_integer(GL_MAX_RENDERBUFFER_SIZE));
    if (size.empty() || size.width > limit || size.height > limit) {
        throw Error(fmt::format("a picture of {}x{} is outside the limit of 1 to {} pixels a side",
                                size.width, size.height, limit));
    }
    bind();
    const auto attach = [size](GLuint buffer, GLenum format, GLenum attachment) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorage(GL_RENDERBUFFER, format, size.width, size.height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    };
    attach(objects_->colour, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(objects_->depth, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw Error(fmt::format("the driver has no room for a picture of {}x{}", size.width, size.height));
    }
    objects_->framebuffer.label("render target");
}

RenderTarget::~RenderTarget() = default;

void RenderTarget::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, objects_->framebuffer);
}

Image read_pixels(Size size) {
    require_opengl("read_pixels");
    Image image(size);
    if (size.empty()) return image;
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    glPixelStorei(GL_PACK_ROW_LENGTH, 0);
    glPixelStorei(GL_PACK_ALIGNMENT, 4);
    glReadPixels(0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, image.values().data());
    for (int y = 0; y < size.height / 2; ++y) {
        std::swap_ranges(&image[{0, y}], &image[{0, y}] + size.width, &image[{0, size.height - 1 - y}]);
    }
    for (Rgba& pixel : image.values()) pixel.alpha = 255;
    return image;
}

} // namespace gloam
