#include "gloam/field/earshot.hpp"

#include "gloam/field/detail/open_ground.hpp"

namespace gloam {
namespace {

bool carries(const Opacity& opacity, Tile from, Tile to) {
    return !opacity[to] &&
           (from.x == to.x || from.y == to.y || !opacity[{to.x, from.y}] || !opacity[{from.x, to.y}]);
}

/// Heads for the tile, and steps round single obstacles. False proves nothing.
bool walks_there(const Opacity& opacity, Tile at, Tile to, PathCost left) {
    while (at != to) {
        const Direction ahead = direction_of(to - at);
        const Tile before = at;
        for (const int turn : {0, 1, -1}) {
            const Direction way = turned(ahead, turn);
            const Tile next = at + step_of(way);
            if (cost_of(way) + open_ground_cost(to - next) > left || !carries(opacity, at, next)) continue;
            left -= cost_of(way);
            at = next;
            break;
        }
        if (at == before) return false;
    }
    return true;
}

} // namespace

Earshot::Earshot(const Opacity& opacity, Tile source, int radius)
    : area_(Rect::around(source, radius).clipped(opacity.size())),
      limit_(PathCost(radius) * straight_cost),
      costs_(area_.size(), limit_ + 1) {
    const Tile corner{area_.left, area_.top};
    costs_[source - corner] = 0;
    // A tile is queued again whenever a shorter way to it turns up.
    std::vector<Tile> queue{source};
    for (std::size_t i = 0; i < queue.size(); ++i) {
        const Tile at = queue[i];
        for (int way = 0; way < 8; ++way) {
            const Tile next = at + neighbours[std::size_t(way)];
            const PathCost cost = cost_at(at) + cost_of(Direction(way));
            if (!area_.contains(next) || cost >= cost_at(next) || !carries(opacity, at, next)) continue;
            costs_[next - corner] = cost;
            queue.push_back(next);
        }
    }
}

std::optional<float> Earshot::distance_to(Tile tile) const {
    return reaches(tile) ? std::optional(float(cost_at(tile)) / straight_cost) : std::nullopt;
}

bool is_within_earshot(const Opacity& opacity, Tile source, int radius, Tile tile) {
    const PathCost limit = PathCost(radius) * straight_cost;
    if (tile == source) return true;
    if (open_ground_cost(tile - source) > limit || opacity[tile]) return false;
    if (walks_there(opacity, source, tile, limit)) return true;

    // The same flood as an Earshot's, but only over the tiles from which the sound could still get there.
    const Rect area = Rect::around(source, radius).clipped(Rect::around(tile, radius));
    const Tile corner{area.left, area.top};
    Grid<PathCost> left(area.size());
    left[source - corner] = limit;
    std::vector<Tile> queue{source};
    for (std::size_t i = 0; i < queue.size(); ++i) {
        const Tile at = queue[i];
        for (int way = 0; way < 8; ++way) {
            const Tile next = at + neighbours[std::size_t(way)];
            if (cost_of(Direction(way)) + open_ground_cost(tile - next) > left[at - corner]) continue;
            const PathCost rest = left[at - corner] - cost_of(Direction(way));
            if ((next != tile && rest <= left[next - corner]) || !carries(opacity, at, next)) continue;
            if (next == tile || walks_there(opacity, next, tile, rest)) return true;
            left[next - corner] = rest;
            queue.push_back(next);
        }
    }
    return false;
}

} // namespace gloam
