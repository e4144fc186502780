#include "gloam/field/earshot.hpp"

#include "gloam/field/passage.hpp"

namespace gloam {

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
            if (!area_.contains(next) || opacity[next] || cost >= cost_at(next)) continue;
            if (is_diagonal(Direction(way)) && opacity[{next.x, at.y}] && opacity[{at.x, next.y}]) continue;
            costs_[next - corner] = cost;
            queue.push_back(next);
        }
    }
}

std::optional<float> Earshot::distance_to(Tile tile) const {
    return reaches(tile) ? std::optional(float(cost_at(tile)) / straight_cost) : std::nullopt;
}

} // namespace gloam
