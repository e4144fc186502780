#include "colony/app/arguments.hpp"

#include <fmt/core.h>

#include "colony/files/map_file.hpp"
#include "colony/files/save_file.hpp"

namespace colony {
namespace {

/// Only changed content can leave a generator with no playable land.
Landscape generate_land(const WorldArguments& arguments) try {
    return generate(arguments.recipe(), arguments.content->kinds);
} catch (const Error& error) {
    if (arguments.content_file.empty()) throw;
    throw Error(fmt::format("{}: {}", arguments.content_file.string(), error.what()));
}

std::unique_ptr<World> found_world(const WorldArguments& arguments) {
    const std::shared_ptr<const Content>& content = arguments.content;
    Landscape landscape =
        arguments.map.empty() ? generate_land(arguments) : load_map(arguments.map, content->kinds);
    try {
        return new_world(content, std::move(landscape), arguments.founding);
    } catch (const Error& error) {
        throw Error(
            fmt::format("{}: {}", arguments.map.empty() ? "--size" : arguments.map.string(), error.what()));
    }
}

} // namespace

TerrainRecipe WorldArguments::recipe() const {
    const int side = side_for_colony(founding.settlers.value_or(content->camp.settlers), *content);
    return {terrain, size.value_or(Size{side, side}), founding.seed};
}

Playthrough begin_playthrough(const WorldArguments& arguments) {
    if (!arguments.record.empty() && arguments.ticks > Recorder::max_ticks)
        throw Error(fmt::format("--record: a recording is limited to {} ticks", Recorder::max_ticks));
    Playthrough playthrough(arguments.load.empty() ? found_world(arguments) : load_world(arguments.load),
                            arguments.autopilot);
    if (!arguments.record.empty()) playthrough.record_to(arguments.record);
    for (std::int64_t i = 0; i < arguments.ticks; ++i) playthrough.step();
    return playthrough;
}

std::unique_ptr<World> make_world(const WorldArguments& arguments) {
    return begin_playthrough(arguments).release_world();
}

void require_on_map(const World& world, Tile tile, std::string_view what) {
    const Size size = world.board.size();
    if (size.contains(tile)) return;
    throw Error(fmt::format("{}: {},{} is off the map, which runs from 0,0 to {},{}", what, tile.x, tile.y,
                            size.width - 1, size.height - 1));
}

} // namespace colony
