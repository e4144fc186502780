#pragma once

#include <string_view>

#include "gloam/scene/atlas.hpp"

namespace gloam {

/// The character in each cell of a glyph atlas: code page 437, with its pictures for the control codes.
inline constexpr std::u32string_view code_page_437 =
    U" ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼"
    U" !\"#$%&'()*+,-./0123456789:;<=>?"
    U"@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_"
    U"`abcdefghijklmnopqrstuvwxyz{|}~⌂"
    U"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒ"
    U"áíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
    U"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
    U"αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0";

static_assert(code_page_437.size() == 256);

/// Follows the code page in every glyph atlas, and is all white: a sheet's own block may be anything.
inline constexpr SpriteId solid_glyph{256};

/// 16 cells wide, and clear but for `solid_glyph`.
[[nodiscard]] inline Atlas blank_glyph_atlas(Size cell) {
    Atlas atlas{Image({16 * cell.width, 17 * cell.height}, {white, 0}), cell};
    for (const Tile texel : Rect::of(cell)) atlas.image[atlas.corner_of(solid_glyph) + texel] = {white};
    return atlas;
}

/// A character that the code page lacks shows as a question mark.
[[nodiscard]] constexpr SpriteId glyph_for(char32_t character) {
    const std::size_t cell = code_page_437.find(character, 1);
    return SpriteId(cell == std::u32string_view::npos ? U'?' : cell);
}

} // namespace gloam
