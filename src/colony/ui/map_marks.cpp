#include "colony/ui/map_marks.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <numbers>

#include "colony/present/overlays.hpp"
#include "colony/ui/widgets.hpp"

namespace colony {
namespace {

void draw_arrow(const Screen& screen, Tile tile, Direction direction) {
    const glm::vec2 along = glm::normalize(glm::vec2(step_of(direction).x, step_of(direction).y));
    const glm::vec2 across{-along.y, along.x};
    const auto point = [&](float ahead, float aside) {
        return to_imgui(screen.point_of(centre_of(tile) + along * ahead + across * aside));
    };
    ImGui::GetBackgroundDrawList()->AddTriangleFilled(point(0.24F, 0), point(-0.16F, 0.13F),
                                                      point(-0.16F, -0.13F), packed(hue::card, 0.75F));
}

void draw_number(glm::vec2 middle, int number) {
    const Line digits("{}", number);
    const glm::vec2 corner = middle - size_of(digits) / 2.F;
    draw_text(*ImGui::GetBackgroundDrawList(), corner + 1.F, digits, packed(hue::card, 0.8F));
    draw_text(*ImGui::GetBackgroundDrawList(), corner, digits, packed(white));
}

void outline(const Screen& screen, Tile tile, ImU32 colour, float thickness) {
    const auto corner = [&](int x, int y) { return to_imgui(screen.point_of({tile.x + x, tile.y + y})); };
    ImGui::GetBackgroundDrawList()->AddQuad(corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1), colour,
                                            screen.px(thickness));
}

/// Open at the back, where it would pass behind whoever stands in it.
void draw_ring(const Screen& screen, glm::vec2 ground, Rgb colour) {
    constexpr int segments = 20;
    const float zoom = screen.camera.zoom;
    const glm::vec2 feet =
        screen.point_of(ground) +
        glm::vec2(0, zoom * (screen.camera.projection == Projection::isometric ? 0.05F : 0.3F));
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    for (int i = 0; i <= segments; ++i) {
        const float angle = std::numbers::pi_v<float> * (-0.27F + 1.54F * float(i) / segments);
        list.PathLineTo(to_imgui(feet + zoom * glm::vec2(0.52F * std::cos(angle), 0.27F * std::sin(angle))));
    }
    list.PathStroke(packed(colour), 0, screen.px(2));
}

void draw_bubble(const Screen& screen, const Bubble& bubble) {
    const auto popped = [&](glm::vec2 point) {
        return to_imgui(glm::round(glm::mix(bubble.source, point, bubble.scale)));
    };
    const ImU32 fill = packed(bubble.colour, bubble.opacity);
    const float tail_half = screen.px(4);
    const float rounding = screen.px(7);
    const float bottom = bubble.corner.y + bubble.size.y;
    const float root = glm::clamp(bubble.source.x, bubble.corner.x + rounding + tail_half,
                                  bubble.corner.x + bubble.size.x - rounding - tail_half);
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    list.AddRectFilled(popped(bubble.corner - 1.F), popped(bubble.corner + bubble.size + 1.F),
                       packed(hue::card, bubble.opacity * bubble.opacity * 0.7F), rounding + 1);
    list.AddTriangleFilled(popped({root - tail_half, bottom - 1}), popped({root + tail_half, bottom - 1}),
                           to_imgui(bubble.source), fill);
    list.AddRectFilled(popped(bubble.corner), popped(bubble.corner + bubble.size), fill, rounding);
    list.AddText(ImGui::GetFont(), ImGui::GetFontSize() * bubble.scale,
                 popped(bubble.corner + (bubble.size - size_of(bubble.text)) / 2.F),
                 packed(hue::card, bubble.opacity), bubble.text.data(),
                 bubble.text.data() + bubble.text.size());
}

} // namespace

void draw_overlay_marks(const Screen& screen) {
    const bool arrows_fit = screen.camera.zoom >= screen.px(16);
    const bool numbers_fit = screen.camera.zoom >= screen.px(28);
    if (screen.state.view.overlays.none() || !arrows_fit) return;
    ImGui::PushFont(screen.theme.small);
    for (const Tile tile : screen.tiles_in_view) {
        const glm::vec2 middle = screen.point_of(centre_of(tile));
        if (!Rect::of(screen.camera.viewport).grown(int(screen.camera.zoom)).contains(tile_under(middle)))
            continue;
        each_overlay(screen.state.view.overlays, [&](Overlay overlay) {
            const OverlayMark mark = overlay_mark(screen.vantage(), overlay, tile);
            if (mark.arrow) draw_arrow(screen, tile, *mark.arrow);
            if (mark.number && numbers_fit) draw_number(middle, *mark.number);
        });
    }
    ImGui::PopFont();
}

void draw_cursors(const Screen& screen) {
    const UiState& state = screen.state;
    if (screen.world.entities.alive(state.view.selected)) {
        draw_ring(screen, drawn_place(screen.world, state.view.selected, screen.tick_fraction), hue::cordex);
    }
    if (state.look_cursor) {
        outline(screen, *state.look_cursor, packed(hue::card, 0.7F), 4);
        outline(screen, *state.look_cursor, packed(hue::amber), 2);
    } else if (state.hovered) {
        outline(screen, *state.hovered, packed(white, 0.7F), 1.5F);
    }
}

void draw_bubbles(const Screen& screen, Bubbles& bubbles) {
    ImGui::PushFont(screen.theme.small);
    const auto measure = [&](std::string_view words) { return size_of(words) + to_glm(screen.px(16, 8)); };
    for (const Bubble& bubble : bubbles.lay_out(screen.world, screen.camera, screen.tick_fraction, measure)) {
        draw_bubble(screen, bubble);
    }
    ImGui::PopFont();
}

} // namespace colony
