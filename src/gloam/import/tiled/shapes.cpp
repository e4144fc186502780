#include "gloam/import/tiled/shapes.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <utility>

namespace gloam::tiled {
namespace {

using Vertices = std::span<const glm::vec2>;

/// The first tile whose middle is at or past this.
int first_from(float ground) {
    return int(std::ceil(ground - 0.5F));
}

/// Returns whether the area covers the middle of any tile in the map's rows.
bool fill(Vertices outline, Size map, Budget& tiles, const std::function<void(Tile)>& visit) {
    const auto [highest, lowest] = std::ranges::minmax(outline, {}, [](glm::vec2 point) { return point.y; });
    bool covers = false;
    std::vector<int> crossings;
    for (int y = std::max(0, first_from(highest.y)); y < std::min(map.height, first_from(lowest.y)); ++y) {
        tiles.spend(outline.size());
        const float middle = float(y) + 0.5F;
        crossings.clear();
        glm::vec2 from = outline.back();
        for (const glm::vec2 to : outline) {
            if ((from.y <= middle) != (to.y <= middle))
                crossings.push_back(
                    first_from(from.x + (to.x - from.x) * (middle - from.y) / (to.y - from.y)));
            from = to;
        }
        std::ranges::sort(crossings);
        for (std::size_t i = 1; i < crossings.size(); i += 2) {
            covers = covers || crossings[i - 1] < crossings[i];
            const Rect run = Rect{crossings[i - 1], y, crossings[i], y + 1}.clipped(map);
            if (!run.empty()) tiles.spend(run.size().area());
            for (const Tile tile : run) visit(tile);
        }
    }
    return covers;
}

/// Each tile touches the last, at a corner if not along a side, and nothing passes between such tiles.
void trace(glm::vec2 from, glm::vec2 to, Size map, Budget& tiles, const std::function<void(Tile)>& visit) {
    const int steps = 2 * steps_between(tile_under(from), tile_under(to)) + 1;
    tiles.spend(std::uint64_t(steps));
    for (int step = 0; step <= steps; ++step) {
        const Tile tile = tile_under(from + (to - from) * (float(step) / float(steps)));
        if (map.contains(tile)) visit(tile);
    }
}

} // namespace

void each_tile_of(const Object& object, Size map, Budget& tiles, const std::function<void(Tile)>& visit) {
    const bool area = object.shape == Shape::area;
    if (area && fill(object.outline, map, tiles, visit)) return;
    // An edge that lies exactly on a grid line must not spill into the tiles beyond it.
    const glm::vec2 middle = object.middle();
    const auto inset = [&](glm::vec2 point) {
        return area ? point + glm::sign(middle - point) / 256.F : point;
    };
    glm::vec2 from = area ? object.outline.back() : object.outline.front();
    for (const glm::vec2 to : object.outline)
        trace(inset(std::exchange(from, to)), inset(to), map, tiles, visit);
}

Object lay_on_ground(const CollisionShape& shape, glm::vec2 texels, const Stamp& picture,
                     const Lattice& lattice) {
    Object object{.shape = shape.shape};
    for (const glm::vec2 texel : shape.outline) {
        const glm::vec2 share = texel / texels;
        const glm::vec2 pixel = picture.corner + picture.across * share.x + picture.down * share.y;
        object.outline.push_back(ground_within_reach(pixel, lattice));
    }
    return object;
}

glm::vec2 ground_within_reach(glm::vec2 pixel, const Lattice& lattice) {
    constexpr float farthest_tiles = 1 << 20;
    const glm::vec2 ground = lattice.to_ground(pixel);
    if (!(std::abs(ground.x) <= farthest_tiles && std::abs(ground.y) <= farthest_tiles))
        throw Error("it lies too far from the map");
    return ground;
}

} // namespace gloam::tiled
