#pragma once

#include <glad/gl.h>

#include <string_view>
#include <utility>

namespace gloam {

/// Owns one OpenGL object, which must not outlive its context.
class GlObject {
public:
    enum class Kind { buffer, texture, vertex_array, framebuffer, renderbuffer, query, program };

    explicit GlObject(Kind kind);
    GlObject(GlObject&& other) noexcept : kind_(other.kind_), name_(std::exchange(other.name_, 0)) {}
    GlObject& operator=(GlObject&& other) noexcept {
        std::swap(kind_, other.kind_);
        std::swap(name_, other.name_);
        return *this;
    }
    ~GlObject();

    operator GLuint() const { return name_; }

    /// Names it in frame debuggers. It must have been bound once.
    void label(std::string_view text) const;

private:
    Kind kind_;
    GLuint name_ = 0;
};

/// Which texture unit each sampler reads. OpenGL 3.3 cannot say so in the shader.
enum class Unit : GLint { atlas, cells, lit_cells, shades, slopes, light, trims };

void bind_texture(Unit unit, GLuint texture);
/// Binds it, too. Every texture here is read with texelFetch, but one with the default filter is incomplete.
void make_unfiltered(Unit unit, GLuint texture);

[[nodiscard]] int gl_integer(GLenum name);

} // namespace gloam
