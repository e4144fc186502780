#include "colony/sim/economy/job_steps.hpp"

#include "colony/sim/creatures/creatures.hpp"
#include "colony/sim/creatures/gear.hpp"
#include "colony/sim/economy/costs.hpp"
#include "colony/sim/economy/enclosure.hpp"
#include "colony/sim/economy/objects.hpp"
#include "colony/sim/founding/landing_spots.hpp"
#include "colony/sim/movement/movement.hpp"
#include "colony/sim/perception/hearing.hpp"

namespace colony {
namespace {

int room_in_pack(const World& world, const Settler& settler) {
    return world.content->settlers.carries - settler.carried.total();
}

/// The known tree or rock that is the shortest walk away or, failing that, the nearest by unknown ground.
std::optional<Tile> nearest_source_of(const World& world, const SideMap& map, Tile from,
                                      const Items& wanted) {
    const auto is_source = [&](Tile tile) {
        const KindRules& rules = world.content->rules_of(map.memory[tile].object);
        return map.memory[tile].object != KindId::none && !rules.is_wreck &&
               wanted.beyond(rules.yields) != wanted;
    };
    const Rect area = Rect::around(from, world.tuning().work.foraging_radius).clipped(world.board.size());
    for (const Tile tile : reachable_from(map.passage, from, area)) {
        for (const Tile side : sides) {
            if (area.contains(tile + side) && is_source(tile + side)) return tile + side;
        }
    }
    std::optional<Tile> nearest;
    for (const Tile tile : area) {
        if (is_source(tile) && (!nearest || distance_squared(tile, from) < distance_squared(*nearest, from)))
            nearest = tile;
    }
    return nearest;
}

MoveResult fetch(World& world, EntityId id, Job& job, const Items& missing) {
    Settler& settler = world.entities.get<Settler>(id);
    Side& side = world.side_of(id);
    const bool in_stock = missing.beyond(side.stores.stock) != missing;
    if (!job.other && (in_stock || settler.carried.any())) {
        const MoveResult result = unload(world, id);
        if (result != MoveResult::arrived) return result;
        settler.carried += side.stores.stock.take(missing, room_in_pack(world, settler));
        return MoveResult::on_the_way;
    }
    if (!job.other)
        job.other = nearest_source_of(world, side.map, world.place_of(id),
                                      world.content->only(&ItemKind::foraged, missing));
    if (!job.other) return MoveResult::no_way;
    // If someone else got there first, another is looked for.
    const bool gone = !world.content->rules_of(side.map.memory[*job.other].object).yields.any();
    const MoveResult result = gone ? MoveResult::arrived : harvest(world, id, *job.other, job.progress);
    if (result == MoveResult::arrived) job = {.task = job.task, .at = job.at};
    return result == MoveResult::no_way ? result : MoveResult::on_the_way;
}

bool step_aside(World& world, EntityId id) {
    for (int way = 0; way < 8; ++way) {
        if (!can_step(world, world.side_of(id).id, world.place_of(id), Direction(way))) continue;
        world.entities.get<Walker>(id).route.assign(1, Direction(way));
        return true;
    }
    return false;
}

/// Notes what holds a site up, and returns whether nothing does.
bool may_go_ahead(World& world, EntityId site_id, HoldUp hold_up) {
    BuildSite& site = world.entities.get<BuildSite>(site_id);
    if (std::exchange(site.hold_up, hold_up) != hold_up && hold_up == HoldUp::unreachable)
        world.side(site.side).journal.record(
            {world.clock.now, EventKind::unreachable, world.place_of(site_id), int(site.kind)});
    if (hold_up != HoldUp::none)
        site.retry_at = world.clock.now + world.tuning().work.held_up_minutes * ticks_per_minute;
    return hold_up == HoldUp::none;
}

MoveResult erect(World& world, EntityId id, EntityId site_id, Tile at) {
    BuildSite& site = world.entities.get<BuildSite>(site_id);
    const bool on_it = world.place_of(id) == at;
    if (!on_it &&
        !work_on(world, id, at, site.work, minutes_to_build(world, world.side(site.side), site.kind)))
        return MoveResult::on_the_way;
    const Enclosure enclosure = enclosure_by(world, site_id, id);
    if (!may_go_ahead(world, site_id, enclosure.hold_up)) return MoveResult::no_way;
    if (enclosure.way_out) return go_to(world, id, *enclosure.way_out);
    if (on_it) return step_aside(world, id) ? MoveResult::on_the_way : MoveResult::no_way;
    if (world.board.objects[at] != KindId::none) return MoveResult::no_way;
    if (const EntityId blocker = world.first_with<Creature>(at)) {
        const Settler* settler = world.entities.find<Settler>(blocker);
        const bool passing = !settler || settler->activity != Activity::sleeping;
        return passing && !world.entities.find<Job>(blocker) ? MoveResult::on_the_way : MoveResult::no_way;
    }
    const BuildSite done = site;
    destroy(world, site_id);
    world.side_of(id).stores.spent += done.delivered;
    if (const EntityId pile = world.first_with<Pile>(at)) {
        const Items moved = world.entities.get<Pile>(pile).items;
        destroy(world, pile);
        drop_items(world, world.place_of(id), moved);
    }
    if (Machine* machine = world.entities.find<Machine>(place_object(world, at, done.kind, done.side)))
        machine->aim = done.aim;
    world.side(done.side).journal.record({world.clock.now, EventKind::built, at, int(done.kind)});
    emote(world, id, Feeling::finished);
    return MoveResult::arrived;
}

} // namespace

bool is_too_dark_to_work(const World& world, EntityId id) {
    const Tile at = world.place_of(id);
    return (world.is_night() || world.level.tile(at).roofed) && world.level.light_on(at).band() == Band::dark;
}

bool work_on(World& world, EntityId id, Tile at, int& progress, int minutes) {
    const int needed = 100 * minutes * ticks_per_minute;
    if (progress >= needed) return true;
    face(world, id, at);
    const int pace =
        100 + world.tuning().skills.percent_faster_per_level * skill_of(world, id, Skill::working);
    progress += is_too_dark_to_work(world, id)
                    ? std::max(1, pace * world.tuning().kit.dark_work_percent / 100)
                    : pace;
    practise(world, id, Skill::working, 1);
    Creature& creature = world.entities.get<Creature>(id);
    if (world.clock.now - creature.struck_at >= world.tuning().work.ticks_between_knocks) {
        creature.struck_at = world.clock.now;
        make_noise(world, id, creature.gait == Gait::sneak ? Sound::footsteps : Sound::work,
                   world.place_of(id));
    }
    return progress >= needed;
}

MoveResult harvest(World& world, EntityId id, Tile at, int& progress) {
    if (const MoveResult result = go_beside(world, id, at); result != MoveResult::arrived) return result;
    const KindRules& rules = world.rules_at(at);
    if (!rules.yields.any()) return MoveResult::no_way;
    if (!work_on(world, id, at, progress, rules.work_minutes)) return MoveResult::on_the_way;
    world.side_of(id).stores.found += rules.yields;
    if (world.content->has_part(rules.yields))
        world.side_of(id).journal.record({world.clock.now, EventKind::part_taken, at});
    remove_object(world, at, rules.leaves);
    drop_items(world, at, rules.yields);
    pick_up(world, id, at);
    return MoveResult::arrived;
}

MoveResult unload(World& world, EntityId id) {
    Settler& settler = world.entities.get<Settler>(id);
    const MoveResult result = go_beside(world, id, settler.home);
    if (result != MoveResult::arrived) return result;
    Side& colony = world.side_of(id);
    Tally& tally = colony.journal.tally;
    if (world.content->has_part(settler.carried) && !tally.part_home) {
        tally.part_home = world.clock.now;
        tally.thief = settler.number;
        tally.part_unseen = tally.alarms == 0;
        colony.journal.record({world.clock.now, EventKind::part_home, settler.home});
    }
    colony.stores.stock += settler.carried.take_all();
    restock(world, id);
    return result;
}

void pick_up(World& world, EntityId id, Tile at) {
    const EntityId pile = world.first_with<Pile>(at);
    if (!pile) return;
    Settler& settler = world.entities.get<Settler>(id);
    Items& items = world.entities.get<Pile>(pile).items;
    settler.carried += items.take(items, room_in_pack(world, settler));
    if (!items.any()) destroy(world, pile);
}

bool survey_site(World& world, EntityId id, EntityId site) {
    const bool reachable = go_beside(world, id, world.place_of(site)) != MoveResult::no_way;
    halt(world, id);
    return may_go_ahead(world, site, reachable ? enclosure_by(world, site, id).hold_up : HoldUp::unreachable);
}

MoveResult build(World& world, EntityId id, Job& job) {
    const EntityId site_id = world.site_at(world.side_of(id).id, job.at);
    if (!site_id) return MoveResult::arrived;
    BuildSite& site = world.entities.get<BuildSite>(site_id);
    Items& carried = world.entities.get<Settler>(id).carried;
    const Items missing = cost_of(world, world.side(site.side), site.kind).beyond(site.delivered);
    if (missing.any() && missing.beyond(carried) == missing) return fetch(world, id, job, missing);

    const MoveResult result = go_beside(world, id, job.at);
    if (result == MoveResult::no_way) may_go_ahead(world, site_id, HoldUp::unreachable);
    if (result != MoveResult::arrived) return result;
    // Only one can work on the part, and that is whoever was sent last.
    const Job* builders = world.entities.find<Job>(site.builder);
    if (!missing.any() && site.builder != id && builders && builders->at == job.at &&
        needs_part(*world.content, world.side(site.side), site.kind))
        return MoveResult::arrived;
    if (!missing.any()) return erect(world, id, site_id, job.at);
    site.delivered += carried.take(missing);
    return MoveResult::on_the_way;
}

} // namespace colony
