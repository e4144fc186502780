#include "gloam/import/normals.hpp"

#include "gloam/field/light.hpp"
#include "gloam/import/slant.hpp"

namespace gloam {
namespace {

void derive(const Image& image, const Rect& frame, Image& normals) {
    const auto is_clear = [&](Tile texel) { return image[texel].alpha < 128; };
    bool wraps = true;
    for (const Tile texel : frame) wraps &= !is_clear(texel);
    // A picture that meets the edge of its frame goes on beyond it.
    const auto inside = [&](Tile texel) {
        const auto along = [&](int at, int first, int side) {
            return first + (wraps ? (at - first + 4 * side) % side : std::clamp(at - first, 0, side - 1));
        };
        return Tile{along(texel.x, frame.left, frame.size().width),
                    along(texel.y, frame.top, frame.size().height)};
    };
    for (const Tile texel : frame) {
        if (is_clear(texel)) continue;
        const Tile slant = slant_at(
            texel, wraps, [&](Tile at) { return !wraps && is_clear(inside(at)); },
            [&](Tile at) { return level_of(image[is_clear(inside(at)) ? texel : inside(at)].rgb); });
        normals[texel].rgb = clamped_rgb(128 + slant.x, 128 + slant.y, 255);
    }
}

} // namespace

Image derive_normals(const Atlas& atlas, const decltype(SpriteSheet::sets)& sets) {
    atlas.check();
    Image normals(atlas.image.size(), {{128, 128, 255}});
    const auto derive_at = [&](Tile corner, Size span) {
        const Rect frame{corner.x, corner.y, corner.x + span.width * atlas.cell.width,
                         corner.y + span.height * atlas.cell.height};
        derive(atlas.image, frame.clipped(atlas.image.size()), normals);
    };
    for (const Tile cell : Rect{0, 0, atlas.columns(), atlas.image.size().height / atlas.cell.height})
        derive_at({cell.x * atlas.cell.width, cell.y * atlas.cell.height}, {1, 1});
    for (const auto& [name, set] : sets) {
        for (const SpriteId frame : set.frames) {
            if (set.span != Size{1, 1}) derive_at(atlas.corner_of(frame), set.span);
        }
    }
    return normals;
}

} // namespace gloam
