#include "colony/sim/founding.hpp"

#include <fmt/core.h>

#include <cmath>

#include "colony/sim/camps.hpp"
#include "colony/sim/creatures.hpp"
#include "colony/sim/knowledge.hpp"
#include "colony/sim/objects.hpp"
#include "colony/sim/raider_camp.hpp"
#include "colony/sim/settlers.hpp"
#include "colony/sim/sites.hpp"
#include "colony/sim/tick.hpp"
#include "colony/terrain/generate.hpp"

namespace colony {
namespace {

int camps_for(int settlers, const Content& content) {
    return std::max(1, (settlers + content.camp.settlers_per_camp - 1) / content.camp.settlers_per_camp);
}

void land_settlers(World& world, Tile pod, int count) {
    std::vector<Tile> ground = ground_round(world, pod, camp_reach + int(std::sqrt(count)));
    // Standing a little way off, and apart, they hide neither the pod nor one another.
    std::ranges::stable_sort(ground, {}, [&](Tile tile) {
        const Tile offset = tile - pod;
        const bool spaced = offset.x % 2 == 0 && offset.y % 2 != 0 && steps_between(tile, pod) > 1;
        return std::pair(!spaced,
                         distance_squared(tile, pod + Tile{0, 1}) + int(tile_noise(tile, world.seed) % 16));
    });
    for (const Tile tile : ground) {
        if (count == 0) break;
        if (!is_vacant(world, tile)) continue;
        add_settler(world, tile, pod);
        --count;
    }
    if (count > 0)
        throw Error("the map has too little open ground for that many settlers; see --settlers and --empty");
}

std::vector<Tile> land_pods(World& world, const Landscape& marks, std::vector<Tile> pods, int camps) {
    if (pods.empty()) {
        const std::optional<Tile> site = marks.landing ? marks.landing : roomiest_tile(world.passage);
        if (!site) throw Error("the map has no open ground for a colony; see --empty");
        pods = {*site};
    }
    if (pods.size() == 1) pods = spread_sites(world.passage, pods.front(), camps);
    const KindId pod_kind = world.kinds().named("pod");
    for (const Tile pod : pods) {
        if (world.board.objects[pod] == pod_kind) continue;
        if (world.board.objects[pod] != KindId::none) remove_object(world, pod);
        place_object(world, pod, pod_kind);
    }
    return pods;
}

std::vector<Tile> wake_objects(World& world) {
    const KindId pod_kind = world.kinds().named("pod");
    std::vector<Tile> pods;
    for (const Tile tile : world.board.tiles()) {
        if (world.board.objects[tile] == KindId::none) continue;
        const std::optional<MachineKind>& machine = world.rules_at(tile).machine;
        const bool on_the_grid =
            machine && machine->draws_watts + machine->generates_watts + machine->stores_watt_hours > 0;
        world.board.built.set(tile, on_the_grid);
        bring_to_life(world, tile);
        if (world.board.objects[tile] == pod_kind) pods.push_back(tile);
    }
    return pods;
}

/// Shows the colony enough of the nearest trees and rocks to build the beacon and more.
void prospect(World& world) {
    constexpr int reach = 56;
    constexpr int enough = 30;
    Items noted;
    BitGrid counted(world.board.size());
    for (const Tile tile : ground_round(world, world.home, reach)) {
        for (const Tile side : sides) {
            const Tile at = tile + side;
            if (!world.board.size().contains(at) || counted[at]) continue;
            const Items& yields = world.rules_at(at).yields;
            const auto is_short_of = [&](Item item) { return yields[item] > 0 && noted[item] < enough; };
            if (!is_short_of(Item::wood) && !is_short_of(Item::stone)) continue;
            counted.set(at, true);
            noted += yields;
            survey(world, at, 1);
        }
    }
}

void post_marked_raiders(World& world, const std::vector<RaiderMark>& marks) {
    for (const RaiderMark& mark : marks) {
        // The camp may have been pitched on its post.
        const std::vector<Tile> room =
            reachable_from(world.passage, mark.at, Rect::around(mark.at, 1).clipped(world.board.size()));
        if (room.empty()) continue;
        const EntityId id = add_raider(world, mark.species.value_or(Species::sentry), room.front(),
                                       mark.facing.value_or(direction_of(world.home - mark.at)));
        world.entities.get<Raider>(id).patrol = mark.patrol;
    }
}

} // namespace

std::unique_ptr<World> new_world(std::shared_ptr<const Content> content, Landscape landscape,
                                 const Founding& founding) {
    const int marked = int(landscape.settlers.size());
    const int settlers =
        founding.empty
            ? marked
            : std::max(marked, founding.settlers.value_or(marked > 0 ? 0 : content->camp.settlers));
    if (std::size_t(settlers) + landscape.raiders.size() > max_creatures)
        throw Error(fmt::format("a world is limited to {} creatures", max_creatures));

    auto made = std::make_unique<World>(std::move(content), std::move(landscape.board));
    World& world = *made;
    world.art = std::move(landscape.art);
    world.map_files = std::move(landscape.files);
    world.map_notes = std::move(landscape.notes);
    world.seed = founding.seed;
    world.random = Random(founding.seed);
    world.clock.start = founding.start.value_or(world.content->day.start);

    std::vector<Tile> pods = wake_objects(world);
    if (!founding.empty) pods = land_pods(world, landscape, pods, camps_for(settlers, *world.content));
    if (!pods.empty() || marked > 0) world.home = pods.empty() ? landscape.settlers.front() : pods.front();
    for (const Tile tile : landscape.settlers) {
        if (world.passage.is_open(tile)) add_settler(world, tile, pods.empty() ? tile : world.home);
    }
    for (std::size_t camp = 0; camp < pods.size() && !founding.empty; ++camp) {
        pitch_camp(world, pods[camp], world.content->camp.pieces, Team::colony);
        land_settlers(world, pods[camp], (settlers - int(world.settlers_arrived)) / int(pods.size() - camp));
    }

    const std::vector<Tile> wrecks = founding.empty ? std::vector<Tile>() : strew_wrecks(world);
    if (!founding.empty) world.stores.stock = world.stores.found = world.content->camp.stock;
    if (!founding.peaceful) post_marked_raiders(world, landscape.raiders);
    if (!founding.peaceful && !founding.empty && landscape.raiders.empty()) found_raider_camp(world);

    Ledger& ledger = world.power.ledger;
    ledger.initial = ledger.stored = ledger.lowest =
        ledger.capacity * world.content->camp.charge_percent / 100;
    settle(world);
    if (!founding.empty) {
        for (const Tile pod : pods) survey(world, pod, world.content->camp.surveyed_radius);
        // Cordex tracked the pieces of the ship as they fell.
        for (const Tile wreck : wrecks) survey(world, wreck, 2);
        prospect(world);
        settle(world);
    }
    return made;
}

int side_for_colony(int settlers, const Content& content) {
    constexpr double tiles_between_camps = 45;
    const int side = int(std::sqrt(camps_for(settlers, content)) * tiles_between_camps);
    return std::clamp(side, TerrainRecipe{}.size.width, max_map_side);
}

} // namespace colony
