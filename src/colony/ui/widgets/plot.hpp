#pragma once

#include "colony/ui/widgets/widgets.hpp"

namespace colony {

/// A box as wide as the window, for drawing in by shares of its size, with y up.
class Plot {
public:
    explicit Plot(float height)
        : list_(*ImGui::GetWindowDrawList()),
          corner_(to_glm(ImGui::GetCursorScreenPos())),
          size_(ImGui::GetContentRegionAvail().x, height) {
        ImGui::Dummy(to_imgui(size_));
        box({0, 0}, {1, 1}, packed(hue::track, 0.35F));
    }

    void box(glm::vec2 from, glm::vec2 to, ImU32 colour) const {
        list_.AddRectFilled(point(from), point(to), colour);
    }
    void line(glm::vec2 from, glm::vec2 to, ImU32 colour, float thickness = 1) const {
        list_.AddLine(point(from), point(to), colour, thickness);
    }
    /// Its top left goes at the point.
    void label(glm::vec2 at, std::string_view words) const {
        draw_text(list_, to_glm(point(at)) + glm::vec2(3, 1), words, packed(hue::faint));
    }

private:
    [[nodiscard]] ImVec2 point(glm::vec2 share) const {
        return to_imgui(corner_ +
                        size_ * glm::vec2(std::clamp(share.x, 0.F, 1.F), 1 - std::clamp(share.y, 0.F, 1.F)));
    }

    ImDrawList& list_;
    glm::vec2 corner_;
    glm::vec2 size_;
};

} // namespace colony
