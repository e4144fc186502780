// Crowns for broadleaf trees and pines, painted over trunks from the source.

#include "painters.hpp"

#include <algorithm>
#include <cstdlib>
#include <string_view>

namespace gloam::art {
namespace {

constexpr int size = 2 * tile;
constexpr int trunk_lift = 3;

struct Bough {
    int x;
    int y;
    int radius;
};

struct Crown {
    std::string_view ramp;     ///< Five keys, dark to light.
    std::vector<Bough> boughs; ///< Back to front.
};

/// A ball of foliage made of leaf clumps. Each clump takes one tone from where it sits on the ball, so
/// the bands of light get leafy edges instead of smooth ones.
void paint_bough(Canvas& canvas, const Bough& bough, std::string_view ramp, const Canvas& clump, int seed) {
    const int reach = bough.radius - 1;
    // Upper clumps go on last and hang over the lower.
    for (int dy = reach; dy >= -reach; --dy) {
        for (int dx = reach; dx >= -reach; --dx) {
            const int x = bough.x + dx, y = bough.y + dy;
            const bool on_lattice = y % 2 == 0 && (x + y + scatter(y, bough.x, seed, 2)) % 4 == 0;
            if (!on_lattice || dx * dx + dy * dy > reach * reach) continue;
            const int light = -(dx + 2 * dy) * 40 / reach - (x + 2 * y - 42) * 3 + scatter(x, y, seed, 24);
            const int tone = std::clamp((light + 170) / 62, 1, 4);
            for (int v = 0; v < clump.height(); ++v) {
                for (int u = 0; u < clump.width(); ++u) {
                    if (!clump.filled(u, v)) continue;
                    const bool shaded = clump.at(u, v).key == ink::leaf[0];
                    canvas.set(x + u - clump.width() / 2, y + v - 2, ramp[shaded ? tone - 1 : tone]);
                }
            }
        }
    }
}

Canvas broadleaf(const Crown& crown, const Canvas& trunk, const Canvas& clump, int seed) {
    Canvas leaves(size, size);
    for (const Bough& bough : crown.boughs) paint_bough(leaves, bough, crown.ramp, clump, seed);
    leaves.outline(ink::leaf[0]);
    Canvas canvas(size, size);
    canvas.stand(trunk, trunk_lift);
    canvas.stamp(leaves, 0, 0);
    return canvas;
}

Canvas pine(const Canvas& trunk, int top, int tiers, int seed) {
    constexpr int hem = 24;
    constexpr char ramp[] = {ink::leaf[0], ink::leaf[1], ink::leaf[2], ink::leaf[4]};
    Canvas needles(size, size);
    for (int tier = tiers; tier >= 1; --tier) {
        const int bottom = top + 1 + (hem - top - 1) * tier / tiers;
        const int half_width = 2 + 7 * tier / tiers;
        const int apex = std::max(top, bottom - half_width - 4);
        for (int dx = -half_width; dx < half_width; ++dx) {
            const int out = dx < 0 ? -dx - 1 : dx;
            const int first = apex + out * (bottom - apex - 1) / half_width;
            const int jag = (out + tier + (dx < 0 ? seed : 0)) % 3;
            const int last = std::max(first, bottom - out * out / 40 - (jag == 0 ? 1 : 0));
            const int x = size / 2 + dx;
            for (int y = first; y <= last; ++y) {
                const int across = dx * 20 / (y - apex + 2) + (jag - 1) * 2;
                needles.set(x, y, ramp[across < -5 && y >= last - 2 ? 3 : across < 3 ? 2 : 1]);
            }
            // Each tier shades the one below.
            if (needles.filled(x, last + 1)) needles.set(x, last + 1, ramp[0]);
            if (needles.filled(x, last + 2)) needles.set(x, last + 2, ramp[dx < 1 ? 1 : 0]);
        }
    }
    needles.outline(ink::leaf[0]);
    Canvas canvas(size, size);
    canvas.stand(trunk, trunk_lift);
    canvas.stamp(needles, 0, 0);
    return canvas;
}

} // namespace

void paint_trees(const Source& source, Atlas& atlas) {
    const std::vector<Crown> crowns = {
        {"abcef", {{16, 16, 6}, {16, 8, 6}, {22, 15, 6}, {10, 14, 6}}},
        {"abcfg", {{17, 16, 6}, {20, 9, 6}, {22, 16, 5}, {12, 9, 6}, {10, 16, 5}}},
        {"abcef", {{15, 16, 6}, {15, 8, 6}, {10, 15, 5}, {20, 14, 6}}},
        {"bcefg", {{16, 16, 6}, {21, 14, 6}, {10, 15, 5}, {15, 10, 7}}},
    };
    const auto trunks = source.part("tree.trunk", 3);
    const Canvas clump = source.part("tree.clump", 1)[0];
    std::vector<Canvas> trees;
    for (const Crown& crown : crowns) {
        const int index = static_cast<int>(trees.size());
        trees.push_back(broadleaf(crown, trunks[index % 2], clump, index));
    }
    atlas.add("tree", trees);
    atlas.add("pine", {pine(trunks[2], 1, 4, 0), pine(trunks[2], 3, 4, 1), pine(trunks[2], 6, 3, 2)});
}

} // namespace gloam::art
