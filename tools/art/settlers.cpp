// Settlers: one walking body, a head for each look, and that look's colours.

#include "painters.hpp"

namespace gloam::art {
namespace {

constexpr int walk_frames = 4;
constexpr int chin = 9; ///< Rows of a head above the shoulders; long hair hangs lower.
constexpr int lift = 3;

int first_row(const Canvas& picture) {
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x)
            if (picture.filled(x, y)) return y;
    return 0;
}

Canvas figure(const Canvas& body, const Canvas& head, int height, int rows_below) {
    Canvas canvas(tile, height);
    canvas.stand(body, rows_below);
    // The head follows the shoulders, so a body drawn a row lower bobs the whole figure.
    const int shoulders = height - rows_below - body.height() + first_row(body);
    canvas.stamp(head, (tile - head.width()) / 2, shoulders - chin);
    canvas.outline(ink::outline);
    return canvas;
}

/// E and F are the upper and lower texel of an eye; a shut eye keeps only the lower.
Swaps with_eyes(Swaps swaps, bool open) {
    swaps['E'] = open ? ink::outline : swaps['S'];
    swaps['F'] = open ? ink::outline : ink::earth[1];
    return swaps;
}

} // namespace

void paint_settlers(const Source& source, Atlas& atlas) {
    const std::vector<std::string> facings = {"south", "east", "north"};
    for (std::size_t facing = 0; facing < facings.size(); ++facing) {
        std::vector<Canvas> frames;
        for (const Look& look : source.looks()) {
            const Canvas head = source.part(look.head, facings.size(), with_eyes(look.swaps, true))[facing];
            const auto bodies = source.part("body." + facings[facing], walk_frames, look.swaps);
            for (int i = 0; i < walk_frames; ++i) frames.push_back(figure(bodies[i], head, 2 * tile, lift));
        }
        atlas.add("settler." + facings[facing], frames);
    }

    std::vector<Canvas> sleepers;
    for (const Look& look : source.looks()) {
        const Canvas head = source.part(look.head, 1, with_eyes(look.swaps, false))[0];
        sleepers.push_back(figure(source.part("body.asleep", 1, look.swaps)[0], head, tile, 1));
    }
    atlas.add("settler.asleep", sleepers);
}

} // namespace gloam::art
