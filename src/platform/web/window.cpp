#include "colony/app/display/window.hpp"

#include <GLFW/glfw3.h>

#include <bitset>

#include "colony/ui/widgets/imgui_versions.hpp"
#include "gloam/render/driver.hpp"
#include "platform/web/page.hpp"
#include "platform/web/page_files.hpp"

extern "C" gloam::GlFunction emscripten_webgl_get_proc_address(const char* name);

namespace colony {
namespace {

/// The page numbers its events as InputEvent does, and then these.
enum PageEvent { key_up = int(InputEvent::Kind::finger_lost) + 1, mouse_move, mouse_left, focus_lost };

constexpr std::pair<ImGuiKey, int> editing_keys[] = {
    {ImGuiKey_LeftArrow, GLFW_KEY_LEFT}, {ImGuiKey_RightArrow, GLFW_KEY_RIGHT},
    {ImGuiKey_Home, GLFW_KEY_HOME},      {ImGuiKey_End, GLFW_KEY_END},
    {ImGuiKey_Delete, GLFW_KEY_DELETE},  {ImGuiKey_Backspace, GLFW_KEY_BACKSPACE},
    {ImGuiKey_Enter, GLFW_KEY_ENTER},    {ImGuiKey_Escape, GLFW_KEY_ESCAPE}};

/// Keys or buttons. One that went down and up within a frame still counts for that frame.
struct Switches {
    std::bitset<GLFW_KEY_LAST + 1> held;
    std::bitset<GLFW_KEY_LAST + 1> pressed;

    void set(int code, bool down) {
        held.set(std::size_t(code), down);
        if (down) pressed.set(std::size_t(code));
    }
    [[nodiscard]] bool counts(int code) const {
        return held[std::size_t(code)] || pressed[std::size_t(code)];
    }
};

} // namespace

struct Window::State {
    std::vector<InputEvent> events;
    Switches keys;
    Switches buttons;
    glm::vec2 pointer{};
    bool hovered = false;
    std::array<char, 3> printed{};

    void take(int kind, int code, glm::vec2 pixel, int modifiers) {
        using Kind = InputEvent::Kind;
        if (kind == int(Kind::key) || kind == key_up) keys.set(code, kind != key_up);
        const bool is_button = kind == int(Kind::button_down) || kind == int(Kind::button_up);
        if (is_button) buttons.set(code, kind == int(Kind::button_down));
        if (is_button || kind == mouse_move) {
            pointer = pixel;
            hovered = true;
        }
        if (kind == mouse_left || kind == int(Kind::finger_down)) hovered = false;
        if (kind == focus_lost) keys.held.reset();
        if (kind < key_up) events.push_back({Kind(kind), code, pixel, modifiers});
    }
};

void Window::require_display() {}

Window::Window(std::optional<Size> /*size*/, Size /*preferred*/) : state_(std::make_unique<State>()) {
    if (!page_make_context()) {
        throw Error(
            "Gloam needs WebGL2, and this browser does not offer it. Turning on hardware acceleration in its "
            "settings may help");
    }
    load_opengl(emscripten_webgl_get_proc_address);
}

Window::~Window() = default;

Size Window::framebuffer() const {
    return {page_width(), page_height()};
}

float Window::content_scale() const {
    return pixel_ratio();
}

float Window::pixel_ratio() const {
    return page_pixel_ratio();
}

glm::vec2 Window::pointer() const {
    return state_->pointer;
}

bool Window::is_hovered() const {
    return state_->hovered;
}

bool Window::is_held(int key) const {
    return state_->keys.held[std::size_t(key)];
}

const char* Window::key_name(int key) {
    // Two bytes of UTF-8 reach as far as the interface's font has letters.
    const int letter = page_printed_on(key);
    if (letter == 0 || letter >= 0x800) return nullptr;
    state_->printed = letter < 0x80
                          ? std::array<char, 3>{char(letter)}
                          : std::array<char, 3>{char(0xC0 | letter >> 6), char(0x80 | (letter & 0x3F))};
    return state_->printed.data();
}

const std::vector<InputEvent>& Window::poll() {
    state_->events.clear();
    state_->keys.pressed.reset();
    state_->buttons.pressed.reset();
    for (std::array<double, 5> fields{}; page_next_event(fields.data());)
        state_->take(int(fields[0]), int(fields[1]), {fields[2], fields[3]}, int(fields[4]));
    return state_->events;
}

std::vector<std::string> Window::take_dropped() {
    return take_paths(page_next_dropped);
}

// A page closes without asking.
bool Window::take_close_request() {
    return false;
}

// Nothing is installed in ImGui: all its input comes by `feed_interface`.
void Window::attach_interface() {}
void Window::detach_interface() {}

void Window::feed_interface() {
    const glm::vec2 at = state_->hovered ? state_->pointer / pixel_ratio() : glm::vec2(-FLT_MAX);
    feed_mouse_place({at.x, at.y});
    for (const int button : {GLFW_MOUSE_BUTTON_LEFT, GLFW_MOUSE_BUTTON_RIGHT})
        feed_mouse_button(button, state_->buttons.counts(button));
    for (const auto& [key, code] : editing_keys) feed_key(key, code, state_->keys.counts(code));
    feed_shift(is_held(GLFW_KEY_LEFT_SHIFT));
    for (const InputEvent& event : state_->events) {
        if (event.kind == InputEvent::Kind::character) ImGui::GetIO().AddInputCharacter(unsigned(event.code));
        if (event.kind == InputEvent::Kind::scroll) feed_wheel(float(event.code));
    }
}

// The browser shows a frame when it returns, always in step with the display.
void Window::swap() {}
void Window::set_vsync(bool /*on*/) {}

void Window::set_title(const char* title) {
    page_set_title(title);
}

bool Window::is_full_screen() const {
    return page_is_full_screen();
}

void Window::set_full_screen(bool on) {
    page_set_full_screen(on);
}

} // namespace colony
