#pragma once

#include "gloam/scene/text.hpp"

// Each takes the bytes of a TrueType font, and throws Error if they are empty, cut short or of another kind.
// The font must still be trusted: stb_truetype does not check what is inside its tables.

namespace gloam {

/// Draws code page 437 from a monospaced font, white on clear, as a glyph atlas of square cells.
[[nodiscard]] Atlas rasterise_glyphs(std::string_view font, int cell_side);

/// A font for labels, with an em of so many pixels. It has the Latin alphabets of Europe, code page 437, and
/// any `more_characters`, which are in UTF-8.
[[nodiscard]] std::shared_ptr<const TextFont> rasterise_font(std::string_view font, int pixels,
                                                             std::string_view more_characters = {});

} // namespace gloam
