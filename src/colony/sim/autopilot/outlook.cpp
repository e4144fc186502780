#include "colony/sim/autopilot/outlook.hpp"

#include "colony/sim/founding/camp_layout.hpp"
#include "colony/sim/founding/landing_spots.hpp"

namespace colony::pilot {

bool Hand::is_free() const {
    const bool idle = settler->activity == Activity::resting || settler->activity == Activity::strolling;
    return idle && calm && !job && !settler->carried.any();
}

Role role_of(const KindRules& rules) {
    if (rules.serves == Need::sleep) return Role::bed;
    if (!rules.machine || rules.machine->senses_radius > 0) return Role::other;
    const MachineKind& machine = *rules.machine;
    if (rules.serves) return rules.serves == Need::water ? Role::purifier : Role::replicator;
    if (machine.beacon) return Role::beacon;
    if (machine.generates_watts > 0) return Role::panel;
    if (machine.stores_watt_hours > 0) return Role::battery;
    if (machine.light == Rgb{}) return Role::other;
    return machine.beam_degrees > 0 ? Role::searchlight : Role::lamp;
}

Outlook::Outlook(const World& world, const Side& colony)
    : content(*world.content),
      tuning(content.tuning.autopilot),
      clock(world.clock),
      prospects(world.prospects()),
      power(colony.power),
      stock(colony.stores.stock),
      map(colony.map),
      log(colony.journal.log),
      home(colony.home),
      journal_(colony.journal) {
    const Entities& entities = world.entities;
    world.each_settler(colony.id, [&](EntityId id, const Settler& settler) {
        if (id == colony.control.settler || settler.home != home) return;
        const Creature& creature = entities.get<Creature>(id);
        hands.push_back({.id = id,
                         .at = world.place_of(id),
                         .settler = &settler,
                         .job = entities.find<Job>(id),
                         .health_percent = creature.health * 100 / world.kind_of(id).health,
                         .calm = entities.get<Awareness>(id).level == Alertness::unaware,
                         .just_hurt = clock.now - creature.hurt_at < 2 * ticks_per_second});
    });
    entities.each<Creature>([&](EntityId id, const Creature& creature) {
        if (colony.sees_enemy(creature))
            foes.push_back({id, world.place_of(id), world.kind_of(id).has(Trait::timid)});
    });
    const auto add_asset = [&](EntityId id, KindId kind) {
        assets.push_back({world.place_of(id), kind, role_of(content.rules_of(kind)),
                          entities.find<Machine>(id), entities.find<BuildSite>(id)});
    };
    entities.each<Machine>([&](EntityId id, const Machine& machine) {
        if (world.board.owners[world.place_of(id)] == colony.id) add_asset(id, machine.kind);
    });
    for (const EntityId id : entities.owners<Bed>()) {
        if (world.board.owners[world.place_of(id)] == colony.id)
            add_asset(id, world.board.objects[world.place_of(id)]);
    }
    entities.each<BuildSite>([&](EntityId id, const BuildSite& site) {
        if (site.side == colony.id) add_asset(id, site.kind);
    });

    // The store's order shifts when unseen things die.
    std::ranges::sort(foes, {}, &Foe::id);
    std::ranges::stable_sort(assets, {}, [&](const Asset& asset) {
        return std::pair(distance_squared(asset.at, home), map.memory.size().index_of(asset.at));
    });
}

Tile Outlook::place_of(Role role) const {
    const auto asset = std::ranges::find(assets, role, &Asset::role);
    return asset == assets.end() ? home : asset->at;
}

std::optional<KindId> Outlook::kind_for(Role role) const {
    for (std::size_t kind = 1; kind < content.rules.size(); ++kind) {
        if (content.rules[kind].buildable && role_of(content.rules[kind]) == role) return KindId(kind);
    }
    return std::nullopt;
}

std::vector<Tile> Outlook::wrecks() const {
    std::vector<Tile> found;
    for (const Tile tile :
         Rect::around(home, content.factions.front().farthest + camp_reach).clipped(map.memory.size())) {
        if (content.is_wreck(map.memory[tile].object)) found.push_back(tile);
    }
    std::ranges::stable_sort(found, {}, [&](Tile tile) { return distance_squared(tile, home); });
    return found;
}

Direction Outlook::front() const {
    std::optional<Tile> entry;
    if (const std::optional<NightReport>& report = journal_.last_night) {
        for (const Track& track : report->tracks) {
            const auto in_camp = std::ranges::find_if(track.tiles, [&](Tile tile) {
                return distance_squared(tile, home) <= camp_reach * camp_reach;
            });
            if (in_camp != track.tiles.end() &&
                (!entry || content.rules_of(track.species).has(Trait::besieges)))
                entry = *in_camp;
        }
    }
    if (entry) return direction_of(*entry - home);
    const std::vector<Tile> known = wrecks();
    return known.empty() ? Direction::south : direction_of(known.back() - home);
}

std::optional<Tile> Outlook::ground_near(Tile wanted, bool solid) const {
    const auto is_clear = [&](Tile tile) {
        const Stack stack = map.memory[tile];
        if (stack.object != KindId::none || content.kinds[stack.feature].spans) return false;
        const auto crowds = [&](const Asset& asset) {
            const bool needs_room =
                asset.site || asset.at == home || content.rules_of(asset.kind).serves.has_value();
            return steps_between(asset.at, tile) <= (solid && needs_room ? 1 : 0);
        };
        const auto claims = [&](const Hand& hand) { return hand.does(Task::guard) && hand.job->at == tile; };
        return std::ranges::none_of(assets, crowds) && std::ranges::none_of(hands, claims) &&
               (!solid || can_block(map.passage, tile));
    };
    std::optional<Tile> nearest;
    for (const Tile tile :
         reachable_from(map.passage, home, Rect::around(home, camp_reach).clipped(map.memory.size()))) {
        if (nearest && distance_squared(tile, wanted) >= distance_squared(*nearest, wanted)) continue;
        if (is_clear(tile)) nearest = tile;
    }
    return nearest;
}

} // namespace colony::pilot
