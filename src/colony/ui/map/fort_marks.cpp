#include "colony/ui/map/fort_marks.hpp"

#include <glm/geometric.hpp>

#include <cmath>
#include <numbers>

#include "colony/sim/perception/detection.hpp"
#include "colony/sim/raids/hours.hpp"
#include "colony/sim/raids/raids.hpp"
#include "colony/ui/map/map_marks.hpp"
#include "colony/ui/map/orders.hpp"
#include "colony/ui/widgets/imgui_versions.hpp"
#include "colony/ui/widgets/widgets.hpp"

namespace colony {
namespace {

/// On the ground, and with `dashed` only every other piece of it.
void draw_circle(const Screen& screen, glm::vec2 middle, float radius, ImU32 colour, bool dashed = false) {
    const int segments = dashed ? 48 : 20;
    const auto point = [&](int segment) {
        const float angle = 2 * std::numbers::pi_v<float> * float(segment) / float(segments);
        return to_imgui(screen.point_of(middle + radius * glm::vec2(std::cos(angle), std::sin(angle))));
    };
    for (int i = 0; i < segments; i += dashed ? 2 : 1)
        ImGui::GetBackgroundDrawList()->AddLine(point(i), point(i + 1), colour, screen.px(2));
}

void draw_footsteps(const Screen& screen) {
    const World& world = screen.world;
    world.each_within<Creature>(screen.tiles_in_view, [&](EntityId id, const Creature& creature) {
        if (screen.vantage().sees(creature) || !hears_footsteps(world, world.origin.player, id)) return;
        const Walker& walker = world.entities.get<Walker>(id);
        const float age = std::clamp(
            (float(walker.elapsed_ticks) - 1 + screen.tick_fraction) / float(walker.stride_ticks), 0.F, 1.F);
        const glm::vec2 at = drawn_place(world, id, screen.tick_fraction);
        draw_circle(screen, at, 0.25F + 0.6F * age, packed(screen.threat(), 0.9F - 0.7F * age));
        draw_circle(screen, at, 0.18F, packed(screen.threat(), 0.9F));
    });
}

void draw_leads(const Screen& screen) {
    const int radius = screen.world.tuning().ruins.lead_tiles;
    for (const Ruin& ruin : screen.world.player().ruins) {
        if (!ruin.is_sought() || !screen.tiles_in_view.grown(radius).contains(ruin.lead)) continue;
        draw_circle(screen, centre_of(ruin.lead), float(radius), packed(hue::amber), true);
        const std::string_view label = "Something fell near here";
        const glm::vec2 corner = screen.point_of(centre_of(ruin.lead)) - size_of(label) / 2.F;
        ImDrawList& list = *ImGui::GetBackgroundDrawList();
        list.AddRectFilled(to_imgui(corner - screen.px(5)), to_imgui(corner + size_of(label) + screen.px(5)),
                           packed(hue::card, 0.8F), screen.px(6));
        draw_text(list, corner, label, packed(hue::amber));
    }
}

/// Chevrons that point at the pod, on the line by which the raiders set out.
void draw_raid_lines(const Screen& screen) {
    const Side& colony = screen.world.player();
    if (!colony.threat || !colony.threat->raid || colony.threat->raid->night != coming_night(screen.world) ||
        colony.journal.first_assault || is_raid_over(screen.world, colony))
        return;
    for (const Tile from : colony.threat->raid->from) {
        const glm::vec2 outwards = glm::normalize(centre_of(from) - centre_of(colony.home));
        const glm::vec2 across(-outwards.y, outwards.x);
        for (const float tiles : {9.F, 10.5F, 12.F}) {
            const glm::vec2 tip = centre_of(colony.home) + outwards * tiles;
            const std::array points{to_imgui(screen.point_of(tip + outwards * 0.7F + across)),
                                    to_imgui(screen.point_of(tip)),
                                    to_imgui(screen.point_of(tip + outwards * 0.7F - across))};
            draw_polyline(*ImGui::GetBackgroundDrawList(), points, packed(screen.threat(), 0.7F),
                          screen.px(3));
        }
    }
}

void draw_progress(const Screen& screen) {
    const World& world = screen.world;
    world.each_within<Job>(screen.tiles_in_view, [&](EntityId id, const Job& job) {
        if (job.task != Task::gather || job.progress == 0 || !screen.vantage().own_settler(id)) return;
        const int needed = 100 * ticks_per_minute *
                           world.content->rules_of(screen.vantage().stack(job.at).object).work_minutes;
        const glm::vec2 ground = centre_of(job.at);
        if (needed > 0)
            draw_bar(screen, screen.point_of(ground) + glm::vec2(0, 0.5F * screen.scale_at(ground)),
                     std::min(1.F, float(job.progress) / float(needed)), hue::cordex);
    });
}

} // namespace

void draw_fort_marks(const Screen& screen) {
    if (screen.world.player().faction) return;
    draw_footsteps(screen);
    if (!screen.state.hud) return;
    draw_leads(screen);
    draw_raid_lines(screen);
    draw_progress(screen);
}

void draw_throw_mark(const Screen& screen) {
    const EntityId id = screen.world.control().settler;
    if (!id || !screen.state.hovered) return;
    const Throw command{id, screen.state.missile, screen.state.hovered};
    if (screen.check(command)) return;
    const Tile landing = landing_of(screen.world, screen.vantage().opacity(), command);
    draw_circle(screen, centre_of(landing), command.missile == Missile::flask ? 1.5F : 0.3F,
                packed(command.missile == Missile::flask ? hue::water : hue::text, 0.6F));
}

} // namespace colony
