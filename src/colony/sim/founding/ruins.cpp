#include "colony/sim/founding/ruins.hpp"

#include "colony/sim/creatures/bodies.hpp"
#include "colony/sim/economy/objects.hpp"
#include "colony/sim/founding/camp_layout.hpp"
#include "colony/sim/founding/landing_spots.hpp"
#include "colony/sim/perception/knowledge.hpp"

namespace colony {
namespace {

constexpr int ruin_reach = 3;

bool has_room(const World& world, Tile middle, int reach) {
    const Rect area = Rect::around(middle, reach);
    if (area.clipped(world.board.size()) != area) return false;
    for (const Tile tile : area) {
        if (!is_vacant(world, tile) || world.kinds()[world.board.features[tile]].spans) return false;
    }
    return true;
}

/// Broken walls stand wherever they shut no way, and rubble lies where the rest fell.
void raise_walls(World& world, Tile middle) {
    const std::vector<KindId> walls = world.content->kinds_for(Piece::ruin_wall);
    const std::vector<KindId> rubble = world.content->kinds_for(Piece::rubble);
    if (walls.empty() || rubble.empty()) return;
    const int across = world.random.between(2, ruin_reach);
    const Rect area{middle.x - across, middle.y - (5 - across), middle.x + across + 1,
                    middle.y + (5 - across) + 1};
    const Tile breach = middle + sides[std::size_t(world.random.below(4))] * 2;
    for (const Tile tile : area.clipped(world.board.size())) {
        if (!is_vacant(world, tile)) continue;
        const bool stands =
            !area.grown(-1).contains(tile) && steps_between(tile, breach) > 1 && !world.random.one_in(4);
        if (stands && can_block(world.level.passage(), tile)) {
            place_object(world, tile, walls.back(), SideId::none);
        } else if (world.random.one_in(3)) {
            change_tile(world, tile, {world.board.ground[tile], rubble.back()});
        }
    }
}

std::optional<Tile> choose_place(World& world, const Side& colony, const std::vector<Tile>& ground) {
    constexpr int attempts = 600;
    const auto& tuning = world.tuning().ruins;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        // Cramped land takes them closer together.
        const int apart = tuning.apart * (attempts - attempt) / attempts + 2 * ruin_reach;
        const Tile tile = ground[std::size_t(world.random.below(int(ground.size())))];
        const auto is_near = [&](const Ruin& other) { return steps_between(other.at, tile) < apart; };
        const auto guards = [&](const Fort& fort) {
            return fort.bounds().grown(tuning.apart).contains(tile);
        };
        if (steps_between(tile, colony.home) >= tuning.nearest && nearest_colony(world, tile) == colony.id &&
            std::ranges::none_of(colony.ruins, is_near) && std::ranges::none_of(world.forts, guards) &&
            has_room(world, tile, attempt < attempts / 2 ? 2 : 1))
            return tile;
    }
    return std::nullopt;
}

void swap_caches(World& world, Tile one, Tile other) {
    const KindId first = world.board.objects[one];
    const KindId second = world.board.objects[other];
    for (const auto& [at, kind] : {std::pair(one, second), std::pair(other, first)}) {
        remove_object(world, at);
        place_object(world, at, kind, SideId::none);
    }
}

} // namespace

void strew_ruins(World& world, Side& colony) {
    const auto& tuning = world.tuning().ruins;
    const std::vector<Tile> ground = ground_round(world, colony.home, tuning.farthest);
    const std::vector<KindId> caches = world.content->kinds_for(Piece::cache);
    if (ground.empty() || caches.empty()) return;
    const auto with_survivor = std::size_t(world.random.below(int(caches.size())));
    for (std::size_t i = 0; i < caches.size(); ++i) {
        const std::optional<Tile> at = choose_place(world, colony, ground);
        if (!at) continue;
        place_object(world, *at, caches[i], SideId::none);
        if (i == with_survivor) add_survivor(world, *at + Tile{1, 1});
        raise_walls(world, *at);
        colony.ruins.push_back(
            {*at, world.random.tile_in(
                      Rect::around(*at, tuning.lead_tiles).clipped(Rect::of(world.board.size()).grown(-2)))});
    }
    std::ranges::stable_sort(colony.ruins, {},
                             [&](const Ruin& ruin) { return distance_squared(ruin.at, colony.home); });
    // The first kind of cache is the best, so it lies among the farther half.
    for (std::size_t i = 0; i < colony.ruins.size() / 2; ++i) {
        if (world.board.objects[colony.ruins[i].at] == caches.front())
            swap_caches(world, colony.ruins[i].at, colony.ruins[colony.ruins.size() / 2].at);
    }
    for (std::size_t i = 0; i < colony.ruins.size(); ++i)
        colony.ruins[i].has_lead = int(i) < tuning.first_leads;
}

void find_ruins(World& world, Side& colony) {
    const auto next =
        std::ranges::find_if(colony.ruins, [](const Ruin& ruin) { return !ruin.has_lead && !ruin.found; });
    if (next != colony.ruins.end() && world.clock.time() == world.content->day.sunrise) {
        next->has_lead = true;
        colony.journal.record({world.clock.now, EventKind::bearing, next->lead});
    }
    if (world.clock.now.number % (ticks_per_second / 2) != 0) return;
    for (Ruin& ruin : colony.ruins) {
        if (ruin.found) continue;
        for (const Tile tile : Rect::around(ruin.at, 2).clipped(world.board.size()))
            ruin.found |= colony.map.fog.visible()[tile];
        if (!ruin.found) continue;
        survey(world, colony.id, ruin.at, ruin_reach + 1);
        const Tile beside = ruin.at + Tile{1, 1};
        const bool has_survivor = world.board.size().contains(beside) && body_at(world, beside);
        colony.journal.record({world.clock.now, EventKind::ruin_found, ruin.at, has_survivor ? 1 : 0});
        // Whoever was sent to look for it needs no second order.
        world.each_settler(colony.id, [&](EntityId id, const Settler&) {
            Job* job = world.entities.find<Job>(id);
            if (job && job->task == Task::move && !colony.has_in_hand(id) && !has_survivor &&
                steps_between(job->at, ruin.lead) <= world.tuning().ruins.lead_tiles)
                *job = {.task = Task::gather, .at = ruin.at};
        });
    }
}

} // namespace colony
