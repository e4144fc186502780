#include "colony/sim/campaign/mission_plan.hpp"

#include "colony/sim/campaign/people.hpp"
#include "colony/sim/campaign/script.hpp"
#include "colony/sim/creatures/bodies.hpp"
#include "colony/sim/creatures/creatures.hpp"
#include "colony/sim/creatures/settlers.hpp"
#include "colony/sim/fort/upkeep.hpp"
#include "colony/sim/founding/new_world.hpp"
#include "colony/sim/perception/knowledge.hpp"
#include "colony/sim/tick.hpp"

namespace colony {
namespace {

void add_person(World& world, const Person& person) {
    Side& colony = world.side(first_side);
    const EntityId id = add_settler(world, colony.id, person.at, colony.home);
    Settler& settler = world.entities.get<Settler>(id);
    settler.number = person.number;
    for (const Need need : {Need::sleep, Need::food, Need::water})
        settler.reserve(need) = full_reserve(world.content->rules_of(need));
    if (person.down) {
        leave_body(world, id);
        return remove_creature(world, id);
    }
    settler.carried = person.carries;
    colony.stores.found += person.carries;
}

void fit_out(World& world, Settler& hero, const Loadout& loadout) {
    const Content& content = *world.content;
    for (std::size_t skill = 0; skill < skill_names.size(); ++skill) {
        const int level = std::min(loadout.levels[skill], best_skill);
        hero.practice[skill] = content.tuning.skills.first_level_ticks * level * level;
    }
    for (const std::string& name : loadout.gear) {
        const std::optional<Item> item = find_named<Item>(content.items, name);
        if (item && content.rules_of(*item).gear)
            hero.gear = std::uint16_t(hero.gear | 1U << unsigned(*item));
    }
    world.mission->pockets = {hero.pebbles + loadout.extra.stones, hero.flasks + loadout.extra.flasks,
                              loadout.extra.flares};
    fill_pockets(hero, world.mission->pockets);
}

/// The whole map is the garrison's ground.
void add_garrison(World& world, std::span<const Guard> guards) {
    Fort fort{.last = {world.board.size().width - 1, world.board.size().height - 1}};
    for (const Tile tile : world.board.tiles()) {
        const KindRules& rules = world.rules_at(tile);
        if (rules.piece == Piece::bell) fort.bell = tile;
        if (rules.piece == Piece::prize) fort.prize = tile;
        if (rules.stays_open ||
            (rules.machine && !rules.machine->beacon && world.board.owners[tile] == SideId::none))
            fort.checked.push_back(tile);
    }
    fort.entry = fort.trouble = guards.front().station.round.front().at;
    fort.ways_in = {fort.entry};
    for (const Guard& guard : guards) {
        fort.stations.push_back(guard.station);
        if (guard.station.tower)
            world.entities.get<Machine>(world.first_with<Machine>(*guard.station.tower)).aim =
                guard.station.round.front().facing;
    }
    world.forts.push_back(std::move(fort));
    found_faction_map(world, world.factions().front().id);
    for (std::size_t number = 0; number < guards.size(); ++number) {
        if (!guards[number].comes_later) man_station(world, 0, number, false, guards[number].species);
    }
}

} // namespace

std::unique_ptr<World> begin_mission(const MissionPlan& plan, const Loadout& loadout, Difficulty difficulty,
                                     std::uint64_t seed) {
    std::unique_ptr<World> made = new_world(
        plan.content, plan.land,
        {.seed = seed, .start = plan.time, .empty = true, .weather = plan.weather, .difficulty = difficulty});
    World& world = *made;
    Side& colony = world.side(first_side);
    world.mission = plan.mission;
    if (!world.has_camps()) colony.home = plan.people.front().at;
    colony.stores.stock = colony.stores.found = plan.stock;
    Ledger& ledger = colony.power.ledger;
    ledger.initial = ledger.stored = ledger.lowest = ledger.capacity * plan.charge_percent / 100;
    world.entities.each<Machine>(
        [&](EntityId id, Machine& machine) { machine.aim = direction_of(world.place_of(id) - colony.home); });

    for (const Person& person : plan.people) {
        const std::string name = name_of(Settler{.number = person.number}, *world.content);
        if (!person.if_saved || std::ranges::count(loadout.companions, name) > 0) add_person(world, person);
    }
    const EntityId hero = person_numbered(world, world.mission->hero);
    fit_out(world, world.entities.get<Settler>(hero), loadout);
    if (plan.in_hand) colony.controls.front().settler = hero;
    if (!plan.guards.empty()) add_garrison(world, plan.guards);
    settle(world);
    run_script(world);
    settle(world);
    if (plan.is_known) survey(world, colony.id, world.board.tiles());
    settle(world);
    return made;
}

} // namespace colony
