#include "colony/sim/knowledge.hpp"

namespace colony {
namespace {

void learn(World& world, Tile tile) {
    TeamMap& map = world.colony;
    const Stack stack = world.board.at(tile);
    const Stack before = std::exchange(map.memory[tile], stack);
    if (before == stack) return;
    map.changes.touch(Rect::around(tile, 1));
    if (world.content->rules_of(before.top()).serves || world.content->rules_of(stack.top()).serves) {
        refresh_source(world, tile);
    }
    const bool walkable = world.passage.is_open(tile);
    if (map.passage.is_open(tile) == walkable) return;
    map.passage.set_open(tile, walkable);
    world.food_flow.passage_changed(tile);
    world.water_flow.passage_changed(tile);
}

View view_from(const World& world, const Eyes& eyes) {
    if (!eyes.open) return {};
    const Viewer viewer{.at = eyes.basis.at, .radius = eyes.radius};
    if (!eyes.basis.facing) return see(world.opacity, viewer);
    return see(world.opacity, viewer, world.cones[std::size_t(*eyes.basis.facing)]);
}

bool any_within(const std::vector<Tile>& tiles, const Rect& area) {
    return std::ranges::any_of(tiles, [&](Tile tile) { return area.contains(tile); });
}

} // namespace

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
    Fog& fog = world.colony.fog;
    world.views_computed = 0;
    world.entities.each<Eyes>([&](EntityId id, Eyes& eyes) {
        const Gaze* gaze = world.entities.find<Gaze>(id);
        const Eyes::Basis basis{world.place_of(id), gaze ? std::optional(gaze->facing) : std::nullopt,
                                eyes.open};
        if (basis == eyes.basis && !any_within(world.opacity_changes, eyes.view.bounds())) return;
        fog.hide(eyes.view);
        eyes.basis = basis;
        eyes.view = view_from(world, eyes);
        ++world.views_computed;
    });
    world.opacity_changes.clear();
    for (const Eyes& eyes : world.entities.all<Eyes>())
        fog.show(eyes.view, [&](Tile tile) { learn(world, tile); });
}

void survey(World& world, Tile centre, int radius) {
    const Rect area = Rect::around(centre, radius).clipped(world.board.size());
    View view(area);
    for (const Tile tile : area) {
        if (distance_squared(tile, centre) <= radius * radius + radius) view.insert(tile);
    }
    world.colony.fog.show(view, [&](Tile tile) { learn(world, tile); });
    world.colony.fog.hide(view);
}

} // namespace colony
