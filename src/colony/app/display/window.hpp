#pragma once

#include <glm/vec2.hpp>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "gloam/core/error.hpp"
#include "gloam/core/tile.hpp"

struct GLFWwindow;

namespace colony {

using namespace gloam;

class NoDisplay : public Error {
public:
    using Error::Error;
};

/// Queued from callbacks, because polling loses quick taps.
struct InputEvent {
    enum class Kind : std::uint8_t { key, key_repeat, character, button_down, button_up, scroll };

    Kind kind;
    int code = 0;      ///< GLFW's key or button, a code point, or notches of the wheel.
    glm::vec2 pixel{}; ///< Where the pointer was.
    int modifiers = 0; ///< GLFW's, for a button.
};

/// Which of these, and there must be one, holds the most of a window. Among equals it is the first.
[[nodiscard]] std::size_t screen_under(const Rect& window, std::span<const Rect> screens);

/// A GLFW window whose OpenGL context is current and loaded. Positions are pixels of its framebuffer.
class Window {
public:
    /// Throws NoDisplay if there is nothing to open it on, and Error if the driver is too old.
    /// With no size, it takes one that suits the monitor.
    explicit Window(std::optional<Size> size, Size preferred);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// Throws the NoDisplay that the constructor would. No window may be open.
    static void require_display();

    [[nodiscard]] GLFWwindow* handle() const { return handle_; }
    [[nodiscard]] Size framebuffer() const;
    [[nodiscard]] float content_scale() const;
    /// Pixels to each of the units that the system measures windows in.
    [[nodiscard]] float pixel_ratio() const;
    [[nodiscard]] glm::vec2 pointer() const;
    /// What is printed on a key, or null if that is not known.
    [[nodiscard]] const char* key_name(int key);

    /// What has happened since the last call.
    const std::vector<InputEvent>& poll();
    /// The files that have been dropped on it since the last call.
    [[nodiscard]] std::vector<std::string> take_dropped() { return std::exchange(dropped_, {}); }
    void set_full_screen(bool on);
    void set_vsync(bool on);

private:
    void queue(InputEvent::Kind kind, int code, int modifiers = 0) {
        events_.push_back({kind, code, moved_to_.value_or(pointer()), modifiers});
    }
    [[nodiscard]] glm::vec2 pixel_at(glm::dvec2 place) const;
    void listen();

    GLFWwindow* handle_ = nullptr;
    std::vector<InputEvent> events_;
    std::vector<std::string> dropped_;
    /// Where the pointer was as of the event being handled. After a slow frame it has moved on since.
    std::optional<glm::vec2> moved_to_;
    double scrolled_ = 0;
    Rect windowed_;
    bool has_keymap_ = false;
};

} // namespace colony
