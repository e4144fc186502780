#pragma once

#include "gloam/core/tile.hpp"
#include "gloam/render/gl_object.hpp"

namespace gloam {

/// A texture that one pass fills and later ones read. It grows as needed.
class WorkTexture {
public:
    /// As glTexImage2D takes them.
    struct Format {
        GLint internal;
        GLenum layout;
        GLenum type;
    };

    WorkTexture(Unit unit, Format format, std::string_view label)
        : unit_(unit), format_(format), label_(label) {}

    /// Calls `draw` with so much of it as the target and its unit empty. Then binds it, and puts the target
    /// back.
    void fill(Size size, auto&& draw) {
        const Target outer = begin(size);
        draw();
        end(outer);
    }

private:
    struct Target {
        GLint framebuffer = 0;
        GLint viewport[4]{};
    };

    [[nodiscard]] Target begin(Size size);
    void end(const Target& outer) const;

    Unit unit_;
    Format format_;
    std::string_view label_;
    GlObject texture_{GlObject::Kind::texture};
    GlObject framebuffer_{GlObject::Kind::framebuffer};
    Size room_;
};

} // namespace gloam
