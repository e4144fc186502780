#pragma once

namespace gloam {

/// An OpenGL 3.3 context that needs no display, current on this thread and loaded for as long as it lives.
/// It has no framebuffer of its own: draw into a RenderTarget.
class HeadlessContext {
public:
    /// Prefers a hardware device. Throws Error, naming the cause, if no device can give a context.
    HeadlessContext();
    ~HeadlessContext();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;

    /// For a thread that has used another context since.
    void make_current() const;

private:
    void* display_ = nullptr;
    void* context_ = nullptr;
};

} // namespace gloam
