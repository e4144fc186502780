#pragma once

#include "gloam/scene/atlas.hpp"

namespace gloam {

/// Draws code page 437 from a monospaced TrueType font, white on clear, as a glyph atlas of square cells.
/// The font must be trusted: stb_truetype does not check its input.
[[nodiscard]] Atlas rasterise_glyphs(std::string_view font, int cell_side);

} // namespace gloam
