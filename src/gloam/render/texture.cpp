#include "gloam/render/texture.hpp"

#include "gloam/render/gpu/gl_object.hpp"

namespace gloam {

Texture::Texture() : object_(std::make_unique<GlObject>(GlObject::Kind::texture)) {}

Texture::~Texture() = default;

void Texture::upload(const Image& image) {
    make_unfiltered(Unit::atlas, *object_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.size().width, image.size().height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, image.values().data());
    object_->label("interface");
}

std::uintptr_t Texture::name() const {
    return GLuint(*object_);
}

} // namespace gloam
