#include "gloam/render/headless.hpp"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <dlfcn.h>
#include <gtest/gtest.h>

#include <cstdlib>

// This program's own EGL functions come before the library's, and can add a graphics card that fails to
// start.

namespace {

bool has_card = false;
int card = 0;
int times_card_was_tried = 0;

template <class Function>
Function real(const char* name) {
    return reinterpret_cast<Function>(dlsym(RTLD_NEXT, name));
}

auto real_address(const char* name) {
    return real<PFNEGLGETPROCADDRESSPROC>("eglGetProcAddress")(name);
}

EGLBoolean list_devices(EGLint room, EGLDeviceEXT* devices, EGLint* count) {
    const auto list = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(real_address("eglQueryDevicesEXT"));
    if (devices) devices[0] = &card;
    const EGLBoolean listed = list(room - 1, devices ? devices + 1 : nullptr, count);
    ++*count;
    return listed;
}

const char* describe_device(EGLDeviceEXT device, EGLint what) {
    const auto describe =
        reinterpret_cast<PFNEGLQUERYDEVICESTRINGEXTPROC>(real_address("eglQueryDeviceStringEXT"));
    return device == &card ? "EGL_EXT_device_drm" : describe(device, what);
}

} // namespace

extern "C" __eglMustCastToProperFunctionPointerType eglGetProcAddress(const char* name) {
    using Address = __eglMustCastToProperFunctionPointerType;
    if (has_card && name == std::string_view("eglQueryDevicesEXT"))
        return reinterpret_cast<Address>(list_devices);
    if (has_card && name == std::string_view("eglQueryDeviceStringEXT"))
        return reinterpret_cast<Address>(describe_device);
    return real_address(name);
}

extern "C" EGLDisplay eglGetPlatformDisplay(EGLenum platform, void* device, const EGLAttrib* attributes) {
    if (device != &card)
        return real<PFNEGLGETPLATFORMDISPLAYPROC>("eglGetPlatformDisplay")(platform, device, attributes);
    ++times_card_was_tried;
    return EGL_NO_DISPLAY;
}

namespace gloam {
namespace {

TEST(HeadlessContext, TriesAGraphicsCardFirstUnlessToldToUseSoftware) {
    has_card = true;
    for (const auto& [value, tries] : {std::pair{"1", 0}, {"TRUE", 0}, {"0", 1}}) {
        setenv("LIBGL_ALWAYS_SOFTWARE", value, 1);
        times_card_was_tried = 0;
        const HeadlessContext context;
        EXPECT_EQ(times_card_was_tried, tries) << value;
    }
    unsetenv("LIBGL_ALWAYS_SOFTWARE");
    has_card = false;
}

} // namespace
} // namespace gloam
