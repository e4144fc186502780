#pragma once

#include <functional>

#include "gloam/scene/frame_stats.hpp"
#include "gloam/scene/scene.hpp"

namespace gloam {

/// Draws scenes. The host owns the window and the context, which must be loaded (see `load_opengl`)
/// and current whenever a renderer is made, used or destroyed.
class Renderer {
public:
    Renderer();
    ~Renderer();

    /// Fills the bound framebuffer, which must be the size of the camera's viewport, and have depth if any
    /// layer is depth sorted. An empty viewport draws nothing. Other OpenGL state is not put back.
    const FrameStats& draw(const Scene& scene);

    /// Off by default, because on a software driver timing slows the frame.
    void time_passes(bool on);
    /// Keeps a span for each pass timed from now on, until it is called with null.
    void log_passes_to(SpanLog* log);

    /// `read` gives the text of a file in shaders/. Throws Error, and keeps the old shaders, if any is
    /// faulty.
    void reload_shaders(const std::function<std::string(const std::string& file)>& read);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace gloam
