#include "gloam/render/gpu/gl_object.hpp"

#include "gloam/core/error.hpp"

namespace gloam {

GlObject::GlObject(Kind kind) : kind_(kind) {
    switch (kind) {
        case Kind::buffer: glGenBuffers(1, &name_); break;
        case Kind::texture: glGenTextures(1, &name_); break;
        case Kind::vertex_array: glGenVertexArrays(1, &name_); break;
        case Kind::framebuffer: glGenFramebuffers(1, &name_); break;
        case Kind::renderbuffer: glGenRenderbuffers(1, &name_); break;
        case Kind::query: glGenQueries(1, &name_); break;
        case Kind::program: name_ = glCreateProgram(); break;
    }
}

GlObject::~GlObject() {
    switch (kind_) {
        case Kind::buffer: glDeleteBuffers(1, &name_); break;
        case Kind::texture: glDeleteTextures(1, &name_); break;
        case Kind::vertex_array: glDeleteVertexArrays(1, &name_); break;
        case Kind::framebuffer: glDeleteFramebuffers(1, &name_); break;
        case Kind::renderbuffer: glDeleteRenderbuffers(1, &name_); break;
        case Kind::query: glDeleteQueries(1, &name_); break;
        case Kind::program: glDeleteProgram(name_); break;
    }
}

void GlObject::label(std::string_view text) const {
    constexpr std::array<GLenum, 7> namespaces{GL_BUFFER,       GL_TEXTURE, GL_VERTEX_ARRAY, GL_FRAMEBUFFER,
                                               GL_RENDERBUFFER, GL_QUERY,   GL_PROGRAM};
    if (GLAD_GL_KHR_debug)
        glObjectLabel(namespaces[std::size_t(kind_)], name_, GLsizei(text.size()), text.data());
}

void bind_texture(Unit unit, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + GLenum(unit));
    glBindTexture(GL_TEXTURE_2D, texture);
}

void set_filter(GLint filter) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
}

void make_unfiltered(Unit unit, GLuint texture) {
    bind_texture(unit, texture);
    set_filter(GL_NEAREST);
}

void allocate_texture(Unit unit, GLuint texture, TextureFormat format, Size size, GLint filter) {
    bind_texture(unit, texture);
    set_filter(filter);
    glTexImage2D(GL_TEXTURE_2D, 0, format.internal, size.width, size.height, 0, format.layout, format.type,
                 nullptr);
}

void clamp_to_edges() {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void require_opengl(std::string_view user) {
    if (!GLAD_GL_VERSION_3_3 && !is_opengl_es()) {
        throw Error(std::string(user) +
                    " needs OpenGL: make a context current and call gloam::load_opengl first, or make a "
                    "HeadlessContext");
    }
    if (!glGetString(GL_VERSION))
        throw Error(std::string(user) + " needs an OpenGL context, and none is current on this thread");
}

int gl_integer(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

} // namespace gloam
