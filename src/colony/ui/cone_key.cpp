#include "colony/ui/cone_key.hpp"

#include "colony/ui/widgets.hpp"

namespace colony {
namespace {

bool raider_in_view(const Screen& screen) {
    return std::ranges::any_of(screen.world.entities.owners<Raider>(), [&](EntityId id) {
        const glm::vec2 point = screen.point_of(centre_of(screen.world.place_of(id)));
        return screen.vantage().sees(id) && screen.camera.viewport.contains(tile_under(point));
    });
}

void draw_row(const Screen& screen, bool hatched, std::string_view meaning) {
    const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
    const float side = screen.px(14);
    const auto point = [&](float x, float y) { return to_imgui(corner + side * glm::vec2(x, y)); };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(point(0, 0), point(2, 1), packed(screen.threat(), hatched ? 0.1F : 0.6F));
    list.AddRect(point(0, 0), point(2, 1), packed(screen.threat()));
    for (const float left : {0.F, 0.5F, 1.F}) {
        if (!hatched) break;
        list.AddLine(point(left, 0), point(left + 1, 1), packed(screen.threat(), 0.6F));
        list.AddLine(point(left, 1), point(left + 1, 0), packed(screen.threat(), 0.6F));
    }
    ImGui::Dummy({2 * side, side});
    ImGui::SameLine();
    text(meaning);
}

} // namespace

void draw_cone_key(const Screen& screen) {
    const ViewOptions& view = screen.state.view;
    // The overlays' legends take the same corner.
    if (view.cones == ConeMode::off || view.style == Style::blank || view.overlays.any() ||
        !raider_in_view(screen))
        return;
    const Card card("cone key", {screen.px(10), screen.height() - screen.px(54)}, {0, 1},
                    ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoBringToFrontOnFocus);
    push_font(screen.theme.small);
    draw_row(screen, false, "A raider sees you here");
    draw_row(screen, true, "Safe, in this light");
    ImGui::PopFont();
}

} // namespace colony
