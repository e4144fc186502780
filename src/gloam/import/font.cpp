#include "gloam/import/font.hpp"

#include <fmt/core.h>
#include <stb_truetype.h>

#include <cmath>

#include "gloam/core/error.hpp"
#include "gloam/scene/glyphs.hpp"
#include "gloam/scene/text/layout.hpp"

namespace gloam {
namespace {

constexpr int largest_font = 960;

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

void draw_glyph(const stbtt_fontinfo& font, char32_t character, const Placement& at, SpriteId cell,
                Atlas& atlas) {
    Size size;
    Tile offset;
    unsigned char* coverage = stbtt_GetCodepointBitmapSubpixel(
        &font, at.scale_x, at.scale_y, at.left - std::floor(at.left), at.baseline - std::floor(at.baseline),
        int(character), &size.width, &size.height, &offset.x, &offset.y);
    const Tile corner = offset + Tile{int(std::floor(at.left)), int(std::floor(at.baseline))};
    for (const Tile texel : Rect::of(size)) {
        if (atlas.cell.contains(corner + texel))
            atlas.image[atlas.corner_of(cell) + corner + texel].alpha = coverage[size.index_of(texel)];
    }
    stbtt_FreeBitmap(coverage, nullptr);
}

/// stb_truetype trusts the list of tables, so an empty, foreign or cut-off file is caught here.
stbtt_fontinfo open_font(std::string_view font, int pixels) {
    if (pixels < 1 || pixels > largest_font)
        throw Error(
            fmt::format("a font's size is {}, and must be from 1 to {} pixels", pixels, largest_font));
    if (font.empty()) throw Error("the font is empty");
    const auto* bytes = reinterpret_cast<const unsigned char*>(font.data());
    const auto number_at = [&](std::size_t offset, std::size_t length) {
        if (offset + length > font.size()) throw Error("the font is cut short");
        std::size_t number = 0;
        for (const unsigned char byte : std::span(bytes + offset, length)) number = number << 8 | byte;
        return number;
    };
    constexpr std::size_t header_bytes = 12;
    constexpr std::size_t entry_bytes = 16;
    if (font.size() < header_bytes + entry_bytes || stbtt_GetFontOffsetForIndex(bytes, 0) != 0)
        throw Error("the font is not a TrueType font");
    for (std::size_t table = 0; table < number_at(4, 2); ++table) {
        const std::size_t entry = header_bytes + table * entry_bytes;
        number_at(number_at(entry + 8, 4) + number_at(entry + 12, 4), 0);
    }
    stbtt_fontinfo info;
    if (stbtt_InitFont(&info, bytes, 0) == 0) throw Error("the font is not a TrueType font");
    return info;
}

} // namespace

std::shared_ptr<const TextFont> rasterise_font(std::string_view font, int pixels,
                                               std::string_view more_characters) {
    const stbtt_fontinfo info = open_font(font, pixels);
    std::vector<char32_t> wanted{U'–', U'—', U'‘', U'’', U'“', U'”', U'…', U'€'};
    std::ranges::copy(code_page_437, std::back_inserter(wanted));
    for (char32_t character = U'¡'; character <= U'ž'; ++character) wanted.push_back(character);
    while (!more_characters.empty()) wanted.push_back(take_character(more_characters));

    const float scale = stbtt_ScaleForMappingEmToPixels(&info, float(pixels));
    int ascent = 0;
    int descent = 0;
    stbtt_GetFontVMetrics(&info, &ascent, &descent, nullptr);
    const float baseline = std::round(float(ascent) * scale);
    TextFont text{.pen_inset = pixels / 4,
                  .line_height = std::max(1, int(baseline - std::floor(float(descent) * scale)))};
    for (const char32_t character : wanted) {
        if (stbtt_FindGlyphIndex(&info, int(character)) != 0) text.glyphs[character];
    }
    const Size cell{pixels + 2 * text.pen_inset + 1, text.line_height};
    const int columns = int(std::sqrt(text.glyphs.size())) + 1;
    if (columns > 255 || columns * std::max(cell.width, cell.height) > max_image_side / 2)
        throw Error("the font has too many characters for its size");
    Atlas atlas{Image({columns * cell.width, columns * cell.height}, {white, 0}), cell};
    int count = 0;
    for (auto& [character, glyph] : text.glyphs) {
        int advance = 0;
        stbtt_GetCodepointHMetrics(&info, int(character), &advance, nullptr);
        glyph = {SpriteId(count++), float(advance) * scale};
        draw_glyph(info, character, {scale, scale, float(text.pen_inset), baseline}, glyph.cell, atlas);
    }
    text.atlas = Atlas::frozen(std::move(atlas));
    return std::make_shared<const TextFont>(std::move(text));
}

Atlas rasterise_glyphs(std::string_view font, int cell_side) {
    const stbtt_fontinfo info = open_font(font, cell_side);
    Atlas atlas = blank_glyph_atlas({cell_side, cell_side});
    for (int cell = 0; cell < int(code_page_437.size()); ++cell) {
        const char32_t character = code_page_437[std::size_t(cell)];
        draw_glyph(info, character, place(info, character, float(cell_side)), SpriteId(cell), atlas);
    }
    return atlas;
}

} // namespace gloam
