#include "gloam/import/tiled/outline.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <glm/trigonometric.hpp>
#include <sstream>

namespace gloam::tiled {
namespace {

using Points = std::vector<glm::vec2>;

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

/// A box whose corners are quarters of an ellipse with these radii.
Points rounded_box(glm::vec2 size, glm::vec2 radii) {
    Points rim;
    for (int degrees = 5; degrees < 360; degrees += 10) {
        const glm::vec2 outward = axis_at(float(degrees));
        rim.push_back(size / 2.F + glm::sign(outward) * (size / 2.F - radii) + outward * radii);
    }
    return rim;
}

} // namespace

glm::vec2 axis_at(float degrees) {
    // Rounding makes right angles exact, which keeps texels on whole pixels.
    const double radians = glm::radians(double(degrees));
    return glm::round(glm::dvec2(std::cos(radians), std::sin(radians)) * 1e9) / 1e9;
}

std::pair<Shape, Points> read_outline(const Element& object) {
    const glm::vec2 size = object.pixels("width", "height");
    if (const Element line = object.child("polyline")) return {Shape::line, points_from(line.text("points"))};
    if (const Element area = object.child("polygon")) return {Shape::area, points_from(area.text("points"))};
    if (object.child("point") || size == glm::vec2{}) return {Shape::point, {glm::vec2{}}};
    if (object.child("ellipse")) return {Shape::area, rounded_box(size, size / 2.F)};
    if (object.child("capsule"))
        return {Shape::area, rounded_box(size, glm::vec2(std::min(size.x, size.y) / 2))};
    return {Shape::area, {{0, 0}, {size.x, 0}, size, {0, size.y}}};
}

} // namespace gloam::tiled
