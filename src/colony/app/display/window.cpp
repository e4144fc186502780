#include "colony/app/display/window.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <string>

#include "colony/ui/map/overlap.hpp"
#include "gloam/render/driver.hpp"

namespace colony {
namespace {

std::string last_glfw_error() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description ? description : "no reason given";
}

bool is_wayland() {
#ifdef GLFW_PLATFORM_WAYLAND
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
    return false;
#endif
}

/// In the units that GLFW will multiply by the monitor's scale.
Size unscaled(Size pixels, GLFWmonitor* monitor) {
    float scale = 1;
    if (monitor) glfwGetMonitorContentScale(monitor, &scale, nullptr);
    scale = std::max(scale, 1.F);
    return {std::max(1, int(float(pixels.width) / scale)), std::max(1, int(float(pixels.height) / scale))};
}

Size size_to_ask_for(std::optional<Size> pixels, Size preferred) {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    // Wayland scales every window, and X11 only one that asks.
    if (pixels) return is_wayland() ? unscaled(*pixels, monitor) : *pixels;
    Size room;
    if (monitor) glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.width, &room.height);
    if (room.empty()) return preferred;
    room = unscaled(room, monitor);
    return {std::min(preferred.width, room.width), std::min(preferred.height, room.height)};
}

/// Wayland does not say where a window is, so there the first monitor is as good a guess as any.
GLFWmonitor* monitor_under(const Rect& window) {
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    std::vector<Rect> screens;
    for (GLFWmonitor* monitor : std::span(monitors, std::size_t(count))) {
        Tile corner;
        glfwGetMonitorPos(monitor, &corner.x, &corner.y);
        const GLFWvidmode* mode = glfwGetVideoMode(monitor);
        screens.push_back(mode ? Rect{corner.x, corner.y, corner.x + mode->width, corner.y + mode->height}
                               : Rect{});
    }
    return count == 0 ? nullptr : monitors[is_wayland() ? 0 : screen_under(window, screens)];
}

void start_glfw() {
    if (glfwInit() == GLFW_FALSE)
        throw NoDisplay("there is no display to open a window on (" + last_glfw_error() + ")");
}

Window& owner_of(GLFWwindow* handle) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(handle));
}

} // namespace

std::size_t screen_under(const Rect& window, std::span<const Rect> screens) {
    const auto shared = [&](const Rect& screen) { return overlap_area(window, screen); };
    return std::size_t(std::ranges::max_element(screens, {}, shared) - screens.begin());
}

void Window::require_display() {
    start_glfw();
    glfwTerminate();
}

Window::Window(std::optional<Size> size, Size preferred) {
    start_glfw();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "gloam");
#ifdef GLFW_WAYLAND_APP_ID
    // A desktop finds the icon by this, which is the name of gloam.desktop.
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "gloam");
#endif
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, size ? GLFW_FALSE : GLFW_TRUE);
    const Size wanted = size_to_ask_for(size, preferred);
    handle_ = glfwCreateWindow(wanted.width, wanted.height, "Gloam", nullptr, nullptr);
    if (!handle_) {
        const std::string reason = last_glfw_error();
        glfwTerminate();
        throw Error("OpenGL 3.3 is needed, and this display's driver did not offer it (" + reason + ")");
    }
    glfwMakeContextCurrent(handle_);
    load_opengl(glfwGetProcAddress);
    listen();
}

Window::~Window() {
    glfwTerminate();
}

void Window::listen() {
    using enum InputEvent::Kind;
    glfwSetWindowUserPointer(handle_, this);
    glfwSetKeyCallback(handle_, [](GLFWwindow* handle, int code, int, int change, int) {
        if (change != GLFW_RELEASE) owner_of(handle).queue(change == GLFW_PRESS ? key : key_repeat, code);
    });
    glfwSetCharCallback(
        handle_, [](GLFWwindow* handle, unsigned code) { owner_of(handle).queue(character, int(code)); });
    glfwSetCursorPosCallback(handle_, [](GLFWwindow* handle, double x, double y) {
        owner_of(handle).moved_to_ = owner_of(handle).pixel_at({x, y});
    });
    glfwSetMouseButtonCallback(handle_, [](GLFWwindow* handle, int button, int change, int modifiers) {
        owner_of(handle).queue(change == GLFW_PRESS ? button_down : button_up, button, modifiers);
    });
    glfwSetDropCallback(handle_, [](GLFWwindow* handle, int count, const char** files) {
        owner_of(handle).dropped_.assign(files, files + count);
    });
    glfwSetScrollCallback(handle_, [](GLFWwindow* handle, double, double notches) {
        // A touchpad sends fractions of a notch.
        Window& window = owner_of(handle);
        const int whole = int(window.scrolled_ += notches);
        window.scrolled_ -= whole;
        if (whole != 0) window.queue(scroll, whole);
    });
}

Size Window::framebuffer() const {
    Size size;
    glfwGetFramebufferSize(handle_, &size.width, &size.height);
    return size;
}

float Window::content_scale() const {
    float scale = 1;
    glfwGetWindowContentScale(handle_, &scale, nullptr);
    return std::clamp(scale, 1.F, 4.F);
}

float Window::pixel_ratio() const {
    int width = 0;
    glfwGetWindowSize(handle_, &width, nullptr);
    return width == 0 || framebuffer().empty() ? 1 : float(framebuffer().width) / float(width);
}

glm::vec2 Window::pointer() const {
    glm::dvec2 at;
    glfwGetCursorPos(handle_, &at.x, &at.y);
    return pixel_at(at);
}

glm::vec2 Window::pixel_at(glm::dvec2 place) const {
    // The middle of the pixel, which is where the renderer samples.
    return glm::vec2(place) * pixel_ratio() + 0.5F;
}

const char* Window::key_name(int key) {
    // GLFW crashes on Wayland until the keymap has come, which it has by the time that the focus does.
    has_keymap_ = has_keymap_ || !is_wayland() || glfwGetWindowAttrib(handle_, GLFW_FOCUSED) != 0;
    return has_keymap_ ? glfwGetKeyName(key, 0) : nullptr;
}

const std::vector<InputEvent>& Window::poll() {
    events_.clear();
    const bool hidden = framebuffer().empty() || glfwGetWindowAttrib(handle_, GLFW_ICONIFIED) != 0;
    hidden ? glfwWaitEventsTimeout(0.05) : glfwPollEvents();
    return events_;
}

void Window::set_vsync(bool on) {
    glfwSwapInterval(on ? 1 : 0);
}

void Window::set_full_screen(bool on) {
    if (on == (glfwGetWindowMonitor(handle_) != nullptr)) return;
    moved_to_.reset();
    if (!on) {
        return glfwSetWindowMonitor(handle_, nullptr, windowed_.left, windowed_.top, windowed_.size().width,
                                    windowed_.size().height, GLFW_DONT_CARE);
    }
    Tile corner;
    Size size;
    glfwGetWindowPos(handle_, &corner.x, &corner.y);
    glfwGetWindowSize(handle_, &size.width, &size.height);
    windowed_ = {corner.x, corner.y, corner.x + size.width, corner.y + size.height};
    GLFWmonitor* monitor = monitor_under(windowed_);
    if (const GLFWvidmode* mode = monitor ? glfwGetVideoMode(monitor) : nullptr)
        glfwSetWindowMonitor(handle_, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
}

} // namespace colony
