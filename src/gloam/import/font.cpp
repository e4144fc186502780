#include "gloam/import/font.hpp"

#include <stb_truetype.h>

#include <cmath>

#include "gloam/core/error.hpp"
#include "gloam/scene/glyphs.hpp"

namespace gloam {
namespace {

/// Lines and blocks, which must meet those of the next cell.
bool fills_cell(char32_t character) {
    return character >= U'─' && character <= U'▓';
}

/// How a glyph's own units map onto the pixels of a cell.
struct Placement {
    float scale_x;
    float scale_y;
    float left;
    float baseline;
};

struct Box {
    int left = 0;
    int bottom = 0;
    int right = 0;
    int top = 0;
};

Box box_of(const stbtt_fontinfo& font, char32_t character) {
    Box box;
    stbtt_GetCodepointBox(&font, int(character), &box.left, &box.bottom, &box.right, &box.top);
    return box;
}

Placement place(const stbtt_fontinfo& font, char32_t character, float side) {
    if (fills_cell(character)) {
        const Box block = box_of(font, U'█');
        const float scale_x = side / float(block.right - block.left);
        const float scale_y = side / float(block.top - block.bottom);
        return {scale_x, scale_y, -float(block.left) * scale_x, float(block.top) * scale_y};
    }
    // A terminal's cell is narrow and a tile is square, so letters are widened a little, and symbols more.
    const bool symbol = character > U'\u2000';
    const float scale_y = stbtt_ScaleForMappingEmToPixels(&font, side * (symbol ? 1.1F : 0.86F));
    const float scale_x = scale_y * 1.12F;
    const Box box = box_of(font, character);
    const Box upright = symbol ? box : box_of(font, U'H');
    return {scale_x, scale_y, (side - float(box.left + box.right) * scale_x) / 2,
            std::round((side + float(upright.top + upright.bottom) * scale_y) / 2)};
}

void draw_glyph(const stbtt_fontinfo& font, char32_t character, const Rect& cell, Image& image) {
    const Placement at = place(font, character, float(cell.size().width));
    Size size;
    Tile offset;
    unsigned char* coverage = stbtt_GetCodepointBitmapSubpixel(
        &font, at.scale_x, at.scale_y, at.left - std::floor(at.left), at.baseline - std::floor(at.baseline),
        int(character), &size.width, &size.height, &offset.x, &offset.y);
    const Tile corner =
        offset + Tile{cell.left + int(std::floor(at.left)), cell.top + int(std::floor(at.baseline))};
    for (const Tile texel : Rect::of(size)) {
        if (cell.contains(corner + texel)) image[corner + texel].alpha = coverage[size.index_of(texel)];
    }
    stbtt_FreeBitmap(coverage, nullptr);
}

} // namespace

Atlas rasterise_glyphs(std::string_view font, int cell_side) {
    stbtt_fontinfo info;
    if (stbtt_InitFont(&info, reinterpret_cast<const unsigned char*>(font.data()), 0) == 0) {
        throw Error("the glyph font is not a TrueType font");
    }
    Atlas atlas = blank_glyph_atlas({cell_side, cell_side});
    for (int cell = 0; cell < int(code_page_437.size()); ++cell) {
        const Tile corner = atlas.corner_of(SpriteId(cell));
        draw_glyph(info, code_page_437[std::size_t(cell)],
                   {corner.x, corner.y, corner.x + cell_side, corner.y + cell_side}, atlas.image);
    }
    return atlas;
}

} // namespace gloam
