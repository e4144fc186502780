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

/// A character that the code page lacks shows as a question mark.
[[nodiscard]] constexpr SpriteId glyph_for(char32_t character) {
    const std::size_t cell = code_page_437.find(character, 1);
    return SpriteId(cell == std::u32string_view::npos ? U'?' : cell);
}

} // namespace gloam
