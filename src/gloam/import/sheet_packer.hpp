#pragma once

#include "gloam/scene/atlas.hpp"

namespace gloam {

/// A rectangle of an image.
struct Cutting {
    const Image* image = nullptr;
    Rect part;
};

struct PackedSheet {
    Atlas atlas;
    std::vector<Tile> corners; ///< Where each cutting went.
};

/// Copies each cutting to whole cells of one atlas, and fills the rest of those cells with its edge.
/// Throws Error if they do not fit within `max_image_side`.
[[nodiscard]] PackedSheet pack_sheet(std::span<const Cutting> cuttings, Size cell);

} // namespace gloam
