#include "gloam/import/tiled_library.hpp"

namespace gloam::tiled {
namespace {

namespace fs = std::filesystem;

TileDetails read_details(const Element& tile, const fs::path& holder) {
    const auto texels = [&](const char* name) { return tile.integer(name, 0, max_image_side, 0); };
    const Tile corner{texels("x"), texels("y")};
    const Element frame = tile.child("animation").child("frame");
    return {.type = tile.type(),
            .properties = tile.properties(),
            .image = tile.image(holder),
            .part = {corner.x, corner.y, corner.x + texels("width"), corner.y + texels("height")},
            .first_frame = frame ? std::optional(frame.id("tileid")) : std::nullopt};
}

std::optional<glm::vec2> read_alignment(const Element& tileset) {
    const std::size_t place =
        tileset.choice("objectalignment", {"unspecified", "topleft", "top", "topright", "left", "center",
                                           "right", "bottomleft", "bottom", "bottomright"});
    if (place == 0) return std::nullopt;
    const Tile halves = Size{3, 3}.tile_at(std::uint32_t(place - 1));
    return glm::vec2(halves.x, halves.y) / 2.F;
}

std::shared_ptr<const Tileset> read_tileset(const Element& element, const fs::path& holder, Budget& tiles) {
    Tileset tileset{.name = element.name(), .image = element.image(holder)};
    const int least = tileset.image ? 1 : 0;
    tileset.tile = {element.integer("tilewidth", least, max_image_side),
                    element.integer("tileheight", least, max_image_side)};
    tileset.margin = element.integer("margin", 0, max_image_side, 0);
    tileset.spacing = element.integer("spacing", 0, max_image_side, 0);
    tileset.offset = element.child("tileoffset").pixels("x", "y");
    tileset.alignment = read_alignment(element);
    tileset.fits_grid = element.choice("tilerendersize", {"tile", "grid"}) == 1;
    tileset.keeps_aspect = element.choice("fillmode", {"stretch", "preserve-aspect-fit"}) == 1;
    for (const pugi::xml_node tile : element.node.children("tile")) {
        tiles.spend(1);
        tileset.tiles[Element{tile}.id("id")] = read_details({tile}, holder);
    }
    return std::make_shared<const Tileset>(std::move(tileset));
}

} // namespace

Tilesets Library::tilesets_in(pugi::xml_node parent, const fs::path& holder) {
    constexpr int last_gid = 0x0FFF'FFFF;
    Tilesets tilesets;
    for (const pugi::xml_node node : parent.children("tileset")) {
        const Element element{node};
        tiles_.spend(1);
        auto& tileset = tilesets.by_first_gid[std::uint32_t(element.integer("firstgid", 1, last_gid))];
        tileset = element.has("source") ? tileset_in(element.file("source", holder))
                                        : within("tileset \"" + element.name() + "\"",
                                                 [&] { return read_tileset(element, holder, tiles_); });
    }
    return tilesets;
}

std::shared_ptr<const Tileset> Library::tileset_in(const fs::path& file) {
    std::shared_ptr<const Tileset>& tileset = tilesets_[file.lexically_normal()];
    if (tileset) return tileset;
    const std::string text = text_of(file);
    return tileset = within(file.string(), [&] {
               return read_tileset({parse_document(text, "tileset").document_element()}, file, tiles_);
           });
}

const Template& Library::template_in(const fs::path& file) {
    Template& made = templates_[file.lexically_normal()];
    if (made.object) return made;
    const std::string text = text_of(file);
    within(file.string(), [&] {
        // Every object made from it looks through it again.
        constexpr std::size_t max_template_bytes = 16 << 10;
        Budget(max_template_bytes, "bytes in a template").spend(text.size());
        made.document = parse_document(text, "template");
        made.object = made.document.document_element().child("object");
        if (!made.object) throw Error("the template has no object");
        if (made.object.attribute("template")) throw Error("a template cannot be made from a template");
        made.properties = Element{made.object}.properties();
        made.tilesets = tilesets_in(made.document.document_element(), file);
    });
    return made;
}

std::string Library::text_of(const fs::path& file) {
    files_.spend(1);
    std::string text = read_(file);
    bytes_.spend(text.size());
    return text;
}

} // namespace gloam::tiled
