#include "colony/sim/creatures/bodies.hpp"

#include "colony/sim/creatures/creatures.hpp"
#include "colony/sim/creatures/settlers.hpp"
#include "colony/sim/economy/objects.hpp"
#include "colony/sim/founding/camp_layout.hpp"

namespace colony {
namespace {

void die(World& world, EntityId id) {
    const Body body = world.entities.get<Body>(id);
    const Tile at = world.place_of(id);
    destroy(world, id);
    record_death(world, world.side(*body.side), *body.settler, at);
}

void move_body(World& world, EntityId id, Tile to) {
    Tile& at = world.entities.get<Place>(id).at;
    world.board.entities.remove(id, at);
    world.board.entities.add(id, at = to);
}

/// Each colony's `care_percent`, worked out when it is first needed.
class Care {
public:
    [[nodiscard]] int percent(const World& world, SideId colony) {
        std::optional<int>& known = percents_[index_of(colony)];
        if (!known) known = care_percent(world, colony);
        return *known;
    }

private:
    std::array<std::optional<int>, max_colonies> percents_;
};

void tend(World& world, EntityId id, Care& care) {
    Body& body = world.entities.get<Body>(id);
    const auto& tuning = world.tuning().wounds;
    const Settler* carrier = world.entities.find<Settler>(body.carrier);
    if (!carrier || carrier->burden != id) body.carrier = {};
    if (body.carrier) move_body(world, id, world.place_of(body.carrier));
    if (const std::optional<SideId> colony = tended_by(world, id)) {
        if (body.carrier) put_body_down(world, body.carrier, world.place_of(id));
        if (world.clock.now.number % ticks_per_second != 0) return;
        const int needed = tuning.tending_minutes * ticks_per_minute;
        body.tended_ticks =
            std::min(needed, body.tended_ticks + ticks_per_second * care.percent(world, *colony) / 100);
        if (body.tended_ticks < needed) return;
        stand_up(world, id, world.side(*colony));
        // The one who has got up may be a healer.
        care = {};
    } else if (body.settler && !world.mission && ++body.lain_ticks >= tuning.bleeds_hours * ticks_per_hour) {
        if (body.carrier) put_body_down(world, body.carrier, world.place_of(id));
        die(world, id);
    }
}

} // namespace

void leave_body(World& world, EntityId creature) {
    const Creature& was = world.entities.get<Creature>(creature);
    Body body{.species = was.species, .side = was.side, .since = world.clock.now};
    if (const Settler* settler = world.entities.find<Settler>(creature)) {
        body.settler = *settler;
        body.settler->activity = Activity::resting;
        body.settler->sneaking = false;
        body.settler->burden = {};
    }
    world.entities.add(create_at(world, world.place_of(creature)), body);
}

void stand_up(World& world, EntityId id, Side& colony) {
    const Body body = world.entities.get<Body>(id);
    const std::vector<Tile> ground = ground_round(world, world.place_of(id), 2);
    const auto free =
        std::ranges::find_if(ground, [&](Tile tile) { return !world.first_with<Creature>(tile); });
    if (free == ground.end()) return;
    if (world.entities.find<Settler>(body.carrier)) put_body_down(world, body.carrier, world.place_of(id));
    destroy(world, id);
    EntityId risen;
    if (body.settler) {
        risen = add_creature(world, colony.id, body.species, *free, Direction::south);
        world.entities.add(risen, *body.settler);
    } else {
        risen = add_settler(world, colony.id, *free, colony.home);
    }
    Settler& settler = world.entities.get<Settler>(risen);
    settler.wound_ticks = world.tuning().wounds.lasts_hours * ticks_per_hour;
    world.entities.get<Creature>(risen).health = std::max(1, most_health(world, risen) / 2);
    colony.journal.record({world.clock.now,
                           body.settler ? EventKind::settler_saved : EventKind::survivor_joined, *free,
                           int(settler.number)});
}

void add_survivor(World& world, Tile at) {
    world.entities.add(create_at(world, at), Body{.species = world.content->settlers.species});
}

EntityId body_at(const World& world, Tile at) {
    EntityId found;
    world.board.entities.each_at(at, [&](EntityId id) {
        if (const Body* body = world.entities.find<Body>(id); body && !body->carrier && !found) found = id;
    });
    return found;
}

void lift_body(World& world, EntityId settler, EntityId body) {
    put_body_down(world, settler, world.place_of(settler));
    world.entities.get<Settler>(settler).burden = body;
    world.entities.get<Body>(body).carrier = settler;
    move_body(world, body, world.place_of(settler));
}

void put_body_down(World& world, EntityId settler, Tile at) {
    const EntityId id = std::exchange(world.entities.get<Settler>(settler).burden, {});
    Body* body = world.entities.find<Body>(id);
    if (!body) return;
    body->carrier = {};
    move_body(world, id, at);
}

std::optional<SideId> tended_by(const World& world, EntityId id) {
    if (!world.has_camps()) return std::nullopt;
    const Body& body = world.entities.get<Body>(id);
    for (const Side& colony : world.colonies()) {
        const Tile home = body.settler ? body.settler->home : colony.home;
        if (body.can_join(colony.id) &&
            steps_between(world.place_of(id), home) <= world.tuning().wounds.tended_tiles)
            return colony.id;
    }
    return std::nullopt;
}

int care_percent(const World& world, SideId colony) {
    int healer = 0;
    world.each_settler(colony, [&](EntityId, const Settler& settler) {
        healer = std::max(healer, world.content->settlers.level_of(Talent::healing, settler.number));
    });
    const bool has_ward = std::ranges::any_of(world.entities.owners<Structure>(), [&](EntityId id) {
        return world.entities.get<Structure>(id).side == colony && world.rules_at(world.place_of(id)).heals;
    });
    return 100 + (healer + (has_ward ? 1 : 0)) * world.tuning().wounds.care_percent;
}

bool has_patient(const World& world, SideId colony) {
    return std::ranges::any_of(world.entities.owners<Body>(),
                               [&](EntityId id) { return tended_by(world, id) == colony; });
}

void tend_bodies(World& world) {
    Care care;
    // Backwards, because one that goes moves the last into the gap.
    for (std::size_t i = world.entities.all<Body>().size(); i-- > 0;)
        tend(world, world.entities.owners<Body>()[i], care);
    if (world.clock.now.number % ticks_per_second != 0) return;
    world.entities.each<Settler>([&](EntityId id, Settler& settler) {
        if (settler.wound_ticks == 0) return;
        const int percent = care.percent(world, world.side_of(id).id);
        settler.wound_ticks = std::max(0, settler.wound_ticks - ticks_per_second * percent / 100);
    });
}

} // namespace colony
