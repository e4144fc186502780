#pragma once

#include <fmt/core.h>

#include "colony/ui/screen.hpp"

namespace colony {

/// A short formatted text that allocates nothing. What does not fit is cut off.
class Line {
public:
    Line() = default;
    template <class... Args>
    explicit Line(fmt::format_string<Args...> format, Args&&... args) {
        append(format, std::forward<Args>(args)...);
    }

    template <class... Args>
    void append(fmt::format_string<Args...> format, Args&&... args) {
        append_formatted(format, fmt::make_format_args(args...));
    }

    operator std::string_view() const { return {text_.data(), length_}; }
    [[nodiscard]] const char* c_str() const { return text_.data(); }

private:
    void append_formatted(fmt::string_view format, fmt::format_args args);

    std::array<char, 256> text_{};
    std::size_t length_ = 0;
};

/// Text is never taken as a format string or an id.
void text(std::string_view words, Rgb colour = hue::text);
void text_in(ImFont* font, std::string_view words, Rgb colour = hue::text);
/// Flush with the right edge of the current column or window.
void text_right(std::string_view words, Rgb colour = hue::text);
[[nodiscard]] glm::vec2 size_of(std::string_view words);
void draw_text(ImDrawList& list, glm::vec2 corner, std::string_view words, ImU32 colour);

void meter(ImVec2 size, float fraction, Rgb colour);
void swatch(const Screen& screen, Rgb colour);

/// A frame of a set in the sprite sheet, standing on `foot`, with each cell `cell` units wide.
void draw_sprite(const Screen& screen, ImDrawList& list, const SpriteSet& set, std::size_t frame,
                 glm::vec2 foot, float cell, ImU32 tint = IM_COL32_WHITE);
/// A one-cell sprite in a line of text.
void icon(const Screen& screen, std::string_view set_name);
/// An icon and a count for each item. With `lacking`, only those with a count, and in amber any that are
/// short.
void item_row(const Screen& screen, const Items& items, const std::optional<Items>& lacking = {});

/// A button that shows its key, and asks for its action when it is pressed.
void action_button(const Screen& screen, std::string_view label, Action action, bool active = false,
                   float width = 0);

/// A line to type in, of at most so many bytes. `question` is its id, and what a device with no keys is
/// asked.
void text_field(const Screen& screen, const char* question, const char* hint, std::string& value,
                std::size_t most_bytes, float width, ImGuiInputTextFlags flags = 0);

/// Starts a row of a table, or moves to its next column.
inline void next_cell() {
    ImGui::TableNextColumn();
}

/// Of the window that is being filled.
[[nodiscard]] Rect window_box();

/// A fixed piece of the HUD, as large as what is in it. `pivot` says which point of it goes at `at`.
class Card {
public:
    Card(const char* id, glm::vec2 at, glm::vec2 pivot, ImGuiWindowFlags flags = 0, float opacity = 0.88F);
    ~Card() { ImGui::End(); }
    Card(const Card&) = delete;
    Card& operator=(const Card&) = delete;
};

/// A window that the player can move and close. It is false while there is no need to fill it.
class PanelWindow {
public:
    /// It goes where `arrange_panels` has put it.
    PanelWindow(const Screen& screen, Panel panel, std::string_view title, Action key);
    ~PanelWindow();
    PanelWindow(const PanelWindow&) = delete;
    PanelWindow& operator=(const PanelWindow&) = delete;

    explicit operator bool() const { return visible_; }

private:
    bool begun_;
    bool visible_ = false;
};

} // namespace colony
