#include "gloam/import/tiled/library.hpp"

#include "gloam/import/tiled/outline.hpp"

namespace gloam::tiled {
namespace {

namespace fs = std::filesystem;

std::vector<AnimationFrame> read_animation(const Element& tile) {
    constexpr int longest_ms = 24 * 60 * 60 * 1000;
    std::vector<AnimationFrame> frames;
    for (const pugi::xml_node node : tile.child("animation").node.children("frame"))
        frames.push_back({Element{node}.id("tileid"), Element{node}.integer("duration", 0, longest_ms, 0)});
    return frames;
}

std::vector<CollisionShape> read_shapes(const Element& tile, Budget& points) {
    std::vector<CollisionShape> shapes;
    for (const pugi::xml_node node : tile.child("objectgroup").node.children("object")) {
        const Element object{node};
        auto [shape, outline] = read_outline(object);
        // A point marks a place, such as where a hand holds something.
        if (shape == Shape::point) continue;
        points.spend(outline.size());
        const glm::vec2 x_axis = axis_at(object.number("rotation", 0));
        for (glm::vec2& point : outline) point = object.pixels("x", "y") + rotated(x_axis, point);
        shapes.push_back({object.name(), object.type(), shape, std::move(outline)});
    }
    return shapes;
}

TileDetails read_details(const Element& tile, const fs::path& holder) {
    const auto texels = [](const Element& of, const char* name) {
        return of.integer(name, 0, max_image_side, 0);
    };
    const Tile corner{texels(tile, "x"), texels(tile, "y")};
    const Element image = tile.child("image");
    return {.type = tile.type(),
            .properties = tile.properties(),
            .image = tile.image(holder),
            .part = {corner.x, corner.y, corner.x + texels(tile, "width"), corner.y + texels(tile, "height")},
            .image_size = {image.node.attribute("width").as_int(), image.node.attribute("height").as_int()},
            .animation = read_animation(tile)};
}

std::optional<glm::vec2> read_alignment(const Element& tileset) {
    const std::size_t place =
        tileset.choice("objectalignment", {"unspecified", "topleft", "top", "topright", "left", "center",
                                           "right", "bottomleft", "bottom", "bottomright"});
    if (place == 0) return std::nullopt;
    const Tile halves = Size{3, 3}.tile_at(std::uint32_t(place - 1));
    return glm::vec2(halves.x, halves.y) / 2.F;
}

/// The line of a fault in another file is no line of the map.
auto within_file(const fs::path& file, auto&& work) try { return work(); } catch (const Error& error) {
    throw Error(file.string() + ": " + error.what());
}

} // namespace

Tilesets Library::tilesets_in(pugi::xml_node parent, const fs::path& holder, const Lines* lines) {
    constexpr int last_gid = 0x0FFF'FFFF;
    Tilesets tilesets;
    for (const pugi::xml_node node : parent.children("tileset")) {
        const Element element{node};
        tiles_.spend(1);
        at_line(lines ? lines->of(node) : 0, [&] {
            auto& tileset = tilesets.by_first_gid[std::uint32_t(element.integer("firstgid", 1, last_gid))];
            tileset = element.has("source") ? tileset_in(element.file("source", holder))
                                            : within("tileset \"" + element.name() + "\"",
                                                     [&] { return read_tileset(element, holder); });
        });
    }
    return tilesets;
}

std::shared_ptr<const Tileset> Library::tileset_in(const fs::path& file) {
    std::shared_ptr<const Tileset>& tileset = tilesets_[file.lexically_normal()];
    if (tileset) return tileset;
    const std::string text = text_of(file);
    return tileset = within_file(file, [&] {
               return read_tileset({parse_document(text, "tileset").document_element()}, file);
           });
}

const Template& Library::template_in(const fs::path& file) {
    Template& made = templates_[file.lexically_normal()];
    if (made.object) return made;
    const std::string text = text_of(file);
    within_file(file, [&] {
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

std::shared_ptr<const Tileset> Library::read_tileset(const Element& element, const fs::path& holder) {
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
        tiles_.spend(1);
        TileDetails& details = tileset.tiles[Element{tile}.id("id")] = read_details({tile}, holder);
        details.properties = defaults_of(details.type).with(details.properties);
        details.shapes = read_shapes({tile}, points_);
    }
    return std::make_shared<const Tileset>(std::move(tileset));
}

Properties Library::defaults_of(std::string_view type) const {
    const auto found = classes_.find(lower_case(type));
    return found == classes_.end() ? Properties{} : found->second;
}

std::string Library::text_of(const fs::path& file) {
    files_.spend(1);
    std::string text = read_(file);
    bytes_.spend(text.size());
    return text;
}

} // namespace gloam::tiled
