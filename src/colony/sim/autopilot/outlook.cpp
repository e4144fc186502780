#include "colony/sim/autopilot/outlook.hpp"

#include "colony/sim/commands/direct_control.hpp"
#include "colony/sim/creatures/bodies.hpp"
#include "colony/sim/creatures/combat.hpp"
#include "colony/sim/creatures/gear.hpp"
#include "colony/sim/creatures/settlers.hpp"
#include "colony/sim/economy/machines.hpp"
#include "colony/sim/fort/upkeep.hpp"
#include "colony/sim/founding/camp_layout.hpp"
#include "colony/sim/founding/landing_spots.hpp"
#include "colony/sim/perception/detection.hpp"
#include "colony/sim/raids/hours.hpp"

namespace colony::pilot {

bool Hand::is_free() const {
    const bool idle = settler->activity == Activity::resting || settler->activity == Activity::strolling;
    return idle && calm && !job && !settler->carried.any();
}

bool Hand::is_fit_to_go(const Content& content) const {
    return health_percent >= content.tuning.autopilot.gathers_above_percent &&
           !is_urgent(*settler, Need::food, content) && !is_urgent(*settler, Need::water, content) &&
           !is_urgent(*settler, Need::sleep, content);
}

Role role_of(const KindRules& rules) {
    if (rules.serves == Need::sleep) return Role::bed;
    if (rules.heals) return Role::infirmary;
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
      colony_(colony),
      journal_(colony.journal),
      level_(world.level) {
    const Entities& entities = world.entities;
    world.each_settler(colony.id, [&](EntityId id, const Settler& settler) {
        if (colony.has_in_hand(id) || settler.home != home) return;
        const Creature& creature = entities.get<Creature>(id);
        hands.push_back({.id = id,
                         .at = world.place_of(id),
                         .settler = &settler,
                         .job = entities.find<Job>(id),
                         .health_percent = creature.health * 100 / world.kind_of(id).health,
                         .calm = entities.get<Awareness>(id).level == Alertness::unaware,
                         .just_hurt = clock.now - creature.hurt_at < 2 * ticks_per_second,
                         .exposure_percent = sneaking_exposure(world, id)});
    });
    entities.each<Creature>([&](EntityId id, const Creature& creature) {
        if (!colony.sees_enemy(creature)) return;
        foes.push_back({id, world.place_of(id), world.kind_of(id).has(Trait::timid),
                        entities.get<Gaze>(id).facing, entities.get<Walker>(id).stride_ticks > 0,
                        entities.find<Torch>(id) != nullptr, is_open_to_takedown(world, id),
                        entities.get<Awareness>(id).level});
    });
    entities.each<Body>([&](EntityId id, const Body& body) {
        if (body.can_join(colony.id) && !tended_by(world, id) &&
            known_body_at(world, colony, world.place_of(id)) == id)
            casualties.push_back({id, world.place_of(id)});
    });
    for (const Ruin& ruin : colony.ruins) {
        if (ruin.is_sought()) leads.push_back(ruin.lead);
        ruins_left += ruin.found ? 0 : 1;
    }
    note_fort(world, colony);
    is_hidden = colony.threat && !colony.threat->found;
    const auto add_asset = [&](EntityId id, KindId kind) {
        assets.push_back({world.place_of(id), kind, role_of(content.rules_of(kind)),
                          entities.find<Machine>(id), entities.find<BuildSite>(id)});
    };
    entities.each<Machine>([&](EntityId id, const Machine& machine) {
        if (world.board.owners[world.place_of(id)] == colony.id) add_asset(id, machine.kind);
    });
    entities.each<Structure>([&](EntityId id, const Structure& structure) {
        if (structure.side == colony.id && world.rules_at(world.place_of(id)).heals)
            add_asset(id, world.board.objects[world.place_of(id)]);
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
    std::ranges::sort(unseen, {}, &Foe::id);
    std::ranges::sort(casualties, {}, &Casualty::id);
    std::ranges::stable_sort(assets, {}, [&](const Asset& asset) {
        return std::pair(distance_squared(asset.at, home), map.memory.size().index_of(asset.at));
    });
}

void Outlook::note_fort(const World& world, const Side& colony) {
    const Fort* own = world.fort_of(colony.id);
    if (!own) return;
    fort = own->bounds();
    part = place_of_part(world, colony);
    is_in_alarm = own->is_in_alarm(clock.now);
    is_found = colony.threat->found.has_value();
    if (colony.threat->raid && colony.threat->raid->night == coming_night(world)) raid = colony.threat->raid;
    for (const Watcher& watcher : colony.intelligence.watchers) {
        if (watcher.when != clock.now)
            unseen.push_back(
                {.id = watcher.settler, .at = watcher.at, .facing = watcher.facing, .seen = false});
    }
    if (std::ranges::none_of(
            hands, [&](const Hand& hand) { return fort->grown(flame_range(world)).contains(hand.at); }))
        return;
    for (const EntityId id : world.entities.owners<Duty>()) {
        if (!colony.sees(world.entities.get<Creature>(id)) && hears_footsteps(world, colony.id, id))
            unseen.push_back({.id = id,
                              .at = world.place_of(id),
                              .facing = world.entities.get<Walker>(id).heading,
                              .moving = true,
                              .has_flame = true,
                              .seen = false});
    }
    for (const Tile tile : own->checked) {
        const EntityId id = world.first_with<Machine>(tile);
        if (id && world.entities.get<Machine>(id).running && world.rules_at(tile).machine->beam_degrees > 0 &&
            sees_beam(world, colony.id, tile))
            beams.push_back(lamp_of(world, id));
    }
}

bool Outlook::is_unlocked(KindId kind) const {
    return colony::is_unlocked(content.rules_of(kind), colony_);
}

Rgb Outlook::sky_on(Tile tile) const {
    return content.rules_of(map.memory[tile].ground).roofed ? level_.sky_under_roofs()
                                                            : level_.daylight.sky + level_.daylight.sun;
}

Tile Outlook::place_of(Role role) const {
    const auto asset = std::ranges::find(assets, role, &Asset::role);
    return asset == assets.end() ? home : asset->at;
}

std::optional<KindId> Outlook::kind_for(Role role) const {
    std::optional<KindId> found;
    for (std::size_t kind = 1; kind < content.rules.size(); ++kind) {
        const KindRules& rules = content.rules[kind];
        if (rules.buildable && role_of(rules) == role && is_unlocked(KindId(kind)) && (!found || rules.needs))
            found = KindId(kind);
    }
    return found;
}

std::vector<Tile> Outlook::wrecks() const {
    std::vector<Tile> found;
    for (const Tile tile :
         Rect::around(home, content.factions.front().farthest + camp_reach).clipped(map.memory.size())) {
        if (content.is_wreck(map.memory[tile].object) && !(fort && fort->contains(tile)))
            found.push_back(tile);
    }
    std::ranges::stable_sort(found, {}, [&](Tile tile) { return distance_squared(tile, home); });
    return found;
}

Direction Outlook::front() const {
    if (raid) return direction_of(raid->from.front() - home);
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
