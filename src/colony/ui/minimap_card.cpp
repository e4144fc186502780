#include "colony/ui/minimap_card.hpp"

#include <glm/common.hpp>

#include "colony/ui/widgets.hpp"

namespace colony {

void draw_minimap(const Screen& screen) {
    constexpr std::size_t most_dots = 300;
    const World& world = screen.world;
    const glm::vec2 map(world.board.size().width, world.board.size().height);
    const float scale = screen.px(minimap_side) / std::max(map.x, map.y);
    // In a narrow window it would meet the row of buttons, and so stands above it.
    const float bottom = screen.height() - screen.px(screen.width() < screen.px(1060) ? 52 : 10);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, screen.px(5, 5));
    const Card card("minimap", {screen.width() - screen.px(10), bottom}, {1, 1},
                    ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar();

    const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
    const auto point = [&](glm::vec2 ground) { return to_imgui(corner + ground * scale); };
    ImGui::InvisibleButton("map", to_imgui(glm::max(map * scale, glm::vec2(1))));
    if (ImGui::IsItemActive()) {
        screen.requests.jump_to = tile_under(
            glm::clamp((to_glm(ImGui::GetIO().MousePos) - corner) / scale, glm::vec2(0), map - 1.F));
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    draw_crisp_image(list, screen.pictures.minimap, point({}), point(map));

    const auto dot = [&](EntityId id, Rgb colour) {
        const glm::vec2 middle = glm::round(to_glm(point(centre_of(world.place_of(id)))));
        list.AddRectFilled(to_imgui(middle - screen.px(1)), to_imgui(middle + screen.px(2)), packed(colour));
    };
    const std::span<const EntityId> settlers = world.entities.owners<Settler>();
    for (const EntityId id : settlers.first(std::min(most_dots, settlers.size()))) dot(id, white);
    for (const EntityId id : world.entities.owners<Raider>()) {
        if (screen.vantage().sees(id)) dot(id, screen.threat());
    }
    const Relief relief = screen.presenter.relief(screen.camera);
    const auto seen_at = [&](float x, float y) {
        return point(screen.camera.to_ground({x, y}, float(relief.lowest + relief.highest) / 2));
    };
    list.AddQuad(seen_at(0, 0), seen_at(screen.width(), 0), seen_at(screen.width(), screen.height()),
                 seen_at(0, screen.height()), packed(hue::text, 0.6F));
}

} // namespace colony
