// Things with no outline: shadows, the crash site, bridges and smoke.

#include "painters.hpp"

#include <algorithm>
#include <cstdlib>

namespace gloam::art {
namespace {

/// The squared distance of a texel from an ellipse's centre, where 100 is the rim.
int ellipse(int x, int y, int centre_x, int centre_y, int radius_x, int radius_y) {
    const int dx = (2 * (x - centre_x) + 1) * 50 / radius_x;
    const int dy = (2 * (y - centre_y) + 1) * 50 / radius_y;
    return (dx * dx + dy * dy) / 100;
}

Canvas shadow(int width, int radius_x, int radius_y) {
    Canvas canvas(width, tile);
    for (int y = 0; y < tile; ++y) {
        for (int x = 0; x < width; ++x) {
            const int distance = ellipse(x, y, width / 2, 12, radius_x, radius_y);
            if (distance < 100) canvas.set(x, y, ink::outline, distance < 62 ? 96 : 52);
        }
    }
    return canvas;
}

/// For a view that turns: centred, and the same from every side.
Canvas round_shadow(int side, int radius) {
    Canvas canvas(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const int distance = ellipse(x, y, side / 2, side / 2, radius, radius);
            if (distance < 100) canvas.set(x, y, ink::outline, distance < 34 ? 112 : distance < 64 ? 76 : 36);
        }
    }
    return canvas;
}

Canvas scorch() {
    Canvas canvas(5 * tile, 3 * tile);
    constexpr int centre_x = 45, centre_y = 25;
    for (int y = 0; y < canvas.height(); ++y) {
        for (int x = 0; x < canvas.width(); ++x) {
            const int crater = ellipse(x, y, centre_x, centre_y, 23, 13);
            // The skid comes in from the west, widening and deepening towards the pod.
            const int across = std::abs(y - centre_y + (centre_x - x) / 4);
            const int skid =
                x < centre_x ? across * across * 110 / (24 + x) + (centre_x - x) * (centre_x - x) / 17 : 999;
            const int distance = std::min(crater, skid) + scatter(x / 3, y / 2, 1, 20);
            const bool furrow = x < 28 && across == 3 && skid < 112;
            if (distance < 42)
                canvas.set(x, y, ink::earth[0], 215);
            else if (distance < 68 || furrow)
                canvas.set(x, y, ink::earth[0], 160);
            else if (distance < 96)
                canvas.set(x, y, ink::earth[0], 110);
            else if (distance < 124)
                canvas.set(x, y, ink::earth[1], 64);
            else if (distance < 190 && scatter(x / 2, y, 2, 16) == 0)
                canvas.set(x, y, ink::earth[0], 110);
        }
    }
    return canvas;
}

/// Three lobes that swell and drift apart, lit from the upper left.
Canvas smoke(int age) {
    struct Lobe {
        int x, y, radius;
    };
    constexpr Lobe puffs[][3] = {{{8, 10, 2}, {7, 11, 2}, {9, 11, 2}},
                                 {{8, 8, 3}, {6, 10, 2}, {10, 10, 3}},
                                 {{8, 7, 4}, {5, 9, 3}, {11, 10, 3}},
                                 {{9, 6, 5}, {4, 8, 3}, {11, 11, 3}}};
    constexpr int alphas[] = {220, 185, 130, 70};
    Canvas canvas(tile, tile);
    for (const Lobe& lobe : puffs[age]) {
        for (int y = 0; y < tile; ++y) {
            for (int x = 0; x < tile; ++x) {
                if (ellipse(x, y, lobe.x, lobe.y, lobe.radius, lobe.radius) >= 100) continue;
                const bool lit = ellipse(x + 1, y + 1, lobe.x, lobe.y, lobe.radius, lobe.radius) < 100;
                canvas.set(x, y, ink::stone[lit ? 4 : 3], alphas[age]);
            }
        }
    }
    return canvas;
}

Canvas bridge(int mask) {
    // Planks lie across the way, and a crossing runs east to west unless only north and south join.
    const bool lengthwise = (mask & (north | south)) != 0 && (mask & (east | west)) == 0;
    Canvas canvas(tile, tile);
    for (int y = 0; y < tile; ++y) {
        for (int x = 0; x < tile; ++x) {
            const int along = lengthwise ? y : x, across = lengthwise ? x : y;
            const int plank = along / 4;
            int tone = 3;
            if (along % 4 == 3)
                tone = (across + plank * 5) % tile < 11 ? 1 : 2;
            else if (plank % 2 == 1 && (along % 4 != 0 || (across + plank * 3) % 8 < 5))
                tone = 2;
            canvas.set(x, y, ink::earth[tone]);
        }
    }
    const auto rail = [&](int side, int offset, std::initializer_list<int> tones) {
        if (mask & side) return;
        const bool level = side == north || side == south;
        int line = offset;
        for (const int tone : tones) {
            canvas.fill(level ? 0 : line, level ? line : 0, level ? tile : 1, level ? 1 : tile,
                        ink::earth[tone]);
            ++line;
        }
        constexpr int post = 6;
        const int x = level ? post : std::min(offset, tile - 4), y = level ? std::max(0, offset - 1) : post;
        canvas.fill(x, y, 4, 5, ink::earth[0]);
        canvas.fill(x + 1, y, 2, 4, ink::earth[2]);
        canvas.fill(x + 1, y, 2, 2, ink::earth[5]);
    };
    rail(west, 0, {1, 4, 0});
    rail(east, tile - 3, {4, 1, 0});
    rail(north, 0, {4, 1, 0});
    rail(south, tile - 4, {4, 2, 1, 0});
    return canvas;
}

} // namespace

void paint_decals(Atlas& atlas) {
    atlas.add("shadow", {shadow(tile, 6, 3), shadow(tile, 8, 4)});
    atlas.add("shadow.wide", {shadow(2 * tile, 14, 4)});
    atlas.add("shadow.round", {round_shadow(tile, 6), round_shadow(tile, 8)});
    atlas.add("shadow.wide.round", {round_shadow(2 * tile, 12)});
    atlas.add("scorch", {scorch()});
    atlas.add("smoke", {smoke(0), smoke(1), smoke(2), smoke(3)});
    std::vector<Canvas> bridges;
    for (int mask = 0; mask < mask_count; ++mask) bridges.push_back(bridge(mask));
    atlas.add("bridge", bridges);
}

} // namespace gloam::art
