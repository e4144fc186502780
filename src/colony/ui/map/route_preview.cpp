#include "colony/ui/map/route_preview.hpp"

#include "colony/sim/movement/navigation.hpp"
#include "colony/sim/perception/detection.hpp"
#include "colony/ui/hud/kit.hpp"
#include "colony/ui/map/orders.hpp"

namespace colony {
namespace {

constexpr int farthest_tiles = 80;
/// Light and guards move, so it is worked out again this often.
constexpr int ticks_between_plans = 3;

bool is_watched(const Vantage& vantage, Tile tile, int exposure) {
    const World& world = vantage.world;
    const int radius = world.content->settlers.sight_radius;
    bool watched = false;
    world.each_within<Creature>(Rect::around(tile, radius), [&](EntityId id, const Creature& creature) {
        if (watched || !vantage.side.sees_enemy(creature)) return;
        watched = vantage.would_spot(world.entities.get<Eyes>(id), tile, exposure) &&
                  !(has_blind_side(world, id, exposure) && is_behind(world, id, tile));
    });
    for (const Watcher& ghost : vantage.side.intelligence.watchers) {
        if (watched || ghost.when == world.clock.now || vantage.opacity()[tile] ||
            steps_between(ghost.at, tile) > radius)
            continue;
        const int range = vantage.spotting_range(tile, exposure);
        watched = distance_squared(ghost.at, tile) <= range * range &&
                  see(vantage.opacity(), {ghost.at, radius}, world.level.cone(ghost.facing)).contains(tile);
    }
    return watched;
}

} // namespace

const std::vector<RoutePreview::Step>& RoutePreview::plan(const Vantage& vantage, EntityId settler, Tile to,
                                                          bool sneaks) {
    const World& world = vantage.world;
    Tile at = world.place_of(settler);
    steps_.clear();
    if (!route_for(world, vantage.side, at, to, finder_, directions_)) return steps_;
    const int exposure = sneaks ? sneaking_exposure(world, settler) : 100;
    for (const Direction step : directions_) {
        at = at + step_of(step);
        if (vantage.knows(at) && vantage.side.map.passage.is_open(at))
            steps_.push_back({at, vantage.light(at).band(), is_watched(vantage, at, exposure)});
    }
    return steps_;
}

void RoutePreview::draw(const Screen& screen) {
    const World& world = screen.world;
    const UiState& state = screen.state;
    const EntityId id = lone_settler(world, state);
    const bool orders =
        !state.tool || (state.tool.mode == Tool::Mode::order && state.tool.task == Task::move);
    // Under the keys, the pointer is for throwing.
    if (!id || !state.hovered || !orders || state.context_menu || (world.control().settler && !state.paused))
        return;
    const Tile from = world.place_of(id);
    if (steps_between(from, *state.hovered) > farthest_tiles) return;
    const bool sneaks =
        world.entities.get<Settler>(id).sneaking || state.tool.sneak || ImGui::GetIO().KeyShift;
    const std::tuple asked(id, from, *state.hovered, sneaks, world.clock.now.number / ticks_between_plans);
    if (std::exchange(planned_for_, asked) != asked) plan({world}, id, *state.hovered, sneaks);
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    for (const Step& step : steps_) {
        if (!screen.tiles_in_view.contains(step.at)) continue;
        const ImVec2 point = to_imgui(screen.point_of(centre_of(step.at)));
        const float radius = screen.px(step.is_watched ? 5.5F : 2 + float(step.band));
        list.AddCircleFilled(point, radius + screen.px(1.5F),
                             packed(step.is_watched ? white : hue::card, 0.8F));
        list.AddCircleFilled(point, radius, packed(step.is_watched ? screen.threat() : colour_of(step.band)));
    }
}

} // namespace colony
