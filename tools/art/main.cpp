// Turns the text in assets/art/source into the sprite sheet, its index, the icon and the campaign's tileset.

#include "painters.hpp"

#include <fmt/core.h>

#include <cstdio>
#include <exception>

namespace gloam::art {
namespace {

void add_sprite(const Source& source, const Drawing& drawing, Atlas& atlas) {
    const int border = drawing.outline == ink::clear ? 0 : 1;
    std::vector<Canvas> frames;
    for (const Swaps& swaps : drawing.paints.empty() ? std::vector<Swaps>(1) : drawing.paints) {
        for (const Canvas& picture : source.frames(drawing, swaps)) {
            Canvas frame(drawing.columns * tile, drawing.rows * tile);
            const int width = picture.width() + 2 * border;
            const int height = picture.height() + 2 * border + drawing.lift;
            if (width > frame.width() || height > frame.height())
                fail(drawing.where, fmt::format("'{}' needs {}x{} texels, but its span has {}x{}",
                                                drawing.name, width, height, frame.width(), frame.height()));
            frame.stand(picture, drawing.lift + border);
            frame.outline(drawing.outline);
            frames.push_back(frame);
        }
    }
    atlas.add(drawing.name, frames);
}

void build(const char* source_folder, const char* out_folder, const char* campaign_folder) {
    const Source source(source_folder);
    Atlas atlas(source.palette());
    for (const Drawing& drawing : source.drawings())
        if (drawing.is_sprite) add_sprite(source, drawing, atlas);
    paint_ground(source, atlas);
    paint_transitions(atlas);
    paint_decals(atlas);
    paint_walls(source, atlas);
    paint_models(source, atlas);
    paint_trees(source, atlas);
    paint_settlers(source, atlas);
    atlas.write(out_folder);
    atlas.write_png(paint_icon(source), std::filesystem::path(out_folder) / "icon.png", 8);
    write_pieces(atlas, campaign_folder);
}

} // namespace
} // namespace gloam::art

int main(int argc, char** argv) {
    if (argc != 4) {
        std::fputs("usage: gloam-art SOURCE_DIR OUT_DIR CAMPAIGN_DIR\n", stderr);
        return 2;
    }
    try {
        gloam::art::build(argv[1], argv[2], argv[3]);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
    return 0;
}
