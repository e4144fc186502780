#pragma once

#include <string>

namespace gloam {

using GlFunction = void (*)();
/// Such as glfwGetProcAddress or eglGetProcAddress.
using GlLoader = GlFunction (*)(const char* name);

struct Driver {
    std::string name;
    bool software = false; ///< It draws on the processor, so its times say nothing about a GPU.
    bool embedded = false; ///< It is OpenGL ES or WebGL2, which cannot time a GPU.
};

/// Call once a context is current, before anything else in this folder; a HeadlessContext does so itself.
/// The functions that it loads are Gloam's own: a host that calls OpenGL needs its own loader too.
/// Throws Error if the context is older than OpenGL 3.3 or OpenGL ES 3.0, which WebGL2 is.
void load_opengl(GlLoader loader);

[[nodiscard]] Driver current_driver();

/// Waits until everything asked for has been drawn.
void finish_drawing();

} // namespace gloam
