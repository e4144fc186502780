#include "colony/sim/navigation.hpp"

#include "colony/sim/movement.hpp"

namespace colony {
namespace {

constexpr PathCost unknown_toll = straight_cost / 2;
constexpr PathCost smashing_toll = 12 * straight_cost;
constexpr std::array<PathCost, 3> light_tolls{0, 3 * straight_cost, 8 * straight_cost}; // By Band.
constexpr PathCost watched_toll = 12 * straight_cost;

/// Enough to get round a river on a map of the usual size, and no more than a hopeless search deserves.
int patience_for(Tile from, Tile to) {
    return std::min(3000 + 400 * steps_between(from, to), 60'000);
}

Toll settler_toll(const World& world, Tile tile) {
    if (!world.colony.fog.known()[tile]) return {unknown_toll};
    return world.colony.passage.is_open(tile) ? Toll{} : Toll::blocked();
}

Toll raider_toll(const World& world, Tile tile, bool smashes) {
    const Stack stack = world.raiders.memory[tile];
    if (world.raiders.passage.is_open(tile) && !bars_raiders(stack, world.kinds())) return {};
    const bool breakable = stack.built && world.content->rules_of(stack.object).health > 0;
    return smashes && breakable ? Toll{smashing_toll, true} : Toll::blocked();
}

/// How exposed a prowler believes each tile to be.
class Exposure {
public:
    explicit Exposure(const World& world) : world_(world) {
        for (const Watcher& watcher : world.raiders.watchers) {
            const Viewer viewer{watcher.at, world.content->settlers.sight_radius};
            watched_.emplace_back(
                watcher.at, see(world.raiders.opacity, viewer, world.cones[std::size_t(watcher.facing)]));
        }
    }

    [[nodiscard]] PathCost toll_at(Tile tile) const {
        const Content& content = *world_.content;
        const auto band = std::size_t(band_of(level_of(world_.daylight.sky + world_.raiders.light.at(tile))));
        const bool cover = content.rules_of(world_.raiders.memory[tile].feature).cover;
        const int range =
            content.settlers.spotting_range[band] * (cover ? content.stealth.cover_percent : 100) / 100;
        PathCost toll = light_tolls[band] / (cover ? 2 : 1);
        for (const auto& [at, view] : watched_) {
            // A tile of margin, since people move.
            if (view.contains(tile) && distance_squared(at, tile) <= (range + 1) * (range + 1))
                toll += watched_toll;
        }
        return toll;
    }

private:
    const World& world_;
    std::vector<std::pair<Tile, View>> watched_;
};

bool plan(World& world, EntityId id, Tile to, bool beside) {
    const Species species = world.entities.get<Creature>(id).species;
    std::optional<Exposure> exposure;
    if (species == Species::prowler) exposure.emplace(world);
    const auto tolls = [&](Tile tile) {
        Toll toll = species == Species::settler ? settler_toll(world, tile)
                                                : raider_toll(world, tile, species == Species::brute);
        if (beside && tile == to) return Toll{0, toll.solid};
        if (exposure && !toll.solid) toll.extra += exposure->toll_at(tile);
        return toll;
    };
    Walker& walker = world.entities.get<Walker>(id);
    const Tile from = world.place_of(id);
    walker.goal = to;
    walker.route.clear();
    if (tolls(to).extra == Toll::forbidden) return false;
    if (!world.toll_path_finder.find(world.board.size(), std::cref(tolls), from, to, walker.route,
                                     patience_for(from, to)))
        return false;
    if (beside) walker.route.pop_back();
    std::ranges::reverse(walker.route);
    return !walker.route.empty();
}

/// Whether a settler has since seen that the next stretch of a hopeful route is blocked.
bool leads_nowhere(const World& world, Tile at, const std::vector<Direction>& route) {
    for (std::size_t i = 1; i <= std::min<std::size_t>(route.size(), View::near_radius); ++i) {
        at = at + step_of(route[route.size() - i]);
        if (settler_toll(world, at).solid) return true;
    }
    return false;
}

Going travel(World& world, EntityId id, Tile to, bool beside) {
    const Tile at = world.place_of(id);
    Walker& walker = world.entities.get<Walker>(id);
    if (beside ? within_reach(world, at, to) : at == to) {
        walker.route.clear();
        return Going::arrived;
    }
    bool stale = walker.route.empty() || walker.goal != to;
    if (Raider* raider = world.entities.find<Raider>(id)) {
        const bool cautious =
            world.entities.get<Creature>(id).species == Species::prowler && raider->errand == Errand::raiding;
        stale |=
            std::exchange(raider->planned_with, world.raiders.revision) != world.raiders.revision && cautious;
    } else {
        stale = stale || leads_nowhere(world, at, walker.route);
    }
    return !stale || plan(world, id, to, beside) ? Going::on_the_way : Going::no_way;
}

} // namespace

bool plan_route(World& world, EntityId id, Tile to, int longest_tiles) {
    Walker& walker = world.entities.get<Walker>(id);
    const bool found = world.path_finder.find(world.colony.passage, world.place_of(id), to, walker.route,
                                              PathCost(longest_tiles) * straight_cost);
    std::ranges::reverse(walker.route);
    walker.goal = to;
    return found;
}

Going go_to(World& world, EntityId id, Tile to) {
    return travel(world, id, to, false);
}

Going go_beside(World& world, EntityId id, Tile to) {
    return travel(world, id, to, true);
}

bool within_reach(const World& world, Tile from, Tile to) {
    if (steps_between(from, to) > 1) return false;
    return from.x == to.x || from.y == to.y || world.passage.is_open({from.x, to.y}) ||
           world.passage.is_open({to.x, from.y});
}

void halt(World& world, EntityId id) {
    world.entities.get<Walker>(id).route.clear();
}

} // namespace colony
