#include "gloam/import/tilesheet.hpp"

#include <algorithm>
#include <glm/vec4.hpp>

#include "gloam/core/error.hpp"
#include "gloam/import/sheet_grid.hpp"
#include "gloam/scene/glyphs.hpp"

namespace gloam {
namespace {

constexpr Rgb magenta{255, 0, 255};

/// A space stands for an empty cell, or one that code page 437 has no place for.
constexpr std::u32string_view libtcod_order =
    U" !\"#$%&'()*+,-./0123456789:;<=>?"
    U"@[\\]^_`{|}~░▒▓│─┼┤┴├┬└┌┐┘  ▀  ▐ "
    U"↑↓←→▲▼◄►↕↔  ○ ║═╬╣╩╠╦╚╔╗╝       "
    U"ABCDEFGHIJKLMNOPQRSTUVWXYZ      "
    U"abcdefghijklmnopqrstuvwxyz";

/// For each cell of code page 437.
constexpr std::string_view look_alikes =
    " @@v*TAo#o#&&dd*><|!PS_|^v><L-^v"
    " !\"#$%&'()*+,-./0123456789:;<=>?"
    "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_"
    "`abcdefghijklmnopqrstuvwxyz{|}~^"
    "CueaaaaceeeiiiAAEaAooouuyOUcLYPf"
    "aiounNao?--%%!<>:##|++++++|+++++"
    "++++-++++++++=+++++++++++++#_[]^"
    "aBTnEoutOOQd8Yen=+><fj/~o..vn2# ";

static_assert(look_alikes.size() == code_page_437.size());

bool is_common(const Image& sheet, auto&& matches) {
    return std::size_t(std::ranges::count_if(sheet.values(), matches)) * 8 >= sheet.size().area();
}

int brightness_of(Rgb colour) {
    return std::max({colour.r, colour.g, colour.b});
}

/// Judges by the whole sheet, since any one cell may hold art.
void clear_background(Image& sheet, std::optional<Rgb> key) {
    if (!key && is_common(sheet, [](Rgba texel) { return texel == Rgba{magenta}; })) key = magenta;
    if (key) {
        for (Rgba& texel : sheet.values()) {
            if (texel.rgb == *key) texel = {{}, 0};
        }
        return;
    }
    if (is_common(sheet, [](Rgba texel) { return texel.alpha == 0; })) return;
    const auto dark =
        std::ranges::count_if(sheet.values(), [](Rgba texel) { return brightness_of(texel.rgb) < 16; });
    // Dark letters on a light ground have some black too, but much less.
    if (std::size_t(dark) * 5 < sheet.size().area() * 2) {
        if (is_common(sheet, [](Rgba texel) { return texel.alpha < 255; })) return;
        throw Error("its background is not clear, magenta or black, so its key colour must be given");
    }
    for (Rgba& texel : sheet.values()) {
        const int coverage = brightness_of(texel.rgb);
        texel = {scaled(texel.rgb, 255, std::max(coverage, 1)), std::uint8_t(coverage * texel.alpha / 255)};
    }
}

/// A cell off the sheet is blank.
bool is_blank(const Atlas& atlas, Tile place) {
    const Tile corner{place.x * atlas.cell.width, place.y * atlas.cell.height};
    if (!atlas.image.contains(corner + Tile{atlas.cell.width - 1, atlas.cell.height - 1})) return true;
    for (const Tile texel : Rect::of(atlas.cell)) {
        if (atlas.image[corner + texel].alpha >= 32) return false;
    }
    return true;
}

std::optional<Tile> place_of(std::size_t glyph, const Atlas& sheet, SheetLayout layout) {
    const std::size_t number =
        layout == SheetLayout::libtcod ? libtcod_order.find(code_page_437[glyph]) : glyph;
    if (number == std::u32string_view::npos) return std::nullopt;
    const int n = int(number), columns = sheet.columns(),
              rows = sheet.image.size().height / sheet.cell.height;
    return layout == SheetLayout::columns ? Tile{n / rows, n % rows} : Tile{n % columns, n / columns};
}

/// Each layout keeps the space, which is blank, somewhere else.
SheetLayout layout_of(const Atlas& sheet) {
    const auto fits = [&](SheetLayout layout) { return is_blank(sheet, *place_of(' ', sheet, layout)); };
    if (fits(SheetLayout::rows)) return SheetLayout::rows;
    if (sheet.columns() == 32 && fits(SheetLayout::libtcod)) return SheetLayout::libtcod;
    return fits(SheetLayout::columns) ? SheetLayout::columns : SheetLayout::rows;
}

/// How much of source texel `from` lies under target texel `to`, on a scale where both are whole.
float overlap(int from, int from_side, int to, int to_side) {
    return float(std::min((from + 1) * to_side, (to + 1) * from_side) -
                 std::max(from * to_side, to * from_side));
}

} // namespace

Atlas read_tilesheet(Image sheet, const SheetOptions& options) {
    Atlas source = cut_into_cells(std::move(sheet), options);
    const Size cell = source.cell;
    clear_background(source.image, options.key);
    const SheetLayout layout = options.layout ? *options.layout : layout_of(source);

    Atlas atlas = blank_glyph_atlas(cell);
    for (std::size_t glyph = 0; glyph < code_page_437.size(); ++glyph) {
        std::optional<Tile> place = place_of(glyph, source, layout);
        if (!place || is_blank(source, *place))
            place = place_of(std::size_t(look_alikes[glyph]), source, layout);
        if (!place || is_blank(source, *place)) continue;
        const Tile from{place->x * cell.width, place->y * cell.height};
        const Tile to = atlas.corner_of(SpriteId(glyph));
        for (const Tile texel : Rect::of(cell)) atlas.image[to + texel] = source.image[from + texel];
    }
    return atlas;
}

Atlas resized(const Atlas& atlas, Size cell) {
    const Size old = atlas.cell;
    Atlas result{Image({atlas.columns() * cell.width, atlas.image.size().height / old.height * cell.height}),
                 cell};
    for (const Tile to : result.image.tiles()) {
        const Rect covered{to.x * old.width / cell.width, to.y * old.height / cell.height,
                           ((to.x + 1) * old.width - 1) / cell.width + 1,
                           ((to.y + 1) * old.height - 1) / cell.height + 1};
        glm::vec4 sum{};
        for (const Tile from : covered) {
            const auto [rgb, alpha] = atlas.image[from];
            sum += glm::vec4(rgb.r, rgb.g, rgb.b, 1) * float(alpha) *
                   overlap(from.x, old.width, to.x, cell.width) *
                   overlap(from.y, old.height, to.y, cell.height);
        }
        const glm::vec4 colour = sum / std::max(sum.a, 1.F) + 0.5F;
        result.image[to] = {clamped_rgb(int(colour.r), int(colour.g), int(colour.b)),
                            std::uint8_t(sum.a / float(old.area()) + 0.5F)};
    }
    return result;
}

} // namespace gloam
