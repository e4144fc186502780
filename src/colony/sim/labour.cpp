#include "colony/sim/labour.hpp"

#include "colony/sim/creatures.hpp"
#include "colony/sim/enclosure.hpp"
#include "colony/sim/hearing.hpp"
#include "colony/sim/movement.hpp"
#include "colony/sim/objects.hpp"
#include "colony/sim/sites.hpp"

namespace colony {
namespace {

constexpr int percent_faster_per_level = 15;
constexpr int ticks_between_knocks = 16;
constexpr int foraging_radius = 64;

int room_in_pack(const World& world, const Settler& settler) {
    return world.content->settlers.carries - settler.carried.total();
}

/// The known tree or rock that is the shortest walk away or, failing that, the nearest by unknown ground.
std::optional<Tile> nearest_source_of(const World& world, Tile from, const Items& wanted) {
    const auto is_source = [&](Tile tile) {
        const Items& yields = world.content->rules_of(world.colony.memory[tile].object).yields;
        return yields[Item::scrap] == 0 && wanted.beyond(yields) != wanted;
    };
    const Rect area = Rect::around(from, foraging_radius).clipped(world.board.size());
    for (const Tile tile : reachable_from(world.colony.passage, from, area)) {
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

Going fetch(World& world, EntityId id, Job& job, const Items& missing) {
    Settler& settler = world.entities.get<Settler>(id);
    const bool in_stock = missing.beyond(world.stores.stock) != missing;
    if (!job.other && (in_stock || settler.carried.any())) {
        const Going going = unload(world, id);
        if (going != Going::arrived) return going;
        settler.carried += world.stores.stock.take(missing, room_in_pack(world, settler));
        return Going::on_the_way;
    }
    if (!job.other) job.other = nearest_source_of(world, world.place_of(id), missing);
    if (!job.other) return Going::no_way;
    // If someone else got there first, another is looked for.
    const bool gone = !world.content->rules_of(world.colony.memory[*job.other].object).yields.any();
    const Going going = gone ? Going::arrived : harvest(world, id, *job.other, job.progress);
    if (going == Going::arrived) job = {.task = job.task, .at = job.at};
    return going == Going::no_way ? going : Going::on_the_way;
}

bool step_aside(World& world, EntityId id) {
    for (int way = 0; way < 8; ++way) {
        if (!world.passage.can_step(world.place_of(id), Direction(way))) continue;
        world.entities.get<Walker>(id).route.assign(1, Direction(way));
        return true;
    }
    return false;
}

/// Notes what holds a site up, and returns whether nothing does.
bool may_go_ahead(World& world, EntityId site_id, HoldUp hold_up) {
    constexpr int ticks_between_tries = 15 * ticks_per_minute;
    Site& site = world.entities.get<Site>(site_id);
    if (std::exchange(site.hold_up, hold_up) != hold_up && hold_up == HoldUp::unreachable)
        world.story.record(
            {world.clock.now, Happening::unreachable, world.place_of(site_id), int(site.kind)});
    if (hold_up != HoldUp::none) site.retry_at = world.clock.now + ticks_between_tries;
    return hold_up == HoldUp::none;
}

Going erect(World& world, EntityId id, EntityId site_id, Tile at) {
    Site& site = world.entities.get<Site>(site_id);
    const bool on_it = world.place_of(id) == at;
    if (!on_it && !toil(world, id, at, site.work, world.content->rules_of(site.kind).work_minutes))
        return Going::on_the_way;
    const Enclosure enclosure = enclosure_by(world, site_id, id);
    if (!may_go_ahead(world, site_id, enclosure.hold_up)) return Going::no_way;
    if (enclosure.way_out) return go_to(world, id, *enclosure.way_out);
    if (on_it) return step_aside(world, id) ? Going::on_the_way : Going::no_way;
    if (world.board.objects[at] != KindId::none) return Going::no_way;
    if (const EntityId blocker = world.first_with<Creature>(at)) {
        const Settler* settler = world.entities.find<Settler>(blocker);
        const bool passing = !settler || settler->activity != Activity::sleeping;
        return passing && !world.entities.find<Job>(blocker) ? Going::on_the_way : Going::no_way;
    }
    const Site done = site;
    destroy(world, site_id);
    world.stores.spent += done.delivered;
    if (const EntityId pile = world.first_with<Pile>(at)) {
        const Items moved = world.entities.get<Pile>(pile).items;
        destroy(world, pile);
        drop_items(world, world.place_of(id), moved);
    }
    if (Machine* machine = world.entities.find<Machine>(place_object(world, at, done.kind)))
        machine->aim = done.aim;
    world.story.record({world.clock.now, Happening::built, at, int(done.kind)});
    emote(world, id, Feeling::finished);
    return Going::arrived;
}

} // namespace

bool toil(World& world, EntityId id, Tile at, int& progress, int minutes) {
    const int needed = 100 * minutes * ticks_per_minute;
    if (progress >= needed) return true;
    face(world, id, at);
    progress += 100 + percent_faster_per_level * skill_of(world, id, Skill::working);
    practise(world, id, Skill::working, 1);
    Creature& creature = world.entities.get<Creature>(id);
    if (world.clock.now - creature.struck_at >= ticks_between_knocks) {
        creature.struck_at = world.clock.now;
        make_noise(world, id, creature.gait == Gait::sneak ? Sound::footsteps : Sound::work,
                   world.place_of(id));
    }
    return progress >= needed;
}

Going harvest(World& world, EntityId id, Tile at, int& progress) {
    if (const Going going = go_beside(world, id, at); going != Going::arrived) return going;
    const KindRules& rules = world.rules_at(at);
    if (!rules.yields.any()) return Going::no_way;
    if (!toil(world, id, at, progress, rules.work_minutes)) return Going::on_the_way;
    world.stores.found += rules.yields;
    remove_object(world, at, rules.leaves);
    drop_items(world, at, rules.yields);
    pick_up(world, id, at);
    return Going::arrived;
}

Going unload(World& world, EntityId id) {
    Settler& settler = world.entities.get<Settler>(id);
    const Going going = go_beside(world, id, settler.home);
    if (going != Going::arrived) return going;
    world.stores.stock += settler.carried.take_all();
    settler.pebbles = world.content->settlers.pebbles;
    return going;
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
    const bool reachable = go_beside(world, id, world.place_of(site)) != Going::no_way;
    halt(world, id);
    return may_go_ahead(world, site, reachable ? enclosure_by(world, site, id).hold_up : HoldUp::unreachable);
}

Going build(World& world, EntityId id, Job& job) {
    const EntityId site_id = world.first_with<Site>(job.at);
    if (!site_id) return Going::arrived;
    Site& site = world.entities.get<Site>(site_id);
    Items& carried = world.entities.get<Settler>(id).carried;
    const Items missing = world.content->rules_of(site.kind).cost.beyond(site.delivered);
    if (missing.any() && missing.beyond(carried) == missing) return fetch(world, id, job, missing);

    const Going going = go_beside(world, id, job.at);
    if (going == Going::no_way) may_go_ahead(world, site_id, HoldUp::unreachable);
    if (going != Going::arrived) return going;
    if (!missing.any()) return erect(world, id, site_id, job.at);
    site.delivered += carried.take(missing);
    return Going::on_the_way;
}

} // namespace colony
