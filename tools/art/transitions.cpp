// The fringe that a higher ground lays over its neighbour, and the bank and foam under it on water.

#include "painters.hpp"

#include <algorithm>

namespace gloam::art {
namespace {

constexpr int edge_depth = 3;

// How far the fringe strays from `depth` along each side. Zero at both ends, so that pieces join.
constexpr int wobble[4][tile] = {
    {0, 0, 0, 1, 1, 1, 1, 0, 0, 0, -1, -1, -1, 0, 0, 0},
    {0, 0, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0},
    {0, 0, 0, 0, -1, -1, -1, -1, 0, 0, 1, 1, 1, 0, 0, 0},
    {0, 0, 0, 1, 1, 1, 0, 0, 0, 0, -1, -1, -1, -1, 0, 0},
};

/// Where the higher ground lies. Every ground shares these shapes, so one water rim fits them all.
struct Shape {
    int mask;
    bool corners;

    /// Whether the fringe, grown by `extra` texels, covers a texel. Beyond the tile it runs straight on.
    bool covers(int x, int y, int extra = 0) const {
        x = std::clamp(x, 0, tile - 1);
        y = std::clamp(y, 0, tile - 1);
        const int distance[4] = {y, tile - 1 - x, tile - 1 - y, x};
        const int reach = edge_depth + extra;
        for (int side = 0; side < 4; ++side) {
            if (!has(side)) continue;
            const int a = distance[side];
            const int b = distance[(side + 1) % 4];
            if (corners) {
                if (a < reach && b < reach && a + b < reach + extra / 2) return true;
            } else if (has(side + 1) && in_fillet(side, a, b, extra)) {
                return true;
            } else if (a < reach + wobble_at(side, side % 2 == 0 ? x : y)) {
                return true;
            }
        }
        return false;
    }

    bool has(int side) const { return (mask >> side % 4 & 1) != 0; }

    // A bend is curved enough already, and wobble would only dent it.
    int wobble_at(int side, int along) const {
        return has(side + 1) || has(side + 3) ? 0 : wobble[side][along];
    }

    /// The rounded fill between a side and the next one clockwise, as large as the tile allows.
    bool in_fillet(int side, int a, int b, int extra) const {
        // In half texels, to measure from texel centres. A dead end has room only for small arcs.
        const int centre = has(side + 2) || has(side + 3) ? tile + 2 : 2 * tile;
        const int radius = centre - 2 * (edge_depth + extra);
        const int da = centre - (2 * a + 1), db = centre - (2 * b + 1);
        return da > 0 && db > 0 && da * da + db * db > radius * radius;
    }
};

struct Style {
    const char* name;
    char fill;
    char lip;   ///< Along edges that face away from the light.
    char crumb; ///< Blades or grains that stray past the edge.
};

Canvas fringe(const Shape& shape, const Style& style) {
    Canvas canvas(tile, tile);
    const auto covered = [&](int x, int y) {
        if (shape.covers(x, y)) return true;
        const bool inner = x > 0 && y > 0 && x < tile - 1 && y < tile - 1;
        const bool central = std::min(x, y) >= 6 && std::max(x, y) <= 9;
        return inner && !central && shape.covers(x, y, 1) && (x + y) % 2 == 0 &&
               scatter(x, y, shape.mask + style.fill, 5) < 2;
    };
    for (int y = 0; y < tile; ++y) {
        for (int x = 0; x < tile; ++x) {
            if (!covered(x, y)) continue;
            if (!covered(x, y + 1))
                canvas.set(x, y, style.lip);
            else
                canvas.set(
                    x, y,
                    covered(x + 1, y) && covered(x - 1, y) && covered(x, y - 1) ? style.fill : style.crumb);
        }
    }
    return canvas;
}

Canvas rim(const Shape& shape) {
    Canvas canvas(tile, tile);
    // The bank shows only below land, because the camera looks from the south.
    const auto land = [&](int x, int y) {
        return shape.covers(x, y) || shape.covers(x, y - 1) || shape.covers(x, y - 2);
    };
    for (int y = 0; y < tile; ++y) {
        for (int x = 0; x < tile; ++x) {
            if (shape.covers(x, y) || shape.covers(x, y - 1))
                canvas.set(x, y, ink::earth[2]);
            else if (land(x, y))
                canvas.set(x, y, ink::earth[1]);
            else if (land(x, y - 1) || land(x - 1, y) || land(x + 1, y) || land(x, y + 1))
                canvas.set(x, y, scatter(x / 2, y / 2, shape.mask, 3) == 0 ? ink::water[3] : ink::white, 200);
            else if (shape.covers(x, y, 2))
                canvas.set(x, y, ink::water[3], 170);
            else if (shape.covers(x, y, 3) || land(x, y - 2))
                canvas.set(x, y, ink::water[3], 70);
        }
    }
    return canvas;
}

/// For sunken water: earth on every side, where the ground falls away, and foam at its foot.
Canvas bank(const Shape& shape) {
    Canvas canvas(tile, tile);
    for (int y = 0; y < tile; ++y) {
        for (int x = 0; x < tile; ++x) {
            const int luck = scatter(x / 2, y / 2, shape.mask, 4);
            if (shape.covers(x, y, 1))
                canvas.set(x, y, ink::earth[luck == 0 ? 3 : 2]);
            else if (shape.covers(x, y, 2))
                canvas.set(x, y, ink::earth[luck == 1 ? 2 : 1]);
            else if (shape.covers(x, y, 3))
                canvas.set(x, y, ink::earth[0]);
            else if (shape.covers(x, y, 4))
                canvas.set(x, y, ink::water[3], luck == 0 ? 90 : 170);
        }
    }
    return canvas;
}

template <typename Painter>
void add_pair(Atlas& atlas, const std::string& name, Painter painter) {
    for (const bool corners : {false, true}) {
        std::vector<Canvas> frames;
        for (int mask = 0; mask < mask_count; ++mask) frames.push_back(painter(Shape{mask, corners}));
        atlas.add(name + (corners ? ".corner" : ".edge"), frames);
    }
}

} // namespace

void paint_transitions(Atlas& atlas) {
    constexpr Style styles[] = {
        {"sand", base::sand, ink::earth[4], ink::earth[4]},
        {"dirt", base::dirt, base::dirt, base::dirt},
        {"flagstones", base::dirt, base::dirt, base::dirt},
        {"scree", base::scree, base::scree_edge, base::scree_edge},
        {"grass", base::grass, ink::leaf[2], ink::leaf[3]},
    };
    for (const Style& style : styles)
        add_pair(atlas, style.name, [&](const Shape& shape) { return fringe(shape, style); });
    add_pair(atlas, "water.rim", rim);
    add_pair(atlas, "water.rim.bank", bank);
}

} // namespace gloam::art
