#include "gloam/render/driver.hpp"

#include "gloam/core/error.hpp"
#include "gloam/render/gpu/gl_object.hpp"

namespace gloam {
namespace {

std::string gl_string(GLenum name) {
    return reinterpret_cast<const char*>(glGetString(name));
}

} // namespace

void load_opengl(GlLoader loader) {
    if (!loader) throw Error("load_opengl needs a loader, such as glfwGetProcAddress");
    if (gladLoadGL(loader) == 0) throw Error("OpenGL could not be loaded: no context is current");
    if (!GLAD_GL_VERSION_3_3) {
        throw Error("OpenGL 3.3 is needed, but " + gl_string(GL_RENDERER) + " offers " +
                    gl_string(GL_VERSION));
    }
}

Driver current_driver() {
    require_opengl("current_driver");
    Driver driver{gl_string(GL_RENDERER)};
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
