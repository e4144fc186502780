#pragma once

#include <functional>

#include "gloam/scene/frame_stats.hpp"
#include "gloam/scene/scene.hpp"

namespace gloam {

/// Draws scenes. The host owns the window and the context, which must be loaded (see `load_opengl`)
/// and current whenever a renderer is made, used or destroyed. Making or using one without throws Error.
class Renderer {
public:
    Renderer();
    ~Renderer();

    /// Fills the bound framebuffer, which must be the size of the camera's viewport, and have depth if any
    /// layer is depth sorted. An empty viewport draws nothing. Other OpenGL state is not put back.
    /// Throws Error, before it draws anything, for a scene that cannot be drawn.
    const FrameStats& draw(const Scene& scene);

    /// The same over what the host has drawn there, which shows wherever no layer covers it. It clears only
    /// the depth, and puts OpenGL's state back. The ground has no normals or mist, and costs more.
    const FrameStats& draw_over(const Scene& scene);

    /// A scene that is legal but surely a mistake, such as one with no bounds, is reported once for each
    /// cause: on standard error, unless this is given a function. An empty one silences that.
    void on_warning(std::function<void(const std::string& message)> report);

    /// Off by default, because on a software driver timing slows the frame.
    void time_passes(bool on);
    /// Keeps a span for each pass timed from now on, until it is called with null.
    void log_passes_to(SpanLog* log);

    /// `read` gives the text of a file in shaders/. Throws Error, and keeps the old shaders, if any is
    /// faulty. `shaders_in` makes one for a folder.
    void reload_shaders(const std::function<std::string(const std::string& file)>& read);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace gloam
