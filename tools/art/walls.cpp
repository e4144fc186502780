// Walls and cliffs: a top and a side texture, cut and edged for each way of joining neighbours.

#include "painters.hpp"

#include <algorithm>

namespace gloam::art {
namespace {

constexpr int face_height = 7;

struct WallStyle {
    const char* name;
    char light;
    char shade;
    char border;
    bool rugged;
};

Canvas block(const Canvas& top, const Canvas& face, const WallStyle& style, int mask) {
    // Rock frays inwards by up to two texels, but not at the tile's ends, where it must meet the next.
    constexpr int fray[tile] = {0, 0, 1, 2, 2, 2, 1, 0, 0, 0, 0, 1, 1, 1, 0, 0};
    const auto inset = [&](int along) { return style.rugged ? fray[along] : 0; };
    const auto from = [&](int side, int distance) { return mask & side ? tile : distance; };
    Canvas canvas(tile, tile);
    for (int y = 0; y < tile; ++y) {
        for (int x = 0; x < tile; ++x) {
            const int to_north = from(north, y - inset(x));
            const int to_west = from(west, x - inset(y));
            const int to_east = from(east, tile - 1 - x - inset(tile - 1 - y));
            // The top of a cliff draws in at its corners, which rounds them although the tile is opaque.
            const int corner =
                style.rugged ? std::max(0, 3 - std::min(from(west, x), from(east, tile - 1 - x))) : 0;
            const int to_brink = from(south, tile - face_height - 1 - y - inset(x) - corner);
            char key = top.at(x, y).key;
            if (to_brink < 0) {
                key = face.at(x, std::max(0, y - (tile - face_height))).key;
                if (from(west, x) == 0 || from(east, tile - 1 - x) == 0) key = style.border;
            } else if (std::min({to_north - corner, to_west, to_east}) <= 0) {
                key = style.border;
            } else if (to_north - corner == 1 || to_west == 1 || to_brink == 0) {
                key = style.light;
            } else if (to_east == 1) {
                key = style.shade;
            }
            canvas.set(x, y, key);
        }
    }
    return canvas;
}

/// The top alone, with a bevel wherever it ends.
Canvas cap(Canvas top, const WallStyle& style, int mask) {
    const auto from = [&](int side, int distance) { return mask & side ? tile : distance; };
    for (int y = 0; y < tile; ++y) {
        for (int x = 0; x < tile; ++x) {
            const int to_light = std::min(from(north, y), from(west, x));
            const int to_shade = std::min(from(south, tile - 1 - y), from(east, tile - 1 - x));
            if (std::min(to_light, to_shade) == 0) {
                top.set(x, y, style.border);
            } else if (to_light == 1) {
                top.set(x, y, style.light);
            } else if (to_shade == 1) {
                top.set(x, y, style.shade);
            }
        }
    }
    return top;
}

/// The lowest `rows` texels of a stack of beds of rock. They waver, but meet at the same heights in every
/// variant.
Canvas strata(int rows, int variant) {
    struct Bed {
        int thickness;
        char light, body, dark;
    };
    constexpr Bed beds[] = {{10, '4', '3', '2'}, {3, 'F', 'E', '2'}, {7, '3', '2', '6'}, {2, 'o', 'n', 'm'},
                            {5, 'F', 'E', '2'},  {5, '3', '2', '1'}, {4, 'p', 'o', 'n'}, {7, 'o', 'n', 'm'},
                            {5, 'E', '2', '6'},  {3, 'n', 'm', 'm'}, {6, '2', '6', '1'}, {9, '6', '1', 'k'}};
    Canvas canvas(tile, rows);
    for (int x = 0; x < tile; ++x) {
        int depth = rows - 4 * tile;
        int top = depth;
        for (const Bed& bed : beds) {
            depth += bed.thickness;
            const int seed = variant * 100 + depth - rows + 4 * tile;
            const bool at_end = x < 2 || x >= tile - 2;
            const int bottom = depth + (at_end ? 0 : scatter((x + seed) / 4, 0, seed, 3) - 1);
            const bool cracked = bed.thickness > 4 && x == 2 + scatter(0, 1, seed, tile - 4);
            for (int y = top; y < bottom; ++y) {
                const bool pitted = scatter(x / 2, y, seed, 14) == 0;
                canvas.set(x, y,
                           y == bottom - 1 || cracked || pitted ? bed.dark
                           : y == top                           ? bed.light
                                                                : bed.body);
            }
            top = bottom;
        }
    }
    return canvas;
}

Canvas texture(const Source& source, const std::string& name, std::size_t frame, char backing) {
    Canvas canvas(tile, tile, backing);
    canvas.stamp(source.part(name, frame + 1)[frame], 0, 0);
    return canvas;
}

} // namespace

void paint_walls(const Source& source, Atlas& atlas) {
    constexpr WallStyle styles[] = {
        {"wall", ink::white, ink::stone[3], ink::stone[0], false},
        {"cliff", ink::stone[2], ink::stone[1], ink::stone[0], true},
        {"palisade", ink::earth[3], ink::earth[1], ink::earth[0], false},
    };
    for (const WallStyle& style : styles) {
        const std::string name = style.name;
        const Canvas top = texture(source, name + ".surfaces", 0, style.border);
        const Canvas face = texture(source, name + ".face", 0, style.border);
        std::vector<Canvas> frames;
        std::vector<Canvas> caps;
        for (int mask = 0; mask < mask_count; ++mask) {
            frames.push_back(block(top, face, style, mask));
            caps.push_back(cap(top, style, mask));
        }
        atlas.add(name, frames);
        atlas.add(name + ".top", caps, 14);
        std::vector<Canvas> faces;
        for (std::size_t frame = 1; frame < source.part(name + ".surfaces", 2).size(); ++frame)
            faces.push_back(texture(source, name + ".surfaces", frame, style.border));
        atlas.add(name + ".side", faces, 14);
    }
    atlas.add("cliff.strata", {strata(4 * tile, 0), strata(4 * tile, 1), strata(4 * tile, 2)}, 14);
    atlas.add("bedrock", {strata(2 * tile, 3), strata(2 * tile, 4)}, 14);
}

} // namespace gloam::art
