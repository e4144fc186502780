#include "colony/files/maps/tiled_file.hpp"

#include <fmt/format.h>

#include "colony/files/maps/tiled_markers.hpp"
#include "colony/files/maps/tiled_terrain.hpp"
#include "colony/terrain/stages/climate.hpp"
#include "gloam/import/tiled/disk_files.hpp"
#include "gloam/import/tiled/mural.hpp"
#include "gloam/import/tiled/shapes.hpp"
#include "gloam/import/tiled/walls/judge.hpp"

namespace colony {
namespace {

namespace fs = std::filesystem;

static_assert(tiled::Map::max_side == max_map_side);

bool wants_no_walls(const tiled::WallChoice& walls) {
    return walls && walls->empty();
}

/// How many of the map's own tiles pass a test.
std::size_t count_tiles(const tiled::Map& map, auto&& test) {
    std::size_t count = 0;
    for (const Tile at : Rect::of(map.size))
        count += test(at) && map.lattice.is_within(at, map.frame) ? 1 : 0;
    return count;
}

std::shared_ptr<const Mural> paint(tiled::Map& map, const tiled::ReadFile& read, const TileKinds& kinds) {
    const auto names_an_object = [&](const tiled::Properties& properties) {
        return kinds[kind_in(properties, kinds)].layer == BoardLayer::object;
    };
    return tiled::paint_mural(map, read, {names_an_object, tiled::lies_overhead});
}

std::vector<NamedPlace> named_places(const tiled::Map& map) {
    std::vector<NamedPlace> places;
    Budget tiles(1 << 24, "tiles under named objects");
    for (const tiled::Layer& layer : map.layers) {
        for (const tiled::Object& object : layer.objects) {
            if (object.name.empty()) continue;
            Rect box{map.size.width, map.size.height, 0, 0};
            const auto take_in = [&](Tile at) {
                box = {std::min(box.left, at.x), std::min(box.top, at.y), std::max(box.right, at.x + 1),
                       std::max(box.bottom, at.y + 1)};
            };
            tiled::each_tile_of(object, map.size, tiles, take_in);
            if (box.empty()) throw tiled::Fault(object.title() + ": is off the map", object.line);
            places.push_back({tiled::lower_case(object.name), box});
        }
    }
    return places;
}

} // namespace

Landscape read_mission_map(const fs::path& file, const tiled::ReadFile& read, const TileKinds& kinds,
                           bool own_art) try {
    tiled::Map map = tiled::read_map(file, read);
    return tiled::within(file.string(), [&] {
        if (std::max(map.size.width, map.size.height) > max_mission_side)
            throw Error(fmt::format("a mission's map is limited to {0}x{0} tiles", max_mission_side));
        std::vector<NamedPlace> places = named_places(map);
        const std::vector<Marker> markers = take_markers(map);
        std::shared_ptr<const Mural> mural = own_art ? paint(map, read, kinds) : nullptr;
        tiled::FoundWalls found =
            tiled::has_own_properties(map) ? tiled::FoundWalls(map.size) : tiled::guess_walls(map);
        Landscape landscape = lay_terrain(map, kinds, found);
        landscape.places = std::move(places);
        place_markers(markers, map, kinds, found.stops_feet, landscape);
        derive_climate(landscape.board, kinds);
        landscape.art = own_art ? MapArt{std::move(mural), std::move(landscape.art.pictured)} : MapArt{};
        return landscape;
    });
} catch (const tiled::Fault& fault) {
    if (fault.line == 0) throw;
    const std::string name = file.string();
    throw Error(fmt::format("{}:{}{}", name, fault.line, std::string_view(fault.what()).substr(name.size())));
}

Landscape read_tiled_map(const fs::path& file, const tiled::ReadFile& read, const TileKinds& kinds,
                         const tiled::WallChoice& walls, const tiled::ClassDefaults& classes) {
    tiled::Map map = tiled::read_map(file, read, classes);
    return tiled::within(file.string(), [&] {
        const bool guesses = !walls && !tiled::has_own_properties(map);
        const std::vector<Marker> markers = take_markers(map);
        // The art comes first, so that a damaged image is reported before a large board is made.
        std::shared_ptr<const Mural> mural = paint(map, read, kinds);
        tiled::FoundWalls found = guesses                           ? tiled::guess_walls(map)
                                  : walls && !wants_no_walls(walls) ? tiled::find_walls(map, walls)
                                                                    : tiled::FoundWalls(map.size);
        Landscape landscape = lay_terrain(map, kinds, found);
        landscape.art.mural = std::move(mural);

        const auto blocks = [&](Tile at) {
            const Stack stack = landscape.board.at(at);
            return footing_of(stack, kinds) != Footing::walkable || blocks_sight(stack, kinds);
        };
        const std::size_t blocking = count_tiles(map, blocks);
        landscape.has_guessed_walls = guesses && blocking > 0;
        if (blocking == 0 && !wants_no_walls(walls)) {
            landscape.notes.emplace_back(
                "nothing blocks movement or sight; --walls NAME,... names the layers that should");
        } else if (!found.sources.empty()) {
            landscape.notes.push_back(fmt::format(
                "taken for walls: {}; {} tile{}{}", fmt::join(found.sources, ", "), blocking,
                blocking == 1 ? " blocks" : "s block", guesses ? " (--walls chooses others)" : ""));
        }
        place_markers(markers, map, kinds, found.stops_feet, landscape);
        derive_climate(landscape.board, kinds);
        std::ranges::move(map.warnings.all(), std::back_inserter(landscape.notes));
        return landscape;
    });
}

Landscape load_tiled_map(const fs::path& file, const TileKinds& kinds, const tiled::WallChoice& walls) {
    tiled::DiskFiles disk(file, !wants_no_walls(walls));
    Landscape landscape = read_tiled_map(file, std::ref(disk), kinds, walls, disk.classes);
    if (disk.note) landscape.notes.push_back(*disk.note);
    landscape.files = std::move(disk.names);
    return landscape;
}

} // namespace colony
