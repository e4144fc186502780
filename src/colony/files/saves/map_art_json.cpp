#include "colony/files/saves/map_art_json.hpp"

#include <bit>
#include <cstring>

#include "colony/files/saves/fields_json.hpp"
#include "gloam/scene/mural/mural.hpp"

namespace colony {
namespace {

static_assert(std::endian::native == std::endian::little, "texels, stamps and cells are saved as they stand");

template <class T>
Json blob_of(std::span<const T> values) {
    const auto* first = reinterpret_cast<const std::uint8_t*>(values.data());
    return Json::binary({first, first + values.size_bytes()});
}

template <class T>
Json encode_grid(const Grid<T>& grid) {
    return {{"width", grid.size().width}, {"values", blob_of(grid.values())}};
}

template <class T>
std::vector<T> values_in(const Json& blob) {
    const Json::binary_t& bytes = blob.get_binary();
    if (bytes.size() % sizeof(T) != 0) throw Error("a list is cut short");
    std::vector<T> values(bytes.size() / sizeof(T));
    if (!values.empty()) std::memcpy(static_cast<void*>(values.data()), bytes.data(), bytes.size());
    return values;
}

template <class T>
Grid<T> decode_grid(const Json& json, int longest_side) {
    const int width = Decoder().field<int>(json, "width");
    const std::vector<T> values = values_in<T>(json.at("values"));
    if (values.empty()) return {};
    const Size size{width, width > 0 ? int(values.size() / std::size_t(width)) : 0};
    if (size.area() != values.size() || std::max(size.width, size.height) > longest_side)
        throw Error("a grid has an impossible size");
    Grid<T> grid(size);
    std::ranges::copy(values, grid.values().begin());
    return grid;
}

Mural decode_mural(const Json& json, const World& world) {
    Decoder decoder(world);
    Mural mural{{decoder.field<bool>(json, "isometric") ? Projection::isometric : Projection::top_down,
                 {decoder.field<int>(json, "tile_width"), decoder.field<int>(json, "tile_height")}},
                world.board.size(),
                decoder.field<Rgb>(json, "background"),
                decoder.field<bool>(json, "right_to_left"),
                decoder.field<bool>(json, "bottom_to_top"),
                Atlas::frozen(Atlas{decode_grid<Rgba>(json.at("sheet"), max_image_side), Mural::sheet_cell})};
    for (const Json& coat : json.at("coats")) {
        mural.coats.push_back({values_in<Stamp>(coat.at("palette")), decoder.field<Tile>(coat, "first"),
                               decode_grid<std::uint32_t>(coat.at("cells"), max_map_side),
                               values_in<Stamp>(coat.at("loose"))});
    }
    for (const Json& frames : json.at("animations"))
        mural.animations.push_back(values_in<MuralFrame>(frames));
    if (const auto sides = decoder.field<std::optional<std::array<int, 4>>>(json, "frame"))
        mural.frame = {(*sides)[0], (*sides)[1], (*sides)[2], (*sides)[3]};
    return mural;
}

} // namespace

Json encode_map_art(const MapArt& art) {
    const Mural& mural = *art.mural;
    Json coats = Json::array();
    for (const Coat& coat : mural.coats) {
        coats.push_back({{"palette", blob_of<Stamp>(coat.palette)},
                         {"first", encode(coat.first)},
                         {"cells", encode_grid(coat.cells)},
                         {"loose", blob_of<Stamp>(coat.loose)}});
    }
    Json animations = Json::array();
    for (const Animation& animation : mural.animations) animations.push_back(blob_of<MuralFrame>(animation));
    const std::optional<Rect>& frame = mural.frame;
    return {{"isometric", mural.lattice.projection == Projection::isometric},
            {"tile_width", mural.lattice.tile.width},
            {"tile_height", mural.lattice.tile.height},
            {"background", encode(mural.background)},
            {"right_to_left", mural.right_to_left},
            {"bottom_to_top", mural.bottom_to_top},
            {"sheet", encode_grid(mural.sheet->image)},
            {"coats", std::move(coats)},
            {"animations", std::move(animations)},
            {"frame", frame ? Json{frame->left, frame->top, frame->right, frame->bottom} : Json()},
            {"pictured", encode(art.pictured)}};
}

MapArt decode_map_art(const Json& document, const World& world) try {
    MapArt art{.pictured = Grid<Pictured>(world.board.size())};
    Decoder(world).read_field(document, "pictured", art.pictured);
    art.mural = finish(decode_mural(document, world));
    return art;
} catch (const Json::exception&) {
    throw Error("its map's art is damaged");
} catch (const Error& error) {
    throw Error(std::string("its map's art: ") + error.what());
}

} // namespace colony
