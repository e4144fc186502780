#include "colony/app/display/assets.hpp"

#include "colony/files/saves/save_format.hpp"
#include "gloam/import/font.hpp"
#include "gloam/import/png.hpp"
#include "gloam/import/read_file.hpp"
#include "gloam/import/sheet_grid.hpp"
#include "gloam/import/sprite_sheet.hpp"

namespace colony {
namespace {

/// Keeps the last atlas that `draw` made, until another width is asked for.
auto glyphs_drawn_by(std::function<Atlas(int width)> draw) {
    return [draw = std::move(draw), latest = std::shared_ptr<const Atlas>()](int zoom) mutable {
        const int width = std::clamp(zoom, 4, 128);
        if (!latest || latest->cell.width != width) latest = Atlas::frozen(draw(width));
        return latest;
    };
}

} // namespace

Art standard_art(const Tileset& tileset) {
    constexpr Size art_cell{16, 16};
    Art art{read_sprite_sheet({decode_image(embedded_asset("sprites.png"), "sprites.png"), art_cell,
                               decode_image(embedded_asset("normals.png"), "normals.png")},
                              embedded_asset("sprites.toml")),
            glyphs_drawn_by([](int side) { return rasterise_glyphs(embedded_asset("glyphs.ttf"), side); })};
    if (!tileset.file.empty()) use_tileset(art, tileset);
    return art;
}

void use_tileset(Art& art, const Tileset& tileset) {
    constexpr std::size_t max_sheet_bytes = 128 << 20;
    constexpr int most_stretch = 4;
    const std::string bytes = read_file(tileset.file, max_sheet_bytes);
    const Size size = image_size(bytes, tileset.file.string());
    naming(tileset.file, [&] { refuse_oversized_sheet(size, tileset.options); });
    Image image = decode_image(bytes, tileset.file.string());
    Atlas sheet = naming(tileset.file, [&] {
        Atlas read = read_tilesheet(std::move(image), tileset.options);
        const auto [least, most] = std::minmax(read.cell.width, read.cell.height);
        if (most > most_stretch * least) throw Error("a cell's sides are limited to a ratio of 4 to 1");
        return read;
    });
    art.sheet_cell = sheet.cell;
    art.glyphs = glyphs_drawn_by([sheet = std::move(sheet)](int width) {
        return resized(sheet, {width, sheet_height_at(sheet.cell, width)});
    });
}

} // namespace colony
