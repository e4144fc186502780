#include "colony/sim/campaign/effects.hpp"

#include "colony/sim/campaign/people.hpp"
#include "colony/sim/creatures/bodies.hpp"
#include "colony/sim/economy/jobs.hpp"
#include "colony/sim/economy/machines.hpp"
#include "colony/sim/economy/objects.hpp"
#include "colony/sim/fort/upkeep.hpp"
#include "colony/sim/perception/knowledge.hpp"
#include "colony/sim/raids/raids.hpp"
#include "colony/sim/tick.hpp"

namespace colony {
namespace {

void place(World& world, Tile at, KindId kind) {
    const BoardLayer layer = world.kinds()[kind].layer;
    if (layer == BoardLayer::object) {
        remove_object(world, at);
        return void(place_object(world, at, kind,
                                 is_on_grid(world.content->rules_of(kind)) ? first_side : SideId::none));
    }
    Stack stack = world.board.at(at);
    (layer == BoardLayer::ground ? stack.ground : stack.feature) = kind;
    change_tile(world, at, stack);
}

void switch_lights(World& world, const Rect& tiles, bool on) {
    // Nobody wonders who did it.
    world.each_within<Machine>(tiles, [&](EntityId id, const Machine& machine) {
        const MachineKind& kind = *world.content->rules_of(machine.kind).machine;
        if (kind.light != Rgb{} && has_switch(kind)) set_switch(world, id, on, world.factions().front().id);
    });
}

void take(World& world, std::uint32_t who, Item item) {
    if (Settler* settler = world.entities.find<Settler>(person_numbered(world, who)))
        world.side(first_side).stores.spent[item] += std::exchange(settler->carried[item], 0);
}

void follow_hero(World& world, EntityId id) {
    const EntityId hero = person_numbered(world, world.mission->hero);
    if (id == hero || !world.entities.find<Settler>(id) || !world.entities.find<Settler>(hero)) return;
    assign(world, id, {.task = Task::follow, .at = world.place_of(hero), .target = hero});
}

} // namespace

void carry_out(World& world, const Step& step, const Effect& effect) {
    const Rect tiles = effect.area.tiles();
    const auto number = std::uint32_t(effect.number);
    switch (effect.act) {
        case Act::take: return take(world, step.who, Item(number));
        case Act::remove:
            for (const Tile tile : tiles) remove_object(world, tile);
            return;
        case Act::place:
            for (const Tile tile : tiles) place(world, tile, KindId(number));
            return;
        case Act::douse:
        case Act::light: return switch_lights(world, tiles, effect.act == Act::light);
        case Act::send:
            return send_raider(world, world.side(first_side), effect.species, effect.area.middle(),
                               Errand::raiding);
        case Act::post:
            if (!world.entities.alive(world.forts.front().stations[number].holder))
                man_station(world, 0, number, false, effect.species);
            return;
        case Act::weather: world.fixed_weather = Weather(number); return;
        case Act::wake:
            if (const EntityId id = person_numbered(world, number); world.entities.find<Body>(id))
                stand_up(world, id, world.side(first_side));
            return;
        case Act::follow: return follow_hero(world, person_numbered(world, number));
        case Act::alarm:
            if (world.forts.empty()) return;
            world.forts.front().trouble = effect.area.middle();
            return raise_alarm(world, world.forts.front());
        case Act::reveal:
            // What the step has just lit must be remembered lit.
            settle(world);
            return survey(world, first_side, tiles);
    }
}

} // namespace colony
