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

/// Whether a walker can go straight there, over ground that takes no toll. A door is always walked up to.
bool is_clear_way(const Level& level, const LevelRoute& route, glm::vec2 from, glm::vec2 to) {
    constexpr float half_width = 0.4F;
    const int steps = int(glm::distance(from, to) * 8) + 1;
    Rect checked;
    for (int step = 0; step <= steps; ++step) {
        const glm::vec2 at = glm::mix(from, to, float(step) / float(steps));
        const Tile first = tile_under(at - half_width);
        const Tile last = tile_under(at + half_width);
        const Rect tiles{first.x, first.y, last.x + 1, last.y + 1};
        for (const Tile tile : tiles) {
            if (!checked.contains(tile) && (level.door_at(tile) || toll_of(level, route, tile).extra > 0))
                return false;
        }
        checked = tiles;
    }
    return true;
}

void straighten(const Level& level, const LevelRoute& route, glm::vec2 from, std::vector<glm::vec2>& points) {
    constexpr float longest_leg = 32;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const bool skipped = i + 1 < points.size() && glm::distance(from, points[i + 1]) < longest_leg &&
                             is_clear_way(level, route, from, points[i + 1]);
        if (!skipped) from = points[kept++] = points[i];
    }
    points.resize(kept);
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
    const bool beside = toll_of(*this, {.through_doors = route.through_doors}, goal).solid;
    const bool plain = route.through_doors && route.light_toll <= 0 && !route.avoid && !route.toll && !beside;
    const auto tolls = [&](Tile tile) {
        return beside && tile == goal ? Toll{0, true} : toll_of(*this, route, tile);
    };
    std::vector<Direction> steps;
    if (at != goal && !(plain ? state_->path_finder.find(place.terrain.core.passage(), at, goal, steps)
                              : TollPathFinder().find(size(), tolls, at, goal, steps, int(size().area()))))
        return {};
    std::vector<glm::vec2> points;
    for (const Direction step : steps) points.push_back(centre_of(at = at + step_of(step)));
    if (beside && !points.empty()) points.pop_back();
    if (points.empty() || (!beside && points.back() != to)) points.push_back(beside ? from : to);
    if (route.straighten) straighten(*this, route, from, points);
    return points;
}

bool Level::follow(LevelViewerId viewer, std::vector<glm::vec2>& path, float distance, float most_turn) {
    constexpr float longest_stride = 0.25F;
    constexpr float door_seconds = 0.3F;
    LevelViewer& walker = (*this)[viewer];
    check_numbers("a walk", walker.at, distance + most_turn);
    if (state_->place.options.by_tile && !path.empty()) distance = glm::distance(walker.at, path.front());
    std::optional<float> heading;
    for (distance = std::min(distance, float(size().area())); !path.empty() && distance >= 0;
         distance -= longest_stride) {
        check_numbers("a path", path.front());
        const float away = glm::distance(walker.at, path.front());
        if (away > 0) heading = facing_towards(walker.at, path.front());
        // It stops short of a door by about a walker's radius.
        const glm::vec2 ahead =
            away > 0 ? walker.at + (path.front() - walker.at) * (std::min(away, 0.4F) / away) : walker.at;
        const Tile next = state_->place.sample(ahead).tile;
        if (next != state_->place.sample(walker.at).tile && !is_open(next)) {
            toll_of(*this, {}, next).solid ? path.clear() : open_door(next, door_seconds);
            if (!is_open(next)) break;
        }
        walker.at = gloam::follow(path, walker.at, std::min(distance, longest_stride));
    }
    if (heading) walker.facing = turned_towards(walker.facing, *heading, std::abs(most_turn));
    return !path.empty();
}

glm::vec2 Level::cast(glm::vec2 from, glm::vec2 to) const {
    constexpr float stride = 1.F / 32;
    check_numbers("a cast", from + to);
    const float length = glm::distance(from, to);
    Tile last = state_->place.sample(from).tile;
    for (int step = 1; float(step - 1) * stride < length; ++step) {
        const Tile tile =
            Sample(glm::mix(from, to, std::min(float(step) * stride / length, 1.F)), false).tile;
        const auto stops = [&](Tile other) {
            return !is_open(other) && (blocks_sight(other) || door_at(other));
        };
        // Nothing slips between two walls that touch at a corner.
        if (!size().contains(tile) ||
            (tile != last && (stops(tile) || (stops({tile.x, last.y}) && stops({last.x, tile.y})))))
            return glm::mix(from, to, float(step - 1) * stride / length);
        last = tile;
    }
    return to;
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
