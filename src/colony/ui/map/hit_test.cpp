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

} // namespace colony
