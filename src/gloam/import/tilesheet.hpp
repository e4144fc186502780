#pragma once

#include <optional>

#include "gloam/scene/atlas.hpp"

namespace gloam {

/// The order of a sheet's cells: code page 437 along its rows or down its columns, or libtcod's own.
enum class SheetLayout : std::uint8_t { rows, columns, libtcod };

/// What is left unset is worked out from the picture.
struct SheetOptions {
    std::optional<SheetLayout> layout;
    std::optional<Size> cell; ///< In pixels.
    std::optional<Rgb> key;   ///< The colour that means clear.
};

/// Turns a roguelike's font sheet into a glyph atlas, as `glyph_for` indexes one. Its background may be
/// clear or partly so, magenta or black. It may have gutters between its cells, and more rows than 16. A
/// glyph that it lacks is copied from the ASCII character most like it. Throws Error, with the cause, if the
/// sheet does not divide into cells or its background is in doubt.
[[nodiscard]] Atlas read_tilesheet(Image sheet, const SheetOptions& options = {});

/// The same cells at another size. Each texel is the average of what it covers, so strokes stay even.
[[nodiscard]] Atlas resized(const Atlas& atlas, Size cell);

} // namespace gloam
