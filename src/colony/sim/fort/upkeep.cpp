#include "colony/sim/fort/upkeep.hpp"

#include "colony/sim/creatures/creatures.hpp"
#include "colony/sim/economy/machines.hpp"
#include "colony/sim/economy/objects.hpp"
#include "colony/sim/founding/camp_layout.hpp"
#include "colony/sim/perception/awareness.hpp"
#include "colony/sim/perception/knowledge.hpp"
#include "colony/sim/raids/hours.hpp"
#include "colony/sim/raids/raids.hpp"

namespace colony {
namespace {

void each_guard(const World& world, const Fort& fort, auto&& visit) {
    for (const Station& station : fort.stations) {
        if (world.entities.alive(station.holder)) visit(station.holder, station);
    }
}

/// Of those who know, the nearest runs for it. If all of them are silenced first, the rest never learn.
void send_for_bell(World& world, Fort& fort) {
    EntityId runner;
    bool is_sent = false;
    bool anyone_knows = false;
    const auto away = [&](EntityId id) { return distance_squared(world.place_of(id), fort.bell); };
    each_guard(world, fort, [&](EntityId id, const Station&) {
        const Awareness& awareness = world.entities.get<Awareness>(id);
        is_sent |= world.entities.get<Duty>(id).chore == Chore::ring_bell;
        if (awareness.level < Alertness::searching) return;
        anyone_knows = true;
        const bool at_blows =
            awareness.level == Alertness::alert && steps_between(world.place_of(id), awareness.place) <= 1;
        if (!at_blows && (!runner || away(id) < away(runner))) runner = id;
    });
    if (is_sent) return;
    fort.wants_bell = anyone_knows && has_bell(world, fort);
    if (!fort.wants_bell || !runner) return;
    Duty& duty = world.entities.get<Duty>(runner);
    duty.chore = Chore::ring_bell;
    duty.chore_at = fort.bell;
    duty.chore_ticks = 0;
    emote(world, runner, Feeling::to_the_bell);
}

void sweep_towers(World& world, const Fort& fort) {
    each_guard(world, fort, [&](EntityId id, const Station& station) {
        if (!station.tower || steps_between(world.place_of(id), *station.tower) > 1) return;
        const EntityId tower = world.first_with<Machine>(*station.tower);
        if (!tower) return;
        Machine& machine = world.entities.get<Machine>(tower);
        const int cycle = 4 * world.content->rules_of(machine.kind).machine->sweep_degrees *
                          world.tuning().garrison.ticks_per_degree;
        machine.swing_ticks = (machine.swing_ticks + 1) % std::max(cycle, 1);
        refresh_lamp(world, tower);
    });
}

void set_guard(World& world, Fort& fort) {
    const int most = int(fort.stations.size());
    const int before = fort.wariness;
    fort.wariness =
        std::clamp(before + (fort.alarmed ? world.tuning().garrison.guards_per_alarm : -1), 0, most);
    if (std::exchange(fort.alarmed, false))
        world.side(fort.colony).journal.record({world.clock.now, EventKind::guard_raised, fort.prize});
}

void relieve(World& world, std::size_t index) {
    Fort& fort = world.forts[index];
    const int wait = world.tuning().garrison.replaced_after_hours * ticks_per_hour;
    for (std::size_t number = 0; number < fort.stations.size(); ++number) {
        Station& station = fort.stations[number];
        const bool held = world.entities.alive(station.holder);
        if (held) station.held_at = world.clock.now;
        if (!held && is_wanted(world, fort, station) && world.clock.now - station.held_at >= wait)
            man_station(world, index, number, true);
        if (!held || is_wanted(world, fort, station)) continue;
        Raider& raider = world.entities.get<Raider>(station.holder);
        raider.post = fort.entry;
        raider.errand = Errand::returning;
        raider.visits = true;
        world.entities.remove<Torch>(station.holder);
        world.entities.remove<Duty>(std::exchange(station.holder, {}));
    }
}

/// The dead are carried off, and a part that was dropped in the fort goes back on its altar.
void tidy(World& world, const Fort& fort) {
    for (std::size_t i = world.entities.all<Body>().size(); i-- > 0;) {
        const Body& body = world.entities.all<Body>()[i];
        if (body.side && world.side(*body.side).faction && !body.carrier)
            destroy(world, world.entities.owners<Body>()[i]);
    }
    const std::optional<Tile> part = place_of_part(world, world.side(fort.colony));
    const EntityId pile = part && fort.bounds().contains(*part) ? world.first_with<Pile>(*part) : EntityId{};
    const std::vector<KindId> altars = world.content->kinds_for(Piece::prize);
    if (!pile || altars.empty() || world.board.objects[fort.prize] != KindId::none ||
        world.first_with<Creature>(fort.prize))
        return;
    Items& items = world.entities.get<Pile>(pile).items;
    if (!world.content->has_part(items)) return;
    --items[*world.content->part];
    ++world.factions().front().stores.spent[*world.content->part];
    if (!items.any()) destroy(world, pile);
    place_object(world, fort.prize, altars.back(), SideId::none);
    survey(world, fort.colony, fort.prize, 0);
}

void rebuild(World& world, const Side& faction) {
    for (const Fixture& fixture : faction.intelligence.fixtures) {
        if (!is_vacant(world, fixture.at)) continue;
        place_object(world, fixture.at, fixture.kind, SideId::none);
        survey(world, faction.id, fixture.at, 0);
    }
}

} // namespace

void man_station(World& world, std::size_t index, std::size_t number, bool from_beyond,
                 std::optional<Species> species) {
    const Fort& fort = world.forts[index];
    Station& station = world.forts[index].stations[number];
    if (!species)
        species =
            world.content->raider_that(station.watch == Watch::reserve ? Trait::besieges : Trait::patrols);
    if (!species) return;
    const Stop& first = station.round.front();
    station.holder =
        enter_map(world, *species, from_beyond ? fort.entry : first.at, first.at + step_of(first.facing));
    station.held_at = world.clock.now;
    if (station.holder) world.entities.add(station.holder, Duty{std::uint32_t(index), std::uint32_t(number)});
}

bool is_wanted(const World& world, const Fort& fort, const Station& station) {
    return station.extra <= world.hardship().guards + fort.wariness;
}

bool has_bell(const World& world, const Fort& fort) {
    return world.rules_at(fort.bell).piece == Piece::bell;
}

void raise_alarm(World& world, Fort& fort) {
    fort.alarm_until = world.clock.now + world.tuning().garrison.alarm_minutes * ticks_per_minute;
    fort.alarmed = true;
    world.side(fort.colony).journal.record({world.clock.now, EventKind::alarm, fort.bell});
    each_guard(world, fort, [&](EntityId id, const Station& station) {
        if (station.watch != Watch::gate) rouse(world, id, Alertness::searching, fort.trouble);
    });
}

std::optional<Tile> place_of_part(const World& world, const Side& colony) {
    const Content& content = *world.content;
    const Fort* fort = world.fort_of(colony.id);
    if (!fort) return std::nullopt;
    if (content.has_part(world.rules_at(fort->prize).yields)) return fort->prize;
    std::optional<Tile> nearest;
    const auto consider = [&](EntityId id, const Items& items) {
        if (!content.has_part(items)) return;
        const Tile at = world.place_of(id);
        if (!nearest || distance_squared(at, colony.home) < distance_squared(*nearest, colony.home))
            nearest = at;
    };
    world.each_settler(colony.id,
                       [&](EntityId id, const Settler& settler) { consider(id, settler.carried); });
    world.entities.each<Pile>([&](EntityId id, const Pile& pile) { consider(id, pile.items); });
    return nearest;
}

void keep_forts(World& world) {
    if (!world.has_strangers()) return;
    // A mission's garrison is as its author left it.
    const bool musters = !world.mission && is_muster_time(world);
    for (std::size_t index = 0; index < world.forts.size(); ++index) {
        Fort& fort = world.forts[index];
        if (fort.wants_bell) send_for_bell(world, fort);
        sweep_towers(world, fort);
        if (musters) {
            set_guard(world, fort);
            tidy(world, fort);
        }
        if (!world.mission && world.clock.now.number % ticks_per_second == 0) relieve(world, index);
    }
    if (musters) rebuild(world, world.factions().front());
}

} // namespace colony
