// Crowns for broadleaf trees, painted over trunks from the source.

#include "painters.hpp"

#include <algorithm>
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

struct Tree {
    std::string_view ramp;     ///< Five keys, dark to light.
    int shift;                 ///< Trees stand off centre, so that a forest does not fall into columns.
    std::vector<Bough> boughs; ///< Back to front.
};

/// A ball of foliage made of leaf clumps. Each clump takes one tone from where it sits on the ball, so
/// the bands of light get leafy edges instead of smooth ones.
Canvas foliage(const Bough& bough, std::string_view ramp, const Canvas& clump, int seed) {
    // Where clumps go, in eighths of the radius. They run from shade to light, so lit leaves overlap.
    constexpr int spots[][2] = {{4, 7},  {7, 4},   {0, 8},   {8, 0},  {-4, 7},  {7, -4},
                                {-7, 4}, {3, 3},   {4, -7},  {-8, 0}, {-2, 3},  {3, -2},
                                {0, -8}, {-7, -4}, {-4, -7}, {0, 0},  {-4, -1}, {-1, -4}};
    const int reach = bough.radius - 2;
    Canvas canvas(size, size);
    for (const auto& [dx, dy] : spots) {
        const int x = bough.x + dx * reach / 8, y = bough.y + dy * reach / 8;
        const int light = -(dx + 2 * dy) * 4 - (x + 2 * y - 40) * 3 + scatter(x, y, seed, 24);
        const int tone = std::clamp((light + 170) / 60, 1, 4);
        for (int v = 0; v < clump.height(); ++v) {
            for (int u = 0; u < clump.width(); ++u) {
                if (!clump.filled(u, v)) continue;
                const bool shaded = clump.at(u, v).key == ink::leaf[0];
                canvas.set(x + u - clump.width() / 2, y + v - clump.height() / 2,
                           ramp[shaded ? tone - 1 : tone]);
            }
        }
    }
    return canvas;
}

/// Darkens the leaves just below a bough, which is what separates one bough from the next.
void cast_shade(Canvas& leaves, const Canvas& bough, std::string_view ramp) {
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            if (!leaves.filled(x, y) || !bough.filled(x - 1, y - 1)) continue;
            const int tone = static_cast<int>(ramp.find(leaves.at(x, y).key));
            leaves.set(x, y, ramp[std::max(0, tone - 1)]);
        }
    }
}

Canvas paint(const Tree& tree, const Canvas& trunk, const Canvas& clump, int seed) {
    Canvas leaves(size, size);
    for (const Bough& bough : tree.boughs) {
        const Canvas ball = foliage(bough, tree.ramp, clump, seed);
        cast_shade(leaves, ball, tree.ramp);
        leaves.stamp(ball, 0, 0);
    }
    leaves.outline(ink::leaf[0]);
    Canvas canvas(size, size);
    canvas.stamp(trunk, (size - trunk.width()) / 2 + tree.shift, size - trunk.height() - trunk_lift);
    canvas.stamp(leaves, tree.shift, 0);
    return canvas;
}

} // namespace

void paint_trees(const Source& source, Atlas& atlas) {
    const std::vector<Tree> trees = {
        {"abcef", 0, {{16, 17, 5}, {21, 15, 6}, {10, 15, 6}, {15, 8, 7}}},
        {"abcfg", -2, {{16, 17, 5}, {21, 16, 6}, {10, 16, 6}, {19, 10, 6}, {13, 9, 6}}},
        {"abcdf", 2, {{15, 7, 6}, {20, 11, 6}, {11, 11, 6}, {21, 17, 5}, {10, 17, 5}, {15, 16, 6}}},
        {"abcfg", 1, {{15, 11, 7}, {21, 17, 6}, {10, 17, 6}, {15, 18, 5}}},
    };
    const auto trunks = source.part("tree.trunk", 2);
    const Canvas clump = source.part("tree.clump", 1)[0];
    std::vector<Canvas> frames;
    for (int i = 0; i < static_cast<int>(trees.size()); ++i)
        frames.push_back(paint(trees[i], trunks[i % 2], clump, i));
    atlas.add("tree", frames);
}

} // namespace gloam::art
