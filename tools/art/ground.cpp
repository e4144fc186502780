// Ground tiles: a flat colour with small marks, which stay inside the tile so that any two variants join.

#include "painters.hpp"

#include <algorithm>

namespace gloam::art {
namespace {

constexpr int plain_variants = 3;

bool has_room(const Canvas& marks, const Canvas& mark, int left, int top) {
    if (left + mark.width() > tile || top + mark.height() > tile) return false;
    // The centre stays plain, so that it shows the tile's light and nothing else.
    constexpr int middle = tile / 2;
    if (left <= middle && left + mark.width() >= middle && top <= middle && top + mark.height() >= middle)
        return false;
    for (int y = -1; y <= mark.height(); ++y)
        for (int x = -1; x <= mark.width(); ++x)
            if (marks.filled(left + x, top + y)) return false;
    return true;
}

void strew(Canvas& marks, const Canvas& mark, int seed) {
    for (int attempt = 0; attempt < 40; ++attempt) {
        const int x = scatter(attempt, 0, seed, tile);
        const int y = scatter(attempt, 1, seed, tile);
        if (has_room(marks, mark, x, y)) return marks.stamp(mark, x, y);
    }
}

void paint(const Source& source, Atlas& atlas, const std::string& name, char colour, int variants,
           int density, int grain) {
    const auto faint = source.part(name + ".faint", 1);
    const auto bold = source.part(name + ".bold", variants - plain_variants);
    std::vector<Canvas> frames;
    for (int variant = 0; variant < variants; ++variant) {
        const int seed = colour * 1000 + variant * 20;
        Canvas marks(tile, tile);
        if (variant >= plain_variants) strew(marks, bold[variant - plain_variants], seed);
        for (int i = 1; i <= density + variant % plain_variants; ++i)
            strew(marks, faint[(variant * 2 + i) % faint.size()], seed + i);
        frames.emplace_back(tile, tile, colour).stamp(marks, 0, 0);
    }
    atlas.add(name, frames, grain);
}

/// Flat stones worn level with the earth. Those that cross the tile's edge are the same in every variant.
void paint_flagstones(Atlas& atlas) {
    struct Middle {
        int x, y;
    };
    std::vector<Canvas> frames;
    for (int variant = 0; variant < 8; ++variant) {
        const auto jitter = [&](int which, int range) {
            return scatter(variant, which, 7, 2 * range + 1) - range;
        };
        // In half texels. The first is the one that the tile's centre lies on.
        std::vector<Middle> middles{{16 + jitter(0, 2), 16 + jitter(1, 2)}};
        for (int i = 0; i < 9; ++i) {
            for (const auto [x, y] : {Middle{1, 2}, {18, -1}, {-1, 18}})
                middles.push_back({x + 2 * tile * (i % 3 - 1), y + 2 * tile * (i / 3 - 1)});
        }
        if (variant % 2 == 1) middles.push_back({16 + (variant & 2 ? 9 : -8), 16 + (variant & 4 ? 9 : -8)});
        const auto stone_at = [&](int x, int y) {
            return std::ranges::min_element(middles, {}, [&](Middle middle) {
                return (2 * x + 1 - middle.x) * (2 * x + 1 - middle.x) +
                       (2 * y + 1 - middle.y) * (2 * y + 1 - middle.y);
            });
        };
        Canvas& canvas = frames.emplace_back(tile, tile, base::dirt);
        for (int y = 0; y < tile; ++y) {
            for (int x = 0; x < tile; ++x) {
                const bool joint =
                    stone_at(x, y) != stone_at(x + 1, y) || stone_at(x, y) != stone_at(x, y + 1);
                // Earth has filled some of the joints.
                if (joint && scatter(x / 4, y / 4, variant, 5) != 0) canvas.set(x, y, ink::earth[2]);
            }
        }
    }
    atlas.add("flagstones", frames, 8);
}

} // namespace

void paint_ground(const Source& source, Atlas& atlas) {
    paint(source, atlas, "grass", base::grass, 8, 2, 14);
    paint(source, atlas, "dirt", base::dirt, 6, 2, 20);
    paint_flagstones(atlas);
    paint(source, atlas, "sand", base::sand, 4, 1, 10);
    paint(source, atlas, "scree", base::scree, 6, 2, 32);
    paint(source, atlas, "water", base::water, 4, 1, 0);
}

} // namespace gloam::art
