#include "gloam/import/files.hpp"

#include <fmt/core.h>

#include <cstring>
#include <fstream>

#include "gloam/import/font.hpp"
#include "gloam/import/normals.hpp"
#include "gloam/import/png.hpp"
#include "gloam/import/read_file.hpp"
#include "gloam/import/sprite_sheet.hpp"
#include "gloam/import/tiled/map.hpp"

namespace gloam {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_imported_bytes = 128 << 20;

/// Gives a file's bytes to `parse`, and names the file in any Error.
auto parse_file(const fs::path& file, auto&& parse) {
    const std::string bytes = read_file(file, max_imported_bytes);
    return tiled::within(file.string(), [&] { return parse(bytes); });
}

Image load_normals(const SheetFiles& files, Size size) {
    Image normals = load_image(files.normals);
    if (normals.size() != size) {
        throw Error(fmt::format("{}: is {}x{}, but its sheet is {}x{}", files.normals.string(),
                                normals.size().width, normals.size().height, size.width, size.height));
    }
    for (Rgba& texel : normals.values()) {
        if (files.green_is_up) texel.rgb.g = std::uint8_t(std::min(256 - texel.rgb.g, 255));
    }
    return normals;
}

} // namespace

Image load_image(const fs::path& file) {
    return decode_image(read_file(file, max_imported_bytes), file.string());
}

void save_bytes(std::string_view bytes, const fs::path& file) {
    std::ofstream out(file, std::ios::binary);
    if (!(out << bytes << std::flush))
        throw Error(fmt::format("{}: cannot be written: {}", file.string(), std::strerror(errno)));
}

void save_png(const Image& image, const fs::path& file) {
    save_bytes(encode_png(image), file);
}

SpriteSheet load_sprite_sheet(const SheetFiles& files) {
    Atlas atlas{load_image(files.image), files.cell};
    atlas.check(files.image.string());
    SpriteSheet sheet;
    if (!files.index.empty())
        sheet =
            parse_file(files.index, [&](std::string_view index) { return read_sprite_sheet(atlas, index); });
    atlas.normals =
        files.normals.empty() ? derive_normals(atlas, sheet.sets) : load_normals(files, atlas.image.size());
    sheet.atlas = Atlas::frozen(std::move(atlas));
    return sheet;
}

std::shared_ptr<const Atlas> load_tilesheet(const fs::path& file, const SheetOptions& options) {
    Image image = load_image(file);
    return Atlas::frozen(
        tiled::within(file.string(), [&] { return read_tilesheet(std::move(image), options); }));
}

std::shared_ptr<const Atlas> load_glyph_font(const fs::path& file, int cell_side) {
    return Atlas::frozen(
        parse_file(file, [&](std::string_view font) { return rasterise_glyphs(font, cell_side); }));
}

std::shared_ptr<const TextFont> load_font(const fs::path& file, int pixels,
                                          std::string_view more_characters) {
    return parse_file(file,
                      [&](std::string_view font) { return rasterise_font(font, pixels, more_characters); });
}

std::function<std::string(const std::string&)> shaders_in(fs::path folder) {
    return
        [folder = std::move(folder)](const std::string& file) { return read_file(folder / file, 1 << 20); };
}

} // namespace gloam
