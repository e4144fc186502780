#include "colony/ui/map/map_marks.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <numbers>

#include "colony/present/overlays.hpp"
#include "colony/ui/widgets/widgets.hpp"

namespace colony {
namespace {

std::array<ImVec2, 4> corners_of(const Screen& screen, const Rect& tiles) {
    const auto corner = [&](int x, int y) { return to_imgui(screen.point_of({x, y})); };
    return {corner(tiles.left, tiles.top), corner(tiles.right, tiles.top), corner(tiles.right, tiles.bottom),
            corner(tiles.left, tiles.bottom)};
}

void draw_number(glm::vec2 middle, int number) {
    const Line digits("{}", number);
    const glm::vec2 corner = middle - size_of(digits) / 2.F;
    draw_text(*ImGui::GetBackgroundDrawList(), corner + 1.F, digits, packed(hue::card, 0.8F));
    draw_text(*ImGui::GetBackgroundDrawList(), corner, digits, packed(white));
}

/// Whether a creature's sprite lies over this point.
bool is_under_creature(const Screen& screen, Tile tile, glm::vec2 point) {
    const float zoom = screen.scale_at(centre_of(tile));
    const bool glyphs = screen.state.view.style == Style::glyphs;
    bool under = false;
    screen.world.each_within<Creature>(Rect::around(tile, 2), [&](EntityId id, const Creature& creature) {
        if (screen.state.view.style == Style::blank || !screen.vantage().sees(creature)) return;
        const glm::vec2 up = (screen.point_of(screen.body_of(id)) - point) / zoom;
        under |= std::abs(up.x) < 0.5F && up.y > -0.4F &&
                 up.y < (glyphs ? 0.4F : head_height(screen.world, creature.species));
    });
    return under;
}

/// Whether a hill stands between a point of the ground and the eye.
bool is_behind_hill(const Screen& screen, glm::vec2 ground, int highest) {
    if (screen.camera.projection == Projection::top_down) return false;
    const Board& board = screen.world.board;
    const glm::vec2 pixel = screen.point_of(ground);
    const float height = ground_height(board, ground);
    const glm::vec2 way = screen.camera.to_ground(pixel, height + 1) - ground;
    const float pace = std::max(0.25F, 0.7F / std::max(glm::length(way), 0.01F));
    for (int i = 1; height + pace * float(i) < float(highest); ++i) {
        if (ground_height(board, ground + way * (pace * float(i))) > height + pace * float(i)) return true;
    }
    return false;
}

/// Fills a chunk and lines its edges in squares, so that both follow the hills.
void drape_chunk(const Screen& screen, const Rect& area, int square, ImU32 fill) {
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    const ImDrawListFlags flags = std::exchange(list.Flags, list.Flags & ~ImDrawListFlags_AntiAliasedFill);
    const Size size = area.size();
    for (const Tile at :
         Rect::of({(size.width + square - 1) / square, (size.height + square - 1) / square})) {
        const Tile first = Tile{area.left, area.top} + at * square;
        const Rect part = Rect{first.x, first.y, first.x + square, first.y + square}.clipped(area);
        if (part.clipped(screen.tiles_in_view).empty()) continue;
        const std::array<ImVec2, 4> corners = corners_of(screen, part);
        list.AddConvexPolyFilled(corners.data(), 4, fill);
        const std::array<bool, 4> outer{part.top == area.top, part.right == area.right,
                                        part.bottom == area.bottom, part.left == area.left};
        for (std::size_t i = 0; i < outer.size(); ++i) {
            if (outer[i]) list.AddLine(corners[i], corners[(i + 1) % 4], packed(white, 0.6F), screen.px(1));
        }
    }
    list.Flags = flags;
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
    const glm::vec2 middle = bubble.corner + bubble.size / 2.F;
    if (const SpriteSet* set = screen.pictures.sheet->find(bubble.icon)) {
        const float side = screen.px(bubble.text.empty() ? 32 : 16);
        const glm::vec2 foot{bubble.text.empty() ? middle.x : bubble.corner.x + screen.px(13),
                             middle.y + side / 2};
        draw_sprite(screen, list, *set, 0, to_glm(popped(foot)), side * bubble.scale,
                    packed(white, bubble.opacity));
    }
    if (bubble.text.empty()) return;
    list.AddText(
        ImGui::GetFont(), ImGui::GetFontSize() * bubble.scale,
        popped(middle - size_of(bubble.text) / 2.F + glm::vec2(bubble.icon.empty() ? 0 : screen.px(8), 0)),
        packed(hue::card, bubble.opacity), bubble.text.data(), bubble.text.data() + bubble.text.size());
}

} // namespace

void draw_ring(const Screen& screen, glm::vec2 ground, Rgb colour, float size) {
    constexpr int segments = 20;
    const Camera& camera = screen.camera;
    const float zoom = screen.scale_at(ground);
    const bool from_above = camera.projection == Projection::top_down;
    const glm::vec2 feet =
        screen.point_of(ground) + glm::vec2(0, zoom * camera.aspect * (from_above ? 0.1F : 0.05F));
    const float tall = camera.projection == Projection::perspective
                           ? 0.5F * std::sin(glm::radians(camera.pitch_degrees))
                           : 0.29F;
    std::array<ImVec2, segments + 1> points;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const float angle = std::numbers::pi_v<float> * (-0.27F + 1.54F * float(i) / segments);
        points[i] = to_imgui(feet + zoom * size * glm::vec2(0.55F * std::cos(angle), tall * std::sin(angle)));
    }
    draw_polyline(*ImGui::GetBackgroundDrawList(), points, packed(hue::card, 0.6F), screen.px(4));
    draw_polyline(*ImGui::GetBackgroundDrawList(), points, packed(colour), screen.px(2));
}

