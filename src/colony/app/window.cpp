#include "colony/app/window.hpp"

#include <GLFW/glfw3.h>

#include <string>

#include "gloam/render/driver.hpp"

namespace colony {
namespace {

std::string last_glfw_error() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description ? description : "no reason given";
}

Size size_to_suit_monitor(Size preferred) {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    Size room;
    if (monitor) glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.width, &room.height);
    if (room.empty()) return preferred;
    float scale = 1;
    glfwGetMonitorContentScale(monitor, &scale, nullptr);
    return {std::min(int(float(preferred.width) * scale), room.width),
            std::min(int(float(preferred.height) * scale), room.height)};
}

Window& owner_of(GLFWwindow* handle) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(handle));
}

} // namespace

Window::Window(std::optional<Size> size, Size preferred) {
    if (glfwInit() == GLFW_FALSE)
        throw NoDisplay("there is no display to open a window on (" + last_glfw_error() + ")");
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "gloam");
    const Size wanted = size.value_or(size_to_suit_monitor(preferred));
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
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    if (!monitor) return;
    Tile corner;
    Size size;
    glfwGetWindowPos(handle_, &corner.x, &corner.y);
    glfwGetWindowSize(handle_, &size.width, &size.height);
    windowed_ = {corner.x, corner.y, corner.x + size.width, corner.y + size.height};
    const GLFWvidmode* mode = glfwGetVideoMode(monitor);
    glfwSetWindowMonitor(handle_, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
}

} // namespace colony
