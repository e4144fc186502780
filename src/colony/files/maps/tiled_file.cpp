#include "colony/files/maps/tiled_file.hpp"

#include <fmt/format.h>

#include "colony/files/maps/tiled_judge.hpp"
#include "colony/files/maps/tiled_markers.hpp"
#include "colony/files/maps/tiled_terrain.hpp"
#include "colony/files/read_file.hpp"
#include "colony/terrain/stages/climate.hpp"
#include "gloam/import/tiled/mural.hpp"

namespace colony {
namespace {

namespace fs = std::filesystem;

static_assert(tiled::Map::max_side == max_map_side);

bool wants_no_walls(const WallChoice& walls) {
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
    return tiled::paint_mural(map, read, {names_an_object, lies_overhead});
}

FoundWalls guess_walls(tiled::Map& map) {
    FoundWalls found = find_walls(map, std::nullopt);
    if (count_tiles(map, [&](Tile at) { return !found.stops_feet[at]; }) > 0) return found;
    map.warnings.add(fmt::format("{} would block every tile, and so was not taken for walls",
                                 fmt::join(found.sources, ", ")));
    return FoundWalls(map.size);
}

/// The nearest .tiled-project file in the map's folder or above it, as the editor keeps them.
std::optional<fs::path> project_of(const fs::path& map) {
    std::error_code error;
    for (fs::path folder = fs::absolute(map, error).lexically_normal(); folder.has_relative_path();) {
        folder = folder.parent_path();
        std::optional<fs::path> first;
        for (fs::directory_iterator entry(folder, error); !error && entry != end(entry);
             entry.increment(error)) {
            if (entry->path().extension() == ".tiled-project" && (!first || entry->path() < *first))
                first = entry->path();
        }
        if (first) return first;
    }
    return std::nullopt;
}

} // namespace

Landscape read_tiled_map(const fs::path& file, const tiled::ReadFile& read, const TileKinds& kinds,
                         const WallChoice& walls, const tiled::ClassDefaults& classes) {
    tiled::Map map = tiled::read_map(file, read, classes);
    return tiled::within(file.string(), [&] {
        const bool guesses = !walls && !has_own_properties(map);
        const std::vector<Marker> markers = take_markers(map);
        // The art comes first, so that a damaged image is reported before a large board is made.
        std::shared_ptr<const Mural> mural = paint(map, read, kinds);
        FoundWalls found = guesses                           ? guess_walls(map)
                           : walls && !wants_no_walls(walls) ? find_walls(map, walls)
                                                             : FoundWalls(map.size);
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

Landscape load_tiled_map(const fs::path& file, const TileKinds& kinds, const WallChoice& walls) {
    constexpr std::size_t max_bytes = 128 << 20;
    std::vector<std::string> files;
    const auto read = [&](const fs::path& wanted) {
        // A map from someone else could name a pipe or a terminal, and leave us waiting on it.
        std::error_code unknown;
        if (wanted != file && is_other(wanted, unknown)) throw Error(wanted.string() + ": is not a file");
        files.push_back(wanted.string());
        return read_file(wanted, max_bytes);
    };
    tiled::ClassDefaults classes;
    std::optional<std::string> note;
    if (const std::optional<fs::path> project = wants_no_walls(walls) ? std::nullopt : project_of(file)) {
        try {
            const std::string text = read(*project);
            classes = tiled::within(project->string(), [&] { return tiled::read_class_defaults(text); });
            if (!classes.empty())
                note = "its classes take their properties from " + project->filename().string();
        } catch (const Error& error) {
            note = fmt::format("{}, so its classes are not used", error.what());
        }
    }
    Landscape landscape = read_tiled_map(file, read, kinds, walls, classes);
    if (note) landscape.notes.push_back(*note);
    landscape.files = std::move(files);
    return landscape;
}

} // namespace colony
