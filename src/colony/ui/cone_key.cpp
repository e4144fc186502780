#include "colony/ui/cone_key.hpp"

#include "colony/ui/gaze_marks.hpp"
#include "colony/ui/widgets.hpp"

namespace colony {
namespace {

bool raider_in_view(const Screen& screen) {
    return std::ranges::any_of(screen.world.entities.owners<Raider>(), [&](EntityId id) {
        const glm::vec2 point = screen.point_of(centre_of(screen.world.place_of(id)));
        return screen.vantage().sees(id) && screen.camera.viewport.contains(tile_under(point));
    });
}

enum class Fill : std::uint8_t { solid, striped, crossed };

void draw_row(const Screen& screen, Rgb colour, Fill fill, std::string_view meaning) {
    const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
    const float side = screen.px(14);
    const auto point = [&](float x, float y) { return to_imgui(corner + side * glm::vec2(x, y)); };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(point(0, 0), point(2, 1), packed(colour, fill == Fill::solid ? 0.6F : 0.1F));
    list.AddRect(point(0, 0), point(2, 1), packed(colour));
    for (const float left : {0.F, 0.5F, 1.F}) {
        if (fill != Fill::solid) list.AddLine(point(left, 1), point(left + 1, 0), packed(colour, 0.6F));
        if (fill == Fill::crossed) list.AddLine(point(left, 0), point(left + 1, 1), packed(colour, 0.6F));
    }
    ImGui::Dummy({2 * side, side});
    ImGui::SameLine();
    text(meaning);
}

void draw_gaze_row(const Screen& screen) {
    const float side = screen.px(14);
    draw_gaze_mark(screen, *ImGui::GetWindowDrawList(),
                   to_glm(ImGui::GetCursorScreenPos()) + side * glm::vec2(0.5F, 0.5F), {1.1F * side, 0},
                   hue::text);
    ImGui::Dummy({2 * side, side});
    ImGui::SameLine();
    text("Looks this way");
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
    draw_row(screen, screen.threat(), Fill::solid, "A raider sees you here");
    draw_row(screen, screen.threat(), Fill::crossed, "Safe, unless it gets brighter");
    draw_row(screen, settlers_cone_colour, Fill::striped, "Your settlers' view");
    draw_gaze_row(screen);
    ImGui::PopFont();
}

} // namespace colony
