#include "colony/sim/perception/knowledge.hpp"

#include "colony/sim/movement/movement.hpp"
#include "colony/sim/parallel.hpp"

namespace colony {
namespace {

void learn(const World& world, Side& side, Tile tile) {
    const Stack stack = world.board.at(tile);
    const Stack before = std::exchange(side.map.memory[tile], stack);
    if (before == stack) return;
    index_memory(world, side, tile, before);
    if (side.faction && before.object != stack.object) ++side.intelligence.revision;
}

/// A raider cannot tell a searchlight's aim from its shape, and so shuns the ground close round it.
Lamp lamp_as_raiders_know_it(const MachineKind& kind, Tile at) {
    return {at, kind.light, kind.beam_degrees == 0 ? kind.light_radius : kind.light_radius / 2};
}

void index_for_faction(const World& world, Side& faction, Tile tile, Stack before) {
    const SideMap& map = faction.map;
    Intelligence& known = faction.intelligence;
    const Stack stack = map.memory[tile];
    if (stack.object == before.object && stack.owner == before.owner) return;
    if (before.owner != SideId::none) std::erase(known.targets, tile);
    if (stack.owner != SideId::none) {
        const auto index_of = [&](Tile at) { return map.memory.size().index_of(at); };
        known.targets.insert(std::ranges::lower_bound(known.targets, index_of(tile), {}, index_of), tile);
    }
    if (world.content->rules_of(before.object).machine) {
        std::erase_if(known.lamps, [&](const std::pair<Tile, LampId>& lamp) {
            if (lamp.first == tile) known.light.remove(lamp.second);
            return lamp.first == tile;
        });
    }
    const std::optional<MachineKind>& machine = world.content->rules_of(stack.object).machine;
    if (machine && machine->light != Rgb{})
        known.lamps.emplace_back(tile, known.light.add(lamp_as_raiders_know_it(*machine, tile)));
}

void index_found_lamp(const World& world, Side& side, Tile tile, Stack before) {
    const auto shines = [&](Stack stack) {
        const std::optional<MachineKind>& machine = world.content->rules_of(stack.object).machine;
        return stack.state != 0 && stack.owner != side.id && machine && machine->light != Rgb{};
    };
    SideMap& map = side.map;
    if (shines(before)) std::erase(map.found_lamps, tile);
    if (!shines(map.memory[tile])) return;
    const auto index_of = [&](Tile at) { return map.memory.size().index_of(at); };
    map.found_lamps.insert(std::ranges::lower_bound(map.found_lamps, index_of(tile), {}, index_of), tile);
}

void refresh_source(const World& world, Side& colony, Tile at) {
    const KindRules* source = source_at(world, colony, at);
    for (const Need need : {Need::food, Need::water}) {
        if (source && source->serves == need) {
            colony.flow_to(need).add_source(at, SourceId{world.board.size().index_of(at)});
        } else {
            colony.flow_to(need).remove_source(at);
        }
    }
}

/// Where an entity looks from, and which way. A settler who sneaks or is in hand looks all round.
std::pair<Tile, std::optional<Direction>> outlook_of(const World& world, EntityId id, const Eyes& eyes) {
    const Tile at = world.place_of(id);
    const Gaze* gaze = world.entities.find<Gaze>(id);
    if (!gaze) return {at, std::nullopt};
    const Side& side = world.side(eyes.side);
    if (side.faction || world.entities.get<Creature>(id).gait != Gait::sneak)
        return {at, side.has_in_hand(id) ? std::nullopt : std::optional(gaze->facing)};
    const Job* job = world.entities.find<Job>(id);
    const bool peeks = job && job->task == Task::peek && steps_between(at, job->at) == 1 && job->progress > 0;
    return {peeks ? job->at : at, std::nullopt};
}

void survey_where(World& world, SideId side, const Rect& tiles, auto&& counts) {
    const Rect area = tiles.clipped(world.board.size());
    View view(area);
    for (const Tile tile : area) {
        if (counts(tile)) view.insert(tile);
    }
    Side& surveyor = world.side(side);
    surveyor.map.fog.show(view, [&](Tile tile) { learn(world, surveyor, tile); });
    surveyor.map.fog.hide(view);
}

void hide_views(World& world) {
    // Wiping this many tiles costs about as much as hiding one view.
    constexpr std::size_t tiles_per_view = 4096;
    const std::span<const Eyes> all_eyes = world.entities.all<Eyes>();
    if (all_eyes.size() * tiles_per_view >= std::size_t(world.board.size().area())) {
        for (Side& side : world.sides) side.map.fog.hide_all();
        return;
    }
    for (const Eyes& eyes : all_eyes) world.side(eyes.side).map.fog.hide(eyes.view);
}

void renew_views(World& world) {
    const std::span<Eyes> all_eyes = world.entities.all<Eyes>();
    const auto look = [&](std::size_t i, std::vector<std::uint32_t>& renewed) {
        const auto [at, facing] = outlook_of(world, world.entities.owners<Eyes>()[i], all_eyes[i]);
        if (world.level.look(all_eyes[i], at, facing)) renewed.push_back(std::uint32_t(i));
    };
    world.scratch.views_computed = 0;
    for (const std::vector<std::uint32_t>& renewed :
         gather(world, all_eyes.size(), 512, world.scratch.viewers, look))
        world.scratch.views_computed += int(renewed.size());
    world.level.finish_looking();
}

/// Each task lifts the fog from a band of rows. The few views that hold news are then learned from in order.
void show_views(World& world) {
    const std::span<const Eyes> all_eyes = world.entities.all<Eyes>();
    const auto bands = std::size_t(threads_for(world));
    const auto first_row = [&](std::size_t band) {
        return int(std::size_t(world.board.size().height) * band / bands);
    };
    const auto show_band = [&](std::size_t band, std::vector<std::uint32_t>& with_news) {
        const int top = first_row(band);
        const int bottom = first_row(band + 1);
        for (std::uint32_t i = 0; i < all_eyes.size(); ++i) {
            if (world.side(all_eyes[i].side).map.fog.show_rows(all_eyes[i].view, top, bottom))
                with_news.push_back(i);
        }
    };
    std::vector<std::uint32_t>& with_news = world.scratch.viewers_with_news;
    with_news.clear();
    for (const std::vector<std::uint32_t>& list : gather(world, bands, 1, world.scratch.viewers, show_band))
        with_news.insert(with_news.end(), list.begin(), list.end());
    std::ranges::sort(with_news);
    for (const std::uint32_t i : with_news) {
        Side& side = world.side(all_eyes[i].side);
        side.map.fog.show(all_eyes[i].view, [&](Tile tile) { learn(world, side, tile); });
    }
}

} // namespace

void index_memory(const World& world, Side& side, Tile tile, Stack before) {
    SideMap& map = side.map;
    const Stack stack = map.memory[tile];
    map.changes.touch(Rect::around(tile, 1));
    const bool walkable =
        footing_of(stack, world.kinds()) == Footing::walkable && !is_barred(stack, side.id, world.kinds());
    const bool footing_changed = map.passage.is_open(tile) != walkable;
    if (footing_changed) map.passage.set_open(tile, walkable);
    const bool opacity_changed = map.opacity[tile] != blocks_sight(stack, world.kinds());
    if (opacity_changed) map.opacity.set(tile, !map.opacity[tile]);
    if (before.state != 0 || stack.state != 0) index_found_lamp(world, side, tile, before);

    if (side.faction) {
        if (opacity_changed) side.intelligence.light.opacity_changed(tile);
        return index_for_faction(world, side, tile, before);
    }
    if (world.content->rules_of(before.top()).serves || world.content->rules_of(stack.top()).serves)
        refresh_source(world, side, tile);
    if (!footing_changed) return;
    side.food_flow.passage_changed(tile);
    side.water_flow.passage_changed(tile);
}

void found_faction_map(World& world, SideId faction) {
    Side& side = world.side(faction);
    if (side.map.exists()) return;
    side.map = SideMap(world.board.size());
    side.intelligence.light = LampLight(world.board.size());
    for (const Tile tile : world.board.tiles()) {
        const Stack stack = world.board.at(tile);
        side.map.memory[tile] = stack.owner == SideId::none ? stack : Stack{stack.ground, stack.feature};
        index_memory(world, side, tile, {});
    }
}

const KindRules* source_at(const World& world, const Side& colony, Tile at) {
    const Stack remembered = colony.map.memory[at];
    const KindRules& rules = world.content->rules_of(remembered.top());
    if (!rules.serves || rules.serves == Need::sleep || !colony.may_use(remembered.owner)) return nullptr;
    // Cordex knows whether a machine runs without anyone looking at it.
    const bool dead =
        rules.machine && (world.board.objects[at] != remembered.object || world.board.states[at] == 0);
    return dead ? nullptr : &rules;
}

void refresh_source(World& world, Tile at) {
    for (Side& colony : world.colonies()) refresh_source(world, colony, at);
}

void update_sight(World& world) {
    hide_views(world);
    renew_views(world);
    show_views(world);
    for (Side& faction : world.factions()) faction.intelligence.light.update(faction.map.opacity);
}

void survey(World& world, SideId side, Tile centre, int radius) {
    survey_where(world, side, Rect::around(centre, radius),
                 [&](Tile tile) { return distance_squared(tile, centre) <= radius * radius + radius; });
}

void survey(World& world, SideId side, const Rect& area) {
    survey_where(world, side, area, [](Tile) { return true; });
}

} // namespace colony
