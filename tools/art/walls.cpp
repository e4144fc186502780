// Walls and cliffs: a top and a side texture, cut and edged for each way of joining neighbours.

#include "painters.hpp"

#include <algorithm>

namespace gloam::art {
namespace {

constexpr int face_height = 7;

struct Style {
    const char* name;
    char light;
    char shade;
    char border;
    bool rugged;
};

Canvas block(const Canvas& top, const Canvas& face, const Style& style, int mask) {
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
Canvas cap(Canvas top, const Style& style, int mask) {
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

Canvas texture(const Source& source, const std::string& name, std::size_t frame, char backing) {
    Canvas canvas(tile, tile, backing);
    canvas.stamp(source.part(name, frame + 1)[frame], 0, 0);
    return canvas;
}

} // namespace

void paint_walls(const Source& source, Atlas& atlas) {
    constexpr Style styles[] = {
        {"wall", ink::white, ink::stone[3], ink::stone[0], false},
        {"cliff", ink::stone[2], ink::stone[1], ink::stone[0], true},
    };
    for (const Style& style : styles) {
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
        atlas.add(name + ".side", {texture(source, name + ".surfaces", 1, style.border)}, 14);
    }
}

} // namespace gloam::art
