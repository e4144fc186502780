#include "colony/app/display/window.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <string>
#include <utility>

#include "colony/ui/map/overlap.hpp"
#include "colony/ui/widgets/imgui_versions.hpp"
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

} // namespace

struct Window::State {
    GLFWwindow* handle = nullptr;
    std::vector<InputEvent> events;
    std::vector<std::string> dropped;
    /// Where the pointer was as of the event being handled. After a slow frame it has moved on since.
    std::optional<glm::vec2> moved_to;
    double scrolled = 0;
    Rect windowed;
    bool has_keymap = false;

    static Window& owner_of(GLFWwindow* handle) {
        return *static_cast<Window*>(glfwGetWindowUserPointer(handle));
    }

    static glm::vec2 pixel_at(const Window& window, glm::dvec2 place) {
        // The middle of the pixel, which is where the renderer samples.
        return glm::vec2(place) * window.pixel_ratio() + 0.5F;
    }

    static void queue(GLFWwindow* handle, InputEvent::Kind kind, int code, int modifiers = 0) {
        const Window& window = owner_of(handle);
        window.state_->events.push_back(
            {kind, code, window.state_->moved_to.value_or(window.pointer()), modifiers});
    }

    static void listen(GLFWwindow* to) {
        using enum InputEvent::Kind;
        glfwSetKeyCallback(to, [](GLFWwindow* from, int code, int, int change, int) {
            if (change != GLFW_RELEASE) queue(from, change == GLFW_PRESS ? key : key_repeat, code);
        });
        glfwSetCharCallback(to, [](GLFWwindow* from, unsigned code) { queue(from, character, int(code)); });
        glfwSetCursorPosCallback(to, [](GLFWwindow* from, double x, double y) {
            owner_of(from).state_->moved_to = pixel_at(owner_of(from), {x, y});
        });
        glfwSetMouseButtonCallback(to, [](GLFWwindow* from, int button, int change, int modifiers) {
            queue(from, change == GLFW_PRESS ? button_down : button_up, button, modifiers);
        });
        glfwSetDropCallback(to, [](GLFWwindow* from, int count, const char** files) {
            owner_of(from).state_->dropped.assign(files, files + count);
        });
        glfwSetScrollCallback(to, [](GLFWwindow* from, double, double notches) {
            // A touchpad sends fractions of a notch.
            State& state = *owner_of(from).state_;
            const int whole = int(state.scrolled += notches);
            state.scrolled -= whole;
            if (whole != 0) queue(from, scroll, whole);
        });
    }
};

std::size_t screen_under(const Rect& window, std::span<const Rect> screens) {
    const auto shared = [&](const Rect& screen) { return overlap_area(window, screen); };
    return std::size_t(std::ranges::max_element(screens, {}, shared) - screens.begin());
}

void Window::require_display() {
    start_glfw();
    glfwTerminate();
}

Window::Window(std::optional<Size> size, Size preferred) : state_(std::make_unique<State>()) {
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
    state_->handle = glfwCreateWindow(wanted.width, wanted.height, "Gloam", nullptr, nullptr);
    if (!state_->handle) {
        const std::string reason = last_glfw_error();
        glfwTerminate();
        throw Error("OpenGL 3.3 is needed, and this display's driver did not offer it (" + reason + ")");
    }
    glfwMakeContextCurrent(state_->handle);
    load_opengl(glfwGetProcAddress);
    glfwSetWindowUserPointer(state_->handle, this);
    State::listen(state_->handle);
}

Window::~Window() {
    glfwTerminate();
}

Size Window::framebuffer() const {
    Size size;
    glfwGetFramebufferSize(state_->handle, &size.width, &size.height);
    return size;
}

float Window::content_scale() const {
    float scale = 1;
    glfwGetWindowContentScale(state_->handle, &scale, nullptr);
    return std::clamp(scale, 1.F, 4.F);
}

float Window::pixel_ratio() const {
    int width = 0;
    glfwGetWindowSize(state_->handle, &width, nullptr);
    return width == 0 || framebuffer().empty() ? 1 : float(framebuffer().width) / float(width);
}

glm::vec2 Window::pointer() const {
    glm::dvec2 at;
    glfwGetCursorPos(state_->handle, &at.x, &at.y);
    return State::pixel_at(*this, at);
}

bool Window::is_hovered() const {
    return glfwGetWindowAttrib(state_->handle, GLFW_HOVERED) != 0;
}

bool Window::is_held(int key) const {
    return glfwGetKey(state_->handle, key) == GLFW_PRESS;
}

const char* Window::key_name(int key) {
    // GLFW crashes on Wayland until the keymap has come, which it has by the time that the focus does.
    state_->has_keymap =
        state_->has_keymap || !is_wayland() || glfwGetWindowAttrib(state_->handle, GLFW_FOCUSED) != 0;
    return state_->has_keymap ? glfwGetKeyName(key, 0) : nullptr;
}

const std::vector<InputEvent>& Window::poll() {
    state_->events.clear();
    const bool hidden = framebuffer().empty() || glfwGetWindowAttrib(state_->handle, GLFW_ICONIFIED) != 0;
    hidden ? glfwWaitEventsTimeout(0.05) : glfwPollEvents();
    return state_->events;
}

std::vector<std::string> Window::take_dropped() {
    return std::exchange(state_->dropped, {});
}

bool Window::take_close_request() {
    const bool asked = glfwWindowShouldClose(state_->handle) != GLFW_FALSE;
    glfwSetWindowShouldClose(state_->handle, GLFW_FALSE);
    return asked;
}

void Window::attach_interface() {
    ImGui_ImplGlfw_InitForOpenGL(state_->handle, true);
}

void Window::detach_interface() {
    ImGui_ImplGlfw_Shutdown();
}

void Window::feed_interface() {
    ImGui_ImplGlfw_NewFrame();
}

void Window::swap() {
    glfwSwapBuffers(state_->handle);
}

void Window::set_title(const char* title) {
    glfwSetWindowTitle(state_->handle, title);
}

bool Window::is_full_screen() const {
    return glfwGetWindowMonitor(state_->handle) != nullptr;
}

void Window::set_vsync(bool on) {
    glfwSwapInterval(on ? 1 : 0);
}

void Window::set_full_screen(bool on) {
    if (on == is_full_screen()) return;
    state_->moved_to.reset();
    if (!on) {
        return glfwSetWindowMonitor(state_->handle, nullptr, state_->windowed.left, state_->windowed.top,
                                    state_->windowed.size().width, state_->windowed.size().height,
                                    GLFW_DONT_CARE);
    }
    Tile corner;
    Size size;
    glfwGetWindowPos(state_->handle, &corner.x, &corner.y);
    glfwGetWindowSize(state_->handle, &size.width, &size.height);
    state_->windowed = {corner.x, corner.y, corner.x + size.width, corner.y + size.height};
    GLFWmonitor* monitor = monitor_under(state_->windowed);
    if (const GLFWvidmode* mode = monitor ? glfwGetVideoMode(monitor) : nullptr)
        glfwSetWindowMonitor(state_->handle, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
}

} // namespace colony