void draw_arrow(const Screen& screen, Tile tile, Direction direction, ImU32 colour, float size) {
    const glm::vec2 along = glm::normalize(glm::vec2(step_of(direction).x, step_of(direction).y)) * size;
    const glm::vec2 across{-along.y, along.x};
    const auto point = [&](float ahead, float aside) {
        return to_imgui(screen.point_of(centre_of(tile) + along * ahead + across * aside));
    };
    ImGui::GetBackgroundDrawList()->AddTriangleFilled(point(0.24F, 0), point(-0.16F, 0.13F),
                                                      point(-0.16F, -0.13F), colour);
}

void outline_tile(const Screen& screen, Tile tile, ImU32 colour, float thickness) {
    const std::array<ImVec2, 4> corners = corners_of(screen, Rect::around(tile, 0));
    draw_polyline(*ImGui::GetBackgroundDrawList(), corners, colour, screen.px(thickness), ImDrawFlags_Closed);
}

void fill_tile(const Screen& screen, Tile tile, ImU32 colour) {
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    // Smoothed edges would show as a grid between neighbours.
    const ImDrawListFlags flags = std::exchange(list.Flags, list.Flags & ~ImDrawListFlags_AntiAliasedFill);
    list.AddConvexPolyFilled(corners_of(screen, Rect::around(tile, 0)).data(), 4, colour);
    list.Flags = flags;
}

void draw_overlay_marks(const Screen& screen) {
    if (screen.camera.zoom < screen.px(16)) return;
    push_font(screen.theme.small);
    const int highest = screen.presenter.relief(screen.camera).highest;
    screen.presenter.overlays().each_label([&](Tile tile, const OverlayMark& mark) {
        const glm::vec2 middle = screen.point_of(centre_of(tile));
        if (!Rect::of(screen.camera.viewport).grown(int(screen.camera.zoom)).contains(tile_under(middle)))
            return;
        if (is_under_creature(screen, tile, middle) || is_behind_hill(screen, centre_of(tile), highest))
            return;
        if (mark.arrow) draw_arrow(screen, tile, *mark.arrow, packed(hue::card, 0.75F));
        if (mark.number && screen.scale_at(centre_of(tile)) >= screen.px(28))
            draw_number(middle, *mark.number);
    });
    ImGui::PopFont();
}

