#pragma once

#include "colony/ui/widgets.hpp"

namespace colony {

/// A card at the bottom middle of the screen, standing on `floor`.
class Bar {
public:
    Bar(const Screen& screen, const char* id, float floor, ImGuiWindowFlags flags = 0)
        : card_(id, {screen.width() / 2, floor - screen.px(4)}, {0.5F, 1},
                flags | ImGuiWindowFlags_NoBringToFrontOnFocus) {
        ImGui::PushFont(screen.theme.small);
    }
    ~Bar() { ImGui::PopFont(); }

    /// The floor for the next.
    [[nodiscard]] float top() const { return ImGui::GetWindowPos().y; }

private:
    Card card_;
};

// Each draws itself only when it has something to offer, and returns the floor for the next.

float draw_build_bar(const Screen& screen, float floor);
float draw_orders_bar(const Screen& screen, float floor);
float draw_control_bar(const Screen& screen, float floor);
float draw_notice(const Screen& screen, float floor);

} // namespace colony
