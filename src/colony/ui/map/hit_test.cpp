#include "colony/ui/map/hit_test.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>

namespace colony {

bool interface_takes(glm::vec2 point) {
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    // A press anywhere closes an open list.
    if (!context.OpenPopupStack.empty()) return true;
    return std::ranges::any_of(context.Windows, [&](const ImGuiWindow* window) {
        if (!window->Active || window->Hidden || (window->Flags & ImGuiWindowFlags_NoMouseInputs) != 0)
            return false;
        // A panel can be resized from just outside its edge.
        constexpr float grip = 4;
        ImRect box = window->OuterRectClipped;
        if ((window->Flags & ImGuiWindowFlags_NoResize) == 0) box.Expand(grip);
        return box.Contains(ImVec2(point.x, point.y));
    });
}

bool scroll_interface(glm::vec2 point, float by) {
    const ImVector<ImGuiWindow*>& windows = ImGui::GetCurrentContext()->Windows;
    // The last is in front.
    const auto front = std::find_if(std::reverse_iterator(windows.end()),
                                    std::reverse_iterator(windows.begin()), [&](const ImGuiWindow* window) {
                                        return window->Active && !window->Hidden &&
                                               (window->Flags & ImGuiWindowFlags_NoMouseInputs) == 0 &&
                                               window->OuterRectClipped.Contains(ImVec2(point.x, point.y));
                                    });
    // A panel is moved by its title.
    if (front.base() == windows.begin() || (*front)->TitleBarRect().Contains(ImVec2(point.x, point.y)))
        return false;
    for (ImGuiWindow* window = *front; window; window = window->ParentWindow) {
        if (window->ScrollMax.y <= 0) continue;
        ImGui::SetScrollY(window, window->Scroll.y + by);
        return true;
    }
    return false;
}

} // namespace colony
