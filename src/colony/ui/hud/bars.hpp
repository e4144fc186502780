#pragma once

#include "colony/ui/widgets/widgets.hpp"

namespace colony {

/// A card in the middle of the screen, stacked from its bottom edge or hanging from its top.
class Bar {
public:
    enum class Edge : std::uint8_t { top, bottom };

    /// `level` is where the last one ended.
    Bar(const Screen& screen, const char* id, float level, Edge edge = Edge::bottom,
        ImGuiWindowFlags flags = 0)
        : edge_(edge),
          card_(id,
                edge == Edge::top ? glm::vec2(middle_of_top(screen), level + screen.px(6))
                                  : glm::vec2(middle_of_bottom(screen), level - screen.px(4)),
                {0.5F, edge == Edge::top ? 0 : 1}, flags | ImGuiWindowFlags_NoBringToFrontOnFocus) {
        push_font(screen.theme.small);
    }
    ~Bar() { ImGui::PopFont(); }

    /// The level for the next.
    [[nodiscard]] float end() const {
        return ImGui::GetWindowPos().y + (edge_ == Edge::top ? ImGui::GetWindowHeight() : 0);
    }

private:
    /// Between the clock and the narrower power card.
    static float middle_of_top(const Screen& screen) { return screen.width() / 2 + screen.px(42); }

    /// On a phone the roster reaches down beside the orders.
    static float middle_of_bottom(const Screen& screen) {
        const bool meets_roster =
            screen.is_short() && !screen.world.control().settler && !screen.is_choosing_building();
        return screen.width() / 2 + screen.px(meets_roster ? 42 : 0);
    }

    Edge edge_;
    Card card_;
};

/// What the key that uses things would do now, and how loudly.
[[nodiscard]] Line words_for_use(const World& world, EntityId id);

// Each draws itself only when it has something to offer, and returns the level for the next.

float draw_build_bar(const Screen& screen, float level);
float draw_orders_bar(const Screen& screen, float level);
float draw_control_bar(const Screen& screen, float level);
float draw_notice(const Screen& screen, float level);

} // namespace colony
