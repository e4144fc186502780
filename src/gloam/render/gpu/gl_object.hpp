#pragma once

#include <glad/gl.h>

#include <array>
#include <string_view>
#include <utility>

#include "gloam/core/tile.hpp"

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

/// Every texture that a shader may read. Each has its own texture unit, and a sampler of the same name.
enum class Unit : GLint {
    atlas,
    atlas_normals,
    trims,
    cells,
    flips,
    lit_cells,
    shades,
    slopes,
    light,
    outlines,
    albedo,
    bumps,
    sight,
    lamps,
    lamp_ways,
    relief,
    sky_shadows,
    contact_shadows,
    bounce_tiles,
    bounce,
    illumination,
    ground,
    soft_cones,
    threats,
    canvas,
    marks,
    mist,
    source, ///< Whatever a pass is working on.
};
inline constexpr std::array unit_names{
    "atlas",        "atlas_normals", "trims",        "cells",    "flips",       "lit_cells",
    "shades",       "slopes",        "light",        "outlines", "albedo",      "bumps",
    "sight",        "lamps",         "lamp_ways",    "relief",   "sky_shadows", "contact_shadows",
    "bounce_tiles", "bounce",        "illumination", "ground",   "soft_cones",  "threats",
    "canvas",       "marks",         "mist",         "source"};
static_assert(unit_names.size() == std::size_t(Unit::source) + 1);

/// As glTexImage2D takes them.
struct TextureFormat {
    GLint internal;
    GLenum layout;
    GLenum type;
};
inline constexpr TextureFormat one_byte{GL_R8, GL_RED, GL_UNSIGNED_BYTE};
inline constexpr TextureFormat four_bytes{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE};
inline constexpr TextureFormat four_halves{GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT};

void bind_texture(Unit unit, GLuint texture);
/// Binds it, too. Even a texture that is read with texelFetch is incomplete with the default filter.
void make_unfiltered(Unit unit, GLuint texture);
/// Gives a texture fresh storage, and binds it.
void allocate_texture(Unit unit, GLuint texture, TextureFormat format, Size size, GLint filter = GL_NEAREST);
/// For the texture that was last bound. Software drivers filter it much faster than one that repeats.
void clamp_to_edges();
/// Of the texture that was bound last.
void set_filter(GLint filter);

[[nodiscard]] inline bool is_opengl_es() {
    return GLAD_GL_ES_VERSION_3_0 != 0;
}
/// Whether this kind of OpenGL can enable and disable it.
[[nodiscard]] inline bool has_capability(GLenum capability) {
    return capability != GL_FRAMEBUFFER_SRGB || !is_opengl_es();
}

/// Throws Error, naming `user`, unless OpenGL is loaded and a context is current.
void require_opengl(std::string_view user);

[[nodiscard]] int gl_integer(GLenum name);

} // namespace gloam
