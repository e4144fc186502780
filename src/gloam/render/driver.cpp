#include "gloam/render/driver.hpp"

#include "gloam/core/error.hpp"
#include "gloam/render/gpu/gl_object.hpp"

namespace gloam {
namespace {

std::string gl_string(GLenum name) {
    const GLubyte* text = glGetString(name);
    return text ? reinterpret_cast<const char*>(text) : "";
}

} // namespace

void load_opengl(GlLoader loader) {
    if (!loader) throw Error("load_opengl needs a loader, such as glfwGetProcAddress");
    const auto get_string = reinterpret_cast<PFNGLGETSTRINGPROC>(loader("glGetString"));
    const auto* version = reinterpret_cast<const char*>(get_string ? get_string(GL_VERSION) : nullptr);
    if (!version) throw Error("OpenGL could not be loaded: no context is current");
    const bool embedded = std::string_view(version).starts_with("OpenGL ES");
    GLAD_GL_VERSION_3_3 = GLAD_GL_ES_VERSION_3_0 = 0;
    embedded ? gladLoadGLES2(loader) : gladLoadGL(loader);
    // OpenGL ES gives that extension's functions other names.
    if (embedded) GLAD_GL_KHR_debug = 0;
    if (!GLAD_GL_VERSION_3_3 && !is_opengl_es()) {
        throw Error(std::string(embedded ? "OpenGL ES 3.0" : "OpenGL 3.3") + " is needed, but " +
                    gl_string(GL_RENDERER) + " offers " + gl_string(GL_VERSION));
    }
}

Driver current_driver() {
    require_opengl("current_driver");
    Driver driver{.name = gl_string(GL_RENDERER), .embedded = is_opengl_es()};
    // Most browsers give the real name only by WEBGL_debug_renderer_info.
    constexpr GLenum unmasked_renderer = 0x9246;
    if (driver.name == "WebKit WebGL") driver.name = gl_string(unmasked_renderer);
    for (const char* rasteriser : {"llvmpipe", "softpipe", "SwiftShader"}) {
        driver.software |= driver.name.find(rasteriser) != std::string::npos;
    }
    return driver;
}

void finish_drawing() {
    require_opengl("finish_drawing");
    glFinish();
}

} // namespace gloam
