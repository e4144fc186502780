#pragma once

#include <glm/vec2.hpp>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gloam/core/error.hpp"
#include "gloam/core/tile.hpp"

namespace colony {

using namespace gloam;

class NoDisplay : public Error {
public:
    using Error::Error;
};

/// Queued from callbacks, because polling loses quick taps.
struct InputEvent {
    enum class Kind : std::uint8_t {
        key,
        key_repeat,
        character,
        button_down,
        button_up,
        scroll,
        finger_down,
        finger_move,
        finger_up,
        finger_lost ///< The system took the touch for itself.
    };

    Kind kind;
    int code = 0;      ///< GLFW's key or button, a code point, notches of the wheel, or a finger's number.
    glm::vec2 pixel{}; ///< Where the pointer or the finger was.
    int modifiers = 0; ///< GLFW's, for a button.

    [[nodiscard]] bool is_touch() const { return kind >= Kind::finger_down; }
};

/// Which of these, and there must be one, holds the most of a window. Among equals it is the first.
[[nodiscard]] std::size_t screen_under(const Rect& window, std::span<const Rect> screens);

/// A desktop's window or a page's canvas, whose OpenGL context is current and loaded. Positions are pixels of
/// its framebuffer, and keys have GLFW's codes.
class Window {
public:
    /// Throws NoDisplay if there is nothing to open it on, and Error if the driver is too old.
    /// With no size, it takes one that suits the monitor. A canvas always fills its page.
    explicit Window(std::optional<Size> size, Size preferred);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// Throws the NoDisplay that the constructor would. No window may be open.
    static void require_display();

    [[nodiscard]] Size framebuffer() const;
    [[nodiscard]] float content_scale() const;
    /// Pixels to each of the units that the system measures windows in.
    [[nodiscard]] float pixel_ratio() const;
    [[nodiscard]] glm::vec2 pointer() const;
    [[nodiscard]] bool is_hovered() const;
    [[nodiscard]] bool is_held(int key) const;
    /// What is printed on a key, or null if that is not known.
    [[nodiscard]] const char* key_name(int key);

    /// What has happened since the last call.
    const std::vector<InputEvent>& poll();
    /// The files that have been dropped on it since the last call.
    [[nodiscard]] std::vector<std::string> take_dropped();
    /// Whether the player has asked to close it since the last call.
    [[nodiscard]] bool take_close_request();

    /// Between these two, the mouse and the keys reach the current ImGui context as well.
    void attach_interface();
    void detach_interface();
    /// Call it before ImGui's NewFrame.
    void feed_interface();

    void swap();
    void set_title(const char* title);
    [[nodiscard]] bool is_full_screen() const;
    void set_full_screen(bool on);
    void set_vsync(bool on);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace colony
