#include "colony/files/tiled_file.hpp"

#include "colony/files/read_file.hpp"
#include "colony/files/tiled_markers.hpp"
#include "colony/files/tiled_terrain.hpp"
#include "colony/terrain/climate.hpp"
#include "gloam/import/tiled_mural.hpp"

namespace colony {

static_assert(tiled::Map::max_side == max_map_side);

Landscape read_tiled_map(const std::filesystem::path& file, const tiled::ReadFile& read,
                         const TileKinds& kinds) {
    tiled::Map map = tiled::read_map(file, read);
    return tiled::within(file.string(), [&] {
        const std::vector<Marker> markers = take_markers(map);
        const auto names_an_object = [&](const tiled::Properties& properties) {
            return kinds[kind_in(properties, kinds)].layer == BoardLayer::object;
        };
        // The art comes first, so that a missing image is reported before a large board is made.
        std::shared_ptr<const Mural> mural = tiled::paint_mural(map, read, names_an_object);
        Landscape landscape = lay_terrain(map, kinds);
        landscape.art.mural = std::move(mural);
        place_markers(markers, map, kinds, landscape);
        derive_climate(landscape.board, kinds);
        return landscape;
    });
}

Landscape load_tiled_map(const std::filesystem::path& file, const TileKinds& kinds) {
    constexpr std::size_t max_bytes = 128 << 20;
    std::vector<std::string> files;
    const auto read = [&](const std::filesystem::path& wanted) {
        // A map from someone else could name a pipe or a terminal, and leave us waiting on it.
        std::error_code unknown;
        if (!files.empty() && is_other(wanted, unknown)) throw Error(wanted.string() + ": is not a file");
        files.push_back(wanted.string());
        return read_file(wanted, max_bytes);
    };
    Landscape landscape = read_tiled_map(file, read, kinds);
    landscape.files = std::move(files);
    return landscape;
}

} // namespace colony
