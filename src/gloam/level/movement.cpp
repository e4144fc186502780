// A level's answers about feet.

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "gloam/field/toll_path_finder.hpp"
#include "gloam/level/state.hpp"

namespace gloam {
namespace {

/// In tiles. Sixty thousand steps at this still fit in a PathCost.
constexpr float dearest_toll = 1000;

Toll toll_of(const Level& level, const LevelRoute& route, Tile tile) {
    const LevelKind& kind = level.kind_at(tile);
    if (!level.is_open(tile) && !(kind.door && route.through_doors && !kind.blocks_movement))
        return Toll::blocked();
    float extra = route.toll ? route.toll(tile) : 0;
    if (!std::isfinite(extra)) return {Toll::forbidden};
    if (route.light_toll > 0) extra += route.light_toll * float(level.light_at(centre_of(tile)).band()) / 2;
    if (route.avoid && !level.seen_by(*route.avoid, centre_of(tile)).empty()) extra += route.sight_toll;
    return {PathCost(std::clamp(extra, 0.F, dearest_toll) * straight_cost)};
}

} // namespace

bool Level::is_open(Tile tile) const {
    const std::optional<float> door = door_at(tile);
    return door ? *door >= 0.5F : !kind_at(tile).blocks_movement;
}

std::vector<glm::vec2> Level::path(glm::vec2 from, glm::vec2 to, const LevelRoute& route) const {
    const Place& place = state_->place;
    Tile at = place.sample(from).tile;
    const Tile goal = place.sample(to).tile;
    check_numbers("a route", {route.light_toll, route.sight_toll});
    if (!size().contains(at) || !size().contains(goal)) return {};
    std::vector<Direction> steps;
    const bool plain = route.through_doors && route.light_toll <= 0 && !route.avoid && !route.toll;
    const auto tolls = [&](Tile tile) { return toll_of(*this, route, tile); };
    if (at != goal && !(plain ? state_->path_finder.find(place.terrain.core.passage(), at, goal, steps)
                              : TollPathFinder().find(size(), tolls, at, goal, steps, int(size().area()))))
        return {};
    std::vector<glm::vec2> points;
    for (const Direction step : steps) points.push_back(centre_of(at = at + step_of(step)));
    if (points.empty() || points.back() != to) points.push_back(to);
    return points;
}

glm::vec2 Level::walk(glm::vec2 from, glm::vec2 offset, float radius) const {
    check_numbers("a walk", from + offset);
    if (!(radius > 0 && radius < 0.5F))
        throw Error("a walker's radius must be above 0 and under half a tile");
    radius = std::max(radius, 0.01F);
    const float length = std::min(glm::length(offset), float(size().width + size().height));
    if (length == 0 || !size().contains(state_->place.sample(from).tile)) return from;
    // No step is long enough to put the disc's middle inside a wall.
    const int steps = int(length / (radius / 2)) + 1;
    const glm::vec2 stride = glm::normalize(offset) * (length / float(steps));
    for (int step = 0; step < steps; ++step) {
        const Tile left = tile_under(from);
        from += stride;
        const Tile own = tile_under(from);
        if (own != left && !is_open(own)) return from - stride;
        // Sides come before corners, so that it does not catch on the joins of a flat wall. The tile that it
        // is leaving never stops it, so that it can step out of a door that has shut on it.
        for (const int way : {0, 2, 4, 6, 1, 3, 5, 7}) {
            const Tile tile = own + step_of(Direction(way));
            if (tile == left || is_open(tile)) continue;
            const glm::vec2 nearest = glm::clamp(from, centre_of(tile) - 0.5F, centre_of(tile) + 0.5F);
            const float away = glm::distance(from, nearest);

            if (away > 0 && away < radius) from = nearest + (from - nearest) * (radius / away);
        }
    }
    return from;
}

} // namespace gloam
