#include "colony/ui/widgets/panel_layout.hpp"

#include <glm/common.hpp>

#include "colony/ui/map/overlap.hpp"

namespace colony {
namespace {

struct Habit {
    glm::vec2 size;
    glm::vec2 place; ///< From 0 to 1 across the room that the HUD leaves.
};

/// By Panel. The build bar is part of the HUD.
const std::array<Habit, 8> habits{{{{560, 440}, {0, 1}},
                                   {{410, 470}, {1, 0}},
                                   {{440, 400}, {1, 1}},
                                   {{420, 490}, {0.55F, 0}},
                                   {{320, 406}, {1, 0}},
                                   {{940, 490}, {0.5F, 0.4F}},
                                   {{330, 340}, {1, 0.4F}},
                                   {{274, 206}, {1, 0.45F}}}};

using Boxes = std::span<Rect* const>;

/// Boxes are dealt out in order, and the first columns get the fewest.
Boxes column_of(Boxes boxes, std::size_t column, std::size_t columns) {
    const std::size_t first = boxes.size() * column / columns;
    return boxes.subspan(first, boxes.size() * (column + 1) / columns - first);
}

Size extent_of(Boxes column, int gap) {
    Size extent{0, -gap};
    for (const Rect* box : column)
        extent = {std::max(extent.width, box->size().width), extent.height + box->size().height + gap};
    return extent;
}

/// The fewest in which no box is cut short or, failing that, the most that fit.
std::size_t columns_for(Boxes boxes, Size room, int gap) {
    std::size_t best = 1;
    for (std::size_t columns = 1; columns <= boxes.size(); ++columns) {
        Size all{-gap, 0};
        for (std::size_t column = 0; column < columns; ++column) {
            const Size extent = extent_of(column_of(boxes, column, columns), gap);
            all = {all.width + extent.width + gap, std::max(all.height, extent.height)};
        }
        if (all.width > room.width) continue;
        best = columns;
        if (all.height <= room.height) break;
    }
    return best;
}

void stand_in_columns(Boxes boxes, const Rect& room, int gap) {
    const std::size_t columns = columns_for(boxes, room.size(), gap);
    int right = room.right;
    for (std::size_t i = 0; i < columns; ++i) {
        const Boxes column = column_of(boxes, i, columns);
        const Size extent = extent_of(column, gap);
        const int gaps = gap * (int(column.size()) - 1);
        const int wanted = extent.height - gaps;
        const int granted = std::min(wanted, room.size().height - gaps);
        // With three or more, the widest stands at the left under the roster, to keep the middle clear.
        const bool apart = i == 0 && columns > 2;
        const int left = apart ? room.left : right - extent.width;
        int top = apart ? room.bottom - granted - gaps : room.top;
        for (Rect* box : column) {
            *box = box_at({left, top}, {extent.width, std::max(1, box->size().height * granted / wanted)});
            top = box->bottom + gap;
        }
        if (!apart) right = left - gap;
    }
}

} // namespace

void arrange_panels(UiState& state, Size screen, float scale) {
    const glm::vec2 corner =
        glm::vec2(10, state.touch && float(screen.height) < 600 * scale ? 10 : 86) * scale;
    const glm::vec2 room = glm::max(
        glm::vec2(screen.width, screen.height) - corner - glm::vec2(10, state.touch ? 64 : 56) * scale,
        glm::vec2(32));
    const auto whole_box = [](glm::vec2 at, glm::vec2 size) {
        return box_at({int(at.x), int(at.y)}, {int(size.x), int(size.y)});
    };
    std::array<Rect*, habits.size()> placed{};
    std::size_t count = 0;
    bool crowded = false;
    for (std::size_t panel = 0; panel < habits.size(); ++panel) {
        PanelPlace& place = state.panel_places[panel];
        if (!state.panels[panel]) place = {};
        if (!state.panels[panel] || place.moved) continue;
        const glm::vec2 size = glm::min(habits[panel].size * scale, room);
        place.box = whole_box(corner + (room - size) * habits[panel].place, size);
        for (const Rect* other : std::span(placed).first(count))
            crowded |= overlap_area(*other, place.box) > 0;
        placed[count++] = &place.box;
    }
    if (!crowded) return;
    const std::span boxes = std::span(placed).first(count);
    std::ranges::sort(boxes, {}, [](const Rect* box) { return std::pair(-box->size().width, box); });
    stand_in_columns(boxes, whole_box(corner, room), int(6 * scale));
}

std::optional<Rect> clear_of_panels(const UiState& state, const Rect& box, int screen_width,
                                    const Rect& avoided) {
    constexpr int gap = 6;
    std::optional<Rect> best;
    const auto consider = [&](int left) {
        const Rect moved = box_at({left, box.top}, box.size());
        const auto meets = [&](const PanelPlace& place) { return overlap_area(place.box, moved) > 0; };
        if (moved.left < 0 || moved.right > screen_width || overlap_area(avoided, moved) > 0 ||
            std::ranges::any_of(state.panel_places, meets))
            return;
        if (!best || std::abs(left - box.left) < std::abs(best->left - box.left)) best = moved;
    };
    const auto consider_beside = [&](const Rect& other) {
        if (other.empty()) return;
        consider(other.right + gap);
        consider(other.left - gap - box.size().width);
    };
    consider(box.left);
    consider_beside(avoided);
    for (const PanelPlace& place : state.panel_places) consider_beside(place.box);
    return best;
}

} // namespace colony
