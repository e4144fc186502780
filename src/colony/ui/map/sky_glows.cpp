#include "colony/ui/map/sky_glows.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <numbers>

namespace colony {

void draw_sky_glow(ImDrawList& list, const SkyGlow& glow, float opacity,
                   const std::function<ImVec2(glm::vec2)>& point) {
    constexpr int spokes = 32;
    const ImVec2 plain = ImGui::GetFontTexUvWhitePixel();
    const auto add = [&](int spoke, float share, float strength) {
        const float angle = 2 * std::numbers::pi_v<float> * float(spoke) / spokes;
        const glm::vec2 ground =
            centre_of(glow.centre) + glm::vec2(std::cos(angle), std::sin(angle)) * share * float(glow.radius);
        list.PrimVtx(point(ground), plain, packed(hue::amber, opacity * strength));
    };
    constexpr std::pair<float, float> rings[] = {
        {0, 1}, {0.4F, 0.85F}, {0.8F, 0.4F}, {1.05F, 0.1F}, {1.25F, 0}};
    for (std::size_t ring = 1; ring < std::size(rings); ++ring) {
        list.PrimReserve(6 * spokes, 6 * spokes);
        for (int spoke = 0; spoke < spokes; ++spoke) {
            for (const auto& [turn, out] : {std::pair{0, 0}, {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}})
                add(spoke + turn, rings[ring - 1 + out].first, rings[ring - 1 + out].second);
        }
    }
}

void draw_sky_glows(const Screen& screen) {
    if (screen.state.view.reveal) return;
    each_sky_glow(screen.world, [&](const Side&, const SkyGlow& glow) {
        const Rect& view = screen.tiles_in_view;
        if (!view.grown(glow.radius * 5 / 4).contains(glow.centre)) return;
        // Ground that is behind the eye has no place on the screen, so the disc is kept to what is in view.
        const glm::vec2 middle = screen.point_of(screen.camera.centre);
        const auto point = [&](glm::vec2 ground) {
            const glm::vec2 near =
                glm::clamp(ground, glm::vec2(view.left, view.top), glm::vec2(view.right, view.bottom));
            const glm::vec2 drawn = screen.camera.to_screen(near, screen.camera.height);
            return to_imgui(std::isfinite(drawn.x + drawn.y) ? drawn : middle);
        };
        draw_sky_glow(*ImGui::GetBackgroundDrawList(), glow, 0.2F, std::cref(point));
    });
}

} // namespace colony
