#include "gloam/render/headless.hpp"

#include "gloam/core/error.hpp"
#include "gloam/render/driver.hpp"
#include "platform/windows/windows.hpp"

namespace gloam {
namespace {

GlFunction find_function(const char* name) {
    // wglGetProcAddress knows only what came after OpenGL 1.1.
    const PROC found = GetProcAddress(GetModuleHandleW(L"opengl32.dll"), name);
    return reinterpret_cast<GlFunction>(found ? found : wglGetProcAddress(name));
}

HGLRC make_core_context(HDC surface) {
    // From WGL_ARB_create_context: the major and minor versions, and the core profile.
    constexpr int wanted[] = {0x2091, 3, 0x2092, 3, 0x9126, 1, 0};
    const PIXELFORMATDESCRIPTOR format{.nSize = sizeof format,
                                       .nVersion = 1,
                                       .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL,
                                       .iPixelType = PFD_TYPE_RGBA,
                                       .cColorBits = 24};
    if (!SetPixelFormat(surface, ChoosePixelFormat(surface, &format), &format)) return nullptr;
    // The function that makes a modern context can be found only from within an old one.
    HGLRC old = wglCreateContext(surface);
    if (!old) return nullptr;
    wglMakeCurrent(surface, old);
    const auto create =
        reinterpret_cast<HGLRC(WINAPI*)(HDC, HGLRC, const int*)>(find_function("wglCreateContextAttribsARB"));
    HGLRC context = create ? create(surface, nullptr, wanted) : nullptr;
    wglMakeCurrent(nullptr, nullptr);
    wglDeleteContext(old);
    return context;
}

} // namespace

// WGL needs a window, but it need never be shown. `display_` is its device context.
HeadlessContext::HeadlessContext() {
    HWND window = CreateWindowExW(0, L"STATIC", L"", WS_POPUP | WS_CLIPCHILDREN | WS_CLIPSIBLINGS, 0, 0, 1, 1,
                                  nullptr, nullptr, nullptr, nullptr);
    if (!window) throw Error("Windows gave no hidden window to draw with");
    HDC surface = GetDC(window);
    display_ = surface;
    context_ = make_core_context(surface);
    if (!context_) {
        DestroyWindow(window);
        throw Error("OpenGL 3.3 is needed, and this machine's graphics driver is too old to offer it");
    }
    make_current();
    load_opengl(find_function);
}

HeadlessContext::~HeadlessContext() {
    if (wglGetCurrentContext() == context_) wglMakeCurrent(nullptr, nullptr);
    wglDeleteContext(static_cast<HGLRC>(context_));
    HDC surface = static_cast<HDC>(display_);
    HWND window = WindowFromDC(surface);
    ReleaseDC(window, surface);
    DestroyWindow(window);
}

void HeadlessContext::make_current() const {
    if (!wglMakeCurrent(static_cast<HDC>(display_), static_cast<HGLRC>(context_)))
        throw Error("the graphics driver cannot draw without a window");
}

} // namespace gloam
