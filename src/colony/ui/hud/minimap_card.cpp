#include "colony/ui/hud/minimap_card.hpp"

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include "colony/sim/fort/upkeep.hpp"
#include "colony/ui/campaign/mission_hud.hpp"
#include "colony/ui/map/orders.hpp"
#include "colony/ui/map/sky_glows.hpp"
#include "colony/ui/together/company_marks.hpp"
#include "colony/ui/touch/touch_controls.hpp"
#include "colony/ui/widgets/widgets.hpp"

namespace colony {

namespace {

/// Outlines the ground that is on screen. At a slant, an arrowhead on its near edge shows where the camera
/// stands and which way it looks.
void draw_view(const Screen& screen, ImDrawList& list, glm::vec2 corner, float scale) {
    const Camera& camera = screen.camera;
    const Relief relief = screen.presenter.relief(camera);
    const float height = camera.projection == Projection::perspective
                             ? camera.height
                             : float(relief.lowest + relief.highest) / 2;
    const auto seen_at = [&](float x, float y) {
        return corner + camera.to_ground({x * screen.width(), y * screen.height()}, height) * scale;
    };
    list.AddQuad(to_imgui(seen_at(0, 0)), to_imgui(seen_at(1, 0)), to_imgui(seen_at(1, 1)),
                 to_imgui(seen_at(0, 1)), packed(hue::text, 0.6F));
    if (camera.projection == Projection::top_down) return;
    const float heading = glm::radians(camera.heading_degrees());
    const glm::vec2 ahead = -glm::vec2(std::sin(heading), std::cos(heading)) * screen.px(5);
    const glm::vec2 aside(-ahead.y, ahead.x);
    const glm::vec2 margin = to_glm(screen.px(6, 6));
    const glm::vec2 at = glm::clamp(seen_at(0.5F, 1), corner + margin,
                                    glm::max(corner + margin, to_glm(ImGui::GetItemRectMax()) - margin));
    list.AddTriangleFilled(to_imgui(at + ahead * 1.3F), to_imgui(at - ahead * 0.6F + aside * 0.8F),
                           to_imgui(at - ahead * 0.6F - aside * 0.8F), packed(hue::text));
}

} // namespace

void draw_minimap(const Screen& screen) {
    constexpr std::size_t most_dots = 300;
    if (screen.is_short() && pad_height(screen) > 0) return;
    const World& world = screen.world;
    const glm::vec2 map(world.board.size().width, world.board.size().height);
    const float scale = screen.px(minimap_side) / std::max(map.x, map.y);
    // In a narrow window it would meet the row of buttons, and so stands above it.
    const float bottom =
        screen.height() - (screen.state.touch ? std::max(pad_height(screen), screen.px(10))
                                              : screen.px(screen.width() < screen.px(1060) ? 52 : 10));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, screen.px(5, 5));
    const Card card("minimap", {screen.width() - screen.px(10), bottom}, {1, 1},
                    ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar();

    const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
    const auto point = [&](glm::vec2 ground) { return to_imgui(corner + ground * scale); };
    ImGui::InvisibleButton("map", to_imgui(glm::max(map * scale, glm::vec2(1))));
    const auto pointed = [&] {
        return tile_under(
            glm::clamp((to_glm(ImGui::GetIO().MousePos) - corner) / scale, glm::vec2(0), map - 1.F));
    };
    if (ImGui::IsItemActive()) screen.requests.jump_to = pointed();
    if (const std::vector<EntityId>& selection = screen.state.view.selection;
        ImGui::IsItemClicked(ImGuiMouseButton_Right) && !selection.empty())
        screen.requests.commands.emplace_back(
            Order{.settlers = selection,
                  .at = pointed(),
                  .sneak = ImGui::GetIO().KeyShift || is_sneaking(world, selection)});
    ImDrawList& list = *ImGui::GetWindowDrawList();
    draw_crisp_image(list, screen.pictures.minimap, point({}), point(map));

    const auto dot = [&](EntityId id, Rgb colour) {
        const glm::vec2 middle = glm::round(to_glm(point(centre_of(world.place_of(id)))));
        list.AddRectFilled(to_imgui(middle - screen.px(1)), to_imgui(middle + screen.px(2)), packed(colour));
    };
    const Vantage vantage = screen.vantage();
    std::array<std::size_t, 2> drawn{};
    world.entities.each<Creature>([&](EntityId id, const Creature& creature) {
        const bool ours = vantage.owns(creature.side);
        if (vantage.sees(creature) && ++drawn[ours ? 0 : 1] <= most_dots)
            dot(id, ours ? white : screen.threat());
    });
    list.PushClipRect(point({}), point(map), true);
    each_sky_glow(
        world, [&](const Side&, const SkyGlow& glow) { draw_sky_glow(list, glow, 0.85F, std::cref(point)); });
    const auto pulse = [&](Tile tile, float progress) {
        list.AddCircle(point(centre_of(tile)), screen.px(3 + 9 * progress),
                       packed(hue::sleep, 1 - progress / 2), 0, screen.px(2));
    };
    each_pointing(screen, std::cref(pulse));
    for (const Ruin& ruin : world.player().ruins) {
        if (ruin.is_sought())
            list.AddCircle(point(centre_of(ruin.lead)),
                           std::max(screen.px(3), float(world.tuning().ruins.lead_tiles) * scale),
                           packed(hue::amber, 0.8F));
    }
    if (const std::optional<Tile> part = place_of_part(world, world.player()))
        list.AddCircleFilled(point(centre_of(*part)), screen.px(3), packed(hue::cordex));
    const auto mark = [&](Tile tile, bool is_optional) {
        list.AddCircle(point(centre_of(tile)), screen.px(4), packed(is_optional ? hue::sleep : hue::cordex),
                       4, screen.px(2));
    };
    if (world.mission) each_objective_mark(*world.mission, std::cref(mark));
    draw_view(screen, list, corner, scale);
    list.PopClipRect();
}

} // namespace colony
