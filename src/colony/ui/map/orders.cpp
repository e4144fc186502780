#include "colony/ui/map/orders.hpp"

#include "colony/sim/commands/direct_control.hpp"

namespace colony {

Task obvious_task(const Vantage& vantage, Tile tile) {
    const World& world = vantage.world;
    const Stack known = vantage.side.map.memory[tile];
    const KindRules& rules = world.content->rules_of(known.object);
    if (enemy_in_sight(world, vantage.side, tile) ||
        (is_enemy_building(world, vantage.side, known) && rules.health > 0))
        return Task::attack;
    if (world.site_at(vantage.side.id, tile)) return Task::build;
    if (world.first_with<Pile>(tile) && world.player().map.fog.visible()[tile]) return Task::haul;
    return rules.yields.any() ? Task::gather : Task::move;
}

std::vector<EntityId> own_settlers(const World& world) {
    std::vector<EntityId> ids;
    world.each_settler(world.origin.player, [&](EntityId id, const Settler&) { ids.push_back(id); });
    return ids;
}

std::vector<EntityId> hands_for(const World& world, const UiState& state, Tile tile) {
    const std::vector<EntityId> settlers = own_settlers(world);
    if (!state.view.selection.empty() || settlers.empty()) return state.view.selection;
    return {std::ranges::min(settlers, {}, [&](EntityId id) {
        const bool busy = world.entities.find<Job>(id) || world.player().control.settler == id;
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

void each_buildable(const Content& content, const std::function<void(KindId)>& visit) {
    std::array<KindId, TileKinds::limit> kinds{};
    std::size_t count = 0;
    for (std::size_t id = 0; id < content.rules.size(); ++id) {
        if (content.rules[id].buildable) kinds[count++] = KindId(id);
    }
    const std::span buildable = std::span(kinds).first(count);
    std::ranges::sort(buildable, {}, [&](KindId id) {
        const Items& cost = content.rules_of(id).cost;
        return std::tuple(content.salvage_in(cost), cost.total(), id);
    });
    for (const KindId kind : buildable) visit(kind);
}

} // namespace colony
