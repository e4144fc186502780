// Ground tiles: a flat colour with small marks, which stay inside the tile so that any two variants join.

#include "painters.hpp"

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

} // namespace

void paint_ground(const Source& source, Atlas& atlas) {
    paint(source, atlas, "grass", base::grass, 8, 2, 30);
    paint(source, atlas, "dirt", base::dirt, 6, 2, 45);
    paint(source, atlas, "sand", base::sand, 4, 1, 20);
    paint(source, atlas, "scree", base::scree, 6, 2, 60);
    paint(source, atlas, "water", base::water, 4, 1, 0);
}

} // namespace gloam::art
