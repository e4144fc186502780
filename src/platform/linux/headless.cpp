#include "gloam/render/headless.hpp"

#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <vector>

#include "gloam/core/error.hpp"
#include "gloam/render/driver.hpp"

namespace gloam {
namespace {

/// Mesa heeds this variable only when it is left to choose the device.
bool wants_software() {
    const char* value = std::getenv("LIBGL_ALWAYS_SOFTWARE");
    return value && std::ranges::any_of(std::array{"1", "true", "y", "yes"},
                                        [&](const char* yes) { return strcasecmp(value, yes) == 0; });
}

std::vector<EGLDeviceEXT> devices_best_first() {
    const auto list = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    const auto describe =
        reinterpret_cast<PFNEGLQUERYDEVICESTRINGEXTPROC>(eglGetProcAddress("eglQueryDeviceStringEXT"));
    EGLint count = 0;
    if (!list || !describe || !list(0, nullptr, &count) || count == 0) return {};
    std::vector<EGLDeviceEXT> devices(std::size_t(count), nullptr);
    list(count, devices.data(), &count);
    std::stable_partition(devices.begin(), devices.end(), [&](EGLDeviceEXT device) {
        const char* extensions = describe(device, EGL_EXTENSIONS);
        return (extensions && std::strstr(extensions, "EGL_MESA_device_software")) == wants_software();
    });
    return devices;
}

} // namespace

HeadlessContext::HeadlessContext() {
    constexpr EGLint wanted[] = {EGL_CONTEXT_MAJOR_VERSION,
                                 3,
                                 EGL_CONTEXT_MINOR_VERSION,
                                 3,
                                 EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                 EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                 EGL_NONE};
    bool found_driver = false;
    for (EGLDeviceEXT device : devices_best_first()) {
        display_ = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr);
        if (!eglInitialize(display_, nullptr, nullptr) || !eglBindAPI(EGL_OPENGL_API)) continue;
        found_driver = true;
        context_ = eglCreateContext(display_, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted);
        if (context_ == EGL_NO_CONTEXT) continue;
        if (!eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_)) {
            eglDestroyContext(display_, context_);
            continue;
        }
        load_opengl(eglGetProcAddress);
        return;
    }
    throw Error(found_driver
                    ? "OpenGL 3.3 is needed, and this machine's graphics driver is too old to offer it"
                    : "no EGL driver was found to draw with; on Debian, install libegl-mesa0 and "
                      "libgl1-mesa-dri");
}

HeadlessContext::~HeadlessContext() {
    // The display stays initialised, since other contexts may share it.
    if (eglGetCurrentContext() == context_)
        eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display_, context_);
}

void HeadlessContext::make_current() const {
    if (!eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_)) {
        throw Error("the EGL driver cannot draw without a window");
    }
}

} // namespace gloam
