#include "colony/sim/world.hpp"

#include "gloam/core/hash.hpp"

namespace colony {

namespace {

Stance first_stance(const Side& side, const Side& other, const Content& content) {
    if (side.id == other.id) return Stance::peaceful;
    if (side.is_colony() && other.is_colony()) return content.camp.rivals;
    const auto spares = [&](const Side& one, const Side& another) {
        if (one.is_colony()) return false;
        const FactionRules& rules = content.rules_of(*one.faction);
        return another.is_colony() ? rules.spares_colonies
                                   : std::ranges::count(rules.at_peace_with, *another.faction) > 0;
    };
    return spares(side, other) || spares(other, side) ? Stance::peaceful : Stance::hostile;
}

} // namespace

World::World(std::shared_ptr<const Content> rules, Board land, int colony_count)
    : WorldState{.board = std::move(land)},
      content(std::move(rules)),
      level(board.size(), {content->settlers.cone_degrees, content->settlers.spotting_range,
                           content->stealth.cover_percent}),
      board_changes(board.size()) {
    index_board(*this);
    sides.resize(std::size_t(colony_count) + content->factions.size());
    for (std::size_t i = 0; i < sides.size(); ++i) {
        sides[i].id = SideId(i + 1);
        sides[i].home = {board.size().width / 2, board.size().height / 2};
        if (i >= std::size_t(colony_count)) sides[i].faction = FactionId(i - std::size_t(colony_count));
    }
    for (Side& one : sides) {
        for (const Side& other : sides) one.stances.push_back(first_stance(one, other, *content));
    }
    for (Side& colony : colonies()) {
        colony.map = SideMap(board.size());
        colony.food_flow = FlowMap(board.size());
        colony.water_flow = FlowMap(board.size());
        for (const KindId kind : content->camp.priorities) colony.power.circuits.push_back({kind});
    }
}

TileTraits traits_of(Stack stack, const Content& content) {
    const TileKinds& kinds = content.kinds;
    const TileKind& object = kinds[stack.object];
    const bool screened = kinds[stack.ground].blocks_sight || kinds[stack.feature].blocks_sight;
    const Solid::Form form = object.shape != Shape::upright || object.opens ? Solid::Form::block
                             : object.tapers                                ? Solid::Form::cone
                                                                            : Solid::Form::round;
    return {.blocks_movement = footing_of(stack, kinds) != Footing::walkable,
            .blocks_sight = screened || object.blocks_sight,
            .cover = content.rules_of(stack.feature).cover,
            .door = !object.opens || screened ? Door::none
                    : stack.state != 0        ? Door::open
                                              : Door::shut,
            .solid = object.height == 0 ? Solid{} : Solid{std::uint8_t(object.height), form},
            .roofed = content.rules_of(stack.ground).roofed};
}

void index_board(World& world) {
    world.level.fill([&](Tile tile) {
        const TileTraits traits = traits_of(world.board.at(tile), *world.content);
        world.has_roofs |= traits.roofed;
        return traits;
    });
    world.board.landform = Landform(world.board, world.kinds());
    world.level.set_heights(world.board.landform.corners(), world.board.landform.divisions());
}

void update_sky(World& world) {
    world.conditions = conditions_at(world.clock, world.seed, world.fixed_weather, world.content->weather);
    world.level.daylight = daylight_in(world.conditions, world.clock.time(), *world.content);
    // Only fog and the like shorten the senses of a machine, which may reach past a creature's.
    const int radius = world.conditions.now.sight_radius;
    world.level.sight_limit = radius < WeatherKind().sight_radius ? radius : Viewer::unlimited;
}

SideId nearest_colony(const World& world, Tile tile) {
    return std::ranges::min_element(world.colonies(), {},
                                    [&](const Side& colony) {
                                        return std::pair(colony.outcome == Outcome::lost,
                                                         distance_squared(colony.home, tile));
                                    })
        ->id;
}

std::size_t count_settlers(const World& world, SideId side) {
    if (world.colony_count() == 1) return side == first_side ? world.entities.all<Settler>().size() : 0;
    std::size_t count = 0;
    world.each_settler(side, [&](EntityId, const Settler&) { ++count; });
    return count;
}

SideId owner_of(const World& world, Stack stack) {
    const KindRules& rules = world.content->rules_of(stack.object);
    const std::optional<FactionId> faction =
        rules.spawner ? world.content->rules_of(rules.spawner->produces).faction : rules.faction;
    return faction ? world.side_of_faction(*faction) : stack.owner;
}

EntityId create_at(World& world, Tile at) {
    const EntityId id = world.entities.create();
    world.entities.add(id, Place{at});
    world.board.entities.add(id, at);
    return id;
}

void destroy(World& world, EntityId id) {
    if (!world.entities.alive(id)) return;
    if (const Eyes* eyes = world.entities.find<Eyes>(id)) world.side(eyes->side).map.fog.hide(eyes->view);
    world.board.entities.remove(id, world.place_of(id));
    world.entities.destroy(id);
}

void emote(World& world, EntityId id, Feeling feeling) {
    const Creature* creature = world.entities.find<Creature>(id);
    world.bus.post(id, Emote{feeling, world.place_of(id), creature ? creature->side : first_side},
                   Emote::lasts_ticks);
}

void change_tile(World& world, Tile at, Stack stack) {
    Board& board = world.board;
    if (board.at(at) == stack) return;
    world.board_changes.touch(Rect::around(at, 1));
    board.ground[at] = stack.ground;
    board.features[at] = stack.feature;
    board.objects[at] = stack.object;
    board.states[at] = stack.state;
    board.owners[at] = stack.owner;
    for (Side& side : world.sides) {
        if (side.map.exists()) side.map.fog.outdate(at);
    }
    const TileTraits traits = traits_of(stack, *world.content);
    world.has_roofs |= traits.roofed;
    world.level.set_tile(at, traits);
}

void set_object_state(World& world, Tile at, std::uint8_t state) {
    if (world.board.states[at] == state) return;
    Stack stack = world.board.at(at);
    stack.state = state;
    change_tile(world, at, stack);
}

std::uint64_t hash_of(const World& world) {
    Hasher hasher;
    hasher.add(world);
    return hasher.result();
}

} // namespace colony
