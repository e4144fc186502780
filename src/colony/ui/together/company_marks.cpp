#include "colony/ui/together/company_marks.hpp"

#include <glm/geometric.hpp>

#include "colony/net/client/client.hpp"
#include "colony/ui/map/map_marks.hpp"
#include "colony/ui/together/company.hpp"
#include "colony/ui/widgets/widgets.hpp"

namespace colony {
namespace {

constexpr double mark_lasts_seconds = 6;

void draw_tag(const Screen& screen, glm::vec2 foot, std::string_view name, Rgb colour) {
    const glm::vec2 size = size_of(name);
    const glm::vec2 corner = glm::round(foot - size * glm::vec2(0.5F, 1));
    const glm::vec2 padding = to_glm(screen.px(4, 1));
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    list.AddRectFilled(to_imgui(corner - padding), to_imgui(corner + size + padding),
                       packed(hue::card, 0.75F), screen.px(4));
    draw_text(list, corner, name, packed(colour));
}

/// Under their feet, since emotes and meters go over their heads.
void draw_holders(const Screen& screen) {
    for (const Side& colony : screen.world.colonies()) {
        if (colony.id != screen.world.origin.player && !screen.state.view.reveal) continue;
        for (const Control& control : colony.controls) {
            const std::string_view name = control.settler ? holder_name(screen, control.settler) : "";
            if (name.empty() || !screen.tiles_in_view.contains(screen.world.place_of(control.settler)))
                continue;
            draw_tag(screen, screen.point_of(screen.body_of(control.settler)) + glm::vec2(0, screen.px(24)),
                     name, colour_of(screen.world.entities.get<Settler>(control.settler)));
        }
    }
}

bool is_shown(const Screen& screen, const net::Room::Mark& mark) {
    return screen.client->now() - mark.when < mark_lasts_seconds &&
           screen.world.board.size().contains(mark.pointed.at);
}

float pulse_of(const Screen& screen, const net::Room::Mark& mark) {
    return screen.state.settings.reduced_motion ? 0.5F
                                                : float(std::fmod(screen.client->now() - mark.when, 1));
}

/// One that is off the screen shows at its edge.
void draw_pointing(const Screen& screen, const net::Room::Mark& mark) {
    const glm::vec2 middle(screen.width() / 2, screen.height() / 2);
    const glm::vec2 room = glm::max(middle - to_glm(screen.px(50, 136)), glm::vec2(1));
    const glm::vec2 offset = screen.point_of(centre_of(mark.pointed.at)) - middle;
    const bool is_in_view = screen.camera.viewport.contains(tile_under(middle + offset));
    const glm::vec2 at =
        middle +
        (is_in_view ? offset : offset / std::max(std::abs(offset.x) / room.x, std::abs(offset.y) / room.y));
    const float pulse = pulse_of(screen, mark);
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    if (is_in_view) {
        outline_tile(screen, mark.pointed.at, packed(hue::sleep), 2);
    } else {
        draw_pointer(list, at, offset, screen.px(11), packed(hue::sleep));
    }
    list.AddCircle(to_imgui(at), screen.px(14 + 30 * pulse), packed(hue::sleep, 1 - pulse), 0, screen.px(3));
    draw_tag(screen, at - glm::vec2(0, screen.px(26)), mark.pointed.name, hue::sleep);
}

/// It shows what was asked for, and never a result, which is the server's to decide.
void draw_unanswered(const Screen& screen, const Command& command) {
    const World& world = screen.world;
    const auto outline = [&](Tile tile, Rgb colour) {
        if (world.board.size().contains(tile)) outline_tile(screen, tile, packed(colour, 0.8F), 1.5F);
    };
    std::visit(
        [&]<class C>(const C& given) {
            if constexpr (std::is_same_v<C, Order>) {
                outline(given.at, given.task == Task::attack ? screen.threat() : hue::cordex);
            } else if constexpr (requires { given.at; }) {
                outline(given.at, hue::cordex);
            } else if constexpr (std::is_same_v<C, Throw>) {
                if (given.towards) outline(*given.towards, hue::amber);
            } else if (const EntityId id = world.control().settler) {
                if constexpr (std::is_same_v<C, Steer>) {
                    const Tile next = world.place_of(id) + step_of(given.direction.value_or(Direction{}));
                    if (given.direction) draw_arrow(screen, next, *given.direction, packed(hue::amber), 1.4F);
                } else {
                    draw_ring(screen, screen.body_of(id), hue::amber, 1.3F);
                }
            }
        },
        command);
}

} // namespace

void draw_company_marks(const Screen& screen) {
    if (!screen.client) return;
    push_font(screen.theme.small);
    for (const net::Give& give : screen.client->unanswered()) draw_unanswered(screen, give.command);
    if (screen.camera.zoom >= screen.px(12)) draw_holders(screen);
    for (const net::Room::Mark& mark : screen.client->room().marks) {
        if (is_shown(screen, mark)) draw_pointing(screen, mark);
    }
    ImGui::PopFont();
}

void each_pointing(const Screen& screen, const std::function<void(Tile, float)>& visit) {
    if (!screen.client) return;
    for (const net::Room::Mark& mark : screen.client->room().marks) {
        if (is_shown(screen, mark)) visit(mark.pointed.at, pulse_of(screen, mark));
    }
}

} // namespace colony
