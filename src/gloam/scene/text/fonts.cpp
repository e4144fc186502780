#include <sstream>

#include "gloam/core/error.hpp"
#include "gloam/scene/glyphs.hpp"
#include "gloam/scene/text/layout.hpp"

namespace gloam {

std::string_view embedded_font(std::string_view name);

namespace {

constexpr Size pixel_cell{10, 10};

/// Draws the pixel font in a glyph atlas, and calls `visit(character, width)` for each of its characters.
Atlas draw_pixel_font(bool centred, auto&& visit) {
    Atlas atlas = blank_glyph_atlas(pixel_cell);
    std::istringstream lines{std::string(embedded_font("pixel-font.txt"))};
    std::string line;
    std::getline(lines, line);
    while (std::getline(lines, line)) {
        std::string_view rest = line;
        const char32_t character = take_character(rest);
        std::istringstream words{std::string(rest)};
        int y = 0;
        int width = 0;
        words >> y;
        for (std::string row; words >> row;) {
            width = int(row.size());
            const Tile first = atlas.corner_of(glyph_for(character)) +
                               Tile{centred ? (pixel_cell.width - width) / 2 : 0, ++y};
            for (int x = 0; x < width; ++x)
                atlas.image[first + Tile{x, 0}].alpha = row[std::size_t(x)] == '#' ? 255 : 0;
        }
        visit(character, width);
    }
    return atlas;
}

} // namespace

const std::shared_ptr<const TextFont>& TextFont::built_in() {
    static const std::shared_ptr<const TextFont> shared = [] {
        TextFont font{.glyphs = {{U' ', {glyph_for(U' '), 3}}}, .line_height = 11, .scale = 2};
        font.atlas = Atlas::frozen(draw_pixel_font(false, [&](char32_t character, int width) {
            font.glyphs[character] = {glyph_for(character), float(width + 1)};
        }));
        return std::make_shared<const TextFont>(std::move(font));
    }();
    return shared;
}

const std::shared_ptr<const Atlas>& TextFont::built_in_glyphs() {
    static const std::shared_ptr<const Atlas> shared = [] {
        std::u32string drawn = U" \u00A0";
        Atlas sheet = draw_pixel_font(true, [&](char32_t character, int) { drawn += character; });
        for (const char32_t character : code_page_437) {
            if (drawn.find(character) != std::u32string::npos) continue;
            for (const Tile texel : Rect::of(pixel_cell))
                sheet.image[sheet.corner_of(glyph_for(character)) + texel] =
                    sheet.image[sheet.corner_of(glyph_for(U'?')) + texel];
        }
        return Atlas::frozen(std::move(sheet));
    }();
    return shared;
}

std::shared_ptr<const TextFont> TextFont::from_glyphs(std::shared_ptr<const Atlas> glyphs) {
    if (!glyphs) throw Error("a font needs a glyph atlas, and was given none");
    glyphs->check("the glyph atlas");
    TextFont font{.line_height = glyphs->cell.height};
    for (const char32_t character : code_page_437)
        font.glyphs[character] = {glyph_for(character), float(glyphs->cell.width)};
    font.atlas = std::move(glyphs);
    return std::make_shared<const TextFont>(std::move(font));
}

} // namespace gloam
