// Normals, worked out in integers so that every compiler draws the same sheet.

#include "normals.hpp"

#include <algorithm>

#include "gloam/import/slant.hpp"

namespace gloam::art {
namespace {

bool is_full(const Canvas& frame) {
    for (int y = 0; y < frame.height(); ++y)
        for (int x = 0; x < frame.width(); ++x)
            if (!frame.filled(x, y)) return false;
    return true;
}

} // namespace

std::vector<Normal> normals_of(const Canvas& frame, const Palette& palette, int grain, int seed) {
    const bool wraps = is_full(frame);
    // A picture that meets the edge of its frame goes on beyond it.
    const auto inside = [&](int along, int side) {
        return wraps ? (along + side) % side : std::clamp(along, 0, side - 1);
    };
    const auto key_at = [&](int x, int y) {
        return frame.at(inside(x, frame.width()), inside(y, frame.height())).key;
    };
    const auto height_at = [&](int x, int y, char instead) {
        const char key = key_at(x, y);
        const std::uint32_t rgb = palette.at(key == ink::clear || key == ink::outline ? instead : key).rgb;
        const int brightness = int(54 * (rgb >> 16) + 183 * (rgb >> 8 & 255) + 19 * (rgb & 255)) / 256;
        const int column = inside(x, frame.width());
        const int row = inside(y, frame.height());
        int clods = 0;
        // Each is a small mound, on a lattice that wraps with the tile.
        for (int i = 0; i < 9; ++i) {
            constexpr int spacing = 4;
            const int cell_x = column / spacing + i % 3 - 1;
            const int cell_y = row / spacing + i / 3 - 1;
            const auto luck = [&](int salt, int range) {
                return scatter((cell_x + tile) % (tile / spacing), (cell_y + tile) % (tile / spacing),
                               seed + salt, range);
            };
            const int right = column - cell_x * spacing - luck(0, spacing);
            const int down = row - cell_y * spacing - luck(1, spacing);
            clods = std::max(clods, (luck(2, 7) - right * right - down * down) * 110);
        }
        return brightness + clods * grain / 1000;
    };

    std::vector<Normal> normals;
    for (int y = 0; y < frame.height(); ++y) {
        for (int x = 0; x < frame.width(); ++x) {
            Normal& normal = normals.emplace_back();
            const char own = frame.at(x, y).key;
            if (own == ink::clear) continue;
            const Tile slant = slant_at(
                {x, y}, wraps, [&](Tile at) { return key_at(at.x, at.y) == ink::clear; },
                [&](Tile at) { return height_at(at.x, at.y, own); });
            normal = {slant.x, slant.y};
        }
    }
    return normals;
}

} // namespace gloam::art
