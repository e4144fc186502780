// Things with depth. Each has a plan, an elevation and a picture of its heights, from which the game makes
// boxes.

#include "painters.hpp"

#include <fmt/core.h>

namespace gloam::art {
namespace {

void raise(Canvas& heights, int left, int top, int width, int depth, int sixteenths) {
    constexpr int alpha_per_sixteenth = 8;
    for (int y = top; y < top + depth; ++y)
        for (int x = left; x < left + width; ++x)
            heights.set(x, y, ink::outline, sixteenths * alpha_per_sixteenth);
}

/// In the source, each digit is half a height.
void paint_heights(const Source& source, const Drawing& drawing, Atlas& atlas) {
    std::vector<Canvas> frames;
    for (const Canvas& digits : source.frames(drawing)) {
        Canvas& heights = frames.emplace_back(tile, tile);
        for (int y = 0; y < tile; ++y) {
            for (int x = 0; x < tile; ++x) {
                const char key = digits.at(x, y).key;
                if (key == ink::clear) continue;
                if (key < '1' || key > '8')
                    fail(drawing.where, fmt::format("a height is 1 to 8, and not '{}'", key));
                raise(heights, x, y, 1, 1, 2 * (key - '0'));
            }
        }
    }
    atlas.add(drawing.name, frames);
}

/// A kerb and two posts, on each side that is not in the mask.
Canvas railings(int mask) {
    Canvas heights(tile, tile);
    for (const int side : {north, east, south, west}) {
        const bool level = side == north || side == south;
        if ((mask & side) != 0) continue;
        const int edge = side == north || side == west ? 0 : tile - 2;
        level ? raise(heights, 0, edge, tile, 2, 2) : raise(heights, edge, 0, 2, tile, 2);
        for (const int along : {3, 11})
            level ? raise(heights, along, edge, 2, 2, 6) : raise(heights, edge, along, 2, 2, 6);
    }
    return heights;
}

} // namespace

void paint_models(const Source& source, Atlas& atlas) {
    for (const Drawing& drawing : source.drawings())
        if (drawing.name.ends_with(".heights")) paint_heights(source, drawing, atlas);
    std::vector<Canvas> frames;
    for (int mask = 0; mask < mask_count; ++mask) frames.push_back(railings(mask));
    atlas.add("bridge.heights", frames);
    atlas.add("bridge.plan", {Canvas(tile, tile, ink::earth[4])});
}

} // namespace gloam::art
