#include "colony/sim/commands/rules.hpp"

#include "colony/sim/creatures/gear.hpp"
#include "colony/sim/creatures/loose_lights.hpp"
#include "colony/sim/economy/machines.hpp"
#include "colony/sim/economy/sly_jobs.hpp"
#include "colony/sim/movement/movement.hpp"
#include "colony/sim/perception/detection.hpp"
#include "colony/sim/perception/hearing.hpp"

namespace colony {
namespace {

constexpr const char* not_a_settler = "Only a living settler of this colony can do that.";

auto& left_of(auto& settler, Missile missile) {
    return missile == Missile::stone   ? settler.pebbles
           : missile == Missile::flask ? settler.flasks
                                       : settler.flares;
}

void splash(World& world, EntityId thrower, Tile at) {
    make_noise(world, thrower, Sound::splash, at);
    for (const Tile tile : Rect::around(at, 1).clipped(world.board.size())) {
        if (is_fire(world.rules_at(tile)))
            set_switch(world, world.first_with<Machine>(tile), false, world.side_of(thrower).id);
    }
}

} // namespace

Tile landing_of(const World& world, const Opacity& opacity, const Throw& command) {
    const int range = throw_range(world.entities.get<Settler>(command.settler), *world.content);
    const Tile from = world.place_of(command.settler);
    const Tile ahead = from + step_of(world.entities.get<Gaze>(command.settler).wanted) * range;
    return end_of_line(opacity, from, command.towards.value_or(ahead), range);
}

Refusal refusal(const World& world, const Side& issuer, const Throw& command) {
    const Settler* settler = world.settler_of(issuer.id, command.settler);
    if (!settler) return not_a_settler;
    if (!is_among(command.missile, missile_names)) return "There is no such thing to throw.";
    if (command.towards && !world.board.size().contains(*command.towards)) return off_the_map;
    if (left_of(*settler, command.missile) > 0) return {};
    if (!world.has_camps())
        return command.missile == Missile::flare && world.mission->pockets.flares == 0
                   ? "No flares."
                   : "None left. Each checkpoint fills your pockets.";
    return command.missile == Missile::stone ? "No stones left. There are more at the pod."
           : command.missile == Missile::flask
               ? "No water left. There is more at the pod."
               : "No flares. With a flare kit in stock, there are some at the pod.";
}

void apply(World& world, Side& issuer, const Throw& command) {
    const Tile landing = landing_of(world, world.level.opacity(), command);
    --left_of(world.entities.get<Settler>(command.settler), command.missile);
    face(world, command.settler, landing);
    switch (command.missile) {
        case Missile::stone: return make_noise(world, command.settler, Sound::stone, landing);
        case Missile::flask: return splash(world, command.settler, landing);
        case Missile::flare: return light_flare(world, issuer.id, landing);
    }
}

Refusal refusal(const World& world, const Side& issuer, const Equip& command) {
    const Settler* settler = world.settler_of(issuer.id, command.settler);
    if (!settler) return not_a_settler;
    if (!is_among(command.item, world.content->items) || !world.content->rules_of(command.item).gear)
        return "That cannot be worn.";
    if (settler->wears(command.item) == command.on)
        return command.on ? "They have one already." : "They have none.";
    if (command.on && issuer.stores.stock[command.item] == 0) return "There is none in stock.";
    const bool in_camp =
        steps_between(world.place_of(command.settler), settler->home) <= world.tuning().combat.leash_tiles;
    return in_camp && world.has_camps() ? Refusal() : "Gear is kept in the camp.";
}

void apply(World& world, Side& issuer, const Equip& command) {
    Settler& settler = world.entities.get<Settler>(command.settler);
    settler.gear = std::uint16_t(settler.gear ^ 1U << unsigned(command.item));
    issuer.stores.stock[command.item] += command.on ? -1 : 1;
    ++(command.on ? issuer.stores.spent : issuer.stores.found)[command.item];
}

} // namespace colony
