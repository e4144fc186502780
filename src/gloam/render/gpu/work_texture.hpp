#pragma once

#include "gloam/render/gpu/gl_object.hpp"

namespace gloam {

/// A texture that one draw fills and later ones read.
class WorkTexture {
public:
    WorkTexture(Unit unit, TextureFormat format, std::string_view label, GLint filter = GL_NEAREST)
        : unit_(unit), format_(format), label_(label), filter_(filter) {}

    /// Makes it the target, at exactly this size, with its unit empty and no blending. Returns whether it is
    /// new, and so holds nothing.
    bool target(Size size);
    /// The same for so much of it. It only ever grows, so that a size that wavers costs nothing.
    void target_part(Size size);

    void bind() const { bind_texture(unit_, texture_); }
    [[nodiscard]] GLuint texture() const { return texture_; }

private:
    Unit unit_;
    TextureFormat format_;
    std::string_view label_;
    GLint filter_;
    GlObject texture_{GlObject::Kind::texture};
    GlObject framebuffer_{GlObject::Kind::framebuffer};
    Size size_;
};

} // namespace gloam
