#include "colony/ui/map/orders.hpp"

#include "colony/sim/commands/direct_control.hpp"
#include "colony/sim/creatures/bodies.hpp"
#include "colony/sim/creatures/gear.hpp"
#include "colony/sim/economy/machines.hpp"
#include "colony/sim/economy/sly_jobs.hpp"

namespace colony {

namespace {

/// A hooded lamp is made for a blackout, and stays on through it.
bool is_own_lamp(const World& world, EntityId id, const Machine& machine) {
    const MachineKind& kind = *world.content->rules_of(machine.kind).machine;
    return world.board.owners[world.place_of(id)] == world.origin.player && kind.night_only && !kind.beacon &&
           kind.glow_percent >= 100 && has_switch(kind);
}

} // namespace

std::optional<bool> has_lamps_on(const World& world) {
    std::optional<bool> any;
    world.entities.each<Machine>([&](EntityId id, const Machine& machine) {
        if (is_own_lamp(world, id, machine)) any = any.value_or(false) || machine.switched_on;
    });
    return any;
}

std::vector<Command> blackout_commands(const World& world) {
    const bool on = has_lamps_on(world) == false;
    std::vector<Command> commands;
    world.entities.each<Machine>([&](EntityId id, const Machine& machine) {
        if (is_own_lamp(world, id, machine) && machine.switched_on != on)
            commands.emplace_back(Switch{world.place_of(id), on});
    });
    return commands;
}

EntityId lone_settler(const World& world, const UiState& state) {
    if (world.control().settler) return world.control().settler;
    const std::vector<EntityId>& selection = state.view.selection;
    return selection.size() == 1 && world.settler_of(world.origin.player, selection[0]) ? selection[0]
                                                                                        : EntityId{};
}

Task obvious_task(const Vantage& vantage, Tile tile, std::span<const EntityId> settlers) {
    const World& world = vantage.world;
    const Stack known = vantage.side.map.memory[tile];
    const KindRules& rules = world.content->rules_of(known.object);
    if (enemy_in_sight(world, vantage.side, tile) ||
        (is_enemy_building(world, vantage.side, known) && rules.health > 0 && rules.piece != Piece::palisade))
        return Task::attack;
    if (vantage.side.faction) return Task::move;
    const Settler* first = settlers.empty() ? nullptr : world.entities.find<Settler>(settlers.front());
    // An enemy's body is left in the hay, and a friend is carried in.
    const Body* burden = first ? world.entities.find<Body>(first->burden) : nullptr;
    if (burden && !burden->can_join(vantage.side.id) && rules.piece == Piece::hiding_place)
        return Task::put_down;
    if (const EntityId body = known_body_at(world, vantage.side, tile);
        body && !tended_by(world, body) && rules.piece != Piece::hiding_place)
        return Task::carry;
    if (is_fire(rules) && rules.piece && known.state != 0) return Task::douse;
    if (world.site_at(vantage.side.id, tile)) return Task::build;
    if (world.first_with<Pile>(tile) && world.player().map.fog.visible()[tile]) return Task::haul;
    return rules.yields.any() ? Task::gather : Task::move;
}

bool is_anothers(const World& world, EntityId id) {
    return world.player().has_in_hand(id) && world.control().settler != id;
}

std::vector<EntityId> own_creatures(const World& world) {
    std::vector<EntityId> ids;
    std::ranges::copy_if(
        world.player().faction ? world.entities.owners<Raider>() : world.entities.owners<Settler>(),
        std::back_inserter(ids),
        [&](EntityId id) { return Vantage{world}.owns_creature(id) && !is_anothers(world, id); });
    return ids;
}

std::vector<EntityId> hands_for(const World& world, const UiState& state, Tile tile) {
    const std::vector<EntityId> settlers = own_creatures(world);
    if (!state.view.selection.empty() || settlers.empty()) return state.view.selection;
    return {std::ranges::min(settlers, {}, [&](EntityId id) {
        const bool busy = world.entities.find<Job>(id) || world.control().settler == id;
        return std::tuple(busy, !world.entities.get<Eyes>(id).open,
                          distance_squared(world.place_of(id), tile));
    })};
}

std::span<const EntityId> first_settlers(const World& world, std::span<EntityId> room) {
    // Other colonies' settlers sort last, and are then dropped.
    const auto number_of = [&](EntityId id) {
        return std::pair(world.side_of(id).id != world.origin.player, world.entities.get<Settler>(id).number);
    };
    const auto end =
        std::ranges::partial_sort_copy(world.entities.owners<Settler>(), room, {}, number_of, number_of).out;
    return {room.begin(), std::find_if(room.begin(), end, [&](EntityId id) { return number_of(id).first; })};
}

bool is_sneaking(const World& world, std::span<const EntityId> settlers) {
    return std::ranges::any_of(settlers, [&](EntityId id) {
        const Settler* settler = world.entities.find<Settler>(id);
        return settler && settler->sneaking;
    });
}

std::optional<Command> command_for(const UiState& state, Tile tile) {
    const Tool& tool = state.tool;
    const Direction pointed = tile == tool.anchor ? tool.direction : direction_of(tile - tool.anchor);
    switch (tool.mode) {
        case Tool::Mode::none: break;
        case Tool::Mode::order:
            if (tool.task == Task::guard) break;
            return Order{
                .settlers = state.view.selection, .task = tool.task, .at = tile, .sneak = tool.sneak};
        case Tool::Mode::face:
            return Order{state.view.selection, Task::guard, tool.anchor, pointed, tool.sneak};
        case Tool::Mode::build: return Build{tile, tool.kind, tool.direction};
        case Tool::Mode::aim: return Aim{tool.anchor, pointed};
        case Tool::Mode::place_object: return PlaceObject{tile, tool.kind};
        case Tool::Mode::place_creature: return PlaceCreature{tile, tool.species, tool.direction};
    }
    return std::nullopt;
}

void each_buildable(const World& world, const std::function<void(KindId)>& visit, bool even_locked) {
    const Content& content = *world.content;
    std::array<KindId, TileKinds::limit> kinds{};
    std::size_t count = 0;
    for (std::size_t id = 0; id < content.rules.size(); ++id) {
        if (content.rules[id].buildable && (even_locked || is_unlocked(content.rules[id], world.player())))
            kinds[count++] = KindId(id);
    }
    const std::span buildable = std::span(kinds).first(count);
    std::ranges::sort(buildable, {}, [&](KindId id) {
        const Items& cost = content.rules_of(id).cost;
        return std::tuple(content.salvage_in(cost), cost.total(), id);
    });
    for (const KindId kind : buildable) visit(kind);
}

} // namespace colony
