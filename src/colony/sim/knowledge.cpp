#include "colony/sim/knowledge.hpp"

namespace colony {
namespace {

void learn(World& world, Team team, Tile tile) {
    const Stack stack = world.board.at(tile);
    const Stack before = std::exchange(world.map_of(team).memory[tile], stack);
    if (before == stack) return;
    index_memory(world, team, tile, before);
    if (team == Team::raiders && before.object != stack.object) ++world.raiders.revision;
}

/// A raider cannot tell a searchlight's aim from its shape, and so shuns the ground close round it.
Lamp lamp_as_raiders_know_it(const MachineKind& kind, Tile at) {
    return {at, kind.light, kind.beam_degrees == 0 ? kind.light_radius : kind.light_radius / 2};
}

void index_for_raiders(World& world, Tile tile, Stack before) {
    RaiderMap& map = world.raiders;
    const Stack stack = map.memory[tile];
    if (stack.object == before.object && stack.built == before.built) return;
    if (before.built) std::erase(map.targets, tile);
    if (stack.built) {
        const auto index_of = [&](Tile at) { return map.memory.size().index_of(at); };
        map.targets.insert(std::ranges::lower_bound(map.targets, index_of(tile), {}, index_of), tile);
    }
    if (world.content->rules_of(before.object).machine) {
        std::erase_if(map.lamps, [&](const std::pair<Tile, LampId>& lamp) {
            if (lamp.first == tile) map.light.remove(lamp.second);
            return lamp.first == tile;
        });
    }
    const std::optional<MachineKind>& machine = world.content->rules_of(stack.object).machine;
    if (machine && machine->light != Rgb{})
        map.lamps.emplace_back(tile, map.light.add(lamp_as_raiders_know_it(*machine, tile)));
}

void index_found_lamp(World& world, Tile tile, Stack before) {
    const auto shines = [&](Stack stack) {
        const std::optional<MachineKind>& machine = world.content->rules_of(stack.object).machine;
        return stack.state != 0 && !stack.built && machine && machine->light != Rgb{};
    };
    TeamMap& map = world.colony;
    if (shines(before)) std::erase(map.found_lamps, tile);
    if (!shines(map.memory[tile])) return;
    const auto index_of = [&](Tile at) { return map.memory.size().index_of(at); };
    map.found_lamps.insert(std::ranges::lower_bound(map.found_lamps, index_of(tile), {}, index_of), tile);
}

bool any_within(const std::vector<Tile>& tiles, const Rect& area) {
    return std::ranges::any_of(tiles, [&](Tile tile) { return area.contains(tile); });
}

void hide_views(World& world) {
    // Wiping this many tiles costs about as much as hiding one view.
    constexpr std::size_t tiles_per_view = 4096;
    const std::span<const Eyes> all_eyes = world.entities.all<Eyes>();
    if (all_eyes.size() * tiles_per_view >= std::size_t(world.board.size().area())) {
        world.colony.fog.hide_all();
        world.raiders.fog.hide_all();
        return;
    }
    for (const Eyes& eyes : all_eyes) world.map_of(eyes.team).fog.hide(eyes.view);
}

} // namespace

View view_from(const World& world, const Eyes& eyes, const Opacity& opacity) {
    if (!eyes.open) return {};
    const Viewer viewer{.at = eyes.basis.at, .radius = eyes.radius};
    if (!eyes.basis.facing) return see(opacity, viewer);
    return see(opacity, viewer, world.cones[std::size_t(*eyes.basis.facing)]);
}

void index_memory(World& world, Team team, Tile tile, Stack before) {
    TeamMap& map = world.map_of(team);
    const Stack stack = map.memory[tile];
    map.changes.touch(Rect::around(tile, 1));
    const bool walkable = footing_of(stack, world.kinds()) == Footing::walkable;
    const bool footing_changed = map.passage.is_open(tile) != walkable;
    if (footing_changed) map.passage.set_open(tile, walkable);
    const bool opacity_changed = map.opacity[tile] != blocks_sight(stack, world.kinds());
    if (opacity_changed) map.opacity.set(tile, !map.opacity[tile]);

    if (team == Team::raiders) {
        if (opacity_changed) world.raiders.light.opacity_changed(tile);
        return index_for_raiders(world, tile, before);
    }
    index_found_lamp(world, tile, before);
    if (world.content->rules_of(before.top()).serves || world.content->rules_of(stack.top()).serves) {
        refresh_source(world, tile);
    }
    if (!footing_changed) return;
    world.food_flow.passage_changed(tile);
    world.water_flow.passage_changed(tile);
}

void found_raider_map(World& world) {
    if (world.raiders.exists()) return;
    world.raiders = RaiderMap(world.board.size());
    for (const Tile tile : world.board.tiles()) {
        const Stack stack = world.board.at(tile);
        world.raiders.memory[tile] = stack.built ? Stack{stack.ground, stack.feature} : stack;
        index_memory(world, Team::raiders, tile, {});
    }
}

const KindRules* source_at(const World& world, Tile at) {
    const Stack remembered = world.colony.memory[at];
    const KindRules& rules = world.content->rules_of(remembered.top());
    if (!rules.serves || rules.serves == Need::sleep) return nullptr;
    // Cordex knows whether a machine runs without anyone looking at it.
    const bool dead =
        rules.machine && (world.board.objects[at] != remembered.object || world.board.states[at] == 0);
    return dead ? nullptr : &rules;
}

void refresh_source(World& world, Tile at) {
    const KindRules* source = source_at(world, at);
    for (const Need need : {Need::food, Need::water}) {
        if (source && source->serves == need) {
            world.flow_to(need).add_source(at, SourceId{world.board.size().index_of(at)});
        } else {
            world.flow_to(need).remove_source(at);
        }
    }
}

void update_sight(World& world) {
    world.views_computed = 0;
    hide_views(world);
    world.entities.each<Eyes>([&](EntityId id, Eyes& eyes) {
        const Gaze* gaze = world.entities.find<Gaze>(id);
        const Eyes::Basis basis{world.place_of(id), gaze ? std::optional(gaze->facing) : std::nullopt,
                                eyes.open};
        if (basis != eyes.basis || any_within(world.opacity_changes, eyes.view.bounds())) {
            eyes.basis = basis;
            eyes.view = view_from(world, eyes, world.opacity);
            ++world.views_computed;
        }
        world.map_of(eyes.team).fog.show(eyes.view, [&](Tile tile) { learn(world, eyes.team, tile); });
    });
    world.opacity_changes.clear();
    world.raiders.light.update(world.raiders.opacity);
}

void survey(World& world, Tile centre, int radius) {
    const Rect area = Rect::around(centre, radius).clipped(world.board.size());
    View view(area);
    for (const Tile tile : area) {
        if (distance_squared(tile, centre) <= radius * radius + radius) view.insert(tile);
    }
    world.colony.fog.show(view, [&](Tile tile) { learn(world, Team::colony, tile); });
    world.colony.fog.hide(view);
}

} // namespace colony
