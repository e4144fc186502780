#include "colony/sim/campaign/clauses.hpp"

#include "colony/sim/campaign/people.hpp"

namespace colony {
namespace {

/// When the last of the steps that it comes after was done.
Tick opened_at(const Mission& mission, const Step& step) {
    Tick latest;
    for (const Clause& clause : step.clauses) {
        if (clause.check == Check::after)
            latest = std::max(latest, mission.steps[std::size_t(clause.number)].done.value_or(Tick{}));
    }
    return latest;
}

bool is_dark(const World& world, const Rect& tiles) {
    bool shines = false;
    world.each_within<Machine>(tiles, [&](EntityId, const Machine& machine) {
        shines |= machine.running && world.content->rules_of(machine.kind).machine->light != Rgb{};
    });
    return !shines;
}

bool is_gone(const World& world, const Rect& tiles) {
    for (const Tile tile : tiles) {
        if (world.board.objects[tile] != KindId::none) return false;
    }
    return true;
}

bool is_cleared(const World& world, const Rect& tiles) {
    bool held = false;
    world.each_within<Creature>(tiles, [&](EntityId, const Creature& creature) {
        held |= world.side(first_side).is_hostile_to(creature.side);
    });
    return !held;
}

/// Nothing holds of someone who is not in the mission.
bool holds_of_person(const World& world, std::uint32_t who, const Clause& clause) {
    const EntityId id = person_numbered(world, who);
    if (!id) return false;
    const Settler& settler = *person_in(world, id);
    const Body* body = world.entities.find<Body>(id);
    const bool wanted = clause.number != 0;
    const Item item = Item(clause.number);
    switch (clause.check) {
        case Check::in: return clause.area.tiles().contains(world.place_of(id));
        case Check::holding:
            return settler.carried[item] > 0 || settler.wears(item) ||
                   world.side(first_side).stores.stock[item] > 0;
        case Check::sneaking: return settler.sneaking == wanted;
        case Check::lit: return (world.level.light_on(world.place_of(id)).band() != Band::dark) == wanted;
        case Check::down: return (body != nullptr) == wanted;
        default: return (body && body->carrier) == wanted;
    }
}

bool holds(const World& world, const Step& step, const Clause& clause) {
    const Mission& mission = *world.mission;
    const Tick now = world.clock.now;
    const bool wanted = clause.number != 0;
    const Fort* fort = world.fort_of(first_side);
    switch (clause.check) {
        case Check::after: return mission.steps[std::size_t(clause.number)].done.has_value();
        case Check::before: return !mission.steps[std::size_t(clause.number)].done;
        case Check::seconds:
            return now - opened_at(mission, step) >= std::int64_t{clause.number} * ticks_per_second;
        case Check::time: return mission.clock_ticks_by(now) >= clause.number;
        case Check::suspected: return is_any_enemy(world, Alertness::suspicious) == wanted;
        case Check::hunted: return is_any_enemy(world, Alertness::searching) == wanted;
        case Check::seen: return is_any_enemy(world, Alertness::alert) == wanted;
        case Check::alarm: return (fort && fort->is_in_alarm(now)) == wanted;
        case Check::dark: return is_dark(world, clause.area.tiles());
        case Check::gone: return is_gone(world, clause.area.tiles());
        case Check::cleared: return is_cleared(world, clause.area.tiles());
        case Check::power_below: return world.side(first_side).power.ledger.percent() < clause.number;
        default: return holds_of_person(world, step.who, clause);
    }
}

} // namespace

bool is_due(const World& world, const Step& step) {
    return std::ranges::all_of(step.clauses,
                               [&](const Clause& clause) { return holds(world, step, clause); });
}

bool is_current(const Mission& mission, const Step& step) {
    return !step.done && std::ranges::all_of(step.clauses, [&](const Clause& clause) {
        return clause.check != Check::after || mission.steps[std::size_t(clause.number)].done;
    });
}

bool is_any_enemy(const World& world, Alertness level) {
    return std::ranges::any_of(world.entities.owners<Raider>(), [&](EntityId id) {
        return world.side_of(id).is_hostile_to(first_side) &&
               world.entities.get<Awareness>(id).level >= level;
    });
}

} // namespace colony