void ChunkFlashes::draw(const Screen& screen, std::span<const Tile> uploaded) {
    constexpr float flash_seconds = 0.4F;
    if (!screen.state.view.shows(Overlay::chunks)) return flashes_.clear();
    std::erase_if(flashes_, [&](auto& flash) {
        return (flash.second -= ImGui::GetIO().DeltaTime) <= 0 ||
               std::ranges::count(uploaded, flash.first) > 0;
    });
    for (const Tile chunk : uploaded) flashes_.emplace_back(chunk, flash_seconds);

    const int side = chunk_side * screen.presenter.stride();
    const Rect& tiles = screen.tiles_in_view;
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    for (const Tile chunk : Rect{tiles.left / side, tiles.top / side, (tiles.right + side - 1) / side,
                                 (tiles.bottom + side - 1) / side}) {
        const Rect area =
            Rect{chunk.x * side, chunk.y * side, (chunk.x + 1) * side, (chunk.y + 1) * side}.clipped(
                screen.world.board.size());
        const auto flash = std::ranges::find(flashes_, chunk, &std::pair<Tile, float>::first);
        const float fading = flash == flashes_.end() ? 0 : flash->second / flash_seconds;
        const bool flat = screen.camera.projection == Projection::top_down;
        drape_chunk(screen, area, flat ? side : side / 8, packed(hue::amber, 0.3F * fading));
        draw_text(list, screen.point_of({area.left, area.top}) + screen.px(4),
                  Line("{}, {}", chunk.x, chunk.y), packed(white));
    }
}

bool is_at_blows(const World& world, EntityId id) {
    const Awareness* awareness = world.entities.find<Awareness>(id);
    return awareness && awareness->level == Alertness::alert &&
           steps_between(world.place_of(id), awareness->place) <= 1;
}

void draw_cursors(const Screen& screen) {
    const UiState& state = screen.state;
    const World& world = screen.world;
    for (const EntityId id : state.view.selection) {
        if (!world.entities.alive(id)) continue;
        const bool in_hand = world.control().settler == id;
        // A squad's rings and orders would bury its fight.
        if (!in_hand && state.view.selection.size() > 1 && is_at_blows(world, id)) continue;
        draw_ring(screen, screen.body_of(id), in_hand ? hue::amber : hue::cordex);
        if (const Led* led = world.entities.find<Led>(id); led && !led->has_arrived)
            outline_tile(screen, led->at, packed(led->target ? screen.threat() : hue::cordex, 0.8F), 1.5F);
        const Job* job = world.entities.find<Job>(id);
        if (!job || (job->task == Task::attack && !screen.vantage().sees(job->target))) continue;
        outline_tile(screen, job->at, packed(job->task == Task::attack ? screen.threat() : hue::cordex, 0.8F),
                     1.5F);
        if (job->task == Task::guard)
            draw_arrow(screen, job->at + step_of(job->facing), job->facing, packed(hue::cordex), 1.4F);
        if (job->task == Task::patrol && job->other)
            outline_tile(screen, *job->other, packed(hue::cordex, 0.8F), 1.5F);
    }
    if (const std::optional<Tile> cursor = state.context_menu ? state.context_menu : state.look_cursor) {
        outline_tile(screen, *cursor, packed(hue::card, 0.7F), 4);
        outline_tile(screen, *cursor, packed(hue::amber), 2);
    } else if (state.hovered) {
        outline_tile(screen, *state.hovered, packed(white, 0.7F), 1.5F);
    }
    if (state.drag_box) {
        const ImVec2 from =
            to_imgui(glm::min(state.drag_box->first, state.drag_box->second) / screen.pixel_ratio);
        const ImVec2 to =
            to_imgui(glm::max(state.drag_box->first, state.drag_box->second) / screen.pixel_ratio);
        ImGui::GetBackgroundDrawList()->AddRectFilled(from, to, packed(hue::cordex, 0.12F));
        ImGui::GetBackgroundDrawList()->AddRect(from, to, packed(hue::cordex));
    }
}

void draw_bubbles(const Screen& screen, Bubbles& bubbles) {
    push_font(screen.theme.small);
    const auto measure = [&](const Bubble& bubble) {
        if (bubble.text.empty()) return to_glm(screen.px(18, 26));
        return size_of(bubble.text) + to_glm(screen.px(bubble.icon.empty() ? 16 : 32, 8));
    };
    const std::span<const Bubble> placed =
        bubbles.lay_out(screen.vantage(), screen.camera, screen.tiles_in_view, screen.tick_fraction, measure);
    // A later one may have been pushed higher, and its long tail must pass behind the others.
    for (auto bubble = placed.rbegin(); bubble != placed.rend(); ++bubble) draw_bubble(screen, *bubble);
    ImGui::PopFont();
}

} // namespace colony
