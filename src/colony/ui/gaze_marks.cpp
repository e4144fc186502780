#include "colony/ui/gaze_marks.hpp"

#include <glm/geometric.hpp>

#include "colony/ui/imgui_versions.hpp"

namespace colony {
namespace {

constexpr float smallest_zoom = 16;
// In tiles. The mark clears a figure, and stops short of the middle of its neighbour.
constexpr float mark_gap = 0.5F;
constexpr float mark_length = 0.4F;

} // namespace

void draw_gaze_mark(const Screen& screen, ImDrawList& list, glm::vec2 base, glm::vec2 along, Rgb colour) {
    // Long and notched, or on a diagonal any corner could be the point.
    const glm::vec2 across = 0.36F * glm::vec2(-along.y, along.x);
    // Filling fans out from the first corner, so that must be the notch.
    const std::array<ImVec2, 4> corners{to_imgui(base + 0.22F * along),
                                        to_imgui(base - across - 0.1F * along), to_imgui(base + along),
                                        to_imgui(base + across - 0.1F * along)};
    draw_polyline(list, corners, packed(hue::card, 0.85F), screen.px(2.5F), ImDrawFlags_Closed);
    list.AddConvexPolyFilled(corners.data(), int(corners.size()), packed(colour));
}

void draw_gaze_marks(const Screen& screen) {
    const Camera& camera = screen.camera;
    if (camera.zoom < smallest_zoom) return;
    const World& world = screen.world;
    const glm::vec2 to_waist(
        0, camera.zoom * camera.aspect * (camera.projection == Projection::isometric ? -0.42F : -0.04F));
    // Paler than a raider's cone and ring, on which it lies.
    const Rgb hostile = screen.threat() + Rgb{0, 110, 110};
    world.each_within<Creature>(screen.tiles_in_view, [&](EntityId id, const Creature& creature) {
        const Eyes& eyes = world.entities.get<Eyes>(id);
        const Settler* settler = world.entities.find<Settler>(id);
        if (!eyes.open || !eyes.basis.facing || !screen.vantage().sees(creature) ||
            !screen.state.view.shows_cone(id, !settler))
            return;
        const glm::vec2 ground = drawn_place(world, id, screen.tick_fraction);
        const Tile step = step_of(*eyes.basis.facing);
        const glm::vec2 ahead =
            camera.zoom *
            glm::normalize(camera.to_screen(ground + glm::vec2(step.x, step.y)) - camera.to_screen(ground));
        const float gap = mark_gap * (creature.species == Species::brute ? 1.5F : 1);
        draw_gaze_mark(screen, *ImGui::GetBackgroundDrawList(),
                       screen.point_of(ground) + to_waist + gap * ahead, mark_length * ahead,
                       settler ? colour_of(*settler) : hostile);
    });
}

} // namespace colony
