#include "colony/app/cli/arguments.hpp"

#include <fmt/core.h>

#include "colony/app/cli/stop_signals.hpp"
#include "colony/files/maps/map_file.hpp"
#include "colony/terrain/cut_off.hpp"

namespace colony {
namespace {

/// Only changed content can leave a generator with no playable land.
Landscape generate_land(const WorldArguments& arguments) try {
    Landscape land = generate(arguments.recipe(), arguments.content->kinds);
    const TileKinds& usual = standard_content()->kinds;
    if (arguments.content != standard_content() &&
        is_cut_off(land.board, *land.landing, arguments.content->kinds, usual))
        throw Error("the content's kinds of tile would cut the colony off from much of the land");
    return land;
} catch (const Error& error) {
    if (arguments.content_file.empty()) throw;
    throw Error(fmt::format("{}: {}", arguments.content_file.string(), error.what()));
}

void take_side(World& world, SideId side) {
    if (index_of(side) >= world.sides.size())
        throw Error(fmt::format("--side: this world's sides run from 1 to {}", world.sides.size()));
    if (!world.side(side).map.exists())
        throw Error(fmt::format("--side: side {} has nobody in this world", int(side)));
    world.origin.player = side;
}

std::unique_ptr<World> found_world(const WorldArguments& arguments) {
    if (arguments.mission)
        return begin_mission(arguments.campaign->chapters[*arguments.mission].plan, {},
                             arguments.founding.difficulty, arguments.founding.seed);
    const std::shared_ptr<const Content>& content = arguments.content;
    Landscape landscape = arguments.map.empty() ? generate_land(arguments)
                                                : load_map(arguments.map, content->kinds, arguments.walls);
    const std::string_view way_round =
        landscape.has_guessed_walls ? "; --walls none opens it with no walls" : "";
    try {
        return new_world(content, std::move(landscape), arguments.founding);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}{}", arguments.map.empty() ? "--size" : arguments.map.string(),
                                error.what(), way_round));
    }
}

} // namespace

TerrainRecipe WorldArguments::recipe() const {
    const int length =
        map_side_for(founding.settlers.value_or(content->camp.settlers), *content, founding.colonies);
    return {terrain, size.value_or(Size{length, length}), founding.seed};
}

void make_room_for(net::Mode mode, int players, WorldArguments& world) {
    if (mode == net::Mode::rivals) {
        world.founding.colonies = std::clamp(players, 2, max_colonies);
    } else if (!world.founding.settlers && players > world.content->camp.settlers) {
        world.founding.settlers = players;
    }
}

Playthrough begin_playthrough(const WorldArguments& arguments, const WorldCheck& check) {
    if (!arguments.record.empty() && arguments.ticks > Recorder::max_ticks)
        throw Error(fmt::format("--record: a recording is limited to {} ticks", Recorder::max_ticks));
    Playthrough playthrough = arguments.load.empty()
                                  ? Playthrough(found_world(arguments), arguments.autopilot)
                                  : Playthrough::loading(arguments.load, arguments.autopilot);
    playthrough.use_tactics(arguments.tactics);
    if (arguments.solution)
        playthrough.follow(arguments.campaign->chapters[*arguments.mission].plan.solutions.front());
    if (arguments.side) take_side(playthrough.world(), *arguments.side);
    if (!arguments.record.empty()) playthrough.record_to(arguments.record);
    if (check) check(playthrough.world());
    for (std::int64_t i = 0; arguments.runs_to_end ? playthrough.is_solving() : i < arguments.ticks; ++i) {
        playthrough.step();
        if (stop_signal() == 0) continue;
        playthrough.finish();
        throw Stopped();
    }
    return playthrough;
}

std::unique_ptr<World> make_world(const WorldArguments& arguments, const WorldCheck& check) {
    return begin_playthrough(arguments, check).release_world();
}

void require_on_map(const World& world, Tile tile, std::string_view what) {
    const Size size = world.board.size();
    if (size.contains(tile)) return;
    throw Error(fmt::format("{}: {},{} is off the map, which runs from 0,0 to {},{}", what, tile.x, tile.y,
                            size.width - 1, size.height - 1));
}

} // namespace colony
