#include "gloam/import/tiled_objects.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <glm/trigonometric.hpp>
#include <sstream>

namespace gloam::tiled {
namespace {

using Points = std::vector<glm::vec2>;

glm::vec2 axis_at(float degrees) {
    // Rounding makes right angles exact, which keeps texels on whole pixels.
    const double radians = glm::radians(double(degrees));
    return glm::round(glm::dvec2(std::cos(radians), std::sin(radians)) * 1e9) / 1e9;
}

/// In an isometric map, an object's numbers run along the ground, in units of a tile's height.
glm::vec2 to_picture(glm::vec2 stated, const Lattice& lattice) {
    if (lattice.projection == Projection::top_down) return stated;
    return lattice.to_pixel(stated / float(lattice.tile.height));
}

Points points_from(std::string_view text) {
    Points points;
    std::istringstream pairs{std::string(text)};
    for (std::string pair; pairs >> pair;) {
        const std::size_t comma = pair.find(',');
        const std::string y = comma == std::string::npos ? "" : pair.substr(comma + 1);
        points.emplace_back(pixels_from(pair.substr(0, comma), "a point's x"), pixels_from(y, "a point's y"));
    }
    if (points.empty()) throw Error("it has no points");
    return points;
}

std::pair<Shape, Points> read_shape(const Element& element, glm::vec2 size) {
    if (const Element line = element.child("polyline"))
        return {Shape::line, points_from(line.text("points"))};
    if (const Element area = element.child("polygon")) return {Shape::area, points_from(area.text("points"))};
    if (element.child("point") || size == glm::vec2{}) return {Shape::point, {glm::vec2{}}};
    if (!element.child("ellipse")) return {Shape::area, {{0, 0}, {size.x, 0}, size, {0, size.y}}};
    Points rim;
    for (int degrees = 0; degrees < 360; degrees += 10)
        rim.push_back((axis_at(float(degrees)) + 1.F) * size / 2.F);
    return {Shape::area, rim};
}

/// The foot of a tile object's picture, one tile deep, from its position.
Points foot_of(const Object& object, const Lattice& lattice) {
    const Tileset& tileset = *object.tile->tileset;
    const bool sized = object.size.x > 0 && object.size.y > 0;
    const glm::vec2 size = sized ? object.size : glm::vec2(tileset.tile.width, tileset.tile.height);
    const glm::vec2 half = glm::vec2(size.x, std::min(size.y, float(lattice.tile.height))) / 2.F;
    const glm::vec2 middle = size * (1.F - alignment_of(tileset, lattice.projection)) - half;
    const glm::vec2 across(half.x, 0);
    const glm::vec2 down(0, half.y);
    if (lattice.projection == Projection::isometric)
        return {middle - down, middle + across, middle + down, middle - across};
    return {middle - half, middle + across - down, middle + half, middle - across + down};
}

} // namespace

glm::vec2 alignment_of(const Tileset& tileset, Projection projection) {
    return tileset.alignment.value_or(glm::vec2(projection == Projection::isometric ? 0.5F : 0.F, 1));
}

glm::vec2 rotated(const Object& object, glm::vec2 offset) {
    return object.x_axis * offset.x + glm::vec2(-object.x_axis.y, object.x_axis.x) * offset.y;
}

std::vector<Object> ObjectReader::read(const Element& layer, glm::vec2 shift) {
    std::vector<Object> objects;
    std::multimap<float, Object> by_height;
    const bool top_down = layer.choice("draworder", {"topdown", "index"}) == 0;
    for (const pugi::xml_node node : layer.node.children("object")) {
        const Element element{node};
        objects_.spend(1);
        within(Object{.id = node.attribute("id").as_int(), .name = element.name()}.title(), [&] {
            by_height.emplace(top_down ? element.number("y", 0) : 0, read_object(element, shift));
        });
    }
    for (auto& [height, object] : by_height) objects.push_back(std::move(object));
    return objects;
}

Object ObjectReader::read_object(Element element, glm::vec2 shift) {
    const Template* model =
        element.has("template") ? &library_.template_in(element.file("template", file_)) : nullptr;
    const Tilesets& tilesets = model && !element.has("gid") ? model->tilesets : map_.tilesets;
    if (model) element.defaults = model->object;

    Object object{
        .id = element.integer("id", 0, INT32_MAX, 0), .name = element.name(), .type = element.type()};
    object.properties = model ? model->properties.with(element.properties()) : element.properties();
    object.visible = element.flag("visible", true);
    object.opacity = std::clamp(element.number("opacity", 1), 0.F, 1.F);
    object.position = to_picture(element.pixels("x", "y"), map_.lattice) + shift;
    object.size = element.pixels("width", "height");
    object.x_axis = axis_at(element.number("rotation", 0));
    if (element.has("gid")) object.tile = tilesets.find(Gid{element.id("gid")});

    if (object.tile) {
        if (object.type.empty()) object.type = object.tile->details().type;
        object.properties = object.tile->details().properties.with(object.properties);
        object.shape = Shape::area;
        object.outline = foot_of(object, map_.lattice);
    } else {
        std::tie(object.shape, object.outline) = read_shape(element, object.size);
        for (glm::vec2& point : object.outline) point = to_picture(point, map_.lattice);
    }
    points_.spend(object.outline.size());
    for (glm::vec2& point : object.outline) {
        constexpr float farthest_tiles = 1 << 20;
        point = map_.lattice.to_ground(object.position + rotated(object, point));
        if (std::max(std::abs(point.x), std::abs(point.y)) > farthest_tiles)
            throw Error("it lies too far from the map");
    }
    return object;
}

} // namespace gloam::tiled
