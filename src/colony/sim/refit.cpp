#include "colony/sim/refit.hpp"

#include <fmt/core.h>

#include "colony/sim/creatures/settlers.hpp"
#include "colony/sim/mission/objectives.hpp"
#include "gloam/core/error.hpp"

namespace colony {
namespace {

void require_kept(const auto& before, const auto& after, auto id) {
    if (std::size_t(id) >= after.size() || after[id].name != before[id].name)
        throw Error(fmt::format("\"{}\" has been moved or removed", before[id].name));
}

void refit_power(const World& world, Side& colony) {
    const Content& content = *world.content;
    Power& power = colony.power;
    const std::vector<KindId>& kinds = content.camp.priorities;
    std::erase_if(power.circuits,
                  [&](const Circuit& circuit) { return std::ranges::count(kinds, circuit.kind) == 0; });
    for (const KindId kind : kinds) {
        if (std::ranges::count(power.circuits, kind, &Circuit::kind) == 0) power.circuits.push_back({kind});
    }
    power.ledger.capacity = 0;
    for (const Machine& machine : world.entities.all<Machine>()) {
        const std::optional<MachineKind>& kind = content.rules_of(machine.kind).machine;
        if (kind && machine.side == colony.id) power.ledger.capacity += watt_hours(kind->stores_watt_hours);
    }
    power.ledger.lose(std::max(Energy{0}, power.ledger.stored - power.ledger.capacity));
}

} // namespace

void require_same_rows(const Content& before, const Content& after) {
    for (std::size_t id = 1; id < before.kinds.size(); ++id) {
        require_kept(before.kinds, after.kinds, KindId(id));
        if (before.kinds[KindId(id)].layer != after.kinds[KindId(id)].layer)
            throw Error(fmt::format("\"{}\" has changed its layer", before.kinds[KindId(id)].name));
    }
    for (std::size_t id = 0; id < before.items.size(); ++id) require_kept(before.items, after.items, id);
    for (std::size_t id = 0; id < before.creatures.size(); ++id)
        require_kept(before.creatures, after.creatures, id);
    if (!std::ranges::equal(before.factions, after.factions, {}, &FactionRules::name, &FactionRules::name))
        throw Error("its factions are not the same");
}

void refit(World& world) {
    if (!world.entities.reindex()) return;
    const Content& content = *world.content;
    world.entities.each<Creature>([&](EntityId id, Creature& creature) {
        creature.health = std::min(creature.health, content.rules_of(creature.species).health);
        world.entities.get<Eyes>(id).radius = content.settlers.sight_radius;
    });
    world.entities.each<Machine>([&](EntityId id, const Machine& machine) {
        const std::optional<MachineKind>& kind = content.rules_of(machine.kind).machine;
        if (Eyes* eyes = world.entities.find<Eyes>(id); eyes && kind) eyes->radius = kind->senses_radius;
    });
    world.entities.each<Structure>([&](EntityId id, Structure& structure) {
        structure.health = std::min(structure.health, world.rules_at(world.place_of(id)).health);
    });
    const auto refit_needs = [&](Settler& settler) {
        for (const Need need : {Need::sleep, Need::food, Need::water})
            settler.reserve(need) = std::min(settler.reserve(need), full_reserve(content.rules_of(need)));
    };
    for (Settler& settler : world.entities.all<Settler>()) refit_needs(settler);
    for (Body& body : world.entities.all<Body>()) {
        if (body.settler) refit_needs(*body.settler);
    }
    for (Side& colony : world.colonies()) {
        colony.journal.beacon_ticks = std::min(colony.journal.beacon_ticks, beacon_goal_ticks(content));
        refit_power(world, colony);
    }
}

} // namespace colony
