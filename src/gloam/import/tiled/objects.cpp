#include "gloam/import/tiled/objects.hpp"

#include "gloam/import/tiled/outline.hpp"
#include "gloam/import/tiled/placement.hpp"
#include "gloam/import/tiled/shapes.hpp"

namespace gloam::tiled {
namespace {

using Points = std::vector<glm::vec2>;

/// In an isometric map, an object's numbers run along the ground, in units of a tile's height.
glm::vec2 to_picture(glm::vec2 stated, const Map& map) {
    return map.has_slanted_objects() ? map.lattice.to_pixel(stated / float(map.lattice.tile.height)) : stated;
}

/// The foot of a tile object's picture, one tile deep, from its position.
Points foot_of(const Object& object, const Map& map) {
    const Lattice& lattice = map.lattice;
    const Tileset& tileset = *object.tile->tileset;
    const bool sized = object.size.x > 0 && object.size.y > 0;
    const glm::vec2 size = sized ? object.size : glm::vec2(tileset.tile.width, tileset.tile.height);
    const glm::vec2 half = glm::vec2(size.x, std::min(size.y, float(lattice.tile.height))) / 2.F;
    const glm::vec2 middle = size * (1.F - alignment_of(tileset, map)) - half;
    const glm::vec2 across(half.x, 0);
    const glm::vec2 down(0, half.y);
    if (lattice.projection == Projection::isometric)
        return {middle - down, middle + across, middle + down, middle - across};
    return {middle - half, middle + across - down, middle + half, middle - across + down};
}

} // namespace

std::vector<Object> ObjectReader::read(const Element& layer, glm::vec2 shift) {
    std::vector<Object> objects;
    std::multimap<float, Object> by_height;
    const bool top_down = layer.choice("draworder", {"topdown", "index"}) == 0;
    for (const pugi::xml_node node : layer.node.children("object")) {
        const Element element{node};
        objects_.spend(1);
        within(
            Object{.id = node.attribute("id").as_int(), .name = element.name()}.title(),
            [&] {
                Object object = read_object(element, shift);
                // As in the editor, what is lower on screen is in front.
                const float height = top_down ? object.position.y : 0;
                by_height.emplace(height, std::move(object));
            },
            lines_.of(node));
    }
    for (auto& [height, object] : by_height) objects.push_back(std::move(object));
    return objects;
}

Object ObjectReader::read_object(Element element, glm::vec2 shift) {
    const Template* model =
        element.has("template") ? &library_.template_in(element.file("template", file_)) : nullptr;
    const Tilesets& tilesets = model && !element.has("gid") ? model->tilesets : map_.tilesets;
    if (model) element.defaults = model->object;

    Object object{.id = element.integer("id", 0, INT32_MAX, 0),
                  .line = lines_.of(element.node),
                  .name = element.name(),
                  .type = element.type()};
    object.properties = model ? model->properties.with(element.properties()) : element.properties();
    const Properties defaults = library_.defaults_of(object.type);
    object.visible = element.flag("visible", true);
    object.opacity = std::clamp(element.number("opacity", 1), 0.F, 1.F);
    object.position = to_picture(element.pixels("x", "y"), map_) + shift;
    object.size = element.pixels("width", "height");
    object.x_axis = axis_at(element.number("rotation", 0));
    if (element.has("gid")) object.tile = tilesets.find(Gid{element.id("gid")});

    if (object.tile) {
        if (object.type.empty()) object.type = object.tile->details().type;
        object.properties = object.tile->details().properties.with(object.properties);
        object.shape = Shape::area;
        object.outline = foot_of(object, map_);
    } else {
        std::tie(object.shape, object.outline) = read_outline(element);
        for (glm::vec2& point : object.outline) point = to_picture(point, map_);
    }
    object.properties = defaults.with(object.properties);
    points_.spend(object.outline.size());
    for (glm::vec2& point : object.outline)
        point = ground_within_reach(object.position + rotated(object.x_axis, point), map_.lattice);
    return object;
}

} // namespace gloam::tiled
