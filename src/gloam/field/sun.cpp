#include "gloam/field/sun.hpp"

#include "gloam/field/tree_shape.hpp"

namespace gloam {
namespace {

using namespace tree_shape;

constexpr int unit = SkyRay::unit;

/// Whether the ray passes through the block's square before it has climbed over the top.
bool block_shades(const SkyRay& ray, Tile offset, int top) {
    const int length = std::min(top * unit / ray.climb, SkyRay::longest_shadow * unit);
    const Tile end{ray.towards.x * length / unit, ray.towards.y * length / unit};
    const int across = std::abs(ray.towards.x * offset.y - ray.towards.y * offset.x);
    return std::abs(2 * offset.x - end.x) < unit + std::abs(end.x) &&
           std::abs(2 * offset.y - end.y) < unit + std::abs(end.y) &&
           2 * across < unit * (std::abs(ray.towards.x) + std::abs(ray.towards.y));
}

/// A tree is its silhouette, turned to face the ray. `up` is a share of its height.
bool within_tree(Solid::Form form, int across, int up) {
    if (up < 0 || up >= unit || across >= crown_half_width) return false;
    if (form == Solid::Form::cone) {
        return up < cone_starts ? across < trunk_half_width
                                : across * (unit - cone_starts) < crown_half_width * (unit - up);
    }
    constexpr int half_height = (unit - round_crown_starts) / 2;
    const int x = across * half_height;
    const int y = (up - round_crown_starts - half_height) * crown_half_width;
    constexpr int rim = half_height * crown_half_width;
    return (y < 0 && across < trunk_half_width) || x * x + y * y < rim * rim;
}

} // namespace

bool shades(const SkyRay& ray, Solid solid, Tile offset, int rise) {
    const int top = rise + solid.height * unit;
    if (solid.height == 0 || top <= 0) return false;
    if (solid.form == Solid::Form::block) return block_shades(ray, offset, top);
    const int along = (ray.towards.x * offset.x + ray.towards.y * offset.y) / unit;
    const int across = std::abs(ray.towards.x * offset.y - ray.towards.y * offset.x) / unit;
    return along > 0 && along <= SkyRay::longest_shadow * unit &&
           within_tree(solid.form, across, (along * ray.climb / unit - rise) / solid.height);
}

} // namespace gloam
