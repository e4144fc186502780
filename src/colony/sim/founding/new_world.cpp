#include "colony/sim/founding/new_world.hpp"

#include <fmt/format.h>

#include <cmath>

#include "colony/sim/creatures/creatures.hpp"
#include "colony/sim/creatures/settlers.hpp"
#include "colony/sim/economy/machines.hpp"
#include "colony/sim/economy/objects.hpp"
#include "colony/sim/fort/fort_site.hpp"
#include "colony/sim/founding/camp_layout.hpp"
#include "colony/sim/founding/faction_camps.hpp"
#include "colony/sim/founding/landing_spots.hpp"
#include "colony/sim/founding/ruins.hpp"
#include "colony/sim/perception/knowledge.hpp"
#include "colony/sim/tick.hpp"
#include "colony/terrain/generate.hpp"

namespace colony {
namespace {

int camps_for(int settlers, const Content& content) {
    return std::max(1, (settlers + content.camp.settlers_per_camp - 1) / content.camp.settlers_per_camp);
}

void land_settlers(World& world, SideId colony, Tile pod, int count) {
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
        add_settler(world, colony, tile, pod);
        --count;
    }
    if (count > 0)
        throw Error("the map has too little open ground for that many settlers; see --settlers and --empty");
}

std::vector<Tile> marked_pods(const World& world) {
    std::vector<Tile> pods;
    for (const Tile tile : world.board.tiles()) {
        if (world.board.objects[tile] == world.content->camp.pod) pods.push_back(tile);
    }
    return pods;
}

/// What draws, makes or stores power becomes the nearest colony's.
void wake_objects(World& world) {
    for (const Tile tile : world.board.tiles()) {
        if (world.board.objects[tile] == KindId::none) continue;
        world.board.owners[tile] =
            is_on_grid(world.rules_at(tile)) ? nearest_colony(world, tile) : SideId::none;
        bring_to_life(world, tile);
    }
}

/// Finds a first pod's place for each colony that has none, and makes that its home.
void choose_homes(World& world, const Landscape& marks, std::vector<std::vector<Tile>>& pods) {
    std::vector<Tile> taken;
    for (Side& colony : world.colonies()) {
        std::vector<Tile>& own = pods[index_of(colony.id)];
        if (own.empty() && taken.empty()) {
            const std::optional<Tile> spot =
                marks.landing ? marks.landing : roomiest_tile(world.level.passage());
            if (!spot) throw Error("the map has no open ground for a colony; see --empty");
            own = {*spot};
        } else if (own.empty()) {
            const auto& tuning = world.tuning().landing;
            const std::optional<Tile> spot =
                spot_apart_from(world.level.passage(), taken, tuning.rivals_at_least, tuning.rivals_apart,
                                taken.size() == 1 ? marks.far_bank : Rect{});
            if (!spot)
                throw Error(fmt::format("the map has too little open ground for {} colonies; see --sides",
                                        pods.size()));
            own = {*spot};
        }
        colony.home = own.front();
        taken.insert(taken.end(), own.begin(), own.end());
    }
}

/// The ground that is nearer to a colony than to any other.
Passage territory_of(const World& world, SideId colony) {
    BitGrid open(world.board.size());
    for (const Tile tile : world.board.tiles())
        open.set(tile, world.level.passage().is_open(tile) && nearest_colony(world, tile) == colony);
    return Passage(std::move(open));
}

void land_pods(World& world, SideId colony, std::vector<Tile>& pods, int camps) {
    if (pods.size() == 1 && camps > 1) {
        pods = world.colony_count() == 1 ? spread_spots(world.level.passage(), pods.front(), camps)
                                         : spread_spots(territory_of(world, colony), pods.front(), camps);
    }
    for (const Tile pod : pods) {
        if (world.board.objects[pod] == world.content->camp.pod) continue;
        if (world.board.objects[pod] != KindId::none) remove_object(world, pod);
        place_object(world, pod, world.content->camp.pod, colony);
    }
}

/// Shows a colony enough of the nearest trees and rocks to build the beacon and more.
void prospect(World& world, const Side& colony) {
    const auto& tuning = world.tuning().landing;
    Items enough;
    enough.counts.fill(tuning.prospect_items);
    enough = world.content->only(&ItemKind::foraged, enough);
    Items noted;
    BitGrid counted(world.board.size());
    for (const Tile tile : ground_round(world, colony.home, tuning.prospect_radius)) {
        for (const Tile side : sides) {
            const Tile at = tile + side;
            if (!world.board.size().contains(at) || counted[at]) continue;
            const Items& yields = world.rules_at(at).yields;
            if (world.board.objects[at] == KindId::none ||
                enough.beyond(noted + yields) == enough.beyond(noted))
                continue;
            counted.set(at, true);
            noted += yields;
            survey(world, colony.id, at, 1);
        }
    }
}

Species species_of(const RaiderMark& mark, const Content& content) {
    std::vector<std::string_view> names;
    for (std::size_t id = 0; id < content.creatures.size(); ++id) {
        const CreatureKind& kind = content.creatures[id];
        if (!kind.faction) continue;
        if (mark.species.empty() ? kind.has(Trait::patrols) : kind.name == mark.species) return Species(id);
        names.push_back(kind.name);
    }
    if (mark.species.empty())
        throw Error("the map marks a raider, and the content has no creature that patrols");
    throw Error(fmt::format("{}: species is \"{}\", and must be one of {}", mark.marker, mark.species,
                            fmt::join(names, ", ")));
}

void post_marked_raiders(World& world, const std::vector<RaiderMark>& marks) {
    for (const RaiderMark& mark : marks) {
        // The camp may have been pitched on its post.
        const std::vector<Tile> room = reachable_from(world.level.passage(), mark.at,
                                                      Rect::around(mark.at, 1).clipped(world.board.size()));
        if (room.empty()) continue;
        const EntityId id = add_raider(
            world, species_of(mark, *world.content), room.front(),
            mark.facing.value_or(direction_of(world.side(nearest_colony(world, mark.at)).home - mark.at)));
        world.entities.get<Raider>(id).patrol = mark.patrol;
    }
}

void make_peace(World& world) {
    for (Side& colony : world.colonies())
        std::fill_n(colony.stances.begin(), world.colony_count(), Stance::peaceful);
}

/// By colony. A map with a pod for each gives them one each, and any other gives all to the first.
std::vector<std::vector<Tile>> deal_pods(World& world, const Landscape& marks, bool adds_none) {
    const std::vector<Tile> marked = marked_pods(world);
    std::vector<std::vector<Tile>> pods(world.colony_count());
    const bool one_each = marked.size() == pods.size();
    if (adds_none && pods.size() > 1 && !one_each)
        throw Error(fmt::format("the map has {} pods, and with --empty it needs one for each of {} colonies",
                                marked.size(), pods.size()));
    for (std::size_t i = 0; i < marked.size(); ++i) pods[one_each ? i : 0].push_back(marked[i]);
    const Tile first = !marked.empty()           ? marked.front()
                       : !marks.settlers.empty() ? marks.settlers.front()
                                                 : world.side(first_side).home;
    // Until it has a home of its own, nothing is nearer to a colony than to the first.
    for (Side& colony : world.colonies()) colony.home = one_each ? marked[index_of(colony.id)] : first;
    return pods;
}

/// Returns where its wrecks lie.
std::vector<Tile> set_up_colony(World& world, Side& colony, const std::vector<Tile>& pods, int settlers) {
    for (std::size_t camp = 0; camp < pods.size(); ++camp) {
        pitch_camp(world, pods[camp], world.content->camp.pieces, colony.id);
        land_settlers(world, colony.id, pods[camp],
                      (settlers - int(colony.settlers_arrived)) / int(pods.size() - camp));
    }
    colony.stores.stock = colony.stores.found = world.content->camp.stock;
    std::vector<Tile> wrecks = strew_wrecks(
        world, colony.home,
        world.content->camp.wrecks * (colony.threat ? world.tuning().fort.wrecks_percent : 100) / 100);
    if (colony.threat) strew_ruins(world, colony);
    return wrecks;
}

void build_forts(World& world, const std::vector<std::vector<Tile>>& pods) {
    std::vector<Tile> all;
    for (const std::vector<Tile>& own : pods) all.insert(all.end(), own.begin(), own.end());
    for (Side& colony : world.colonies()) build_fort(world, colony, all);
}

/// A faction whose creatures the map has placed gets no camp, and the raiders get none where they have a
/// fort.
void found_faction_camps(World& world) {
    for (Side& faction : world.factions()) {
        if (faction.map.exists() || world.content->rules_of(*faction.faction).pieces.empty()) continue;
        for (const Side& colony : world.colonies()) {
            if (!colony.threat || faction.faction != FactionId{}) found_faction_camp(world, faction, colony);
        }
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
    if (std::size_t(settlers) * std::size_t(founding.colonies) + landscape.raiders.size() > max_creatures)
        throw Error(fmt::format("a world is limited to {} creatures", max_creatures));

    auto made = std::make_unique<World>(std::move(content), std::move(landscape.board), founding.colonies);
    World& world = *made;
    world.origin.art = std::move(landscape.art);
    world.origin.files = std::move(landscape.files);
    world.origin.notes = std::move(landscape.notes);
    world.seed = founding.seed;
    world.random = Random(founding.seed);
    world.difficulty = founding.difficulty;
    world.fixed_weather = founding.weather;
    if (!founding.weather && (founding.empty || founding.peaceful)) world.fixed_weather = Weather::clear;
    world.clock.start = founding.start.value_or(world.content->day.start);

    for (const RaiderMark& mark : landscape.raiders) {
        if (!mark.species.empty()) (void)species_of(mark, *world.content);
    }
    if (founding.peaceful) make_peace(world);

    std::vector<std::vector<Tile>> pods = deal_pods(world, landscape, founding.empty);
    wake_objects(world);
    if (!founding.empty) {
        choose_homes(world, landscape, pods);
        for (const Side& colony : world.colonies())
            land_pods(world, colony.id, pods[index_of(colony.id)], camps_for(settlers, *world.content));
    }
    for (const Tile tile : landscape.settlers) {
        const Side& colony = world.side(nearest_colony(world, tile));
        if (world.level.passage().is_open(tile))
            add_settler(world, colony.id, tile, pods.front().empty() ? tile : colony.home);
    }
    // Only a generator clears a landing, and a map that someone drew is left as they drew it.
    if (landscape.landing && !founding.peaceful && !founding.empty) build_forts(world, pods);
    std::vector<std::vector<Tile>> wrecks(pods.size());
    for (Side& colony : world.colonies()) {
        if (!founding.empty)
            wrecks[index_of(colony.id)] = set_up_colony(world, colony, pods[index_of(colony.id)], settlers);
        Ledger& ledger = colony.power.ledger;
        ledger.initial = ledger.stored = ledger.lowest =
            ledger.capacity * world.content->camp.charge_percent / 100;
    }
    if (!founding.peaceful) post_marked_raiders(world, landscape.raiders);
    if (!founding.peaceful && !founding.empty) found_faction_camps(world);
    man_forts(world);
    settle(world);
    if (founding.empty) return made;
    for (const Side& colony : world.colonies()) {
        for (const Tile pod : pods[index_of(colony.id)])
            survey(world, colony.id, pod, world.content->camp.surveyed_radius);
        // Cordex tracked the pieces of the ship as they fell.
        for (const Tile wreck : wrecks[index_of(colony.id)]) survey(world, colony.id, wreck, 2);
        prospect(world, colony);
        // It saw the fort as it passed over, too.
        if (const Fort* fort = world.fort_of(colony.id)) survey(world, colony.id, fort->bounds());
    }
    settle(world);
    return made;
}

int map_side_for(int settlers, const Content& content, int colonies) {
    constexpr double tiles_between_camps = 45;
    const int side = int(std::sqrt(camps_for(settlers, content)) * tiles_between_camps);
    return std::min(int(std::max(side, TerrainRecipe{}.size.width) * std::sqrt(colonies)), max_map_side);
}

} // namespace colony
